"""Asks the studio's routes, with no socket."""

from pathlib import Path

from fastapi.testclient import TestClient

from frayprint.studio.app import make_app
from frayprint.studio.folder import Folder

KEY = "the-key"
ORIGIN = "http://127.0.0.1:8000"


def studio_client(folder=".", opened=None):
    """As in `studio_client().get("api/file", params={"name": "night.yaml"})`."""
    return TestClient(make_app(Folder(Path(folder), opened), KEY), base_url=f"{ORIGIN}/{KEY}/")
