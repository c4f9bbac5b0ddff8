"""The settings at the top of a handout."""

import re
from pathlib import Path
from typing import Annotated, Any, ClassVar

from frayprint import yamltree
from frayprint.diagnostics.english import quoted
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import nearest
from frayprint.loading.sources import path_beside
from frayprint.scenario import values
from frayprint.scenario.creatures import Flag, Name, Text
from frayprint.scenario.model import Paper
from frayprint.scenario.record import One, Record, Several
from frayprint.yaml_files import parse_one_document
from frayprint.yamltree import Place

_FRONT_MATTER = re.compile(r"---[ \t]*\n(?=[\w\"'#])(.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)


class FrontMatter(Record):
    noun: ClassVar[str] = "the front matter"
    is_open: ClassVar[bool] = True

    title: Name = ""
    subtitle: Text = ""
    author: Text = ""
    credit: Text = ""
    language: Name = ""
    paper: Paper = None
    columns: Annotated[int | None, One(values.whole(1, 2))] = None
    contents: Flag = False
    colour: Name = "confl"
    fonts: Annotated[tuple[str, ...], Several(values.text)] = ()


def front_matter(
    source: str, path: Path, problems: Problems
) -> tuple[FrontMatter, dict[str, Any], str]:
    """The settings, the writer's own keys, and the rest of the text on the lines where it stood."""
    found = _FRONT_MATTER.match(source)
    if not found or not re.search(r"^[\w\"'][^:\n]*:", found[1], re.M):
        return FrontMatter.model_construct(), {}, source
    node = parse_one_document(found[1], Place(str(path), 2, 1), problems)
    pairs = node if isinstance(node, dict) else {}
    own = {
        key: value
        for key, value in pairs.items()
        if yamltree.fold(key) not in FrontMatter.spellings()
    }
    for key in own:
        if guess := nearest(key, FrontMatter.spellings(), 0.8):
            problems.error(
                yamltree.place_of(key), f"{quoted(key)} is not a setting. Did you mean '{guess}'?"
            )
    front = FrontMatter.read(pairs, problems)
    for font in front.fonts:
        if not path_beside(str(path), font).resolve().is_relative_to(path.parent.resolve()):
            problems.error(
                front.at("fonts"),
                f"{quoted(font)} is outside the handout's folder. Copy it into the folder.",
            )
    return (front, yamltree.plain(own), "\n" * found[0].count("\n") + source[found.end() :])
