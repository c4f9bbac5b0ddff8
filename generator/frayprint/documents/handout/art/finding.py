"""Finds the file that a handout means by a picture's name. It is never outside the folder."""

import os
import re
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from frayprint import limits
from frayprint.confinement import may_read
from frayprint.diagnostics.suggestions import nearest
from frayprint.files import find_path, fold_file_name, is_inside, real_path
from frayprint.vaults import files_under

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".svg")
# Each guess at a mistyped name compares it with every picture in the folder.
MOST_GUESSES = 20
# The last is where Homebrewery's site keeps its own pictures.
_WEB_STARTS = ("//", "www.", "/assets/")
_ENDING = re.compile(r"\.[a-z]{3,4}$", re.I)


def is_on_the_web(typed: str) -> bool:
    return "://" in typed or typed.startswith(_WEB_STARTS)


def names_a_picture(typed: str) -> bool:
    """As against a word such as "half". A kind that cannot be read is reported later."""
    return is_on_the_web(typed) or bool(_ENDING.search(typed))


class PictureFinder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._guesses_left = MOST_GUESSES

    def as_typed(self, typed: str) -> Path:
        """It may not exist, and may be outside the folder."""
        plain, unquoted = (
            find_path(self.folder / name.replace("\\", "/").replace("\0", ""))
            for name in (typed, unquote(typed))
        )
        return plain if self._is_file(plain) else unquoted

    def find(self, typed: str) -> Path | None:
        """As typed, or else as Obsidian looks: in any folder below, and in any case."""
        path = self.as_typed(typed)
        # A loop of links is there, and reading it tells what is wrong.
        if self._is_file(path) or os.path.islink(real_path(path)):  # noqa: PTH114
            return path
        wanted = _folded(Path(unquote(typed).replace("\\", "/")))
        for namesake in self._by_name.get(wanted[-1], ()) if wanted else ():
            if _folded(namesake.absolute())[-len(wanted) :] == wanted and self._is_file(namesake):
                return namesake
        return None

    def nearest_to(self, missing: Path) -> str | None:
        """The name of a picture that may have been meant. Their endings are all alike."""
        if self._guesses_left <= 0:
            return None
        self._guesses_left -= 1
        names = {paths[0].stem: paths[0].name for paths in self._by_name.values()}
        guess = names.get(nearest(missing.stem, names) or "")
        return guess if guess != missing.name else None

    def _is_file(self, path: Path) -> bool:
        return is_inside(path, self.folder) and os.path.isfile(path)

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        """The nearest come first."""
        files = files_under(self.folder, may_read, limits.PICTURE_FOLDERS)
        pictures = [path for path in files if path.name.lower().endswith(SUFFIXES)]
        by_name: dict[str, list[Path]] = {}
        for path in sorted(pictures, key=lambda path: (len(path.parts), path)):
            by_name.setdefault(fold_file_name(path.name), []).append(path)
        return by_name


def _folded(path: Path) -> list[str]:
    return [fold_file_name(part) for part in path.parts]
