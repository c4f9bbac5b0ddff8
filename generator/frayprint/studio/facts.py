"""The hate order, the difficulty and the other facts that the forms show beside their fields."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from frayprint.api.loading import LoadedNight
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problem, Problems
from frayprint.scenario.heroes import Hero
from frayprint.scenario.monsters import Monster
from frayprint.scenario.night import HEROES, MONSTERS, Fight, Foe
from frayprint.studio.editing.edits import FormPath
from frayprint.studio.folder import StoredFile
from frayprint.studio.form_paths import FormPaths
from frayprint.studio.problem_list import shown_name
from frayprint.systems.base import Rating
from frayprint.words import join_parts, load_words
from frayprint.yamltree import Place

FormFacts = dict[str, object]
# The columns of the party's table, which an included hero has no fields for.
_HERO_FIGURES = (
    "player",
    "ancestry",
    "profession",
    "ac",
    "hp",
    "passive_perception",
    "dexterity",
    "combat_skill",
    "parry",
    "armour",
    "damage_bonus",
    "rank",
)
_USUAL_SIDES = {HEROES: "heroes", MONSTERS: "monsters"}
_UNKNOWN_ENTRY: FormFacts = {"name": "", "summary": "", "rank": None, "side": None, "mob": False}


class NightFacts:
    def __init__(
        self, stored: StoredFile, paths: FormPaths, language: str, problems: Sequence[Problem]
    ) -> None:
        self._stored = stored
        self._paths = paths
        self._language = language
        self._words = load_words(language, None, Problems())
        self._errors = [problem.place for problem in problems if not problem.is_note]
        self._times_met: Counter[tuple[Place, FormPath]] = Counter()

    def heroes(self, loaded: LoadedNight) -> list[FormFacts]:
        party = loaded.night.party
        present = [hero for hero in party if not hero.absent]
        order = [hero.name for each in loaded.systems.in_use for hero in each.party_order(present)]
        return [
            {
                "name": hero.name,
                "index": self._position(hero.at(), ("heroes",)),
                "from": self._source_of(hero),
                "absent": hero.absent,
                "light": hero.light,
                "place": order.index(hero.name) + 1 if hero.name in order else None,
                "figures": _hero_figures(hero),
            }
            for hero in party
        ]

    def fights(self, loaded: LoadedNight) -> list[FormFacts]:
        return [self._fight(loaded, fight) for fight in loaded.night.fights]

    def includes(self, loaded: LoadedNight) -> list[FormFacts]:
        return [
            {
                "name": included.name,
                "monsters": included.monster_count,
                "heroes": included.hero_count,
                "encounters": len(included.encounter_names),
                "encounter_names": included.encounter_names,
            }
            for included in loaded.night.includes
        ]

    def _position(self, place: Place, within: FormPath) -> int | None:
        """In a list of the form. Aliases share their anchor's place, and are met in turn."""
        positions = self._paths.positions_at(place, within)
        earlier = self._times_met[place, within]
        self._times_met[place, within] += 1
        return positions[min(earlier, len(positions) - 1)] if positions else None

    def _source_of(self, hero: Hero) -> str | None:
        """The name of the included file that has some of the hero's figures."""
        files = (hero.at(key).file for key in hero.origin)
        other = next((file for file in files if file and file != str(self._stored.path)), "")
        return shown_name(other, self._stored)

    def _fight(self, loaded: LoadedNight, fight: Fight) -> FormFacts:
        index = self._position(fight.encounter.at(), ("encounters",))
        systems = loaded.systems.in_use
        ranks = {foe: rank for each in systems for foe, rank in each.opening_ranks(fight).items()}
        rating = next(filter(None, (system.rating(fight) for system in systems)), None)
        is_rated = rating is not None and self._has_all_its_monsters(fight, index)
        return {
            "index": index,
            "number": fight.number,
            "name": fight.name,
            "difficulty": self._difficulty(rating) if rating and is_rated else None,
            "entries": self._entries(fight, index, ranks),
            "setting": [
                f"{label}: {value}"
                for system in systems
                for label, value in system.setting_facts(self._words, fight.encounter)
            ],
        }

    def _has_all_its_monsters(self, fight: Fight, index: int | None) -> bool:
        """Without them all, the difficulty would be too low."""
        found = {id(foe.entry) for foe in fight.foes}
        if len(found) < len(set(map(id, fight.encounter.monsters))):
            return False
        monsters = ("encounters", index, "monsters")
        spots = (spot for place in self._errors for spot in self._paths.spots_at(place))
        return not any(spot.path[: len(monsters)] == monsters for spot in spots)

    def _difficulty(self, rating: Rating) -> FormFacts:
        limit = rating.budgets.get(rating.band, max(rating.budgets.values()))
        code = "previews.within_band" if rating.band in rating.budgets else "previews.over_bands"
        text = Message(code, xp=rating.xp, band=rating.label, limit=limit)
        return {
            "xp": rating.xp,
            "band": rating.band,
            "label": rating.label.in_words(self._language),
            "text": text.in_words(self._language),
            "share": _share_of_gauge(rating),
            "budgets": rating.budgets,
        }

    def _entries(self, fight: Fight, index: int | None, ranks: dict[str, str]) -> list[FormFacts]:
        """One for each line of the form, so a line that could not be read leaves no gap."""
        foes: dict[int, list[Foe]] = defaultdict(list)
        for foe in fight.foes:
            foes[id(foe.entry)].append(foe)
        entries: dict[int, FormFacts] = {}
        for order, entry in enumerate(fight.encounter.monsters):
            own = None if index is None else self._position(entry.at(), _monsters_of(index))
            found = foes[id(entry)]
            facts = self._entry(found, ranks) if found else {**_UNKNOWN_ENTRY, "name": entry.name}
            entries[order if own is None else own] = facts
        return [entries.get(line, _UNKNOWN_ENTRY) for line in range(max(entries, default=-1) + 1)]

    def _entry(self, foes: Sequence[Foe], ranks: dict[str, str]) -> FormFacts:
        foe = foes[0]
        return {
            "name": foe.monster.name,
            "summary": self._summary(foe.monster, _hit_points(foes)),
            "rank": ranks.get(foe.label) or foe.entry.rank,
            "side": _USUAL_SIDES.get(foe.side, foe.side),
            "mob": foe.entry.mob,
            "count": sum(each.number for each in foes),
        }

    def _summary(self, monster: Monster, hit_points: str) -> str:
        skill = monster.combat_skill_as_typed
        is_of_5e = bool(monster.cr)
        figures = {
            "cr": monster.cr,
            "dexterity": None if is_of_5e else monster.dexterity,
            "skill": None if is_of_5e or skill is None else monster.origin.get("combat_skill"),
            "hp" if is_of_5e else "board_hp": hit_points,
        }
        stated = (
            Message(f"previews.{key}", value=value) for key, value in figures.items() if value
        )
        return join_parts((figure.in_words(self._language) for figure in stated), " · ")


def _hit_points(foes: Sequence[Foe]) -> str:
    """'7', or '5–9' where each has its own."""
    each = [hp for foe in foes for hp in foe.each_hp]
    return join_parts(sorted({min(each), max(each)}), "–") if each else ""


def _monsters_of(index: int) -> FormPath:
    return ("encounters", index, "monsters")


def _hero_figures(hero: Hero) -> dict[str, str]:
    typed = {key: hero.origin.get(key) for key in _HERO_FIGURES if key in hero.model_fields_set}
    figures = {key: str(value) for key, value in typed.items() if isinstance(value, str | int)}
    figures |= {"class": " / ".join(hero.class_), "level": str(hero.total_level or "")}
    return {key: text for key, text in figures.items() if text}


def _share_of_gauge(rating: Rating) -> float:
    """From 0 to 1. Each band has an equal stretch, and the last one ends at twice the highest."""
    limits = [0, *rating.budgets.values()]
    stretches = list(pairwise([*limits, 2 * limits[-1]]))
    filled = (min(1, (rating.xp - low) / (high - low)) for low, high in stretches if high > low)
    return round(sum(max(0, share) for share in filled) / len(stretches), 3)
