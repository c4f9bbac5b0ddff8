"""The user's own pictures of pixels, for handouts, cards and tokens."""

import io
import warnings
from pathlib import Path

from PIL import ExifTags, Image, ImageChops, ImageCms, ImageOps

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.documents.handout.art.jpeg import bare_jpeg
from frayprint.files import read_bytes
from frayprint.paper import MM_PER_INCH
from frayprint.recalling import recalled
from frayprint.typeset.page import Box, Picture
from frayprint.yamltree import Place

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
SCREEN_DPI = 96
MEGAPIXEL = 10**6
JPEG_QUALITY = 92
# The PDF compresses the picture anew, so the quickest will do.
PNG_COMPRESSION = 1
# How many of a 16-bit picture's levels go to one of 8 bits.
DEEP_LEVELS = 257
_STANDARD_PROFILE = b"sRGB IEC61966-2.1"

# Pillow warns of huge pictures, which we refuse, and of damaged camera notes, which do no harm.
# The filters belong to all threads, so this one is set once and not round each picture.
warnings.filterwarnings("ignore", module=r"PIL\.(Image|TiffImagePlugin|JpegImagePlugin)$")


def read_picture_file(
    path: Path, typed: str, is_mono: bool, place: Place, problems: Problems, most_pixels: int
) -> Picture | None:
    content = read_bytes(path, problems, place, limits.PICTURE_BYTES)
    if content is None:
        return None
    return read_raster(content, typed, is_mono, place, problems, most_pixels)


def read_raster(
    content: bytes, typed: str, is_mono: bool, place: Place, problems: Problems, most_pixels: int
) -> Picture | None:
    """At its natural size, or None once the reason is reported."""
    try:
        return decode_raster(content, is_mono, most_pixels)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        limit = limits.PICTURE_PIXELS // MEGAPIXEL
        problems.error(place, Message("handouts.picture_too_large", path=typed, limit=limit))
    except (OSError, ValueError, SyntaxError):
        problems.error(place, Message("handouts.picture_unreadable", path=typed))
    return None


def pixels_across(picture: Picture) -> int:
    with Image.open(io.BytesIO(picture.data)) as image:
        return image.width


@recalled
def decode_raster(content: bytes, is_mono: bool, most_pixels: int) -> Picture:
    """Upright, as PNG or JPEG, and without the camera's notes."""
    with Image.open(io.BytesIO(content), formats=FORMATS) as original:
        if original.width * original.height > limits.PICTURE_PIXELS:
            raise Image.DecompressionBombError
        stated_dpi, _ = original.info.get("dpi", (0, 0))
        dpi = max(SCREEN_DPI, float(stated_dpi))
        if _is_fit_as_it_is(original, is_mono, most_pixels) and (jpeg := bare_jpeg(content)):
            box = _natural_box(original, dpi)
            # A damaged file shows as well at an eighth of its size, which is far quicker.
            original.draft(original.mode, (1, 1))
            original.load()
            return Picture(box, jpeg)
        upright = ImageOps.exif_transpose(original)
        box = _natural_box(upright, dpi)
        # A camera's JPEG with a preview inside is an "MPO".
        file_format = "JPEG" if original.format in ("JPEG", "MPO") else "PNG"
        image = _in_printable_mode(upright)
    image.thumbnail((most_pixels, most_pixels))
    image = _in_standard_colours(image)
    if is_mono or _is_all_grey(image):
        image = image.convert("LA" if image.has_transparency_data else "L")
    image.info.clear()
    stream = io.BytesIO()
    image.save(stream, file_format, quality=JPEG_QUALITY, compress_level=PNG_COMPRESSION)
    return Picture(box, stream.getvalue())


def _natural_box(image: Image.Image, dpi: float) -> Box:
    return Box(0, 0, image.width / dpi * MM_PER_INCH, image.height / dpi * MM_PER_INCH)


def _is_fit_as_it_is(image: Image.Image, is_mono: bool, most_pixels: int) -> bool:
    """A JPEG loses a little each time that it is saved."""
    if image.format != "JPEG" or max(image.size) > most_pixels or (is_mono and image.mode != "L"):
        return False
    is_upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
    return is_upright and not _has_own_colours(image)


def _has_own_colours(image: Image.Image) -> bool:
    profile = image.info.get("icc_profile") or b""
    return bool(profile) and image.mode.startswith("RGB") and _STANDARD_PROFILE not in profile


def _is_all_grey(image: Image.Image) -> bool:
    if not image.mode.startswith("RGB"):
        return False
    red, green, blue, *_ = image.split()
    return not any(ImageChops.difference(green, other).getbbox() for other in (red, blue))


def _in_printable_mode(image: Image.Image) -> Image.Image:
    """Greys stay grey and inks stay inks, so that a print shop gets them as they were made."""
    if image.mode.startswith("I"):
        image = _in_eight_bits(image)
    if image.mode == "CMYK":
        return image
    colours = "L" if image.mode in ("1", "L", "LA") else "RGB"
    if not image.has_transparency_data:
        return image.convert(colours)
    image = image.convert(f"{colours}A")
    is_opaque = image.getchannel("A").getextrema() == (255, 255)
    return image.convert(colours) if is_opaque else image


def _in_eight_bits(deep: Image.Image) -> Image.Image:
    """Pillow's own conversion turns every level over 255 white."""
    grey = deep.convert("I").point(lambda level: level / DEEP_LEVELS + 0.5).convert("L")
    if "transparency" in deep.info:
        grey.info["transparency"] = round(deep.info["transparency"] / DEEP_LEVELS)
    return grey


def _in_standard_colours(image: Image.Image) -> Image.Image:
    """A phone's or a camera's wide range of colours would print dull if it were taken for sRGB."""
    if not _has_own_colours(image):
        return image
    profile = image.info["icc_profile"]
    try:
        standard = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, io.BytesIO(profile), standard) or image
    except ImageCms.PyCMSError:
        return image
