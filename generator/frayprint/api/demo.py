"""Builds the bundled examples."""

from pathlib import Path
from typing import Any

from frayprint.api.handouts import handout
from frayprint.api.nights import build
from frayprint.api.printing import OUTPUT
from frayprint.api.result import Result
from frayprint.resources import DATA
from frayprint.systems.registry import SYSTEM_NAMES


def demo(output: Path | str | None = None, **options: Any) -> list[Result]:
    """Every example night, and each system's handout, into one folder."""
    folder = Path(output or OUTPUT)
    nights = [
        build(path, output=folder / f"{path.stem}.pdf", **options)
        for path in sorted((DATA / "examples").glob("*.yaml"))
    ]
    return nights + [
        handout(name, output=folder / f"{name}-handout.pdf", **options) for name in SYSTEM_NAMES
    ]
