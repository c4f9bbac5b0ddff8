"""Builds the tree of blocks from markdown-it's tokens."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

from markdown_it.token import Token

from frayprint.documents.markdown.block_rules import BOX
from frayprint.documents.markdown.elements import PARTS, apply_look, convert_block, monster_node
from frayprint.documents.markdown.embedded_notes import embedded_blocks
from frayprint.documents.markdown.lines import LineReader
from frayprint.documents.markdown.looks import Look, style_picture
from frayprint.documents.markdown.nesting import Open, nest
from frayprint.documents.markdown.nodes import LINE_BREAKS, Node, paragraph_node
from frayprint.documents.markdown.obsidian import as_callout, convert_fence
from frayprint.documents.markdown.reading import Reading
from frayprint.documents.markdown.rules import injection_node
from frayprint.documents.markdown.tables import table_node
from frayprint.second_core import helped_with
from frayprint.templating.marks import as_typed

MOST_EMPTY_LINES = 20
LINES_IN_BATCH = 50
# For fewer, starting the second core takes longer than it saves.
FEWEST_LINES = 1000

_TASK = re.compile(r"\[([ xX/-])\](?:[ \t]+|$)")
_BLOCK_ID = re.compile(r"(?:^|\s)\^(?!-?\d{1,4}\Z)([A-Za-z0-9-]+)\Z")
_QUOTE_MARK = re.compile(r"^ *> ?")
_HTML_PARTS = (*PARTS.values(), "html_caption")
# A part is one only within its whole.
_HOLDS = {
    **dict.fromkeys(("ul", "ol"), "html_item"),
    **dict.fromkeys(("table", "thead", "tbody", "tfoot"), "html_row"),
    "tr": "html_cell",
    "figure": "html_caption",
}


class TreeBuilder:
    def __init__(self, source: str, lines: LineReader, reading: Reading) -> None:
        self._source = source
        self._lines = lines
        self._reading = reading

    @cached_property
    def _source_lines(self) -> list[str]:
        return self._source.split("\n")

    def build(self, tokens: Sequence[Token]) -> list[Node]:
        opened = [Node("root")]
        texts = [token.content for token in tokens if token.type == "inline"]
        read = self._lines.read_if_plain
        with helped_with(read, texts, batch=LINES_IN_BATCH, fewest=FEWEST_LINES) as read_ahead:
            for token in tokens:
                if token.nesting < 0:
                    closed = self._close(opened.pop())
                    opened[-1].children += closed
                elif token.nesting > 0:
                    opened.append(_node_of(token))
                    self._reading.check_depth(len(opened) - 1)
                elif token.type == "inline":
                    opened[-1].children.append(self._line(token, opened, next(read_ahead)))
                else:
                    opened[-1].children += self._leaf(token, opened)
        return self._tidy(self._nest(opened[0].children))

    def _leaf(self, token: Token, opened: list[Node]) -> list[Node]:
        if token.type == "node":
            return [token.meta["node"]]
        node = _node_of(token)
        self._reading.line = node.line
        if node.type == "typed_table":
            return [self._table(token)]
        if node.type == "code_block":
            node.content = as_typed(node.content)
        elif node.type == "fence":
            is_first = len(opened) == 1 and not opened[0].children and self._reading.depth == 1
            return convert_fence(node, is_first, self._reading)
        return [node]

    def _line(self, token: Token, opened: list[Node], read_ahead: list[Node] | None) -> Node:
        line, text = _node_of(token), token.content
        self._reading.line = line.line
        item = opened[-2]
        if item.type == "list_item" and not item.children and (task := _TASK.match(text)):
            line.children.append(Node("checkbox", checked=task[1] in "xX"))
            text = text[task.end() :]
        if "^" in text and (block_id := _BLOCK_ID.search(text)):
            opened[-1].attrs["id"] = f"^{block_id[1]}"
            text = text[: block_id.start()]
        line.children += read_ahead or self._lines.read(text)
        return line

    def _table(self, token: Token) -> Node:
        rows = []
        for number, (line, cells) in enumerate(token.meta["rows"]):
            self._reading.line = line
            row = [self._lines.finish(self._lines.read(cell)) for cell in cells]
            if 0 < number < token.meta["head_rows"]:
                row = [[Node("strong", cell)] for cell in row]
            rows.append(row)
        table = table_node(rows, token.meta["aligns"], self._reading)
        table.map = _node_of(token).map
        return table

    def _close(self, node: Node) -> list[Node]:
        if node.type == "paragraph":
            return list(self._part_paragraph(node))
        if node.type in ("heading", "definition"):
            return self._heading(node)
        blocks = self._nest(node.children)
        # An end that is indented into a list or a quote closes what is open outside it.
        ends = [block for block in blocks if block.type == "element"]
        node.children = self._tidy([block for block in blocks if block.type != "element"])
        return [as_callout(node) if node.type == "blockquote" else node, *ends]

    def _heading(self, heading: Node) -> list[Node]:
        line = heading.children[0]
        nodes = line.children
        has_look = len(nodes) > 1 and nodes[-1].type == "injection" and nodes[-2].type != "image"
        look = nodes.pop() if has_look else None
        line.children = self._lines.finish(nodes)
        return [heading, look] if look else [heading]

    def _part_paragraph(self, paragraph: Node) -> Iterator[Node]:
        """A block's tag parts it."""
        line = paragraph.children[0]
        if not line.children:
            if "id" in paragraph.attrs:
                yield injection_node(Look((), {}, str(paragraph.attrs["id"]), ""))
            return
        for node in line.children:
            if node.type == "wiki_embed" and (blocks := embedded_blocks(node, self._reading)):
                node.type, node.children = "note", blocks
        if not any(node.type in ("element", "note") for node in line.children):
            line.children = self._lines.finish(line.children)
            yield from [paragraph] if line.children else []
            return
        for is_tag, run in groupby(line.children, _parts_paragraph):
            nodes = list(run)
            if is_tag:
                for node in nodes:
                    yield from node.children if node.type == "note" else [node]
            else:
                yield from self._paragraph_of(self._lines.finish(nodes), paragraph)

    def _paragraph_of(self, nodes: list[Node], whole: Node) -> list[Node]:
        if all(node.type in ("anchor", *LINE_BREAKS) for node in nodes):
            lines = sum(node.type == "hardbreak" for node in nodes)
            anchors = [node for node in nodes if node.type == "anchor"]
            return anchors + ([_space(lines).at(whole.line)] if lines else [])
        part = paragraph_node(nodes)
        part.map, part.hidden, part.attrs = whole.map, whole.hidden, whole.attrs
        part.children[0].content = whole.children[0].content
        whole.attrs = {}
        return [part]

    def _nest(self, blocks: list[Node]) -> list[Node]:
        if not any(block.type == "element" for block in blocks):
            return blocks
        return nest(blocks, self._convert, self._reading)

    def _convert(self, start: Open) -> list[Node]:
        content = self._tidy(start.content, _HOLDS.get(start.element.name, ""))
        return convert_block(start._replace(content=content), self._source_lines, self._reading)

    def _tidy(self, blocks: list[Node], kept_part: str = "") -> list[Node]:
        """Deals with the blocks whose meaning depends on the one before."""
        tidy: list[Node] = []
        for block in blocks:
            if block.type == "injection":
                self._inject(block, tidy)
            elif block.type == "element":
                if block.meta["element"].name == BOX:
                    colons = int(block.meta["element"].look.values["colons"])
                    tidy.append(_space(colons).at(block.line))
            elif block.type == "html_cell" and kept_part == "html_row":
                # Its row's start was left out.
                if not tidy or tidy[-1].type != "html_row":
                    tidy.append(Node("html_row"))
                tidy[-1].children.append(block)
            elif block.type in _HTML_PARTS and block.type != kept_part:
                tidy += self._tidy(block.children)
            elif block.type == "blockquote" and _opens_monster(tidy, block):
                tidy.append(self._monster(tidy, block))
            else:
                tidy.append(block)
        return tidy

    def _inject(self, injection: Node, before: list[Node]) -> None:
        """It styles the block above it."""
        look: Look = injection.meta["look"]
        self._reading.line = injection.line
        target = before[-1:]
        line = target[0].children[0].children if target and target[0].type == "paragraph" else []
        if len(line) == 1 and line[0].type == "image" and not look.id:
            if not style_picture(line[0], look):
                self._reading.leave_out(look.typed)
            return
        if look.classes == ("toc",) and target and target[0].type.endswith("_list"):
            # Jekyll puts its table of contents in place of this list.
            target = target if len(target[0].children) > 1 else []
            self._reading.leave_out(look.typed)
        if look.id and target and "id" not in target[0].attrs:
            target[0].attrs["id"] = look.id
            look = look._replace(id="")
        styled = apply_look(target, look, self._reading)
        before[-1:] = [node if node.map else node.at(injection.line) for node in styled]

    def _monster(self, before: list[Node], quote: Node) -> Node:
        """One rule above the quote makes a stat block, and two a wide one."""
        before.pop()
        is_wide = bool(before) and _is_underscores(before[-1])
        if is_wide:
            before.pop()
        assert quote.map
        lines = (_QUOTE_MARK.sub("", line) for line in self._source_lines[slice(*quote.map)])
        monster = monster_node(quote.children, lines, is_wide)
        monster.map = quote.map
        return monster


def _node_of(token: Token) -> Node:
    node = Node(token.type.removesuffix("_open"))
    node.tag, node.attrs, node.meta, node.hidden = token.tag, token.attrs, token.meta, token.hidden
    node.content, node.info, node.markup = token.content, token.info, token.markup
    if token.map:
        node.map = (token.map[0], token.map[1])
    return node


def _space(lines: int) -> Node:
    return Node("space", lines=min(lines, MOST_EMPTY_LINES))


def _parts_paragraph(node: Node) -> bool:
    return node.type == "note" or (node.type == "element" and node.meta["element"].is_block)


def _is_underscores(node: Node) -> bool:
    return node.type == "hr" and node.markup.startswith("_")


def _opens_monster(before: list[Node], quote: Node) -> bool:
    if not before or not _is_underscores(before[-1]) or not quote.children:
        return False
    return quote.children[0].type == "heading" and any(b.type == "hr" for b in quote.children)
