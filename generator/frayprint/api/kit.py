"""A system's kit: a guide to printing it, the rules, the empty sheets and the action cards."""

from collections.abc import Sequence
from itertools import count

from frayprint.api.designs import make_design
from frayprint.api.document import Document, collate
from frayprint.api.parts.cards import action_card_part
from frayprint.api.parts.handout import HandoutSource, TitledPart, handout_part, read_handout
from frayprint.api.parts.system_cards import system_cards
from frayprint.api.requests import KitRequest
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.documents.cards.cardstock import Cardstock
from frayprint.documents.parts import Part
from frayprint.documents.templates import find_template
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.progress import Progress
from frayprint.scenario.night import Night
from frayprint.systems.base import SheetChoices
from frayprint.systems.choosing import NightSystems


def kit_document(
    systems: NightSystems,
    request: KitRequest,
    stock: Cardstock,
    problems: Problems,
    progress: Progress,
) -> Document:
    """It has the night's house rules, paper and language, but neither its heroes nor its fights."""
    (chosen,) = systems.in_use
    system = type(chosen)(Night(), chosen.rules)
    empty = NightSystems(system.night, (system,), {system.name: system})
    design = make_design(systems.night._replace(title=""), request, problems)
    folder, language = request.own_folder, design.words.language

    def set_text(source: HandoutSource, pages_before: int) -> TitledPart:
        return handout_part(
            design,
            source,
            empty,
            Catalogue((), problems, systems.night.edition),
            is_booklet=False,
            own_folder=folder,
            problems=problems,
            progress=progress,
            pages_before=pages_before,
        )

    guide_path = find_template("kits", system.name, language, folder, problems)
    guide_text = read_handout(guide_path, language, folder, problems)
    rules_text = read_handout(system.name, language, folder, problems)
    cards = system_cards(design, empty.in_use, folder, problems)
    pieces = [
        *system.parts(design, SheetChoices(is_kit=True), progress),
        action_card_part(design, empty, cards, stock, problems, progress),
    ]
    # The guide names the pages that follow it. On small paper it takes more than one itself.
    for guide_length in count(1):
        rules = set_text(rules_text, guide_length).part._replace(summary=Message("api.rules"))
        variables = {**guide_text.variables, "pages": _pages_of([rules, *pieces], guide_length)}
        title, guide = set_text(guide_text._replace(variables=variables), 0)
        if len(guide.pages) <= guide_length:
            break
    parts = [guide._replace(summary=Message("api.guide")), rules, *pieces]
    return collate(parts, title, None, design, problems)


def _pages_of(parts: Sequence[Part], pages_before: int) -> dict[str, str]:
    """Such as {"rules": "2–5", "tokens": "6"}. A part goes by the key of its summary."""
    pages = {}
    last = pages_before
    for part in parts:
        first, last = last + 1, last + len(part.pages)
        _, _, name = part.summary.code.partition(".")
        pages[name] = f"{first}–{last}" if last > first else str(first)
    return pages
