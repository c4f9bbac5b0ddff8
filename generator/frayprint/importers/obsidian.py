"""Finds the statblock and encounter blocks of a note. A block is parsed only when it is used."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from frayprint import yamltree
from frayprint.diagnostics.problems import Problems
from frayprint.importers import common, statblock, tracker
from frayprint.scenario.listed import Listed
from frayprint.yaml_files import parse_yaml
from frayprint.yamltree import Place

_FENCE = re.compile(r"([>\s]*)(`{3,}|~{3,})\s*([\w-]*)")
_WANTED = re.compile("[Ss]tatblock|[Ee]ncounter")
_INLINE = re.compile(r"`encounter: *([^`]+)`")
_LINK = re.compile(r"(!?)\[\[([^\[\]\"\n]+)\]\]")
_FRONT_MATTER = re.compile(r"---\n(.*?\n)---\s*$", re.S | re.M)


class Note(NamedTuple):
    monsters: list[Listed]
    # Blocks that only show a monster which is defined elsewhere.
    mentions: list[Listed]
    encounters: list[Listed]


def _label(link: re.Match[str]) -> str:
    return "" if link[1] else re.split(r"[|/#]", link[2])[-1]


def _blocks(text: str, file: str) -> Iterator[tuple[str, str, Place]]:
    """Each block's language, its text without any callout's '>', and where that starts."""
    front = _FRONT_MATTER.match(text)
    if front and re.search(r"^statblock: *[\"']?true", front[1], re.M):
        yield "statblock", front[1], Place(file, 2, 1)
    lines = enumerate(text.split("\n"), 1)
    for number, line in lines:
        for inline in _INLINE.finditer(line):
            creatures = "".join(
                f"\n- {creature}" for creature in re.split(r", *(?=\w+:|[^\W\d]|\[)", inline[1])
            )
            yield "encounter", f"creatures:{creatures}", Place(file, number - 1, 1)
        # Admonitions wrap whole blocks in a longer fence.
        if not (opening := _FENCE.match(line)) or opening[3].startswith("ad-"):
            continue
        if not opening[3] and len(opening[2]) > 3:
            continue
        margin = re.compile(r"(?:\s*>)" f"{{0,{opening[1].count('>')}}}")
        body = []
        for _, inner in lines:
            if inner.lstrip("> \t").startswith(opening[2]):
                break
            body.append(margin.sub("", inner, count=1))
        indent = min(
            (len(inner) - len(inner.lstrip(" ")) for inner in body if inner.strip()), default=0
        )
        start = Place(file, number + 1, len(opening[1].rstrip()) + indent + 1)
        yield opening[3].lower(), "\n".join(inner[indent:] for inner in body), start


def _top_value(body: str, *keys: str) -> str:
    """A top-level key's value, found without parsing, so that a broken block still has a name."""
    found = re.search(
        rf"^[\"']?(?:{'|'.join(keys)})[\"']?\s*:[ \t]*(.*?)(?:\s\s+#.*|\s# \D.*)?$",
        body,
        re.M | re.I,
    )
    return common.unmarked(found[1].strip().strip("\"'")) if found else ""


class _Block:
    def __init__(self, name: str, body: str, start: Place, convert: Callable[[Any], Any]) -> None:
        self.name = name
        self._body = body
        self._start = start
        self._convert = convert

    def place(self, problems: Problems) -> Place:
        return self._start

    def read(self, problems: Problems) -> Any:
        documents = parse_yaml(self._body, self._start, problems, lenient=True)
        if documents is None:
            return None
        try:
            return self._convert(documents[0])
        except common.MISSHAPEN:
            problems.error(
                self._start,
                "this block is not in the shape that its plug-in reads. Check it in Obsidian.",
            )
            return None


def read_note(text: str, path: Path, problems: Problems) -> Note:
    note = Note([], [], [])
    for language, body, start in _blocks(text, str(path)) if _WANTED.search(text) else ():
        body = _LINK.sub(_label, body)
        if language == "statblock":
            own, base = _top_value(body, "name"), _top_value(body, *statblock.BASE_KEYS)
            name = own or base or path.stem
            is_mention = (
                base
                and not own
                and not re.search(r"^\W?(?:hp|ac|stats|actions|traits)\b", body, re.M)
            )

            def monster(block: Any, name: str = name) -> Any:
                draft = statblock.convert(block)
                return common.monster(
                    draft | {"name": yamltree.with_place(draft["name"] or name, block.place)}
                )

            (note.mentions if is_mention else note.monsters).append(
                _Block(name, body, start, monster)
            )
        elif language in ("encounter", "encounter-table"):
            for part in re.split(r"(?m)^---[ \t]*$", body):
                if part.strip():
                    name = _top_value(part, "name") or path.stem

                    def encounter(block: Any, name: str = name) -> Any:
                        return tracker.convert(block, name)

                    note.encounters.append(_Block(name, part, start, encounter))
                start = start._replace(line=start.line + part.count("\n"))
    return note
