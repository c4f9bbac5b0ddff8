"""The keyword options of each command. A test holds them to the fields of its request."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

# What `encounter` and `vs` take. They belong to loading, and so are in no request.
Encounters = int | str | Sequence[int | str] | None
Opponents = str | Sequence[str] | None


class PageOptions(TypedDict, total=False):
    paper: str | None
    language: str | None
    mono: bool
    templates: Path | str | None


class DeckOptions(PageOptions, total=False):
    system: str | None
    card_size: str
    backs: str
    back_offset: str
    bleed: float


class MonstersOptions(DeckOptions, total=False):
    sort: str | None
    pictures: bool
    each: bool


class BuildOptions(DeckOptions, total=False):
    only: str | Sequence[str]
    size: str | None
    chase: bool
    copies: int


class ProtocolOptions(PageOptions, total=False):
    blank: bool
    chase: bool
    copies: int


class BoardOptions(PageOptions, total=False):
    size: str | None


class HandoutOptions(PageOptions, total=False):
    booklet: bool
    bleed: float | None


class FigureOptions(PageOptions, total=False):
    encounter: int | str
    area: str | None
    move: Sequence[str]
    damage: Sequence[str]
