"""Lays out what the page shows. The PDF is made from the same document."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from frayprint.api.document import Document
from frayprint.api.laying_out import lay_out
from frayprint.api.loading import LoadedNight, load_despite_errors
from frayprint.api.parts.night import LACKS
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import FrayprintError, Problem
from frayprint.documents.kept_sheets import KeptSheets
from frayprint.keeping import Keeper, Made
from frayprint.recalling import Recall
from frayprint.studio.command_line import command_line
from frayprint.studio.editing import form_data
from frayprint.studio.editing.edits import FormPath
from frayprint.studio.folder import Folder, StoredFile
from frayprint.studio.form_paths import FormPaths
from frayprint.studio.refusals import Refused
from frayprint.studio.requesting import Options, Show, handout_request, night_request
from frayprint.systems.registry import known_system

# The errors which only say that a part has nothing in it yet, with what is said instead.
_NOTHING_YET = {code: Message(f"previews.no_{part}") for part, code in LACKS.items()}
_NO_ROWS = {"wandering.no_rows": Message("previews.no_rows")}
# The sheets that a new night's heroes and fights will go on.
_BLANK_SHEETS = Show(only=("fights", "boards"))


class Preview(NamedTuple):
    # None if there are errors, or nothing to show.
    document: Document | None
    problems: tuple[Problem, ...] = ()
    # Why the part that was asked for is not shown, where that is no mistake.
    notice: Message | None = None
    # None if no command prints just this.
    command: str | None = None

    def printable(self) -> Document:
        if self.document:
            return self.document
        raise Refused(self.notice) if self.notice else FrayprintError(self.problems)


class Previewer(NamedTuple):
    folder: Folder
    stored: StoredFile
    # That of the messages. The pages have the file's, or that of the options.
    language: str
    options: Options
    # Then nothing is taken from earlier lay-outs, so that the PDF is the command's own.
    is_for_print: bool = False

    def preview(self, show: Show) -> Preview:
        try:
            return self._kept(show)
        except FrayprintError as error:
            notices = _NOTHING_YET | _NO_ROWS if show.part == "wandering" else _NOTHING_YET
            errors = [problem for problem in error.problems if not problem.is_note]
            if not all(problem.code in notices for problem in errors):
                return Preview(None, error.problems)
        is_first_sight = show.part in ("heroes", "fights")
        in_its_place = self.preview(_BLANK_SHEETS) if is_first_sight else Preview(None)
        return in_its_place._replace(notice=notices[errors[0].code])

    def _kept(self, show: Show) -> Preview:
        """So that scrolling needs no new layout."""
        scenario: StoredFile | None = self.stored
        if self.stored.kind == "handout":
            scenario = self.folder.read(show.scenario) if show.scenario else None
            show = show if show.part == "rules" else Show(part="handout")

        def make(keeper: Keeper) -> Made[Preview]:
            night = self._night(scenario, show, keeper)
            with self.folder.template_worker.standing_by(), self._recall().in_use():
                if show.part in ("rules", "handout"):
                    document, command = self._handout(night, scenario, show)
                else:
                    document, command = self._parts(night, show)
            return Made(Preview(document, document.notes, command=command), self._watched(document))

        version = (self.stored, scenario, self.language, self.options)
        name = ("preview", self.stored.path, show, self.is_for_print)
        return self.folder.keeper.fetch(name, version, make)

    def _recall(self) -> Recall:
        if self.is_for_print:
            return Recall()
        return self.folder.keeper.store(("recall", self.stored.path), None, Recall)

    def _kept_sheets(self, loaded: LoadedNight) -> KeptSheets:
        """The same for as long as only the file's encounters are edited."""
        typed = form_data(self.stored.text) or {}
        version = (repr(typed | {"encounters": None}), self.language, self.options)
        inputs = [*loaded.inputs, *(path for path, _ in loaded.night.fonts)]
        name = ("sheets", self.stored.path)
        return self.folder.keeper.fetch(name, version, lambda _: Made(KeptSheets(), inputs))

    def _watched(self, document: Document) -> frozenset[Path] | None:
        """The open file is told by its revision: it was saved too lately for its time to tell."""
        is_as_asked = self.folder.peek(self.stored.name).revision == self.stored.revision
        return document.inputs - {self.stored.path} if is_as_asked else None

    def _parts(self, night: LoadedNight, show: Show) -> tuple[Document, str | None]:
        if show.part in ("night", "fights") and not self.is_for_print:
            night = replace(night, kept_sheets=self._kept_sheets(night))
        request = night_request(show, self.options)
        numbers = ",".join(str(fight.number) for fight in night.night.fights)
        further = {"encounter": numbers} if show.part == "fight" or show.fights else {}
        command = command_line(request, self.stored.name, further)
        return lay_out(night, request), None if show.part == "monster" else command

    def _handout(
        self, night: LoadedNight, scenario: StoredFile | None, show: Show
    ) -> tuple[Document, str | None]:
        # Only a system's name passes, since any other source would be opened as a file.
        name = source = known_system(show.system or "") or night.systems.in_use[0].name
        if show.part == "handout" and self.stored.kind == "handout":
            name, source = self.stored.name, str(self.stored.path)
        request = handout_request(source, self.options)
        further = {"scenario": scenario.name} if scenario else {}
        return lay_out(night, request), command_line(request, name, further)

    def _night(self, stored: StoredFile | None, show: Show, keeper: Keeper) -> LoadedNight:
        """With the problems of those parts alone that are shown."""
        if stored is None:
            return load_despite_errors(None, language=self.language)
        # A handout is shown without the night's fights, unless it prints some.
        prints_fights = self.stored.kind == "handout" and "encounter(" in self.stored.text
        focus = None if prints_fights else show.focus
        night = self.folder.load_stored(stored, self.language, show.fights, focus, keeper)
        problems = night.reading_problems()
        if show.part not in ("fight", "monster") and problems.has("figures.feet_or_metres"):
            # The party does not tell whether a bare length is in metres, but the monsters may.
            night = self.folder.load_stored(stored, self.language, show.fights, keeper=keeper)
            problems = night.reading_problems()
        if focus is None or not problems.error_count:
            return night
        paths = FormPaths(stored)

        def is_elsewhere(problem: Problem) -> bool:
            spots = paths.spots_at(problem.place)
            return bool(spots) and not any(_bears_on(spot.path, show) for spot in spots)

        return night.without(filter(is_elsewhere, problems.listed()))


def _bears_on(path: FormPath, show: Show) -> bool:
    if path[:1] == ("wandering",):
        return show.part == "wandering"
    if path[:1] == ("encounters",):
        return show.part == "fight" and path[1:2] in ((), (show.index,))
    return True
