"""A handout's text, parsed and ready to be set."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.documents.design import Design
from frayprint.documents.handout.front_matter import FrontMatter
from frayprint.documents.markdown.nodes import Node, nodes_of_type
from frayprint.documents.markdown.parsing import parse_markdown
from frayprint.documents.prose.headings import level_of
from frayprint.documents.prose.inline import InlineReader
from frayprint.templating.embeds import TemplateEmbed
from frayprint.templating.placeholders import FilledTemplate
from frayprint.yamltree import Place


class Manuscript(NamedTuple):
    path: Path
    front: FrontMatter
    # As printed on the first page. It may be empty.
    title: str
    nodes: Sequence[Node]
    inline: InlineReader
    # The heading that became the title, if one did.
    title_heading: Node | None
    # Chapters are the highest headings that the text has.
    chapter_level: int

    @property
    def name(self) -> str:
        return self.title or self.path.stem

    def embeds(self) -> list[TemplateEmbed]:
        """Those that the template put in the text. One in a comment is not among them."""
        template = self.inline.template
        if all(isinstance(value, str) for value in template.values):
            return []
        texts = nodes_of_type(self.nodes, "text")
        return [embed for text in texts for embed in template.embeds(text.content)]


def read_manuscript(
    design: Design, path: Path, front: FrontMatter, template: FilledTemplate, problems: Problems
) -> Manuscript:
    inline = InlineReader(design, template)
    nodes = parse_markdown(template.markdown, Place(str(path)), problems, template)
    title, title_heading = front.title, None
    if not title and _opens_with_title(nodes):
        title_heading = nodes.pop(0)
        title = inline.plain_text(title_heading.children[0])
    if not title and not nodes:
        raise problems.fatal(Place(str(path)), Message("handouts.empty"))
    if sum(node.type in ("page_break", "column_break") for node in nodes) > limits.HANDOUT_BREAKS:
        too_many = Message("handouts.many_breaks", limit=limits.HANDOUT_BREAKS)
        raise problems.fatal(Place(str(path)), too_many)
    chapter_level = min(filter(None, map(heading_level, nodes)), default=1)
    return Manuscript(path, front, title, nodes, inline, title_heading, chapter_level)


def heading_level(node: Node) -> int | None:
    return level_of(node) if node.type == "heading" else None


def _opens_with_title(nodes: Sequence[Node]) -> bool:
    """A first heading is the title if it is the only one of the top level."""
    levels = list(map(heading_level, nodes))
    return levels[:1] == [1] and levels.count(1) == 1
