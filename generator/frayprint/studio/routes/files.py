"""Lists, reads, makes and changes the folder's files."""

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from frayprint.diagnostics.messages import LANGUAGES
from frayprint.studio.editing import Edit, apply_edits, form_data
from frayprint.studio.folder import StoredFile
from frayprint.studio.listing import files_in, state_of_inputs, subfolders_in
from frayprint.studio.routes.common import Language, OpenFolder
from frayprint.studio.saving import with_line_ends_of

router = APIRouter()


class FileChange(BaseModel):
    name: str
    revision: str


class NewText(FileChange):
    text: str


class NewEdits(FileChange):
    edits: list[Edit]
    language: Language = "en"


def file_answer(stored: StoredFile) -> dict[str, object]:
    is_ours, is_handout = stored.kind != "other", stored.kind == "handout"
    return {
        "name": stored.name,
        "kind": stored.kind,
        "text": stored.text,
        "revision": stored.revision,
        "data": form_data(stored.text, is_handout=is_handout) if is_ours else None,
    }


@router.get("/api/folder")
def list_folder(folder: OpenFolder) -> dict[str, object]:
    return {
        "name": folder.root.name,
        "open": folder.opened,
        "language": folder.language if folder.language in LANGUAGES else None,
        "files": files_in(folder),
        "folders": subfolders_in(folder),
    }


@router.get("/api/file")
def read_file(folder: OpenFolder, name: str) -> dict[str, object]:
    return file_answer(folder.read(name))


@router.get("/api/revision")
def read_revision(folder: OpenFolder, name: str, language: Language = "en") -> dict[str, str]:
    stored = folder.read(name)
    return {"revision": stored.revision, "inputs": state_of_inputs(folder, stored, language)}


@router.post("/api/edit")
def edit(folder: OpenFolder, change: NewEdits) -> dict[str, object]:
    notice = None

    def rewrite(stored: StoredFile) -> str:
        nonlocal notice
        is_handout = stored.kind == "handout"
        text, notice = apply_edits(
            stored.text, change.edits, change.language, is_handout=is_handout
        )
        return text

    with folder.right_of_way.taken():
        answer = file_answer(folder.change(change.name, change.revision, rewrite))
    return answer | {"notice": notice.in_words(change.language)} if notice else answer


@router.post("/api/text")
def replace_text(folder: OpenFolder, change: NewText) -> dict[str, object]:
    def rewrite(stored: StoredFile) -> str:
        return with_line_ends_of(stored.text, change.text.removeprefix("\ufeff"))

    with folder.right_of_way.taken():
        return file_answer(folder.change(change.name, change.revision, rewrite))


@router.post("/api/upload")
async def upload(folder: OpenFolder, name: str, request: Request) -> dict[str, str]:
    return {"name": await run_in_threadpool(folder.create, name, await request.body())}
