"""Runs the studio's server on this machine alone."""

import errno
import os
import secrets
import socket
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import uvicorn

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.refusals import refusal_of
from frayprint.files import find_path
from frayprint.loading.language import language_in_text
from frayprint.studio.app import make_app
from frayprint.studio.folder import Folder
from frayprint.studio.guard import LOOPBACK
from frayprint.studio.refusals import Refused
from frayprint.studio.warming import warm_up

KEY_BYTES = 16
# How long Ctrl+C waits for the requests under way.
SECONDS_TO_FINISH = 2


def open_folder(target: Path, language: str | None) -> Folder:
    """`target` is a folder, or a night or handout in one."""
    target = find_path(target)
    if os.path.isdir(target):
        return Folder(target, language=language)
    if not os.path.exists(target):
        raise Refused(Message("studio.no_target", path=target))
    folder = Folder(target.parent, target.name, language)
    stored = folder.peek(target.name)
    if stored.kind == "other":
        raise Refused(Message("studio.cannot_open", name=target.name))
    folder.language = language or language_in_text(stored.text) or None
    return folder


class Studio:
    """It listens from when it is made, so its address may be opened before `run` is called."""

    def __init__(self, folder: Folder, port: int = 0) -> None:
        """Port 0 is any free one."""
        key = secrets.token_urlsafe(KEY_BYTES)
        self._listener = _listen(port)
        self.address = f"http://{LOOPBACK}:{self._listener.getsockname()[1]}/{key}/"
        self._config = uvicorn.Config(
            make_app(folder, key),
            # A log of requests would hold the key, and the page is told of any fault.
            access_log=False,
            log_level="critical",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=SECONDS_TO_FINISH,
        )

    @contextmanager
    def private_way_in(self) -> Iterator[str]:
        """The address of a file that leads here. Any account can see what a browser starts with."""
        handle, name = tempfile.mkstemp(prefix="frayprint-", suffix=".html")
        try:
            with os.fdopen(handle, "w", encoding="utf-8") as file:
                file.write(f'<!doctype html><meta http-equiv="refresh" content="0;{self.address}">')
            yield Path(name).as_uri()
        finally:
            Path(name).unlink(missing_ok=True)

    def run(self) -> None:
        """Until Ctrl+C."""
        threading.Thread(target=warm_up, daemon=True).start()
        with self._listener:
            uvicorn.Server(self._config).run([self._listener])


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refused(Message("studio.busy_port", port=port)) from None
        reason, _ = refusal_of(error)
        raise Refused(Message("studio.no_port", port=port, reason=reason)) from None
    # Or an answer's body would wait 40 ms behind its headers. Each connection inherits it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
