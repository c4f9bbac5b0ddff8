"""The page's own files, and the product's fonts."""

import os
from functools import cache
from http import HTTPStatus
from pathlib import Path

from fastapi import APIRouter, Response

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.files import is_inside
from frayprint.studio.refusals import Refused

router = APIRouter()

STATIC = Path(__file__).parent.parent / "static"
# The system's own table may be wrong: Windows often calls a script plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
# The address changes with each start, so a kept font is never an old one.
KEPT = {"Cache-Control": "private, max-age=86400"}


def _not_found() -> Refused:
    return Refused(Message("studio.no_such_page"), HTTPStatus.NOT_FOUND)


@cache
def _font_files() -> dict[str, Path]:
    from frayprint.documents.theme import load_theme

    return {face: font.path for face, font in load_theme(None, Problems()).fonts.items()}


@router.get("/fonts/{face}")
def font(face: str) -> Response:
    if face not in _font_files():
        raise _not_found()
    return Response(_font_files()[face].read_bytes(), headers=KEPT, media_type="font/ttf")


@router.get("/{name:path}")
async def static_file(name: str) -> Response:
    path = STATIC / (name or "index.html")
    if path.suffix not in MEDIA_TYPES or not is_inside(path, STATIC) or not os.path.isfile(path):
        raise _not_found()
    return Response(path.read_bytes(), media_type=MEDIA_TYPES[path.suffix])
