"""Builds the bundled examples."""

from pathlib import Path
from typing import Unpack

from frayprint.api.commands import build, handout
from frayprint.api.keywords import PageOptions
from frayprint.api.result import Result
from frayprint.progress import ProgressListener
from frayprint.resources import DATA
from frayprint.systems.registry import SYSTEM_NAMES


def demo(
    folder: Path, progress: ProgressListener | None = None, **options: Unpack[PageOptions]
) -> list[Result]:
    """Every example night, and each system's handout, into one folder."""
    nights = [
        build(path, output=folder / f"{path.stem}.pdf", progress=progress, **options)
        for path in sorted((DATA / "examples").glob("*.yaml"))
    ]
    handouts = [
        handout(name, output=folder / f"{name}-handout.pdf", progress=progress, **options)
        for name in SYSTEM_NAMES
    ]
    return nights + handouts
