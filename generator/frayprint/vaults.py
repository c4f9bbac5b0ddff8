"""Looks for files as Obsidian does: anywhere in a vault, and by their names in any case."""

import os
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

# The folder that marks the top of a vault.
SETTINGS_FOLDER = ".obsidian"


def vaults_round(folder: Path) -> Iterator[Path]:
    """The top of each vault that a folder is in, from the innermost."""
    return (top for top in (folder, *folder.parents) if os.path.isdir(top / SETTINGS_FOLDER))


def files_under(
    top: Path, may_enter: Callable[[Path], bool] | None = None, most_folders: int | None = None
) -> Iterator[Path]:
    """A folder's own come before those further down. Hidden folders are passed over."""
    for folder, subfolders, names in islice(os.walk(top), most_folders):
        shown = (Path(folder, name) for name in subfolders if not is_hidden(name))
        # Changed in place, which is how `os.walk` is told where to go next.
        subfolders[:] = sorted(path.name for path in filter(may_enter, shown))
        yield from (Path(folder, name) for name in sorted(names))


def is_hidden(name: str) -> bool:
    return name.startswith(".")
