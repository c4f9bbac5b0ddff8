"""Notes on what the front matter asks for in vain."""

from collections.abc import Iterable, Iterator, Sequence

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import LIKELY_SLIP, did_you_mean, nearest
from frayprint.documents.handout.front_matter import FrontMatter
from frayprint.documents.handout.geometry import NARROW_PAGE, HandoutGeometry
from frayprint.documents.handout.manuscript import Manuscript
from frayprint.documents.handout.own_keys import is_other_tools, names_used
from frayprint.documents.markdown.nodes import nodes_of_type
from frayprint.yamltree import fold, place_of


def note_idle_settings(
    manuscript: Manuscript, geometry: HandoutGeometry, problems: Problems
) -> None:
    for key, message in _idle_settings(manuscript, geometry):
        problems.note(manuscript.front.at(key), message)


def _idle_settings(
    manuscript: Manuscript, geometry: HandoutGeometry
) -> Iterator[tuple[str, Message]]:
    front = manuscript.front
    if front.columns and front.columns != geometry.columns:
        yield "columns", Message("front_matter.idle_columns", least=NARROW_PAGE)
    if front.bleed and geometry.is_booklet:
        yield "bleed", Message("front_matter.idle_bleed")
    if front.pad_to == 1:
        yield "pad_to", Message("front_matter.idle_pad_to")
    if front.contents and not any(nodes_of_type(manuscript.nodes, "heading")):
        yield "contents", Message("front_matter.idle_contents")
    if front.chapters != "flow" and not any(node.type == "heading" for node in manuscript.nodes):
        yield "chapters", Message("front_matter.idle_chapters")


def note_unused_keys(own_keys: Sequence[str], texts: Iterable[str], problems: Problems) -> None:
    """`texts` are the handout and what it includes."""
    candidates = [key for key in own_keys if not is_other_tools(key)]
    used = names_used(texts) if candidates else set()
    unknown = []
    for key in candidates:
        if key in used:
            continue
        if fold(key) in FrontMatter.spellings():
            problems.note(place_of(key), Message("front_matter.no_picture", key=key))
        elif guess := nearest(key, FrontMatter.spellings(), LIKELY_SLIP):
            slip = Message("front_matter.no_setting", key=key, fix=did_you_mean(guess))
            problems.note(place_of(key), slip)
        else:
            unknown.append(key)
    if unknown:
        unused = Message("front_matter.unused", key=unknown[0], count=len(unknown))
        problems.note(place_of(unknown[0]), unused)
