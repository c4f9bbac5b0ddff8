"""Sets Markdown as slabs. Cards and handouts are both written in it."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import dropwhile, groupby
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from frayprint import limits
from frayprint.diagnostics.problems import Problems
from frayprint.documents.design import Design
from frayprint.templating.plain import Facts
from frayprint.templating.sandbox import PLACEHOLDER
from frayprint.typeset.flow import (
    Panel,
    Slab,
    hang_mark,
    height_of,
    indent_slabs,
    keep_together,
    paragraph,
    with_gap,
)
from frayprint.typeset.page import POINT, Bookmark
from frayprint.typeset.shapes import line
from frayprint.typeset.table import table
from frayprint.typeset.text import Align, Span, label, width_of
from frayprint.words import join_parts
from frayprint.yamltree import Place

BOXES = ("sidebar", "example", "ruling")
# A box of up to this height is never parted.
SHORT_BOX = 35.0
SHORT_PARAGRAPH = 7
_TABLE = re.compile(r"^.*\|.*\n *\|? *:?-[-:| ]*(?:\n.*\|.*)+", re.M)
_ALIGNS: dict[str, Align] = {"l": "left", "c": "centre", "r": "right"}


class Look(NamedTuple):
    size: float
    leading: float
    colour: str
    # The size of each level of heading; the last serves all deeper ones.
    headings: Sequence[float]
    hyphenate: bool = False

    @property
    def gap(self) -> float:
        return self.size * POINT * (self.leading - 0.72)


@cache
def _parser(has_boxes: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": limits.NESTING + 10}).enable("table")
    # Nothing here is ever followed as a link, and a refused one would print as its markup.
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
    if has_boxes:
        from mdit_py_plugins.container import container_plugin

        parser.use(container_plugin, "box", validate=lambda params, _: bool(params.strip()))
    return parser


def _widened(found: re.Match[str]) -> str:
    """A table with a head as wide as its widest row, since cells beyond the head would be dropped."""
    head, rule, *rows = (row.rstrip() for row in found[0].split("\n"))
    counts = [
        len(re.split(r"(?<!\\)\|", row.strip().removeprefix("|").removesuffix("|")))
        for row in (head, *rows)
    ]
    if (more := max(counts) - counts[0]) == 0:
        return found[0]
    return "\n".join(
        [
            f"{head.removesuffix('|')}|{' |' * more}",
            f"{rule.removesuffix('|')}|{'-|' * more}",
            *rows,
        ]
    )


def parsed(markdown: str, place: Place, problems: Problems) -> list[SyntaxTreeNode]:
    # A page or column break needs no empty lines round it.
    markdown = re.sub(r"(?m)^(\\(?:page|newpage|pagebreak|column))[ \t]*$", r"\n\1\n", markdown)
    # A footnote would be taken for a link's address, and dropped.
    markdown = re.sub(r"(?m)^\[\^", r"\n\\[^", markdown)
    markdown = re.sub(r"(?m)^( *(?:#+|[-*>]|\d+\.))\u00a0", r"\1 ", markdown)
    markdown = _TABLE.sub(_widened, markdown)
    tokens = _parser(":::" in markdown).parse(markdown)
    # Past its own limit, the parser would drop the rest without a word.
    if any(token.level > limits.NESTING for token in tokens):
        raise problems.fatal(
            place, f"lists or quotes are nested over the limit of {limits.NESTING // 2} levels."
        )
    return SyntaxTreeNode(tokens).children


class Prose:
    """`values` are what the placeholders stand for; `draw` sets each embed that is not a table."""

    def __init__(
        self,
        design: Design,
        look: Look,
        values: Sequence[Any],
        draw: Callable[[Facts, float], list[Slab]],
    ) -> None:
        self.design, self.look, self.values, self.draw = design, look, values, draw

    def _pieces(self, text: str) -> Iterator[Any]:
        for index, piece in enumerate(PLACEHOLDER.split(text)):
            yield (
                (self.values[int(piece)] if int(piece) < len(self.values) else "")
                if index % 2
                else piece
            )

    def words(self, text: str) -> str:
        return "".join(piece for piece in self._pieces(text) if isinstance(piece, str))

    def inline(
        self, node: SyntaxTreeNode, size: float, face: str = "regular", colour: str = "ink"
    ) -> Iterator[Span | Facts]:
        """A text's spans, and the embeds among them."""
        style = self.design.style(size, face, colour)
        for child in node.children:
            if child.type == "text":
                yield from (
                    (piece, style) if isinstance(piece, str) else piece
                    for piece in self._pieces(child.content)
                )
            elif child.type in ("softbreak", "hardbreak"):
                yield " " if child.type == "softbreak" else "\n", style
            elif child.type == "code_inline":
                yield (
                    self.words(child.content),
                    self.design.style(max(7, size * 0.88), "code", colour),
                )
            elif child.type == "html_inline":
                yield self._html(child.content), style
            elif child.type == "image":
                caption = self.words(str(child.attrs.get("title") or self.text(child)))
                yield {
                    "embed": "image",
                    "path": self.words(str(child.attrs["src"])),
                    "caption": caption,
                }
            else:
                bold, italic = (
                    "bold" in face or child.type == "strong",
                    "italic" in face or child.type == "em",
                )
                inner = (
                    face
                    if face == "title"
                    else join_parts((bold and "bold", italic and "italic"), "_") or "regular"
                )
                yield from self.inline(child, size, inner, colour)
                address = self.words(str(child.attrs.get("href", "")))
                # Paper cannot be clicked.
                if address.startswith("http") and address != self.text(child):
                    yield f" ({address})", self.design.style(size, colour="muted")

    def _html(self, content: str) -> str:
        """HTML is not obeyed: but for comments and line breaks, it is printed as typed."""
        return self.words(re.sub(r"<br ?/?>", "\n", re.sub(r"<!--.*?-->", "", content, flags=re.S)))

    def text(self, node: SyntaxTreeNode) -> str:
        return "".join(
            piece[0] for piece in self.inline(node, self.look.size) if isinstance(piece, tuple)
        )

    def blocks(self, nodes: Sequence[SyntaxTreeNode], width: float) -> list[Slab]:
        slabs: list[Slab] = []
        follows_box = False
        for node in nodes:
            found = self._block(node, width)
            if found and slabs and (follows_box or found[0].panels):
                found = with_gap(found, max(found[0].gap, self.look.gap * 1.5))
            if found and slabs and slabs[-1].bookmark and not found[0].bookmark:
                found = with_gap(found, min(found[0].gap, self.look.gap * 0.6))
            follows_box = bool(found and found[-1].panels) or node.type == "table"
            slabs += found
        return slabs

    def _block(self, node: SyntaxTreeNode, width: float) -> list[Slab]:
        design, look = self.design, self.look
        match node.type:
            case "paragraph":
                return self.flowed(
                    list(self.inline(node.children[0], look.size)),
                    width,
                    look.gap * (0.35 if node.hidden else 1),
                )
            case "heading":
                return self.heading(node, width)
            case "bullet_list" | "ordered_list":
                return self._list(node, width)
            case "table":
                rows = [row.children for part in node.children for row in part.children]
                aligns = "".join(
                    str(cell.attrs.get("style", ":l")).split(":")[1][0] for cell in rows[0]
                )
                return self.table(
                    [
                        [self._cell(cell.children[0], n == 0) for cell in row]
                        for n, row in enumerate(rows)
                    ],
                    aligns,
                    width,
                )
            case "blockquote":
                return self.boxed(
                    lambda inner: self.blocks(node.children, inner), width, None, "rule"
                )
            case "container_box":
                return self._box(node, width)
            case "fence" | "code_block":
                code = [
                    (
                        self.words(node.content).expandtabs(4),
                        design.style(max(7, look.size * 0.82), "code"),
                    )
                ]
                return self.boxed(
                    lambda inner: paragraph(code, inner, leading=1.3), width, "tint", None
                )
            case "hr":
                return [
                    Slab(look.gap, [line(0, 0, width, 0, design.colour("rule"))], gap=look.gap * 2)
                ]
        return self.flowed(
            [(self._html(node.content).strip(), design.style(look.size))], width, look.gap
        )

    def flowed(self, pieces: list[Span | Facts], width: float, gap: float) -> list[Slab]:
        """A paragraph, parted wherever an embed stands in it."""
        slabs: list[Slab] = []
        for is_text, run in groupby(pieces, lambda piece: isinstance(piece, tuple)):
            if not is_text:
                slabs += [
                    slab
                    for embed in run
                    if isinstance(embed, dict)
                    for slab in self.embedded(embed, width)
                ]
            elif spans := list(
                dropwhile(
                    lambda span: not span[0].strip(), (s for s in run if isinstance(s, tuple))
                )
            ):
                spans[0] = (spans[0][0].lstrip(), spans[0][1])
                lines = paragraph(
                    spans, width, gap=gap, leading=self.look.leading, hyphenate=self.look.hyphenate
                )
                # A paragraph that ends in a colon stays with what it leads in to.
                if spans[-1][0].rstrip().endswith(":"):
                    lines[-SHORT_PARAGRAPH:] = keep_together(
                        lines[-SHORT_PARAGRAPH:], with_next=True
                    )
                slabs += lines
        return slabs

    def embedded(self, embed: Facts, width: float) -> list[Slab]:
        if embed["embed"] != "table":
            return self.draw(embed, width)
        rows = [
            [
                [(cell, self.design.style(self._table_size, "regular" if n else "bold"))]
                for cell in row
            ]
            for n, row in enumerate(embed["rows"])
        ]
        return self.table(rows, embed["align"], width)

    @property
    def _table_size(self) -> float:
        return max(min(8, self.look.size), self.look.size * 0.9)

    def _cell(self, node: SyntaxTreeNode, is_head: bool) -> list[Span]:
        pieces = list(self.inline(node, self._table_size, "bold" if is_head else "regular"))
        for piece in pieces:
            if not isinstance(piece, tuple):
                self.draw({**piece, "embed": "misplaced"}, 0)
        return [piece for piece in pieces if isinstance(piece, tuple)]

    def table(
        self, rows: Sequence[Sequence[Sequence[Span]]], aligns: str, width: float
    ) -> list[Slab]:
        ruling = self.design.ruling(self.look.gap * 0.36)
        *slabs, last = table(
            rows, [_ALIGNS[align] for align in aligns], width, ruling, gap=self.look.gap * 1.3
        )
        return [*slabs, last._replace(height=last.height + 0.5)]

    def heading(self, node: SyntaxTreeNode, width: float) -> list[Slab]:
        level, look = int(node.tag[1]), self.look
        size = look.headings[min(level, len(look.headings)) - 1]
        pieces = list(
            self.inline(
                node.children[0],
                size,
                "title" if level < 4 else "bold",
                look.colour if level < 3 else "ink",
            )
        )
        spans = [piece for piece in pieces if isinstance(piece, tuple)]
        slabs = paragraph(spans, width, gap=size * POINT * 0.95, leading=1.12, keep=True)
        marked = [
            slab._replace(bookmark=Bookmark(self.text(node.children[0]), level))
            for slab in slabs[:1]
        ] + slabs[1:]
        return marked + self.flowed(
            [piece for piece in pieces if not isinstance(piece, tuple)], width, 0
        )

    def _list(self, node: SyntaxTreeNode, width: float) -> list[Slab]:
        look, first = self.look, int(node.attrs.get("start", 1))
        style = self.design.style(look.size, "bold", look.colour)
        marks = [
            "•" if node.type == "bullet_list" else f"{first + n}."
            for n in range(len(node.children))
        ]
        indent = min(width_of(marks[-1], style) + look.size * 0.17, max(0, width - 25))
        baseline = look.size * POINT * (look.leading / 2 + 0.3)
        slabs: list[Slab] = []
        for mark, item in zip(marks, node.children, strict=True):
            bullet = label(mark, style, 0, baseline) if indent > 2 else []
            slabs += hang_mark(bullet, self.blocks(item.children, width - indent), indent)
        return with_gap(slabs, look.gap * 0.7)

    def _box(self, node: SyntaxTreeNode, width: float) -> list[Slab]:
        kind, _, title = self.words(node.info).strip().partition(" ")
        if kind.lower() not in BOXES:
            kind, title = "sidebar", f"{kind} {title}"
        kind, look = kind.lower(), self.look
        heading = join_parts((self.design.words.get(f"boxes.{kind}", ""), title.strip()), ": ")
        inner = Prose(
            self.design, look._replace(size=max(7, look.size * 0.93)), self.values, self.draw
        )

        def content(room: float) -> list[Slab]:
            head = paragraph(
                [
                    (
                        heading,
                        self.design.style(
                            look.size, "title", "muted" if kind == "ruling" else look.colour
                        ),
                    )
                ],
                room,
                keep=True,
            )
            return head + with_gap(inner.blocks(node.children, room), 0.5)

        return self.boxed(
            content,
            width,
            *{"sidebar": ("tint", None), "example": (None, look.colour), "ruling": (None, "rule")}[
                kind
            ],
        )

    def boxed(
        self,
        content: Callable[[float], list[Slab]],
        width: float,
        fill: str | None,
        bar: str | None,
    ) -> list[Slab]:
        pad = 2.8 if width > 30 else 0
        panel = Panel(
            object(), 0, width, fill and self.design.colour(fill), bar and self.design.colour(bar)
        )
        slabs = indent_slabs(with_gap(content(width - pad * (2 if fill else 1)), 0), pad)
        if fill and slabs:
            slabs = [Slab(2, keep=True), *slabs[:-1], slabs[-1]._replace(keep=True), Slab(2)]
        slabs = keep_together(slabs) if height_of(slabs) < SHORT_BOX else slabs
        return with_gap(
            [slab._replace(panels=(panel, *slab.panels)) for slab in slabs], self.look.gap
        )
