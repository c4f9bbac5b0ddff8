"""The settings at the top of a handout."""

import re
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import did_you_mean, nearest
from frayprint.files import is_inside
from frayprint.loading.sources import path_beside
from frayprint.scenario import values
from frayprint.scenario.fields import (
    FlagField,
    NameField,
    PaperField,
    PathsField,
    TextField,
    optional,
)
from frayprint.scenario.markers import One
from frayprint.scenario.record import Record
from frayprint.yaml_files import parse_one_document
from frayprint.yamltree import Place, fold, place_of, plain

_FRONT_MATTER = re.compile(r"---[ \t]*\n(?=[\w\"'#])(.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
_LINE_WITH_KEY = re.compile(r"^[\w\"'][^:\n]*:", re.M)
# A writer's own key must be this like one of ours, from 0 to 1, to be taken for a slip.
_LIKELY_SLIP = 0.8

ChaptersField = Annotated[str, One(values.Choice("flow", "new-page", "right-page"))]
PictureField = Annotated[str, One(values.text)]
BleedField = Annotated[float, One(values.decimal(0, limits.BLEED))]
GutterField = Annotated[float, One(values.decimal(0, limits.GUTTER))]
PadField = Annotated[int | None, One(values.whole(1, limits.PAD_TO))]


class FrontMatter(Record):
    noun: ClassVar[Message] = Message("front_matter.noun")
    is_open: ClassVar[bool] = True

    title: NameField = optional("", "Printed at the top, and at the foot of each page.")
    subtitle: TextField = optional("", "Printed under the title.")
    author: TextField = optional("", "Who wrote it.")
    credit: TextField = optional("", "Whose work it builds on.")
    language: NameField = optional("", "The language of the text, en or sv.")
    paper: PaperField = optional(None, "The paper in your printer.")
    columns: Annotated[int | None, One(values.whole(1, 2))] = optional(None, "One or two.")
    contents: FlagField = optional(False, "Adds a table of contents.")
    colour: NameField = optional("confl", "A colour of the theme, for the headings.")
    fonts: PathsField = optional((), "TrueType files for scripts that the built-in fonts lack.")
    justify: FlagField = optional(False, "Makes both edges of the text straight.")
    chapters: ChaptersField = optional("flow", "Where each chapter starts.")
    cover: PictureField = optional("", "A picture that fills the first page.")
    back_cover: PictureField = optional("", "A picture that fills the last page.")
    bleed: BleedField = optional(0, "Millimetres outside each edge, for a print shop's knife.")
    gutter: GutterField = optional(0, "Millimetres added to the margin at the spine.")
    pad_to: PadField = optional(None, "Adds empty pages, up to a multiple of this.")


class HandoutParts(NamedTuple):
    settings: FrontMatter
    # The writer's own keys, as plain data for the template.
    variables: dict[str, Any]
    # The rest of the text, on the lines where it stood.
    body: str


def find_front_matter(source: str) -> re.Match[str] | None:
    """Its YAML is the first group."""
    found = _FRONT_MATTER.match(source)
    return found if found and _LINE_WITH_KEY.search(found[1]) else None


def front_matter(source: str, path: Path, problems: Problems) -> HandoutParts:
    found = find_front_matter(source)
    if not found:
        return HandoutParts(FrontMatter.model_construct(), {}, source)
    node = parse_one_document(found[1], Place(str(path), 2, 1), problems)
    pairs = node if isinstance(node, dict) else {}
    own = {key: value for key, value in pairs.items() if fold(key) not in FrontMatter.spellings()}
    for key in own:
        if guess := nearest(key, FrontMatter.spellings(), _LIKELY_SLIP):
            message = Message("front_matter.no_setting", key=key, fix=did_you_mean(guess))
            problems.error(place_of(key), message)
    settings = FrontMatter.read(pairs, problems)
    for font in settings.fonts:
        if not is_inside(path_beside(str(path), font), path.parent):
            problems.error(settings.at("fonts"), Message("front_matter.font_outside", font=font))
    blank_lines = "\n" * found[0].count("\n")
    return HandoutParts(settings, plain(own), blank_lines + source[found.end() :])
