"""Lays out what the page shows. The PDF is made from the same document."""

from typing import NamedTuple

from frayprint.api.document import Document
from frayprint.api.laying_out import lay_out
from frayprint.api.loading import LoadedNight, load_despite_errors
from frayprint.api.night_parts import LACKS
from frayprint.api.requests import Request
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import FrayprintError, Problem
from frayprint.keeping import Keeper, Made
from frayprint.studio.folder import Folder, StoredFile
from frayprint.studio.form_paths import FormPaths
from frayprint.studio.refusals import Refused
from frayprint.studio.requesting import Options, Show, handout_request, night_request
from frayprint.systems.registry import known_system
from frayprint.yamltree.paths import FieldPath

_LACKING_PARTS = {code: part for part, code in LACKS.items()}


class Preview(NamedTuple):
    # None if there are errors, or nothing to show.
    document: Document | None
    problems: tuple[Problem, ...] = ()
    # Why the part that was asked for is not shown, where that is no mistake.
    notice: Message | None = None


def preview(
    folder: Folder, stored: StoredFile, language: str, show: Show, options: Options
) -> Preview:
    try:
        document = _document(folder, stored, language, show, options)
    except FrayprintError as error:
        errors = [problem for problem in error.problems if not problem.is_note]
        if not all(problem.code in _LACKING_PARTS for problem in errors):
            return Preview(None, error.problems)
        part = _LACKING_PARTS[errors[0].code]
        notice = Message(f"previews.no_{part}")
        if show.part not in ("heroes", "fights"):
            return Preview(None, notice=notice)
        # A new night shows the sheets that its heroes and fights will go on.
        blank = preview(folder, stored, language, Show(only=("fights", "boards")), options)
        return Preview(blank.document, notice=notice)
    return Preview(document, document.notes)


def printable(shown: Preview) -> Document:
    if shown.document:
        return shown.document
    raise Refused(shown.notice) if shown.notice else FrayprintError(shown.problems)


def _document(
    folder: Folder, stored: StoredFile, language: str, show: Show, options: Options
) -> Document:
    """It is kept, so that scrolling and printing need no new layout."""

    def make(keeper: Keeper) -> Made[Document]:
        night = _night_for(folder, scenario, language, show, keeper)
        document = lay_out(night, _request(stored, night, show, options))
        return Made(document, document.inputs)

    scenario: StoredFile | None = stored
    if stored.kind == "handout":
        scenario = folder.read(show.scenario) if show.scenario else None
        show = show if show.part == "rules" else Show(part="handout")
    version = (stored.revision, scenario, language, options)
    return folder.keeper.fetch(("document", stored.path, show), version, make)


def _request(stored: StoredFile, night: LoadedNight, show: Show, options: Options) -> Request:
    if show.part == "handout" and stored.kind == "handout":
        return handout_request(str(stored.path), options)
    if show.part in ("rules", "handout"):
        return handout_request(_built_in_rules(night, show), options)
    return night_request(show, options)


def _built_in_rules(night: LoadedNight, show: Show) -> str:
    """Only a system's name passes, since any other source would be opened as a file."""
    return known_system(show.system or "") or night.systems.in_use[0].name


def _night_for(
    folder: Folder, stored: StoredFile | None, language: str, show: Show, keeper: Keeper
) -> LoadedNight:
    """With the problems of those parts alone that are shown."""
    if stored is None:
        return load_despite_errors(None, language=language)
    night = folder.load_stored(stored, language, show.fights, show.focus, keeper)
    problems = night.reading_problems()
    if show.focus is None or not problems.error_count:
        return night
    paths = FormPaths(stored)

    def is_elsewhere(problem: Problem) -> bool:
        spots = paths.spots_at(problem.place)
        return bool(spots) and not any(_bears_on(spot.path, show) for spot in spots)

    return night.without(filter(is_elsewhere, problems.listed()))


def _bears_on(path: FieldPath, show: Show) -> bool:
    if path[:1] == ("wandering",):
        return show.part == "wandering"
    if path[:1] == ("encounters",):
        return show.part == "fight" and path[1:2] in ((), (show.index,))
    return True
