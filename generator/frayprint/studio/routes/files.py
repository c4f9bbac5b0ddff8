"""Lists, reads, makes and changes the folder's files."""

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from frayprint.files import names_in
from frayprint.studio.folder import KINDS, StoredFile
from frayprint.studio.routes.common import OpenFolder

router = APIRouter()


class Change(BaseModel):
    name: str
    revision: str


class NewText(Change):
    text: str


def file_answer(stored: StoredFile) -> dict[str, object]:
    return {
        "name": stored.name,
        "kind": stored.kind,
        "text": stored.text,
        "revision": stored.revision,
        "data": None,
    }


@router.get("/api/folder")
def list_folder(folder: OpenFolder) -> dict[str, object]:
    paths = [folder.root / name for name in names_in(folder.root)]
    files = [
        {"name": path.name, "kind": KINDS.get(path.suffix.lower(), "other"), "title": path.stem}
        for path in paths
        if path.is_file()
    ]
    return {"name": folder.root.name, "open": folder.opened, "language": None, "files": files}


@router.get("/api/file")
def read_file(folder: OpenFolder, name: str) -> dict[str, object]:
    return file_answer(folder.read(name))


@router.get("/api/revision")
def read_revision(folder: OpenFolder, name: str) -> dict[str, str]:
    return {"revision": folder.read(name).revision, "inputs": ""}


@router.post("/api/text")
def replace_text(folder: OpenFolder, change: NewText) -> dict[str, object]:
    return file_answer(folder.change(change.name, change.revision, lambda _: change.text))


@router.post("/api/upload")
async def upload(folder: OpenFolder, name: str, request: Request) -> dict[str, str]:
    return {"name": await run_in_threadpool(folder.create, name, await request.body())}
