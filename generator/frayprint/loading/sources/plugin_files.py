"""Where Obsidian's plug-ins keep their data in a vault."""

import os
from collections.abc import Iterable
from pathlib import Path

from frayprint.vaults import SETTINGS_FOLDER

_PLUGINS = ("obsidian-5e-statblocks", "initiative-tracker")


def plugin_data_places(vaults: Iterable[Path]) -> list[Path]:
    plugins = (vault / SETTINGS_FOLDER / "plugins" for vault in vaults)
    return [folder / name / "data.json" for folder in plugins for name in _PLUGINS]


def plugin_data_files(vaults: Iterable[Path]) -> list[Path]:
    return [path for path in plugin_data_places(vaults) if os.path.isfile(path)]
