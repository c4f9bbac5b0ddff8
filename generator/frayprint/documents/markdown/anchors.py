"""Gives each heading an id, and points each link within the handout at the block that it means."""

import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

from frayprint.documents.markdown.nodes import Node, nodes_of_type, words_of
from frayprint.documents.markdown.reading import Reading
from frayprint.files import compose

_NOT_IN_SLUG = re.compile(r"[^\w\- ]")
_NOT_IN_NAME = re.compile(r"[\W_]+")
_PAGE = re.compile(r"p\d+")
_HOLD_A_LINE = ("paragraph", "heading", "definition", "table")
_NOT_PRINTED_HERE = ("page_break", "column_break", "space", "footnote_reference")


def slug(heading: str) -> str:
    """As GitHub makes it."""
    return _NOT_IN_SLUG.sub("", heading.lower()).replace(" ", "-")


def loose_name(name: str) -> str:
    """What is alike in a heading and in each tool's way to link to it."""
    return _NOT_IN_NAME.sub("", compose(name).casefold())


class Anchors:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._typed: dict[str, Node] = {}
        self._headings: list[Node] = []
        self._page_starts: dict[str, Node] = {}
        self._loose: dict[str, Node] = {}
        self._ids: set[str] = set()
        self._uses: Counter[str] = Counter()
        # Anchors that wait for the next block, and the page that does.
        self._waiting: list[str] = []
        self._page = 1

    def gather(self, blocks: list[Node], has_anchors: bool) -> list[Node]:
        """Gives the blocks without their anchor nodes."""
        for block in blocks:
            if block.type == "anchor":
                self._waiting.append(str(block.attrs["id"]))
            elif block.type == "page_break":
                self._page += 1
            elif block.type in _HOLD_A_LINE:
                self._name(block)
                for anchor in nodes_of_type([block], "anchor") if has_anchors else ():
                    self._typed.setdefault(str(anchor.attrs.pop("id")), block)
                    anchor.type = "text"
            else:
                if block.type == "monster" and (name := words_of(block.children[:1])):
                    # Its heading is not set if it is read as a stat block.
                    block.attrs.setdefault("id", slug(name))
                if block.type not in (*_NOT_PRINTED_HERE, "list_item"):
                    self._name(block)
                block.children = self.gather(block.children, has_anchors)
        return [block for block in blocks if block.type != "anchor"]

    def _name(self, block: Node) -> None:
        if id := block.attrs.get("id"):
            block.attrs["id"] = self._unique(str(id))
            self._typed.setdefault(str(id), block)
        for name in self._waiting:
            self._typed.setdefault(name, block)
        self._waiting.clear()
        # Homebrewery's and GM Binder's tables of contents link to pages.
        self._page_starts.setdefault(f"p{self._page}", block)
        if block.type == "heading":
            self._headings.append(block)

    def name_headings(self) -> None:
        for name, block in self._typed.items():
            self._loose.setdefault(loose_name(name), block)
        for heading in self._headings:
            words = self._reading.template.words(words_of([heading]))
            self._loose.setdefault(loose_name(words), heading)
            if "id" not in heading.attrs:
                heading.attrs["id"] = self._unique(slug(words) or "section")
            self._typed.setdefault(str(heading.attrs["id"]), heading)

    def _unique(self, wanted: str) -> str:
        id = wanted
        while id in self._ids:
            self._uses[wanted] += 1
            id = f"{wanted}-{self._uses[wanted]}"
        self._ids.add(id)
        return id

    def _id_of(self, name: str) -> str:
        name = compose(unquote(self._reading.template.words(name)))
        block = self._typed.get(name) or self._loose.get(loose_name(name) or name)
        block = block or self._page_starts.get(name)
        if not block:
            return ""
        if "id" not in block.attrs:
            block.attrs["id"] = self._unique(name)
        return str(block.attrs["id"])

    def point_link(self, link: Node) -> None:
        href = str(link.attrs.setdefault("href", ""))
        file, _, place = href.partition("#")
        is_here = not file or unquote(file).removeprefix("./") == self._file.name
        if _PAGE.fullmatch(place) and place not in self._typed:
            # The heading that it names may have come on another page.
            place = words_of([link]) if loose_name(words_of([link])) in self._loose else place
        if place and is_here and (id := self._id_of(place)):
            link.attrs["href"] = f"#{id}"
        elif href == "#":
            link.type = "span"

    def point_wiki_link(self, link: Node) -> None:
        """A note that is a chapter of the handout is found by its heading."""
        target = str(link.attrs.get("target", ""))
        file, *places = target.split("#")
        note = file.rpartition("/")[2].removesuffix(".md")
        is_here = not note or note == self._file.stem
        may_be_here = is_here or bool(self._id_of(note)) or bool(self._reading.notes_in_folder)
        id = self._id_of(places[-1] if places else note) if may_be_here else ""
        if link.type == "wiki_link" and (id or (is_here and places)):
            link.type, link.attrs = "link", {"href": f"#{id or places[-1]}"}
        else:
            self._reading.leave_out(link.markup, link.line)
            link.type, link.attrs = "span", {}

    @property
    def _file(self) -> Path:
        return Path(self._reading.place.file)
