"""Builds the bundled examples."""

from pathlib import Path
from typing import Unpack

from frayprint.api.commands import build, handout
from frayprint.api.keywords import PageOptions
from frayprint.api.result import Result
from frayprint.loading.language import language_code
from frayprint.progress import ProgressListener
from frayprint.resources import DATA
from frayprint.systems.registry import SYSTEM_NAMES

# By language.
ADVENTURES = {"en": "ebb-bell", "sv": "ebbklockan"}


def demo(
    folder: Path, progress: ProgressListener | None = None, **options: Unpack[PageOptions]
) -> list[Result]:
    """Every example night, each system's handout and the adventure, into one folder."""
    nights = [
        build(path, output=folder / f"{path.stem}.pdf", progress=progress, **options)
        for path in sorted((DATA / "examples").glob("*.yaml"))
    ]
    handouts = [
        handout(name, output=folder / f"{name}-handout.pdf", progress=progress, **options)
        for name in SYSTEM_NAMES
    ]
    return [*nights, *handouts, _adventure(folder, progress, options)]


def _adventure(folder: Path, progress: ProgressListener | None, options: PageOptions) -> Result:
    """It is a book with covers, so it keeps its own paper."""
    name = ADVENTURES.get(language_code(options.get("language")), ADVENTURES["en"])
    source = DATA / "examples" / "adventure" / f"{name}.md"
    own_options = options.copy()
    own_options.pop("paper", None)
    scenario = source.with_suffix(".yaml")
    output = folder / f"{name}.pdf"
    return handout(source, scenario=scenario, output=output, progress=progress, **own_options)
