"""Late night fighting and the CONFL protocol."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.progress import Progress
from frayprint.scenario.creatures import Action
from frayprint.scenario.night import Fight, Night, with_count
from frayprint.systems.base import FigureMarks, Opening, SheetChoices, System
from frayprint.systems.confl.rules import reach
from frayprint.systems.confl.rules.lineup import line_up, takes_place
from frayprint.systems.confl.rules.review import review
from frayprint.systems.confl.settings import ConflSettings
from frayprint.words import Words, join_parts

if TYPE_CHECKING:
    from frayprint.documents.cards.glosses import Gloss
    from frayprint.documents.design import Design
    from frayprint.documents.drawing import Drawing
    from frayprint.documents.parts import Part
    from frayprint.templating.plain import Facts
    from frayprint.typeset.flow import Slab


class _Opening(NamedTuple):
    facts: Facts
    told: list[str]

    def as_json(self) -> Facts:
        return self.facts

    def lines(self) -> list[Message]:
        return [Message("common.text", text=line) for line in self.told]


class _Figure(NamedTuple):
    system: ConflSystem
    name: str
    details: Facts

    def draw(self, design: Design, width: float) -> Slab | None:
        return self.system.drawn(design, self.name, self.details, width)


class ConflSystem(System[ConflSettings]):
    name = "confl"
    settings_model = ConflSettings
    figure_names = ("protocol", "groups")

    @staticmethod
    def is_wanted(night: Night) -> bool:
        return any(hero.class_ for hero in night.heroes)

    def review(self, problems: Problems) -> None:
        review(self.night, self.rules, problems)

    def opening(self, fight: Fight) -> Opening:
        facts = self.report(fight)
        return _Opening(facts, list(self.told(facts)))

    def template_names(self, words: Words) -> Facts:
        from frayprint.systems.confl.template_api import facts

        return facts(self.rules, words, self.night.heroes)

    def template_figure(self, name: str, details: Facts) -> Drawing:
        return _Figure(self, name, details)

    def report(self, fight: Fight) -> Facts:
        lineup = line_up(fight, self.rules)
        posts, rounds = lineup.posts, reach.volley_rounds(fight.encounter, self.rules)
        engaged = [
            hero for hero in lineup.hate_order if hero in lineup.front or hero in lineup.first
        ]
        return {
            "rows": [hero.name for hero in lineup.rows],
            "hate_order": lineup.hate_order,
            "lineup": {
                hero: [post.foe.label for post in posts if post.beside[hero]]
                for hero in engaged
                if lineup.on(hero)
            },
            "back_rank": [post.foe.label for post in posts if post.back],
            "aims": {post.foe.label: hero for post in posts for hero in post.aims},
            "mobs": {
                post.foe.label: {"lineup": dict(post.beside), "back_rank": post.back}
                for post in posts
                if post.foe.entry.mob
            },
            "first_strike": lineup.first,
            "not_placed": [foe.label for foe in fight.foes if not takes_place(foe)],
            "volley_rounds": rounds
            if rounds is None or isinstance(rounds, int)
            else f"{rounds} ÷ {self.rules.volleys.divisor}",
        }

    def told(self, report: Facts) -> Iterator[str]:
        mobs = report["mobs"]
        yield f"Hate order: {', '.join(report['hate_order']) or 'no heroes'}"
        for hero, foes in report["lineup"].items():
            first = {
                "heroes": f"{hero} strikes first",
                "monsters": "the monsters strike first",
            }.get(report["first_strike"][hero])
            names = (
                with_count(foe, mobs[foe]["lineup"][hero]) if foe in mobs else foe for foe in foes
            )
            yield f"  On {hero}: {', '.join(names)} ({first or 'the side on home ground strikes first'})"
        if report["back_rank"]:
            yield "  Back rank: " + ", ".join(
                with_count(foe, mobs[foe]["back_rank"]) if foe in mobs else foe
                for foe in report["back_rank"]
            )
        for hero in dict.fromkeys(report["aims"].values()):
            yield f"  Aiming at {hero}: {', '.join(foe for foe, target in report['aims'].items() if target == hero)}"
        if report["not_placed"]:
            yield f"  Without a place: {', '.join(report['not_placed'])}"
        if report["volley_rounds"] is not None:
            yield f"Volley rounds: {report['volley_rounds']}"

    def parts(self, design: Design, choices: SheetChoices, progress: Progress) -> list[Part]:
        from frayprint.systems.confl.sheets.parts import ConflSheets

        lineups = [line_up(fight, self.rules) for fight in self.night.fights]
        return ConflSheets(design, self.rules, choices, progress).parts(self.night, lineups)

    def gloss(self, words: Words, action: Action) -> Gloss:
        from frayprint.systems.confl.sheets.glosses import gloss

        return gloss(words, self.rules, action)

    def fight_figure(self, words: Words, name: str, fight: Fight, marks: FigureMarks) -> Drawing:
        from frayprint.systems.confl.template_api import ConflApi, opening_fight

        live, lineup = ConflApi(self.rules, words, ()), line_up(fight, self.rules)
        drawn = opening_fight(live, lineup)
        if name == "protocol":
            dots = {
                hero.name: join_parts((*hero.opening_dots, hero.light and "L"))
                for hero in lineup.rows
                if not hero.late
            }
            damage = {foe: notes.split(",") for foe, notes in marks.damage.items()}
            return _Figure(self, name, live.protocol(drawn, dots, damage)["details"])
        loose_first = sorted(drawn["monsters"], key=lambda label: label not in drawn["back"])
        return _Figure(
            self,
            name,
            live.groups(
                drawn, live.area_attack(drawn, marks.area, loose_first)["hit"] if marks.area else ()
            )["details"],
        )

    def drawn(self, design: Design, name: str, figure: Facts, width: float) -> Slab | None:
        from frayprint.systems.confl.sheets import figures

        return (figures.protocol if name == "protocol" else figures.groups)(design, figure, width)
