"""What a template knows of the heroes, for their cards."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from frayprint.documents.wording.actions import own_words
from frayprint.documents.wording.actions.spells import caster_words, listed_spells, needs_a_line
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import Move
from frayprint.scenario.heroes import Hero
from frayprint.scenario.spells.spell import Spell
from frayprint.systems.confl.rules.areas import target_limit
from frayprint.systems.confl.rules.escape import count_dashes
from frayprint.systems.confl.rules.lineup import front_rank
from frayprint.systems.confl.rules.volleys import ARMS_LENGTH, attack_range
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.template_api.tables import TableCells, head_cells, range_cells
from frayprint.systems.confl.wording import area_size
from frayprint.templating.plain import Facts, table
from frayprint.words import Words, join_parts, signed

# What an action may state that a hero's tables of areas and volleys do not show.
_BEYOND_TABLES = frozenset(
    {"text", "to_hit", "damage", "dc", "uses", "details", "count", "effects", "recharge"}
    | {"also", "trigger", "targets", "save", "save_damage", "casts", "mastery", "properties"}
)

# So many attacks that reach equally far share one row, which names none of them.
FEWEST_SHARING_A_ROW = 3
TICK_BOX = "☐"

# A table, or an empty list if it would have no rows.
OptionalTable = Facts | list[TableCells]


class HeroFigure(TypedDict):
    name: str
    text: str


class ConflHeroFacts(TypedDict):
    name: str
    calling: str
    ac: int | None
    hp: int | None
    speed: int | None
    rank: Literal["front", "back"]
    light: bool
    row: int
    dashes: int | None
    areas: OptionalTable
    volleys: OptionalTable
    actions: Sequence[object]
    # The attacks that are longer than an arm.
    reaches_in: list[str]
    player: str
    # HP, saves and the like. The GM's notes are never among them.
    figures: list[HeroFigure]
    # A row of boxes to tick for each level of spell slots.
    slots: list[HeroFigure]


def rows_of_heroes(rows: Sequence[Hero]) -> list[TableCells]:
    return [
        [number, str(hero.name), join_parts((hero.class_text, hero.ancestry), " · ")]
        for number, hero in enumerate(rows, 1)
    ]


def hero_cards(rows: Sequence[Hero], rules: ConflSettings, words: Words) -> list[ConflHeroFacts]:
    in_front = {hero.name for hero in front_rank(rows)}
    return [
        _hero_card(hero, number, hero.name in in_front, rules, words)
        for number, hero in enumerate(rows, 1)
    ]


def _hero_card(
    hero: Hero, row: int, is_in_front: bool, rules: ConflSettings, words: Words
) -> ConflHeroFacts:
    volleys = _share_equal_rows(_volley_rows(hero, rules, words), words)

    def is_all_in_tables(action: Action) -> bool:
        has_row = bool(action.area) or action.name in volleys
        is_spell = isinstance(action, Spell)
        return has_row and not is_spell and action.model_fields_set.isdisjoint(_BEYOND_TABLES)

    # The card has these among its figures and slots.
    caster_entry = (words("monster.spells"), caster_words(hero.caster_figures, words))
    volleys_head = head_cells(words, "volleys", "reaches", "clean")
    return ConflHeroFacts(
        name=str(hero.name),
        calling=join_parts((hero.class_text, words.term(hero.ancestry)), " · "),
        ac=hero.ac.value if hero.ac else None,
        hp=hero.hp.value if hero.hp else None,
        speed=hero.speed.feet if hero.speed else None,
        rank="front" if is_in_front else "back",
        light=hero.light,
        player=str(hero.player),
        figures=_figures(hero, words),
        slots=_slots(hero),
        row=row,
        dashes=count_dashes(hero, rules),
        areas=_areas_table(hero, rules, words),
        volleys=table([volleys_head, *volleys.values()], "lc") if volleys else [],
        actions=[
            entry
            for entry in own_words(hero, words, is_all_in_tables)
            if (entry["name"], entry["text"]) != caster_entry
        ],
        reaches_in=[
            str(move.name) for move in hero.moves if move.reach and move.reach.feet > ARMS_LENGTH
        ],
    )


def _figures(hero: Hero, words: Words) -> list[HeroFigure]:
    """The armour class is in the card's corner, so it is here only for its remark."""
    attack = hero.caster_figures.attack
    figures = {
        "monster.hp": hero.hp,
        "monster.ac": hero.ac if hero.ac and hero.ac.remark else None,
        "hero_card.spell_dc": hero.caster_figures.dc,
        "hero_card.spell_attack": None if attack is None else signed(attack),
        "hero_card.level": None if hero.class_text else hero.level,
        "hero_card.subclass": None if hero.class_text else hero.subclass,
        "hero_card.passive_perception": hero.passive_perception,
        "monster.saves": words.term(hero.saves),
    }
    return [HeroFigure(name=words(key), text=str(value)) for key, value in figures.items() if value]


def _slots(hero: Hero) -> list[HeroFigure]:
    return [
        HeroFigure(name=str(level), text=TICK_BOX * count)
        for level, count in enumerate(hero.caster_figures.slots, 1)
        if count
    ]


def _share_equal_rows(rows: dict[str, TableCells], words: Words) -> dict[str, TableCells]:
    """The commonest reach gets one row, last."""
    reaches = [row[1:] for row in rows.values()]
    commonest = max(reaches, key=reaches.count, default=[])
    if reaches.count(commonest) < FEWEST_SHARING_A_ROW:
        return rows
    unlike = {name: row for name, row in rows.items() if row[1:] != commonest}
    label = words("hero_card.other_ranged" if unlike else "hero_card.all_ranged")
    return {**unlike, label: [label, *commonest]}


def _moves_and_spells(hero: Hero) -> list[Move]:
    spells = filter(needs_a_line, listed_spells(hero))
    return [*hero.moves, *(cast.move for cast in spells)]


def _areas_table(hero: Hero, rules: ConflSettings, words: Words) -> OptionalTable:
    rows: list[TableCells] = [
        [
            move.name,
            area_size(move.area, words),
            target_limit(move.area, move, rules) or words("summary.all_in_range"),
        ]
        for move in _moves_and_spells(hero)
        if move.area
    ]
    return table([head_cells(words, "area", "shape", "targets"), *rows], "llc") if rows else []


def _volley_rows(hero: Hero, rules: ConflSettings, words: Words) -> dict[str, TableCells]:
    """By the name of the attack."""
    rows: dict[str, TableCells] = {}
    for move in _moves_and_spells(hero):
        if volley_range := attack_range(move, rules, is_hero=True):
            rows[move.name] = [move.name, *range_cells(words, volley_range)]
    return rows
