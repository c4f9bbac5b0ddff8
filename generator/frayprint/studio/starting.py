"""What a new night or handout holds, and what its file is called."""

import re
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

import frayprint
from frayprint import limits
from frayprint.files import compose
from frayprint.resources import DATA, TEMPLATES
from frayprint.studio.editing.writing import one_line
from frayprint.yamltree.bundled import read_bundled

STARTERS = DATA / "starters"
SAMPLE_PARTS = {"confl": "fights", "board": "boards"}
# So that the two editions do not show the same sheet.
SAMPLE_FIGHTS = {"2014": 1, "2024": 2}
LONGEST_STEM = 40
# Windows keeps these names for its devices, whatever the suffix.
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_HEAD_OF_NIGHT = re.compile(r"\A.*?^tit(?:le|el): (?P<title>[^\n]*)\n.*?\n\n", re.S | re.M)
_HEAD_OF_HANDOUT = re.compile(r"\A---\ntitle: (?P<title>[^\n]*)\n")


class Beginning(BaseModel):
    """What the user chose to start from."""

    kind: Literal["night", "handout"] = "night"
    system: Literal["confl", "board"] = "confl"
    # A handout's example is the system's built-in rules.
    start: Literal["empty", "example"] = "empty"
    language: Literal["en", "sv"] = "en"
    title: str = Field("", max_length=limits.NAME_CHARACTERS)
    edition: Literal["2014", "2024"] = "2024"
    paper: Literal["a4", "letter"] = "a4"


class NewFile(NamedTuple):
    name: str
    text: str


def new_file(beginning: Beginning) -> NewFile:
    return _new_night(beginning) if beginning.kind == "night" else _new_handout(beginning)


def sample_page(beginning: Beginning) -> bytes:
    """As SVG, the protocol or the board of the example night."""
    example = _new_night(beginning.model_copy(update={"start": "example"}))
    night = frayprint.load(
        example.name, text=example.text, encounter=SAMPLE_FIGHTS[beginning.edition]
    )
    request = frayprint.BuildRequest(only=[SAMPLE_PARTS[beginning.system]])
    return frayprint.export(frayprint.lay_out(night, request), "svg")


def _new_night(beginning: Beginning) -> NewFile:
    words = read_bundled(DATA / "words" / "new_night" / f"{beginning.language}.yaml")
    title, body = words["title"], ""
    if beginning.start == "example":
        starter = STARTERS / beginning.system / f"{beginning.language}.yaml"
        title, body = _split(_HEAD_OF_NIGHT, starter.read_text("utf-8"))
    title = _tidied(beginning.title) or title
    settings = {
        "title": one_line(title),
        "language": beginning.language,
        "systems": words["systems"][beginning.system],
        "edition": beginning.edition,
        "paper": beginning.paper,
    }
    if beginning.system != "confl":
        del settings["edition"]
    head = "".join(f"{words['keys'][key]}: {value}\n" for key, value in settings.items())
    return NewFile(f"{_stem(title, 'night')}.yaml", f"{head}\n{body}" if body else head)


def _new_handout(beginning: Beginning) -> NewFile:
    starter = STARTERS / "handout" / f"{beginning.language}.md"
    if beginning.start == "example":
        starter = TEMPLATES / "handouts" / beginning.language / f"{beginning.system}.md"
    title, rest = _split(_HEAD_OF_HANDOUT, starter.read_text("utf-8"))
    title = _tidied(beginning.title) or title
    head = f"title: {one_line(title)}\nlanguage: {beginning.language}\npaper: {beginning.paper}"
    return NewFile(f"{_stem(title, 'handout')}.md", f"---\n{head}\n{rest}")


def _split(head: re.Pattern[str], starter: str) -> tuple[str, str]:
    """A starter's title, and what follows its head."""
    found = head.match(starter)
    assert found is not None
    return found["title"], starter[found.end() :]


def _tidied(title: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in compose(title))
    return " ".join(printable.split())


def _stem(title: str, otherwise: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", title.lower()))
    stem = "-".join(words)[:LONGEST_STEM].rstrip("-")
    return stem if stem and not _DEVICE.fullmatch(stem) else otherwise
