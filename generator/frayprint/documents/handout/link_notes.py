"""Tells the writer of links that lead nowhere, and of footnotes that nothing leads to."""

from collections.abc import Iterable, Sequence

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import did_you_mean, nearest
from frayprint.documents.handout.manuscript import Manuscript
from frayprint.documents.handout.references import target_of
from frayprint.documents.markdown.nodes import Node
from frayprint.yamltree import Place

# Past this many, they have one cause, so a few are named and the rest are counted.
MOST_DEAD_LINKS = 12
NAMED_OF_MANY = 3


def note_dead_links(
    links: Sequence[Node], anchors: Iterable[str], manuscript: Manuscript, problems: Problems
) -> None:
    # The anchors that we name ourselves have a space in them.
    choices = [f"#{name}" for name in anchors if " " not in name]
    named = links[:NAMED_OF_MANY] if len(links) > MOST_DEAD_LINKS else links
    for link in named:
        target = _typed_target(link, manuscript)
        guess = nearest(target, choices)
        naming = Message("handouts.name_a_heading", id=f"{{{'-'.join(target.split())}}}")
        fix = did_you_mean(guess) if guess else naming
        message = Message("handouts.dead_link", target=target, fix=fix)
        problems.note(_place_of(target, link, manuscript, problems), message)
    if rest := links[len(named) :]:
        place = _place_of(_typed_target(rest[0], manuscript), rest[0], manuscript, problems)
        problems.note(place, Message("handouts.more_dead_links", count=len(rest)))


def note_uncited(footnotes: Iterable[Node], manuscript: Manuscript, problems: Problems) -> None:
    for footnote in footnotes:
        label = footnote.meta.get("label")
        place = _place_of(f"[^{label}]:" if label else "^[", footnote, manuscript, problems)
        problems.note(place, Message("handouts.uncited_footnote"))


def _typed_target(link: Node, manuscript: Manuscript) -> str:
    return f"#{manuscript.inline.template.words(target_of(link))}"


def _place_of(typed: str, node: Node, manuscript: Manuscript, problems: Problems) -> Place:
    """It may also stand in a file that the handout includes."""
    place = problems.locate_on_line(typed, str(manuscript.path), node.line)
    if place.line:
        return place
    elsewhere = problems.locate(typed)
    return elsewhere if elsewhere.line else place
