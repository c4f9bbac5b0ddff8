"""Runs the studio's server on this machine alone."""

import errno
import os
import secrets
import socket
import threading
from pathlib import Path

import uvicorn

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.refusals import refusal_of
from frayprint.files import find_path
from frayprint.loading.language import language_in_text
from frayprint.studio.app import make_app
from frayprint.studio.folder import Folder
from frayprint.studio.guard import KEY_BYTES, LOOPBACK
from frayprint.studio.refusals import Refused
from frayprint.studio.warming import warm_up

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
        origin = f"http://{LOOPBACK}:{self._listener.getsockname()[1]}"
        self.address = f"{origin}/{key}/"
        guard = make_app(folder, key)
        # Any account can see what a browser is started with, so that address works only once.
        self.way_in = f"{origin}/{guard.ticket}"
        self._config = uvicorn.Config(
            guard,
            # A log of requests would hold the key, and the page is told of any fault.
            access_log=False,
            log_level="critical",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=SECONDS_TO_FINISH,
        )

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
