"""Begins a night or a handout."""

from fastapi import APIRouter

from frayprint.studio.routes.common import OpenFolder
from frayprint.studio.routes.files import file_answer
from frayprint.studio.starting import Beginning, new_file

router = APIRouter()


@router.post("/api/new")
def begin(folder: OpenFolder, beginning: Beginning) -> dict[str, object]:
    new = new_file(beginning)
    return file_answer(folder.read(folder.create(new.name, new.text.encode())))
