"""Reads Markdown into a tree. A rule is switched on only if the text can need it."""

import re

from markdown_it import MarkdownIt
from markdown_it.utils import EnvType

from frayprint import limits
from frayprint.diagnostics.problems import Problems
from frayprint.documents.markdown import block_rules, inline_rules, tables
from frayprint.documents.markdown.anchors import Anchors
from frayprint.documents.markdown.footnotes import number_footnotes
from frayprint.documents.markdown.html_tags import TagReader
from frayprint.documents.markdown.lines import LineReader
from frayprint.documents.markdown.nodes import Node, nodes_of_type, opening_checkbox
from frayprint.documents.markdown.reading import Reading
from frayprint.documents.markdown.rules import INTERRUPTS
from frayprint.documents.markdown.tree import TreeBuilder
from frayprint.templating.marks import BREW_OPENING, COMMENT_LINE
from frayprint.templating.placeholders import FilledTemplate
from frayprint.yamltree import Place

# The parser's own limit lies this far past ours, since it drops what is deeper without a word.
SPARE_LEVELS = 10

# These cannot be settled until the whole text is read.
_UNSETTLED = (
    "link", "wiki_link", "wiki_embed", "anchor", "footnote_ref", "footnote_reference", "checkbox",
)  # fmt: skip
_TIGHT_HEADING = re.compile(r"##[^\s#]")


class _PrintParser(MarkdownIt):
    """Every address is kept as it was typed. The exporters decide which may be followed."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


def parse_markdown(
    markdown: str, place: Place, problems: Problems, template: FilledTemplate | None = None
) -> list[Node]:
    """`template` has the values of the placeholders, by which a heading is found."""
    reading = Reading(place, problems, template or FilledTemplate(markdown), _read_blocks)
    blocks = _read_blocks(markdown, reading)
    found = list(nodes_of_type(blocks, *_UNSETTLED))
    types = {node.type for node in found}
    anchors = Anchors(reading)
    blocks = anchors.gather(blocks, has_anchors="anchor" in types)
    anchors.name_headings()
    for node in found:
        if node.type == "link":
            anchors.point_link(node)
        elif node.type.startswith("wiki_"):
            anchors.point_wiki_link(node)
    if "footnote_ref" in types or "footnote_reference" in types:
        blocks = number_footnotes(blocks, reading)
    if "checkbox" in types:
        _hide_bullet_checkboxes(blocks)
    reading.report()
    return blocks


def _hide_bullet_checkboxes(blocks: list[Node]) -> None:
    for bullet_list in nodes_of_type(blocks, "bullet_list"):
        for checkbox in filter(None, map(opening_checkbox, bullet_list.children)):
            checkbox.hidden = True


def _read_blocks(markdown: str, reading: Reading) -> list[Node]:
    markdown = block_rules.mend_hard_spaces(markdown).replace("\0", "\ufffd")
    reading.is_brew |= BREW_OPENING in markdown
    reading.depth += 1
    reading.check_depth(reading.depth)
    parser = _new_parser(markdown)
    env: EnvType = {"reading": reading, "open_blocks": 0}
    if "<" in markdown:
        env["tags"] = TagReader(markdown)
    tokens = parser.block.parse(markdown, parser, env, []) or []
    blocks = TreeBuilder(markdown, LineReader(parser, env, reading), reading).build(tokens)
    reading.depth -= 1
    return blocks


def _new_parser(markdown: str) -> MarkdownIt:
    """A parser compiles its rules on first use, so threads cannot share one."""
    parser = _PrintParser("commonmark", {"maxNesting": limits.NESTING + SPARE_LEVELS})
    # `LineReader` joins the pieces of text itself.
    parser.disable(["html_block", "html_inline", "fragments_join"])
    if "~~" in markdown:
        parser.enable("strikethrough")
    parser.inline.ruler.at("text", inline_rules.plain_text)
    parser.inline.ruler.after("text", "dialect_mark", inline_rules.dialect_mark)
    blocks = parser.block.ruler
    blocks.at("code", block_rules.indented_code)
    blocks.before("table", "markup_line", block_rules.markup_line, INTERRUPTS)
    if COMMENT_LINE in markdown:
        blocks.before("table", "comment_line", block_rules.comment_line)
    if "<" in markdown:
        blocks.before("table", "html_line", block_rules.html_line, INTERRUPTS)
    if "|" in markdown:
        blocks.before("code", "typed_table", tables.table, {"alt": ["paragraph", "reference"]})
    if _TIGHT_HEADING.search(markdown):
        blocks.after("heading", "tight_heading", block_rules.tight_heading, INTERRUPTS)
    if "=====" in markdown:
        blocks.after("heading", "binder_break", block_rules.binder_break)
    if "::" in markdown:
        blocks.after("heading", "definition", block_rules.definition, {"alt": ["paragraph"]})
    if "[^" in markdown:
        from mdit_py_plugins.footnote.index import footnote_def

        blocks.before("reference", "footnote", footnote_def, {"alt": ["paragraph", "reference"]})
    if "$[" in markdown:
        from frayprint.documents.markdown.variables import use_variables

        use_variables(parser)
    return parser
