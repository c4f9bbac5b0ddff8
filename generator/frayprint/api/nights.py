"""The jobs that print from a scenario, and monster cards from anything."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from frayprint.api.card_parts import action_card_part, monster_card_part
from frayprint.api.checking import system_named, table_for
from frayprint.api.printing import kit_for, printed
from frayprint.api.result import Result
from frayprint.diagnostics.problems import Problems
from frayprint.documents.cards.cardstock import Cardstock
from frayprint.documents.design import Design
from frayprint.documents.parts import Part
from frayprint.loading.nights import read_night
from frayprint.options import Options
from frayprint.progress import Progress
from frayprint.scenario.night import Night
from frayprint.systems.base import SheetChoices
from frayprint.systems.choosing import NightSystems, choose_systems
from frayprint.systems.registry import SYSTEM_NAMES
from frayprint.typeset.page import Size

File = Path | str


def opened(
    file: File | None, options: Options, system: str | None = None
) -> tuple[Design, NightSystems]:
    problems = Problems()
    night = Night(systems=SYSTEM_NAMES) if file is None else read_night(Path(file), problems)
    table = table_for(night, problems, system or options.system)
    return kit_for(night, options, problems), table


def _stem(file: File | None, command: str) -> str:
    return command if file is None else f"{Path(file).stem}-{command}"


def _stock(options: Options) -> Cardstock:
    return Cardstock(Size(*options.card), options.backs, options.drift, options.bleed)


def _card_part(design: Design, table: NightSystems) -> Part:
    return action_card_part(
        design,
        table,
        _stock(design.options),
        design.options.folder,
        design.problems,
        Progress(design.options.progress),
    )


def _monster_part(design: Design, table: NightSystems) -> Part:
    return monster_card_part(
        design, table, _stock(design.options), design.problems, Progress(design.options.progress)
    )


def _parts(design: Design, system: Any, is_whole_night: bool) -> Any:
    o = design.options
    return system.parts(
        design,
        SheetChoices(is_whole_night, o.blank, o.chase, o.copies, o.size),
        Progress(o.progress),
    )


def night_parts(design: Design, table: NightSystems) -> list[Part]:
    sheets = [part for system in table.in_use for part in _parts(design, system, True)]
    return [*sheets, _card_part(design, table), _monster_part(design, table)]


def build(file: File, **options: Any) -> Result:
    """One PDF with all that the night needs."""
    design, table = opened(file, Options(**options))
    return printed(design, night_parts(design, table), Path(file).stem)


def _sheets(command: str, system: str, file: File | None, options: Options) -> Result:
    design, table = opened(file, options, system)
    parts = _parts(design, table.named(system), False)
    return printed(
        design,
        parts,
        _stem(file, command),
        design.night.title or parts[0].pages[0].bookmarks[0].title,
    )


def protocol(file: File | None = None, **options: Any) -> Result:
    """CONFL sheets; with no file, the empty one."""
    return _sheets("protocol", "confl", file, Options(**options))


def board(file: File | None = None, **options: Any) -> Result:
    """A board for each side, and tokens; with no file, the empty ones."""
    return _sheets("board", "board", file, Options(**options))


def cards(file: File | None = None, **options: Any) -> Result:
    """Action cards, and a card for each hero."""
    design, table = opened(file, Options(**options))
    return printed(
        design,
        [_card_part(design, table)],
        _stem(file, "cards"),
        design.night.title or design.words("cards.title"),
    )


def monsters(sources: File | Sequence[File], **options: Any) -> Result:
    """Monster cards from files, folders and names in the bestiary."""
    from frayprint.loading.decks import read_deck

    typed = [str(source) for source in ([sources] if isinstance(sources, File) else sources)]
    asked, problems = Options(**options), Problems()
    night = read_deck(typed, problems)
    # The heroes and fights of a scenario are not printed here, and so are not reviewed.
    table = choose_systems(night, problems)
    if asked.system:
        table = table.using() if asked.system == "none" else table.using(system_named(asked.system))
    design = kit_for(night, asked, problems)
    stem = _stem(typed[0] if night.title else None, "monsters")
    return printed(
        design, [_monster_part(design, table)], stem, night.title or design.words("cards.monsters")
    )
