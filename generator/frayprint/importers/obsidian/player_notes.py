"""A hero from the front matter of a player's note in a vault."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from frayprint.diagnostics.problems import Problems
from frayprint.importers.drafts import ForeignRecord, ForeignValue
from frayprint.importers.markup import strip_markdown
from frayprint.importers.obsidian.note_blocks import front_matter
from frayprint.scenario.abilities import ABILITIES
from frayprint.scenario.records.listed import Listed
from frayprint.yaml_files import parse_yaml
from frayprint.yamltree import Pairs, Place, fold, place_of, with_place

_PLAYER_WORD = r"(?:players?(?:[ _-]?characters?)?|pcs?|spelare|rollperson(?:er)?)"
# The whole of a tag's or a folder's name, or its last part: 'Category/Player', '1. Players'.
_MEANS_PLAYER = re.compile(rf"(?:.*/|[\W\d_]*){_PLAYER_WORD}", re.IGNORECASE)
# Quick looks, which spare most notes the parsing.
_MAY_BE_PLAYERS = re.compile(rf"\b{_PLAYER_WORD}\b", re.IGNORECASE)
_HAS_FIGURE = re.compile(
    r"^(?:(?:max_?)?hp|ac|level|kp|nivå): *[\"']?[1-9]|^(?:char_)?[ck]lass:", re.I | re.MULTILINE
)
_UNFILLED_PATH = re.compile(r"templates?(?![a-z])|\bmall(?:ar)?\b", re.IGNORECASE)
_LINK = re.compile(r"\[\[(?:[^\[\]]*[|/#])?([^\[\]|/#]*)\]\]")
_KIND_KEYS = ("tags", "tag", "type", "role", "noteicon", "category", "typ")
_NOT_A_NAME = ("", "false", "no", "null", "none", "npc", "dm", "gm")
_GONE = ("inactive", "dead", "deceased", "retired", "död")
# For each of our keys, the templates' keys. The first that is filled in counts.
_KEYS = {
    "player": ("player", "playername", "playedby", "spelare"),
    "class": ("class", "charclass", "klass"),
    "subclass": ("subclass", "charsubclass"),
    "ancestry": ("race", "charrace", "species", "ancestry", "ras", "folkslag"),
    "level": ("level", "nivå"),
    "hp": ("maxhp", "hpmax", "hp", "hitpoints", "kp"),
    "ac": ("ac", "armorclass"),
    "speed": ("speed",),
    "passive_perception": ("pasperc", "passiveperception"),
    **{ability: (ability, ability[:3]) for ability in ABILITIES},
}
_FROM_STAT_BLOCK = ("ac", "hp", "speed", *ABILITIES, "saves", "skills", "actions")


@dataclass(frozen=True, eq=False)
class PlayerNote:
    name: str
    # The front matter, under keys in small letters with no spaces or dashes.
    properties: ForeignRecord
    start: Place
    # One in the same note and of the same name, which fills in what the front matter lacks.
    stat_block: Listed | None

    def read(self, problems: Problems) -> Pairs | None:
        hero = Pairs(name=with_place(self.name, self.start))
        hero.place = self.start
        block = self.stat_block.read(problems) if self.stat_block else None
        if isinstance(block, dict):
            hero.update({key: block[key] for key in _FROM_STAT_BLOCK if key in block})
        for key, spellings in _KEYS.items():
            if value := _first_stated(self.properties, spellings):
                hero[key] = value
        if hero.get("player", "").lower() in ("true", "yes"):
            del hero["player"]
        modifier = _first_stated(self.properties, ("modifier", "initiative"))
        with suppress(ValueError):
            hero["details"] = {"Initiative": with_place(f"{int(modifier):+}", self.start)}
        if any(
            _words(self.properties.get(key)).lower() in _GONE for key in ("status", "charstatus")
        ):
            hero["absent"] = "true"
        return hero

    def place(self, problems: Problems) -> Place:
        return self.start


def heroes_in_note(text: str, path: Path, monsters: Sequence[Listed]) -> list[Listed]:
    """One, if the note is marked as a player's and gives some figure."""
    found = front_matter(text, str(path))
    if not found or not _HAS_FIGURE.search(body := found.body):
        return []
    is_in_players_folder = bool(_MEANS_PLAYER.fullmatch(path.parent.name))
    if not (is_in_players_folder or _MAY_BE_PLAYERS.search(body)):
        return []
    # A template may have sample figures, but its commands give it away.
    if "<%" in text or _UNFILLED_PATH.search(f"{path.parent.name}/{path.stem}"):
        return []
    start = found.start
    properties = _properties(body, start)
    has_class_or_level = _first_stated(properties, (*_KEYS["class"], *_KEYS["level"]))
    if not (_is_marked(properties) or (is_in_players_folder and has_class_or_level)):
        return []
    if not (has_class_or_level or _first_stated(properties, (*_KEYS["hp"], *_KEYS["ac"]))):
        return []
    name = _first_stated(properties, ("name", "namn")) or path.stem
    namesakes = (monster for monster in monsters if fold(monster.name) == fold(name))
    return [PlayerNote(name, properties, start, next(namesakes, None))]


def _properties(body: str, start: Place) -> ForeignRecord:
    """Each top-level key is parsed alone, so that a slip in one does not hide the hero."""
    properties: ForeignRecord = {}
    for entry in re.finditer(r"^\w.*\n(?:(?!\w).*\n)*", body, re.MULTILINE):
        place = start._replace(line=start.line + body.count("\n", 0, entry.start()))
        documents = parse_yaml(_LINK.sub(r"\1", entry[0]), place, Problems(), lenient=True)
        if documents and isinstance(documents[0], dict):
            for key, value in documents[0].items():
                properties.setdefault(re.sub(r"[\W_]", "", key.lower()), value)
    return properties


def _is_marked(properties: ForeignRecord) -> bool:
    if _first_stated(properties, _KEYS["player"]).lower() not in _NOT_A_NAME:
        return True
    kinds = (_words(properties.get(key), ",") for key in _KIND_KEYS)
    words = (word.strip() for kind in kinds for word in kind.split(","))
    return any(map(_MEANS_PLAYER.fullmatch, words))


def _first_stated(properties: ForeignRecord, keys: Sequence[str]) -> str:
    for key in keys:
        if words := _words(properties.get(key)):
            return with_place(words, place_of(properties[key]))
    return ""


def _words(value: ForeignValue, joiner: str = " / ") -> str:
    """Obsidian saves a property of the list kind as a list, even with one item."""
    if isinstance(value, list):
        return joiner.join(filter(None, map(_words, value)))
    if not isinstance(value, str) or value in ("null", "~"):
        return ""
    return strip_markdown(value).strip()
