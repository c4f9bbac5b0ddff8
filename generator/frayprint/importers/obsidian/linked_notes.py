"""Finds the note that a link names, as Obsidian does."""

import os
from pathlib import Path

from frayprint.files import real_path

_SETTINGS_FOLDER = ".obsidian"


def linked_note(link: str, source: Path) -> Path | None:
    """The nearest whose path ends as the link does. None outside the vault is ever found."""
    wanted = "/" + link.replace("\\", "/").strip("./").casefold().removesuffix(".md") + ".md"
    folder = real_path(source.parent)
    vault = next((each for each in folder.parents if (each / _SETTINGS_FOLDER).is_dir()), folder)
    for top in dict.fromkeys([source.parent, vault]):
        for parent, subfolders, names in os.walk(top):
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            for name in sorted(names):
                if f"/{parent}/{name}".replace("\\", "/").casefold().endswith(wanted):
                    return Path(parent, name)
    return None
