"""The pictures of a PDF, each held once however often it is shown."""

import io
from hashlib import sha256

from frayprint.exporters.pdf.file import PdfFile, reference

_NAME_DIGITS = 16
_COLOUR_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
# A JPEG holds its inks inverted, as Photoshop first wrote them.
_INVERTED_INKS = " /Decode [1 0 1 0 1 0 1 0]"


def picture_name(data: bytes) -> str:
    return f"/Im{sha256(data).hexdigest()[:_NAME_DIGITS]}"


class PdfPictures:
    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._numbers: dict[str, int] = {}

    def add(self, name: str, data: bytes) -> None:
        if name not in self._numbers:
            self._numbers[name] = self._write(data)

    def resources(self) -> str:
        return " ".join(f"{name} {reference(number)}" for name, number in self._numbers.items())

    def _write(self, data: bytes) -> int:
        # Pillow is slow to import, and most documents have no pictures.
        from PIL import Image

        with Image.open(io.BytesIO(data)) as image:
            if image.format == "JPEG":
                entries = f"{_entries(image.size, image.mode)} /Filter /DCTDecode"
                entries += _INVERTED_INKS if image.mode == "CMYK" else ""
                return self._file.add_stream(entries, data, compress=False)
            mode = "L" if image.mode in ("L", "LA") else "RGB"
            entries = _entries(image.size, mode)
            if "A" in image.getbands():
                opacity = image.getchannel("A").tobytes()
                mask = self._file.add_stream(_entries(image.size, "L"), opacity)
                entries += f" /SMask {reference(mask)}"
            return self._file.add_stream(entries, image.convert(mode).tobytes())


def _entries(size: tuple[int, int], mode: str) -> str:
    width, height = size
    return (
        f"/Type /XObject /Subtype /Image /Width {width} /Height {height} "
        f"/ColorSpace {_COLOUR_SPACES[mode]} /BitsPerComponent 8"
    )
