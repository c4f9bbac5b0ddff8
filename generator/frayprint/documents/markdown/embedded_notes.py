"""Obsidian's `![[Note]]`, `![[Note#Heading]]` and `![[Note#^block]]`, from the handout's folder."""

from collections import deque
from itertools import takewhile
from pathlib import Path

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.documents.markdown.anchors import loose_name
from frayprint.documents.markdown.nodes import Node, nodes_of_type, words_of
from frayprint.documents.markdown.reading import Reading
from frayprint.files import fold_file_name, is_inside, names_in, read_text, real_path
from frayprint.templating.marks import ANY_MARK, PLAIN_BRACE
from frayprint.templating.source import ready_source

# An embed counts as at least this much text, which bounds how many there can be.
LEAST_CHARACTERS = 1_000
SUFFIX = ".md"


def embedded_blocks(embed: Node, reading: Reading) -> list[Node]:
    """There are none if the note is not there, or is being embedded in itself."""
    target = reading.template.words(str(embed.attrs.get("target", "")))
    name, *places = target.split("#")
    path = _find(name, reading)
    if not path or _key(target) in reading.open_notes:
        return []
    if not places and real_path(path) == real_path(Path(reading.place.file)):
        return []
    text = read_text(path, reading.problems, reading.place_of(embed.markup, embed.line))
    reading.problems.stop_on_errors()
    assert text is not None
    reading.add_characters(max(len(text), LEAST_CHARACTERS))
    if len(reading.open_notes) >= limits.EMBED_DEPTH:
        raise reading.refuse(Message("markdown.deep_embeds", limit=limits.EMBED_DEPTH))
    reading.open_notes.append(_key(target))
    earlier = len(reading.left_out)
    blocks = reading.read_blocks(_plain_markdown(text), reading)
    reading.left_out[earlier:] = [(embed.line, markup) for _, markup in reading.left_out[earlier:]]
    reading.open_notes.pop()
    _adopt(blocks, path, embed.line, reading)
    return _part_named(places[-1], blocks) if places else blocks


def _plain_markdown(note: str) -> str:
    """A note is not run as a template, and its properties are not printed."""
    if note.startswith("---\n") and (end := note.find("\n---", len("---"))) >= 0:
        note = note[end + len("\n---") :]
    return ready_source(ANY_MARK.sub("", note)).text.replace(PLAIN_BRACE, "{")


def _adopt(blocks: list[Node], path: Path, line: int, reading: Reading) -> None:
    """Its lines, footnotes and pictures become those of the handout."""
    folder = path.parent.relative_to(Path(reading.place.file).parent)
    for block in blocks:
        for node in block.walk():
            if node.map:
                node.at(line)
            if "label" in node.meta:
                node.meta = {"note": str(path), **node.meta}
    for picture in nodes_of_type(blocks, "image"):
        source = str(picture.attrs.get("src", ""))
        if source.startswith(("./", "../")):
            picture.attrs["src"] = (folder / source).as_posix()


def _part_named(place: str, blocks: list[Node]) -> list[Node]:
    if place.startswith("^"):
        nodes = (node for block in blocks for node in block.walk())
        part = [node for node in nodes if node.attrs.get("id") == place][:1]
    else:
        part = _section(loose_name(place), blocks)
    cited = {mark.meta.get("label") for mark in nodes_of_type(part, "footnote_ref")}
    footnotes = [block for block in blocks if block.type == "footnote_reference"]
    text = [block for block in part if block.type != "footnote_reference"]
    return text + [footnote for footnote in footnotes if footnote.meta["label"] in cited]


def _section(name: str, blocks: list[Node]) -> list[Node]:
    for place, head in enumerate(blocks):
        if head.type == "heading" and loose_name(words_of([head])) == name:
            level = head.tag
            rest = blocks[place + 1 :]
            return [head, *takewhile(lambda b: b.type != "heading" or b.tag > level, rest)]  # noqa: B023
    return []


def _key(name: str) -> str:
    return fold_file_name(name).strip().removesuffix(SUFFIX)


def _find(name: str, reading: Reading) -> Path | None:
    """A note is named by as much of the end of its path as tells it apart."""
    if not name.strip():
        return Path(reading.place.file) if reading.place.file in reading.problems.sources else None
    if reading.notes_in_folder is None:
        reading.notes_in_folder = _notes_under(Path(reading.place.file).parent)
    return reading.notes_in_folder.get(_key(name.removeprefix("./")))


def _notes_under(top: Path) -> dict[str, Path]:
    """By every ending of their paths. Of two with one name, that nearer the top has it."""
    notes: dict[str, Path] = {}
    folders = deque([top])
    seen = 0
    while folders and seen < limits.FILES_IN_FOLDER:
        folder = folders.popleft()
        for name in names_in(folder):
            seen += 1
            path = folder / name
            if name.startswith("."):
                continue
            if name.lower().endswith(SUFFIX) and is_inside(path, top) and path.is_file():
                parts = path.relative_to(top).parts
                for start in range(len(parts)):
                    notes.setdefault(_key("/".join(parts[start:])), path)
            elif not path.is_symlink() and path.is_dir():
                folders.append(path)
    return notes
