"""Runs the studio's server on this machine alone."""

import secrets
import socket
from pathlib import Path

import uvicorn

from frayprint.studio.app import make_app
from frayprint.studio.folder import Folder
from frayprint.studio.guard import LOOPBACK

KEY_BYTES = 16


class Studio:
    """It listens from when it is made, so its address may be opened before `run` is called."""

    def __init__(self, target: Path, port: int = 0) -> None:
        """`target` is a folder or a file in one. Port 0 is any free one."""
        self.folder = Folder(target) if target.is_dir() else Folder(target.parent, target.name)
        key = secrets.token_urlsafe(KEY_BYTES)
        self._listener = socket.create_server((LOOPBACK, port))
        self.address = f"http://{LOOPBACK}:{self._listener.getsockname()[1]}/{key}/"
        config = uvicorn.Config(
            make_app(self.folder, key),
            # The log of requests would hold the key.
            access_log=False,
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        """Until Ctrl+C or `stop`."""
        with self._listener:
            self._server.run([self._listener])

    def stop(self) -> None:
        self._server.should_exit = True
