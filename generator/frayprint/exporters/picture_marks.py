"""The mark in a picture's metadata that tells our pages from the user's own files.

It holds a checksum of the rest of the picture, since an editor may keep the metadata.
"""

import re
import struct
from typing import NamedTuple
from zlib import crc32

PNG_SIGNATURE = b"\x89PNG"
# The signature and the header chunk, which must come first.
_PNG_HEAD_BYTES = 33
_MARK = re.compile(rb"Frayprint, page (\d{1,9}) of (\d{1,9}), checksum [0-9a-f]{8}")
# How an SVG began before pictures were marked. A drawing program rewrites this when it saves.
_UNMARKED_SVG = re.compile(
    rb'<svg xmlns="[^"]+" xmlns:xlink="[^"]+" width="([\d.]+)mm" height="([\d.]+)mm" '
    rb'viewBox="0 0 \1 \2" stroke-linejoin="round">\n<title>[^<]*</title>\n<defs>.*?</defs>\n'
    rb'<rect width="100%" height="100%" fill="#ffffff"/>\n',
    re.DOTALL,
)


class PageMark(NamedTuple):
    # Counted from 1.
    number: int
    total: int


def add_mark(picture: bytes, mark: PageMark) -> bytes:
    text = f"Frayprint, page {mark.number} of {mark.total}, checksum {crc32(picture):08x}"
    is_png = picture.startswith(PNG_SIGNATURE)
    start = _PNG_HEAD_BYTES if is_png else picture.find(b"\n") + 1
    return picture[:start] + _as_metadata(text.encode(), is_png) + picture[start:]


def read_mark(picture: bytes) -> PageMark | None:
    """None unless the picture is ours, and just as we wrote it."""
    found = _MARK.search(picture)
    if found is None:
        return None
    mark = PageMark(int(found[1]), int(found[2]))
    metadata = _as_metadata(found[0], picture.startswith(PNG_SIGNATURE))
    return mark if add_mark(picture.replace(metadata, b"", 1), mark) == picture else None


def is_our_picture(picture: bytes) -> bool:
    """An unmarked PNG never is: nothing tells it from any other."""
    return bool(read_mark(picture) or _UNMARKED_SVG.match(picture))


def _as_metadata(text: bytes, is_png: bool) -> bytes:
    if not is_png:
        return b"<metadata>" + text + b"</metadata>\n"
    content = b"Software\0" + text
    chunk = b"tEXt" + content
    return struct.pack(">I", len(content)) + chunk + struct.pack(">I", crc32(chunk))
