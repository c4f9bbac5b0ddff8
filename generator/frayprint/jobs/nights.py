"""The jobs that print from a scenario, and monster cards from anything."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from frayprint.jobs.checking import system_named, table_for
from frayprint.jobs.printing import kit_for, printed
from frayprint.jobs.result import Result
from frayprint.options import Options
from frayprint.problems import Problems
from frayprint.reading.nights import read_night
from frayprint.scenario.night import Night
from frayprint.sheets.cards.deck import deck
from frayprint.sheets.cards.monster import monster_cards
from frayprint.sheets.kit import Kit, Part
from frayprint.systems import NAMES, Table

File = Path | str


def opened(file: File | None, options: Options, system: str | None = None) -> tuple[Kit, Table]:
    problems = Problems()
    night = Night(systems=NAMES) if file is None else read_night(Path(file), problems)
    table = table_for(night, problems, system or options.system)
    return kit_for(night, options, problems), table


def _stem(file: File | None, command: str) -> str:
    return command if file is None else f"{Path(file).stem}-{command}"


def _card_part(kit: Kit, table: Table) -> Part:
    from frayprint.sheets.cards.written import written_cards

    cards = [card for system in table.in_use for card in written_cards(kit, system.name, system.rules)]
    cards.sort(key=lambda card: card.emblem is not None)
    credit = "; ".join(kit.words.get(f"credit.{system.name}", "") for system in table.in_use)
    noun = "action and hero card" if any(card.emblem for card in cards) else "action card"
    return deck(kit, cards, kit.words("cards.title"), noun, credit)


def _monster_part(kit: Kit, table: Table) -> Part:
    return deck(kit, monster_cards(kit, table.glossers(kit)), kit.words("cards.monsters"), "monster card")


def night_parts(kit: Kit, table: Table) -> list[Part]:
    sheets = [part for system in table.in_use for part in system.parts(kit, is_whole_night=True)]
    return [*sheets, _card_part(kit, table), _monster_part(kit, table)]


def build(file: File, **options: Any) -> Result:
    """One PDF with all that the night needs."""
    kit, table = opened(file, Options(**options))
    return printed(kit, night_parts(kit, table), Path(file).stem)


def _sheets(command: str, system: str, file: File | None, options: Options) -> Result:
    kit, table = opened(file, options, system)
    parts = table[system].parts(kit, is_whole_night=False)
    return printed(kit, parts, _stem(file, command), kit.night.title or parts[0].pages[0].bookmarks[0].title)


def protocol(file: File | None = None, **options: Any) -> Result:
    """CONFL sheets; with no file, the empty one."""
    return _sheets("protocol", "confl", file, Options(**options))


def board(file: File | None = None, **options: Any) -> Result:
    """A board for each side, and tokens; with no file, the empty ones."""
    return _sheets("board", "board", file, Options(**options))


def cards(file: File | None = None, **options: Any) -> Result:
    """Action cards, and a card for each hero."""
    kit, table = opened(file, Options(**options))
    return printed(kit, [_card_part(kit, table)], _stem(file, "cards"), kit.night.title or kit.words("cards.title"))


def monsters(sources: File | Sequence[File], **options: Any) -> Result:
    """Monster cards from files, folders and names in the bestiary."""
    from frayprint.reading.decks import read_deck

    typed = [str(source) for source in ([sources] if isinstance(sources, File) else sources)]
    asked, problems = Options(**options), Problems()
    night = read_deck(typed, problems)
    # The heroes and fights of a scenario are not printed here, and so are not reviewed.
    table = Table(night, problems)
    if asked.system:
        table.in_use = [] if asked.system == "none" else [table[system_named(asked.system)]]
    kit = kit_for(night, asked, problems)
    stem = _stem(typed[0] if night.title else None, "monsters")
    return printed(kit, [_monster_part(kit, table)], stem, night.title or kit.words("cards.monsters"))
