"""What the forms show beside a night: its problems, and what can be known despite them."""

from contextlib import suppress

from frayprint.api.checking import printing_problems
from frayprint.api.languages import start_problems
from frayprint.api.loading import LoadedNight
from frayprint.api.parts.handout import read_handout
from frayprint.api.requests import Request
from frayprint.diagnostics.problems import FrayprintError, Problem
from frayprint.loading.fight_choice import Focus
from frayprint.studio.facts import FormFacts, NightFacts
from frayprint.studio.folder import Folder, StoredFile
from frayprint.studio.form_paths import FormPaths
from frayprint.studio.inherited import in_force, included_rules
from frayprint.studio.problem_list import problem_list


def review(folder: Folder, stored: StoredFile, language: str) -> FormFacts:
    give_way = folder.right_of_way.give_way
    folder.right_of_way.give_head_start()
    paths = FormPaths(stored)
    nights: list[LoadedNight] = []
    if stored.kind == "handout":
        problems = _front_matter_problems(stored, language)
    else:
        try:
            give_way()
            nights = [folder.load_stored(stored, language)]
            give_way()
            problems = printing_problems(nights[0], Request()).listed()
        except FrayprintError as error:
            problems = list(error.problems)
            nights = nights or _read_piecemeal(
                folder, stored, language, len(paths.data.get("encounters", ()))
            )
    give_way()
    facts = NightFacts(stored, paths, language, problems)
    return {
        "revision": stored.revision,
        "problems": problem_list(problems, stored, language, paths),
        "systems": [system.name for night in nights[:1] for system in night.systems.in_use],
        "heroes": facts.heroes(nights[0]) if nights else [],
        "fights": [fight for night in nights for fight in facts.fights(night)],
        "includes": facts.includes(nights[0]) if nights else [],
        "in_force": in_force(nights[0]) if nights else {},
        "included_rules": included_rules(nights[0], stored) if nights else {},
    }


def _read_piecemeal(
    folder: Folder, stored: StoredFile, language: str, fight_count: int
) -> list[LoadedNight]:
    """The party and then each fight on its own, where one error stops the whole night."""
    try:
        nights = [folder.load_stored(stored, language, focus=Focus())]
    except FrayprintError:
        return []
    for position in range(fight_count):
        with suppress(FrayprintError):
            nights.append(folder.load_stored(stored, language, focus=Focus(encounter=position)))
    return nights


def _front_matter_problems(stored: StoredFile, language: str) -> list[Problem]:
    """Those of the text are found as its pages are set, and come with them."""
    problems = start_problems(language)
    with suppress(FrayprintError):
        read_handout(stored.path, language, None, problems)
    return problems.listed()
