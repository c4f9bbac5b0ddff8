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
        fix = did_you_mean(guess) if guess else Message("handouts.name_a_heading", target=target)
        message = Message("handouts.dead_link", target=target, fix=fix)
        problems.note(place_of_node(link, manuscript), message)


def place_of_node(node: SyntaxTreeNode, manuscript: Manuscript) -> Place:
    """Only blocks know their lines, so the line ends before the node in its block are counted."""
    block = node
    while block.parent and not block.map:
        block = block.parent
    if block.is_root or not block.map:
        return Place(str(manuscript.path))
    line = block.map[0] + 1
    for inner in block.walk():
        if inner is node:
            break
        line += inner.type in ("softbreak", "hardbreak")
    return Place(str(manuscript.path), line)
