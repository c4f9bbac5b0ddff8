"""A handout's own pictures."""

import io
import warnings
from pathlib import Path
from urllib.parse import unquote

from PIL import Image, ImageOps

from frayprint import limits
from frayprint.diagnostics.english import quoted
from frayprint.documents.design import Design
from frayprint.files import read_bytes
from frayprint.typeset.page import Box, Picture
from frayprint.yamltree import Place

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
SCREEN_DPI = 96
# Larger than this on its long side, a picture only makes the PDF heavier.
MOST_PIXELS = 3600


def _prepared(content: bytes, is_mono: bool) -> tuple[bytes, float, float]:
    """The picture as PNG or JPEG, upright, with its natural size in millimetres."""
    with (
        warnings.catch_warnings(action="ignore"),
        Image.open(io.BytesIO(content), formats=FORMATS) as opened,
    ):
        if opened.width * opened.height > limits.PICTURE_PIXELS:
            raise Image.DecompressionBombError
        dpi = max(SCREEN_DPI, float(opened.info.get("dpi", (0,))[0]))
        image = ImageOps.exif_transpose(opened)
        width, height = (pixels / dpi * 25.4 for pixels in image.size)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        image.thumbnail((MOST_PIXELS, MOST_PIXELS))
        stream = io.BytesIO()
        image = image.convert("LA" if image.mode == "RGBA" else "L") if is_mono else image
        image.save(
            stream, "JPEG" if opened.format == "JPEG" else "PNG", quality=92, compress_level=1
        )
    return stream.getvalue(), width, height


def picture(design: Design, typed: str, handout: Path) -> Picture | None:
    """At its natural size, or None once the reason is reported."""
    problems, folder = design.problems, handout.parent
    place = problems.locate(typed)
    place = place if place.file else Place(str(handout))
    path = folder / unquote(typed).replace("\\", "/").replace("\0", "")
    if "://" in typed or typed.startswith("data:"):
        problems.error(
            place,
            f"{quoted(typed)} is not a file, and nothing is fetched. Save the picture beside the handout.",
        )
    elif not path.resolve().is_relative_to(folder.resolve()):
        problems.error(
            place, f"{quoted(typed)} is outside the handout's folder. Copy it into the folder."
        )
    elif (content := read_bytes(path, problems, place, limits.PICTURE_BYTES)) is not None:
        try:
            data, width, height = _prepared(content, design.options.mono)
            return Picture(Box(0, 0, width, height), data)
        except Image.DecompressionBombError:
            problems.error(
                place,
                f"{quoted(typed)} is over the limit of {limits.PICTURE_PIXELS // 10**6} megapixels. Scale it down.",
            )
        except (OSError, ValueError, SyntaxError):
            problems.error(
                place, f"{quoted(typed)} is not a picture that can be read. Save it as PNG or JPEG."
            )
    return None
