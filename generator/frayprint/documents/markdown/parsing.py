"""Reads Markdown into a tree, after mending what the parser would misread or drop."""

import re

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.yamltree import Place

PAGE_BREAKS = ("\\page", "\\newpage", "\\pagebreak")
COLUMN_BREAK = "\\column"
# The parser's own limit lies this far past ours, since it drops what is deeper without a word.
SPARE_LEVELS = 10

_BREAK_NAMES = "|".join(map(re.escape, (*PAGE_BREAKS, COLUMN_BREAK)))
_BREAK = re.compile(rf"^({_BREAK_NAMES})[ \t]*$", re.MULTILINE)
_FOOTNOTE = re.compile(r"^\[\^", re.MULTILINE)
_MARK_AND_HARD_SPACE = re.compile(r"^( *(?:#+|[-*>]|\d+\.))\u00a0", re.MULTILINE)
# A head, the rule under it, and at least one row.
_TABLE = re.compile(r"^.*\|.*\n *\|? *:?-[-:| ]*(?:\n.*\|.*)+", re.MULTILINE)
_CELL_BORDER = re.compile(r"(?<!\\)\|")


class _PrintParser(MarkdownIt):
    """Nothing on paper is followed as a link, so every address is kept as it was typed."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


def parse_markdown(markdown: str, place: Place, problems: Problems) -> list[SyntaxTreeNode]:
    tokens = _new_parser(has_boxes=":::" in markdown).parse(_mend(markdown))
    if any(token.level > limits.NESTING for token in tokens):
        # A list and its item are a level each.
        raise problems.fatal(place, Message("handouts.too_deep", limit=limits.NESTING // 2))
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrSet("id", f"heading-{index}")
        elif token.content in (*PAGE_BREAKS, COLUMN_BREAK) and token.type == "inline":
            kind = "column_break" if token.content == COLUMN_BREAK else "page_break"
            tokens[index - 1].type, tokens[index + 1].type = f"{kind}_open", f"{kind}_close"
    return SyntaxTreeNode(tokens).children


def _new_parser(has_boxes: bool) -> MarkdownIt:
    """A parser compiles its rules on first use, so threads cannot share one."""
    parser = _PrintParser("commonmark", {"maxNesting": limits.NESTING + SPARE_LEVELS})
    parser.enable("table")
    if has_boxes:
        from mdit_py_plugins.container import container_plugin

        parser.use(container_plugin, "box", validate=lambda name, _: bool(name.strip()))
    return parser


def _mend(markdown: str) -> str:
    # A page or column break needs no empty lines round it.
    markdown = _BREAK.sub(r"\n\1\n", markdown)
    # A footnote would be taken for a link's address, and dropped.
    markdown = _FOOTNOTE.sub(r"\n\\[^", markdown)
    markdown = _MARK_AND_HARD_SPACE.sub(r"\1 ", markdown)
    return _TABLE.sub(_widen_head, markdown)


def _widen_head(table: re.Match[str]) -> str:
    """Makes the head as wide as the widest row, since cells beyond it would be dropped."""
    head, rule, *rows = (line.rstrip() for line in table[0].split("\n"))
    missing = max(map(_cell_count, rows)) - _cell_count(head)
    if missing <= 0:
        return table[0]
    head = head.removesuffix("|") + "|" + " |" * missing
    rule = rule.removesuffix("|") + "|" + "-|" * missing
    return "\n".join([head, rule, *rows])


def _cell_count(row: str) -> int:
    return len(_CELL_BORDER.split(row.strip().removeprefix("|").removesuffix("|")))
