"""What the page asks to see or print, as the request that a command would make."""

import inspect
from collections.abc import Mapping
from typing import Literal

from pydantic import BaseModel, model_validator

from frayprint.api.requests import BuildRequest, HandoutRequest, Request
from frayprint.loading.fight_choice import Focus

PartName = Literal[
    "night",
    "fight",
    "fights",
    "wandering",
    "boards",
    "tokens",
    "actions",
    "heroes",
    "monsters",
    "spells",
    "monster",
    "rules",
    "handout",
]
# The parts that need no more of a night than its party.
_OF_THE_PARTY = ("actions", "heroes", "rules", "handout")
# What `only` calls the parts that it has under another name.
_USUAL_ONLY: dict[str, tuple[str, ...]] = {
    "night": (),
    "fight": ("fights",),
    "monster": ("monsters",),
}


class Show(BaseModel, frozen=True):
    part: PartName = "night"
    # Of the fight or monster, among the file's own.
    index: int = 0
    # In place of the usual parts of a night or a fight.
    only: tuple[str, ...] | None = None
    # Only these fights of a night, by their numbers from 1, as with `--encounter`.
    fights: tuple[int, ...] | None = None
    system: str | None = None
    # The night that a handout takes its rules, heroes and monsters from.
    scenario: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, typed: object) -> object:
        return _stated(typed)

    @property
    def focus(self) -> Focus | None:
        """None if the whole night must be read."""
        if self.part == "fight":
            return Focus(encounter=self.index)
        if self.part == "monster":
            return Focus(monster=self.index)
        if self.part == "wandering":
            return Focus(has_wandering=True)
        return Focus() if self.part in _OF_THE_PARTY else None

    @property
    def parts(self) -> tuple[str, ...]:
        if self.only is not None and self.part in ("night", "fight"):
            return self.only
        return _USUAL_ONLY.get(self.part, (self.part,))


class Options(BaseModel, frozen=True):
    """Those of `build` and `handout`. What is left out has the command's default."""

    paper: str | None = None
    language: str | None = None
    mono: bool | None = None
    system: str | None = None
    card_size: str | None = None
    backs: str | None = None
    back_offset: str | None = None
    bleed: float | None = None
    size: str | None = None
    chase: bool | None = None
    copies: int | None = None
    booklet: bool | None = None

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, typed: object) -> object:
        return _stated(typed)


def night_request(show: Show, options: Options) -> Request:
    stated = {**options.model_dump(), "only": show.parts, "system": show.system or options.system}
    return _request(BuildRequest, stated)


def handout_request(source: str, options: Options) -> Request:
    return _request(HandoutRequest, {**options.model_dump(), "source": source})


def _request(kind: type[Request], options: Mapping[str, object]) -> Request:
    """The page keeps one set of options for all that it prints, so some are not this request's."""
    taken = inspect.signature(kind).parameters
    stated = {key: value for key, value in options.items() if key in taken and value is not None}
    return kind(**stated)  # type: ignore[arg-type]


def _stated(typed: object) -> object:
    if not isinstance(typed, dict):
        return typed
    return {key: value for key, value in typed.items() if value not in (None, "")}
