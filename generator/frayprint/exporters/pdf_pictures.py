"""The pictures of a PDF, each held once however often it is shown."""

import io
import threading
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFImageXObject

from frayprint.exporters.pdf_file import PdfFile, reference

_REPORTLAB_SETTINGS = threading.Lock()


class PdfPictures:
    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._numbers: dict[bytes, int] = {}

    def name_of(self, data: bytes) -> str:
        if data not in self._numbers:
            image = _encode(data)
            if transparency := getattr(image, "_smask", None):
                image.smask = reference(self._file.add_object(transparency))
            self._numbers[data] = self._file.add_object(image)
        return f"/Im{self._numbers[data]}"

    def resources(self) -> str:
        return " ".join(f"/Im{number} {reference(number)}" for number in self._numbers.values())


def _encode(data: bytes) -> Any:
    # ReportLab's type stubs lack much of this class.
    new_image: Any = PDFImageXObject
    # Its settings are global. Binary streams are smaller and quicker to write than ASCII85.
    with _REPORTLAB_SETTINGS:
        before = rl_config.useA85
        rl_config.useA85 = 0
        try:
            return new_image("", ImageReader(io.BytesIO(data)), mask="auto")
        finally:
            rl_config.useA85 = before
