"""Tells the writer of links that lead nowhere."""

from collections.abc import Iterable, Sequence

from markdown_it.tree import SyntaxTreeNode

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import did_you_mean, nearest
from frayprint.documents.handout.manuscript import Manuscript
from frayprint.documents.handout.references import target_of
from frayprint.yamltree import Place

# Each is a search through all the headings.
MOST_SUGGESTIONS = 30


def note_dead_links(
    links: Sequence[SyntaxTreeNode],
    anchors: Iterable[str],
    manuscript: Manuscript,
    problems: Problems,
) -> None:
    # The anchors that we name ourselves have a space in them.
    choices = [f"#{name}" for name in anchors if " " not in name]
    for index, link in enumerate(links):
        target = f"#{manuscript.inline.template.words(target_of(link))}"
        guess = nearest(target, choices) if index < MOST_SUGGESTIONS else None
        naming = Message("handouts.name_a_heading", id=f"{{{target}}}")
        fix = did_you_mean(guess) if guess else naming
        message = Message("handouts.dead_link", target=target, fix=fix)
        problems.note(place_of_node(link, manuscript), message)


def place_of_node(node: SyntaxTreeNode, manuscript: Manuscript) -> Place:
    return Place(str(manuscript.path), node.map[0] + 1 if node.map else 0)
