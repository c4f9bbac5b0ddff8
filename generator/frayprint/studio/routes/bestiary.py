"""What the views of fights ask: monsters to add, their cards, and the wandering tables' dice."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Query

from frayprint.api.loading import LoadedNight, load_despite_errors
from frayprint.diagnostics.errors import InvalidValue, OptionError
from frayprint.diagnostics.problems import Problems
from frayprint.loading.fight_choice import Focus
from frayprint.scenario.editions import EDITIONS, edition_option
from frayprint.studio import finder
from frayprint.studio.folder import Folder
from frayprint.studio.refusals import Refused
from frayprint.studio.roster import BESTIARY, Roster
from frayprint.studio.routes.common import Language, OpenFolder
from frayprint.studio.stat_blocks import card_pictures
from frayprint.words import Words, load_words

router = APIRouter()

LONGEST_QUERY = 300
MOST_MATCHES = 200

_lock = threading.Lock()
# At most one: that of the night which was last searched.
_last_roster: list[Roster] = []


@cache
def _no_night(language: str) -> LoadedNight:
    """For a handout that draws on none, and so has the bestiary alone."""
    return load_despite_errors(None, language=language)


@contextmanager
def _roster(folder: Folder, name: str, language: str) -> Iterator[Roster]:
    # The fights are left unread, so that neither their number nor their errors matter.
    loaded = folder.load(name, language, focus=Focus()) if name else _no_night(language)
    with _lock:
        if not _last_roster or _last_roster[0].loaded is not loaded:
            _last_roster[:] = [Roster(loaded, folder.path_of(name))]
        try:
            yield _last_roster[0]
        except (InvalidValue, OptionError) as error:
            raise Refused(error.message) from error


def _words(language: str) -> Words:
    return load_words(language, None, Problems())


@router.get("/api/search")
def search(
    folder: OpenFolder,
    name: str,
    language: Language = "en",
    q: str = "",
    edition: str = "",
    source: str = "",
    type: str = "",
    cr: str = "",
    present: str = "",
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=0, le=MOST_MATCHES)] = 8,
) -> dict[str, object]:
    """`present` has the names that are in the fight already, one to a line."""
    words = _words(language)
    with _roster(folder, name, language) as roster:
        filters = finder.Filters(edition, source, type, cr)
        found = finder.find(roster, q[:LONGEST_QUERY], filters, words)
        shown = found.candidates[offset : offset + limit]
        names = present.splitlines()
        return {
            "total": len(found.candidates),
            "matches": [finder.describe(roster, each, found, names, words) for each in shown],
            "typed": {"name": found.name, "count": found.amount},
            "is_guess": found.is_guess,
            "is_known": found.is_known,
        }


@router.get("/api/filters")
def filters(folder: OpenFolder, name: str, language: Language = "en") -> dict[str, object]:
    """What there is to filter this night's monsters by."""
    words = _words(language)
    with _roster(folder, name, language) as roster:
        shelved = [each.listed for each in roster.candidates if each.source == BESTIARY]
        kinds = {finder.main_type(roster.figures(listed).type) for listed in shelved}
        labels = sorted((finder.type_label(kind, words), kind) for kind in kinds)
        return {
            "edition": roster.edition,
            "editions": EDITIONS if roster.is_5e else (),
            "sources": list(dict.fromkeys(each.source for each in roster.candidates)),
            "types": [{"value": kind, "label": label} for label, kind in labels],
        }


@router.get("/api/statblock")
def stat_block(
    folder: OpenFolder, name: str, monster: str, language: Language = "en", edition: str = ""
) -> dict[str, object]:
    with _roster(folder, name, language) as roster:
        found = roster.find(monster, edition_option(edition or None))
    return {
        "name": found.name,
        "pages": [{"svg": svg} for svg in card_pictures(roster.loaded, found, language)],
        "data": found.model_dump(mode="json", by_alias=True),
    }


@router.get("/api/wandering")
def wandering(folder: OpenFolder, name: str, language: Language = "en") -> dict[str, object]:
    """The die of each table that can be rolled on, and the faces of each row."""
    loaded = folder.load(name, language)
    words = _words(language)
    tables = [
        {
            "name": each.table.name,
            "die": words.dice(f"1d{each.die}"),
            "sides": each.die,
            "faces": [[faces[0], faces[-1]] for faces in each.faces()],
        }
        for each in loaded.night.wandering
    ]
    return {"tables": tables}
