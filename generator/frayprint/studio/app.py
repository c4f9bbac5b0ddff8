"""Puts the routes together behind the guard."""

from fastapi import FastAPI
from starlette.types import Receive, Scope, Send

from frayprint.studio.answers import EXPECTED, error_answer
from frayprint.studio.folder import Folder
from frayprint.studio.guard import Guard
from frayprint.studio.routes import assets, bestiary, files, model, monsters, new, pages


def make_app(folder: Folder, key: str) -> Guard:
    """It answers only under `/<key>/`."""
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.folder = folder
    app.include_router(files.router)
    app.include_router(new.router)
    app.include_router(pages.router)
    app.include_router(model.router)
    app.include_router(bestiary.router)
    app.include_router(monsters.router)
    # Last, since it takes every address that is left.
    app.include_router(assets.router)
    for error in (*EXPECTED, Exception):
        app.add_exception_handler(error, error_answer)

    async def confined_app(scope: Scope, receive: Receive, send: Send) -> None:
        with folder.confined():
            await app(scope, receive, send)

    return Guard(confined_app, key)
