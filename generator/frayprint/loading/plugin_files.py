"""Where Obsidian's plug-ins keep their data in a vault."""

import os
from collections.abc import Iterable
from pathlib import Path

SETTINGS_FOLDER = ".obsidian"
_PLUGINS = ("obsidian-5e-statblocks", "initiative-tracker")


def plugin_data_files(vaults: Iterable[Path]) -> list[Path]:
    folders = (vault / SETTINGS_FOLDER / "plugins" / name for vault in vaults for name in _PLUGINS)
    return [folder / "data.json" for folder in folders if os.path.isfile(folder / "data.json")]
