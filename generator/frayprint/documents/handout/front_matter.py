"""The settings at the top of a handout."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple

from frayprint import limits
from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import LIKELY_SLIP, did_you_mean, nearest
from frayprint.documents.handout.art.finding import names_a_picture
from frayprint.documents.handout.own_keys import is_other_tools, names_used
from frayprint.files import is_inside
from frayprint.loading.sources.reader import path_beside
from frayprint.paper import LONGEST_SIDE, SHORTEST_SIDE, TRIM_SIZES, length_in_mm, trim_size
from frayprint.scenario import values
from frayprint.scenario.fields import FlagField, NameField, PathsField, TextField, optional
from frayprint.scenario.records.markers import One
from frayprint.scenario.records.record import Record
from frayprint.templating.marks import as_typed
from frayprint.templating.source import ready_source
from frayprint.yaml_files import parse_one_document
from frayprint.yamltree import Pairs, Place, fold, place_of, plain

_FRONT_MATTER = re.compile(r"---[ \t]*\n(?=[\w\"'#])(.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
_LINE_WITH_KEY = re.compile(r"^[\w\"'][^:\n]*:", re.M)
_COVER_KEYS = ("cover", "back_cover")
# These are also words of the games, so a handout may well have one as a variable.
_BOOK_KEYS = ("justify", "chapters", "bleed", "gutter", "pad_to", *_COVER_KEYS)
# As Obsidian names a picture: "[[map.png]]" or "![[map.png|300]]".
_WIKI_LINK = re.compile(r"!?\[\[([^|\]]*)(?:\|.*)?\]\]")
_NONE = re.compile(r"\s*0(?:[.,]0*)? ?(?:mm|cm|in)?\s*")


def _picture_name(value: str) -> str:
    link = _WIKI_LINK.fullmatch(value.strip())
    return link[1].strip() if link else values.text(value)


def _paper(value: str) -> str:
    if trim_size(value) is None:
        names = tuple(TRIM_SIZES)
        fix = Message("options.trim_size", names=names, least=SHORTEST_SIDE, most=LONGEST_SIDE)
        raise InvalidValue(fix)
    return value.strip().lower()


def _millimetres(most: int) -> Callable[[str], float]:
    """3, '3 mm' or '0.125in'."""

    def read(value: str) -> float:
        length = 0 if _NONE.fullmatch(value) else length_in_mm(value, "mm")
        if length is None or length > most:
            raise InvalidValue(Message("front_matter.millimetres", most=most))
        return length

    return read


ChaptersField = Annotated[str, One(values.Choice("flow", "new-page", "right-page"))]
PictureField = Annotated[str, One(_picture_name)]
TrimField = Annotated[str | None, One(_paper)]
BleedField = Annotated[float, One(_millimetres(limits.BLEED))]
GutterField = Annotated[float, One(_millimetres(limits.GUTTER))]
PadField = Annotated[int | None, One(values.whole(1, limits.PAD_TO))]


class FrontMatter(Record):
    noun: ClassVar[Message] = Message("front_matter.noun")
    is_open: ClassVar[bool] = True

    title: NameField = optional("", "Printed at the top, and at the foot of each page.")
    subtitle: TextField = optional("", "Printed under the title.")
    author: TextField = optional("", "Who wrote it.")
    credit: TextField = optional("", "Whose work it builds on.")
    language: NameField = optional("", "The language of the text, such as en, sv, de or pt-BR.")
    paper: TrimField = optional(None, "The size of the pages, such as a4, 148x210 or 6x9in.")
    columns: Annotated[int | None, One(values.whole(1, 2))] = optional(None, "One or two.")
    contents: FlagField = optional(False, "Adds a table of contents.")
    colour: NameField = optional("confl", "A colour of the theme, for the headings.")
    fonts: PathsField = optional(
        (), "Font files (.ttf or .otf) for scripts that the built-in fonts lack."
    )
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
    # The keys that set nothing, as they were typed.
    own_keys: Sequence[str] = ()


def find_front_matter(source: str) -> re.Match[str] | None:
    """Its YAML is the first group."""
    found = _FRONT_MATTER.match(source)
    return found if found and _LINE_WITH_KEY.search(found[1]) else None


def front_matter(source: str, path: Path, problems: Problems) -> HandoutParts:
    found = find_front_matter(source)
    if not found:
        return HandoutParts(FrontMatter.model_construct(), {}, source)
    without_comments = as_typed(ready_source(found[1]).text)
    node = parse_one_document(without_comments, Place(str(path), 2, 1), problems)
    pairs = node if isinstance(node, dict) else Pairs()
    body = "\n" * found[0].count("\n") + source[found.end() :]
    own_keys = _own_keys(pairs, body, problems)
    own = {key: pairs.pop(key) for key in own_keys}
    settings = FrontMatter.read(pairs, problems)
    for font in settings.fonts:
        if not is_inside(path_beside(str(path), font), path.parent):
            problems.error(settings.at("fonts"), Message("front_matter.font_outside", font=font))
    of_book = {key: value for key, value in pairs.items() if _is_book_key(key)}
    return HandoutParts(settings, plain(of_book | own), body, own_keys)


def _own_keys(pairs: Pairs, body: str, problems: Problems) -> list[str]:
    """Those that are no settings. A book's key is the writer's own if the text uses it."""
    spellings = FrontMatter.spellings()
    doubtful = [key for key in pairs if fold(key) not in spellings or _is_book_key(key)]
    used = names_used([body]) if doubtful else set()
    own = []
    for key in doubtful:
        setting = spellings.get(fold(key))
        if key in used:
            own.append(key)
            if setting and _could_be_set(setting, pairs[key]):
                problems.note(place_of(key), Message("front_matter.used_as_own", key=key))
        elif setting is None:
            own.append(key)
            guess = nearest(key, spellings, LIKELY_SLIP)
            if guess and not _is_book_key(guess) and not is_other_tools(key):
                message = Message("front_matter.no_setting", key=key, fix=did_you_mean(guess))
                problems.error(place_of(key), message)
        elif setting in _COVER_KEYS and pairs[key] and not _could_be_set(setting, pairs[key]):
            own.append(key)
    return own


def _is_book_key(typed: str) -> bool:
    return FrontMatter.key_for(typed) in _BOOK_KEYS


def _could_be_set(setting: str, value: object) -> bool:
    trial = Problems()
    read = getattr(FrontMatter.read(Pairs({setting: value}), trial), setting)
    return trial.is_empty and (setting not in _COVER_KEYS or names_a_picture(read))
