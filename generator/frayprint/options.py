"""What can be asked for besides the input. The command line and the Python API share these."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from frayprint import limits
from frayprint.diagnostics.errors import bad_option
from frayprint.diagnostics.messages import Message
from frayprint.paper import BOARD_SIZES, CARD_SIZES, PAPERS, SMALLEST_CARD

BACKS = ("none", "long-edge", "short-edge", "fold")
MOST_DRIFT = 10


def option_error(option: str, value: object, fix: str) -> Exception:
    return bad_option(option, value, Message("common.text", text=fix))


@dataclass(frozen=True)
class Options:
    """Each is described in `docs/commands.md`. None leaves the choice to the file."""

    output: Path | str | None = None
    paper: str | None = None
    language: str | None = None
    mono: bool = False
    templates: Path | str | None = None
    card_size: str = "poker"
    backs: str = "none"
    back_offset: str = "0,0"
    bleed: float = 0
    system: str | None = None
    size: str | None = None
    blank: bool = False
    chase: bool = False
    copies: int = 1
    booklet: bool = False
    scenario: Path | str | None = None
    encounter: int = 1
    area: str | None = None
    move: Sequence[str] = ()
    damage: Sequence[str] = ()
    # Told what is being done, how much of it is done and how much there is.
    progress: Callable[[str, int, int], None] | None = None

    def __post_init__(self) -> None:
        for option, choices in (("paper", PAPERS), ("size", BOARD_SIZES), ("backs", BACKS)):
            if (value := getattr(self, option)) is not None:
                object.__setattr__(self, option, tidy := re.sub(r"[ _]", "-", value.lower()))
                if tidy not in choices:
                    raise option_error(option, value, f"Choose from: {', '.join(choices)}.")
        for option, least, most in (
            ("copies", 1, limits.COPIES),
            ("bleed", 0, 10),
            ("encounter", 1, limits.ENCOUNTERS),
        ):
            if not least <= getattr(self, option) <= most:
                raise option_error(
                    option, getattr(self, option), f"Give a number from {least} to {most}."
                )
        _ = self.card, self.drift

    @property
    def card(self) -> tuple[float, float]:
        typed = re.fullmatch(
            r"(\d{1,4}(?:[.,]\d+)?) ?[x×] ?(\d{1,4}(?:[.,]\d+)?) ?(?:mm)?", self.card_size.lower()
        )
        size = CARD_SIZES.get(self.card_size.lower()) or (typed and _pair(typed))
        if not size or size[0] < SMALLEST_CARD[0] or size[1] < SMALLEST_CARD[1]:
            smallest = "x".join(map(str, SMALLEST_CARD))
            fix = f"Choose {', '.join(CARD_SIZES)}, or a width and height in millimetres from {smallest} up."
            raise option_error("card_size", self.card_size, fix)
        return size

    @property
    def drift(self) -> tuple[float, float]:
        typed = re.fullmatch(
            r"([-+]?\d{1,3}(?:\.\d+)?), ?([-+]?\d{1,3}(?:\.\d+)?)",
            self.back_offset.replace("−", "-"),
        )
        if not typed or max(map(abs, _pair(typed))) > MOST_DRIFT:
            fix = f"Give millimetres to the right and down, each at most {MOST_DRIFT}, such as 1.5,-2."
            raise option_error("back_offset", self.back_offset, fix)
        return _pair(typed)

    @property
    def folder(self) -> Path | None:
        return None if self.templates is None else Path(self.templates)


def _pair(typed: re.Match[str]) -> tuple[float, float]:
    return float(typed[1].replace(",", ".")), float(typed[2].replace(",", "."))
