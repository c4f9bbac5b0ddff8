"""The cards that a combat system's template writes."""

from pathlib import Path

from frayprint.diagnostics.problems import Problems
from frayprint.documents.cards.face import Card
from frayprint.documents.design import Design
from frayprint.scenario.record import Record
from frayprint.systems.base import System


def system_cards(
    design: Design, system: System[Record], own_folder: Path | None, problems: Problems
) -> list[Card]:
    from frayprint.documents.cards.written import written_cards

    return list(written_cards(design, system.name, system.template_names(design.words)))
