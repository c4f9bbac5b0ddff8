"""What every route shares."""

from typing import Annotated, Literal

from fastapi import Depends, Request

from frayprint.studio.folder import Folder

Language = Literal["en", "sv"]


async def _open_folder(request: Request) -> Folder:
    folder: Folder = request.app.state.folder
    return folder


OpenFolder = Annotated[Folder, Depends(_open_folder)]
