"""The user's own pictures, for handouts, cards and tokens."""

import io
import warnings
from pathlib import Path
from urllib.parse import unquote

from PIL import Image, ImageOps

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.files import find_path, is_inside, read_bytes
from frayprint.typeset.page import Box, Picture
from frayprint.yamltree import Place

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
SCREEN_DPI = 96
MILLIMETRES_TO_AN_INCH = 25.4
MEGAPIXEL = 10**6
# Larger than this on its long side, a picture only makes the PDF heavier.
MOST_PIXELS = 3600
JPEG_QUALITY = 92
# The PDF compresses the picture anew, so the quickest will do.
PNG_COMPRESSION = 1

# Pillow warns of huge pictures, which we refuse, and of damaged camera notes, which do no harm.
# The filters belong to all threads, so this one is set once and not round each picture.
warnings.filterwarnings("ignore", module=r"PIL\.(Image|TiffImagePlugin|JpegImagePlugin)$")


def read_picture(
    typed: str, folder: Path, is_mono: bool, place: Place, problems: Problems
) -> Picture | None:
    """At its natural size, or None once the reason is reported."""
    if "://" in typed or typed.startswith("data:"):
        problems.error(place, Message("handouts.picture_not_fetched", path=typed))
        return None
    path = find_path(folder / unquote(typed).replace("\\", "/").replace("\0", ""))
    if not is_inside(path, folder):
        problems.error(place, Message("templates.outside_folder", path=typed))
        return None
    return read_picture_file(path, typed, is_mono, place, problems, MOST_PIXELS)


def read_picture_file(
    path: Path, typed: str, is_mono: bool, place: Place, problems: Problems, most_pixels: int
) -> Picture | None:
    content = read_bytes(path, problems, place, limits.PICTURE_BYTES)
    if content is None:
        return None
    try:
        return _decode(content, is_mono, most_pixels)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        limit = limits.PICTURE_PIXELS // MEGAPIXEL
        problems.error(place, Message("handouts.picture_too_large", path=typed, limit=limit))
    except (OSError, ValueError, SyntaxError):
        problems.error(place, Message("handouts.picture_unreadable", path=typed))
    return None


def _decode(content: bytes, is_mono: bool, most_pixels: int) -> Picture:
    """Upright, and as PNG or JPEG."""
    with Image.open(io.BytesIO(content), formats=FORMATS) as original:
        if original.width * original.height > limits.PICTURE_PIXELS:
            raise Image.DecompressionBombError
        stated_dpi, _ = original.info.get("dpi", (0, 0))
        dpi = max(SCREEN_DPI, float(stated_dpi))
        upright = ImageOps.exif_transpose(original)
        width, height = (pixels / dpi * MILLIMETRES_TO_AN_INCH for pixels in upright.size)
        file_format = "JPEG" if original.format == "JPEG" else "PNG"
        return Picture(
            Box(0, 0, width, height), _encode(upright, file_format, is_mono, most_pixels)
        )


def _encode(image: Image.Image, file_format: str, is_mono: bool, most_pixels: int) -> bytes:
    is_transparent = image.has_transparency_data
    image = image.convert("RGBA" if is_transparent else "RGB")
    image.thumbnail((most_pixels, most_pixels))
    if is_mono:
        image = image.convert("LA" if is_transparent else "L")
    stream = io.BytesIO()
    image.save(stream, file_format, quality=JPEG_QUALITY, compress_level=PNG_COMPRESSION)
    return stream.getvalue()
