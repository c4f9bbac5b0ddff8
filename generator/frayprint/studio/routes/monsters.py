"""What the views of the party and of a monster ask for: pastes, readings and mentions."""

from contextlib import suppress
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel

from frayprint.diagnostics.problems import FrayprintError, Problems
from frayprint.loading.fight_choice import Focus
from frayprint.studio import mentions, pasting
from frayprint.studio.editing import form_data
from frayprint.studio.readings import UNKNOWN, monster_readings
from frayprint.studio.routes.common import Language, OpenFolder
from frayprint.words import load_words

router = APIRouter()


class PastedText(BaseModel):
    text: str
    language: Language = "en"


class Mentioned(BaseModel):
    # The page's own form data, which may be ahead of the file.
    data: dict[str, Any]
    among: Literal["heroes", "monsters"]
    index: int


@router.post("/api/paste")
def paste_monsters(pasted: PastedText) -> dict[str, object]:
    monsters, notes = pasting.pasted_monsters(pasted.text, pasted.language)
    return {"monsters": monsters, "notes": notes}


@router.post("/api/cells")
def paste_cells(pasted: PastedText) -> dict[str, object]:
    """Under headings they are heroes. Without, they are rows for the page to put in its table."""
    rows = pasting.cell_rows(pasted.text)
    if not pasting.has_headings(rows):
        return {"heroes": [], "rows": rows, "notes": []}
    heroes, notes = pasting.pasted_heroes(pasted.text, pasted.language)
    return {"heroes": heroes, "rows": [], "notes": notes}


@router.get("/api/readings")
def read_monster(
    folder: OpenFolder, name: str, monster: Annotated[int, Query(ge=0)], language: Language = "en"
) -> dict[str, object]:
    readings = UNKNOWN
    stored = folder.read(name)
    # What keeps a monster from being read is told by the review.
    with suppress(FrayprintError):
        loaded = folder.load_stored(stored, language, focus=Focus(monster=monster))
        data: Any = form_data(stored.text) or {}
        typed = data.get("monsters") or []
        if monster < min(len(typed), len(loaded.known_monsters)):
            readings = monster_readings(loaded, monster, typed[monster], language)
    return {"name": name, "monster": monster, **readings._asdict()}


@router.get("/api/classes")
def list_classes(language: Language = "en") -> dict[str, list[str]]:
    """To suggest. A multiclass is typed as its classes."""
    words = load_words(language, None, Problems())
    keys = {key for key in words.phrases if key.startswith("classes.")} - {"classes.Multiclass"}
    return {"classes": sorted(map(words, keys))}


@router.post("/api/mentions")
def find_mentions(asked: Mentioned) -> dict[str, object]:
    find = mentions.hero_mentions if asked.among == "heroes" else mentions.monster_mentions
    return {
        "mentions": [mention._asdict() for mention in find(asked.data, asked.index)],
        "to_clear": mentions.places_to_clear(asked.data, asked.among, asked.index),
    }
