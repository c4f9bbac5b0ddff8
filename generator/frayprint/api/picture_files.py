"""Writes a file for each page, among files that may be the user's own."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from frayprint.diagnostics.messages import Message, first_few
from frayprint.diagnostics.problems import Problems
from frayprint.exporters.picture_marks import PageMark, is_our_picture, read_mark
from frayprint.files import (
    compose,
    find_path,
    fold_file_name,
    is_input,
    is_read_only,
    names_in,
    write_whole,
)
from frayprint.yamltree import Place

# Characters. Of four bytes each, they still leave room in a file's name.
LONGEST_NAME = 48
# Files, in a note.
MOST_NAMED = 5
_NOT_IN_NAMES = re.compile(r"\W+")


def write_pictures(pictures: Sequence[bytes], path: Path, problems: Problems) -> list[Path]:
    """One picture gets the name that the user chose. Several get numbers, which nobody chose."""
    total = len(pictures)
    paths = [_page_path(path, PageMark(number, total)) for number in range(1, total + 1)]
    if total > 1:
        _refuse_others_files(paths, problems)
    write_whole(dict(zip(paths, pictures, strict=True)), problems)
    for page in _numbered_files(path):
        if page not in paths and _is_left_over(page, path, problems):
            # The new pages are written, and one that a viewer holds goes in the next run.
            with suppress(OSError):
                page.unlink()
    return paths


def write_named_pictures(
    pictures: Sequence[bytes], names: Sequence[str], path: Path, problems: Problems
) -> list[Path]:
    """'cards.png' and 'Giant Rat' give 'cards-Giant-Rat.png'.

    Cards of earlier runs are named in a note and stay, since a set may be made a few at a time.
    """
    paths = [find_path(path.with_stem(f"{path.stem}-{name}")) for name in _file_names(names)]
    _refuse_others_files(paths, problems)
    write_whole(dict(zip(paths, pictures, strict=True)), problems)
    if earlier := _earlier_cards(path, paths):
        named = first_few(earlier, MOST_NAMED)
        note = Message("files.earlier_cards", count=len(earlier), names=named)
        problems.note(Place(str(path.parent)), note)
    return paths


def _earlier_cards(path: Path, written: Sequence[Path]) -> list[str]:
    """The names of our own unedited pictures that look as if they were of this set."""
    start = f"{compose(path.stem)}-"
    fresh = {fold_file_name(card.name) for card in written}
    return [
        name
        for name in sorted(names_in(path.parent))
        if compose(name).startswith(start)
        and name.endswith(path.suffix)
        and fold_file_name(name) not in fresh
        and os.path.isfile(path.with_name(name))
        and is_our_picture(_content(path.with_name(name)))
    ]


def _file_names(names: Sequence[str]) -> Iterator[str]:
    """No two are alike, even on a disk that takes no heed of case."""
    taken: set[str] = set()
    for name in names:
        plain = _NOT_IN_NAMES.sub("-", name)[:LONGEST_NAME].strip("-") or "_"
        unique = plain
        copies = 1
        while unique.casefold() in taken:
            copies += 1
            unique = f"{plain}-{copies}"
        taken.add(unique.casefold())
        yield unique


def _refuse_others_files(paths: Sequence[Path], problems: Problems) -> None:
    for page in paths:
        if os.path.isfile(page) and not is_our_picture(_content(page)):
            problems.error(Place(str(page)), Message("files.output_is_not_ours"))


def _page_path(path: Path, mark: PageMark) -> Path:
    if mark.total == 1:
        return path
    digits = len(str(mark.total))
    return find_path(path.with_stem(f"{path.stem}-{mark.number:0{digits}}"))


def _numbered_files(path: Path) -> Iterator[Path]:
    numbered = re.compile(rf"{re.escape(compose(path.stem))}-\d+{re.escape(path.suffix)}")
    for name in names_in(path.parent):
        if numbered.fullmatch(compose(name)):
            yield path.with_name(name)


def _is_left_over(page: Path, path: Path, problems: Problems) -> bool:
    """Not if the user has edited, renamed, linked, protected or used it."""
    if page.is_symlink() or not page.is_file() or is_read_only(page) or is_input(page, problems):
        return False
    mark = read_mark(_content(page))
    return mark is not None and _page_path(path, mark) == page


def _content(path: Path) -> bytes:
    """Nothing if it cannot be read, so that it is not taken for ours."""
    try:
        return path.read_bytes()
    except OSError:
        return b""
