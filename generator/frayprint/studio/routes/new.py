"""Begins a night or a handout, and shows what each game looks like."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from frayprint.studio.routes.common import OpenFolder
from frayprint.studio.routes.files import file_answer
from frayprint.studio.starting import Beginning, new_file, sample_page

router = APIRouter()


@router.post("/api/new")
def begin(folder: OpenFolder, beginning: Beginning) -> dict[str, object]:
    new = new_file(beginning)
    return file_answer(folder.read(folder.create(new.name, new.text.encode())))


@router.get("/api/sample")
def sample(beginning: Annotated[Beginning, Query()]) -> Response:
    return Response(sample_page(beginning), media_type="image/svg+xml")
