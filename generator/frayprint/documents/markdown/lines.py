"""Reads the text of one paragraph, heading or cell."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.utils import EnvType

from frayprint.documents.markdown.inline_rules import MARKUP
from frayprint.documents.markdown.nodes import LINE_BREAKS, Node, text_node
from frayprint.documents.markdown.obsidian import convert_code
from frayprint.documents.markdown.reading import Reading
from frayprint.documents.markdown.spans import edges_as_breaks, finish_spans, trim
from frayprint.documents.markdown.wiki import convert_wiki, size_from_label
from frayprint.templating.marks import BREW_OPENING, COMMENT_LINE, as_typed

_ADDRESS = re.compile(
    r"(?<![\w./@-])(?:(?:https?://|www\.)[\w-][^\s<>\ufdd0]*+|[\w.+-]++@[\w-]++(?:\.[\w-]++)++)"
)
_AFTER_ADDRESS = "?!.,:;*_~'\"”’»…"
_COMMENT_LINES = re.compile(rf"\n[ \t]*{COMMENT_LINE}+|{COMMENT_LINE}")
_NOT_PLAIN = re.compile(rf"[\[`<^{{}}{BREW_OPENING}]|:\w")
UNFINISHED = ("element", "injection")


class LineReader:
    def __init__(self, parser: MarkdownIt, env: EnvType, reading: Reading) -> None:
        self._parser = parser
        self._env = env
        self._reading = reading

    def read(self, text: str) -> list[Node]:
        """Elements and injections at its top are left as they are, for `finish`."""
        if COMMENT_LINE in text:
            text = _COMMENT_LINES.sub("", text)
        if not MARKUP.search(text):
            return _with_addresses(text) if text else []
        return self._nodes(self._parser.inline.parse(text, self._parser, self._env, []))

    def read_if_plain(self, text: str) -> list[Node] | None:
        """If it has emphasis, and no markup that needs or changes what is known of the rest."""
        has_emphasis = "*" in text or "_" in text
        return self.read(text) if has_emphasis and not _NOT_PLAIN.search(text) else None

    def finish(self, nodes: list[Node]) -> list[Node]:
        if any(node.type in UNFINISHED for node in nodes):
            return trim(edges_as_breaks(finish_spans(nodes, self._reading)))
        return trim(nodes)

    def _nodes(self, tokens: Sequence[Token], links_open: int = 0) -> list[Node]:
        top = Node("inline")
        opened = [top]
        texts: list[str] = []

        def end_text() -> None:
            if text := "".join(texts):
                opened[-1].children += [text_node(text)] if links_open else _with_addresses(text)
            texts.clear()

        for token in tokens:
            if token.type in ("text", "text_special"):
                texts.append(token.content)
                continue
            end_text()
            links_open = max(0, links_open + _links_opened(token))
            if token.nesting < 0:
                self._close(opened.pop())
                continue
            node = self._node(token)
            opened[-1].children.append(node)
            if token.nesting > 0:
                opened.append(node)
                self._reading.check_depth(len(opened))
        end_text()
        return top.children

    def _close(self, node: Node) -> None:
        if any(child.type in UNFINISHED for child in node.children):
            node.children = edges_as_breaks(finish_spans(node.children, self._reading))

    def _node(self, token: Token) -> Node:
        reading = self._reading
        if token.type == "node":
            node: Node = token.meta["node"].at(reading.line)
            return convert_wiki(node) if node.type.startswith("wiki_") else node
        node = Node(token.type.removesuffix("_open")).at(reading.line)
        node.markup = token.markup
        if token.attrs:
            node.attrs = {name: as_typed(str(value)) for name, value in token.attrs.items()}
        if token.type == "code_inline":
            node.content = token.content
            return convert_code(node, reading)
        if token.type == "tokens":
            node.type, node.children = "span", self.finish(self._nodes(token.children or []))
        elif token.type == "image":
            node.children = self.finish(self._nodes(token.children or [], links_open=1))
            size_from_label(node)
        elif token.type in LINE_BREAKS:
            reading.line += 1
        return node


def _links_opened(token: Token) -> int:
    """One at the start of a link, and minus one at its end."""
    element = token.meta["node"].meta.get("element") if token.type == "node" else None
    if element and element.name == "a" and (element.is_end or "href" in element.look.values):
        return -1 if element.is_end else 1
    return token.nesting if token.tag == "a" else 0


def _with_addresses(text: str) -> list[Node]:
    """A bare address is a link, as on GitHub."""
    if "://" not in text and "www." not in text and "@" not in text:
        return [text_node(text)]
    return [node for node in _part_at_addresses(text) if node.content or node.children]


def _part_at_addresses(text: str) -> Iterator[Node]:
    start = 0
    for found in _ADDRESS.finditer(text):
        address = found[0].rstrip(_AFTER_ADDRESS)
        if address.count(")") > address.count("("):
            address = address[: address.rindex(")")].rstrip(_AFTER_ADDRESS)
        scheme = _missing_scheme(address)
        link = Node("link", [text_node(address)], href=scheme + address)
        link.markup = "autolink"
        yield from (text_node(text[start : found.start()]), link)
        start = found.start() + len(address)
    yield text_node(text[start:])


def _missing_scheme(address: str) -> str:
    if address.startswith("www."):
        return "https://"
    return "" if "://" in address else "mailto:"
