"""Late night fighting and the CONFL protocol."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from frayprint.rules.confl import reach
from frayprint.rules.confl.lineup import line_up, takes_place
from frayprint.rules.confl.numbers import Rules
from frayprint.rules.confl.review import review
from frayprint.scenario.night import Fight, Night, times
from frayprint.systems.base import Facts, System, assigned
from frayprint.words import joined

if TYPE_CHECKING:
    from frayprint.layout.flow import Slab
    from frayprint.sheets.cards.monster import Glosser
    from frayprint.sheets.kit import Kit, Part


class Confl(System):
    name = "confl"
    rules_model = Rules
    figures = ("protocol", "groups")

    @staticmethod
    def is_wanted(night: Night) -> bool:
        return any(hero.class_ for hero in night.heroes)

    def review(self) -> None:
        review(self.night, self.rules, self.problems)

    def report(self, fight: Fight) -> Facts:
        lineup = line_up(fight, self.rules)
        posts, rounds = lineup.posts, reach.volley_rounds(fight.encounter, self.rules)
        engaged = [hero for hero in lineup.hate_order if hero in lineup.front or hero in lineup.first]
        return {
            "rows": [hero.name for hero in lineup.rows],
            "hate_order": lineup.hate_order,
            "lineup": {
                hero: [post.foe.label for post in posts if post.beside[hero]] for hero in engaged if lineup.on(hero)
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
            first = {"heroes": f"{hero} strikes first", "monsters": "the monsters strike first"}.get(
                report["first_strike"][hero]
            )
            names = (times(foe, mobs[foe]["lineup"][hero]) if foe in mobs else foe for foe in foes)
            yield f"  On {hero}: {', '.join(names)} ({first or 'the side on home ground strikes first'})"
        if report["back_rank"]:
            yield "  Back rank: " + ", ".join(
                times(foe, mobs[foe]["back_rank"]) if foe in mobs else foe for foe in report["back_rank"]
            )
        for hero in dict.fromkeys(report["aims"].values()):
            yield f"  Aiming at {hero}: {', '.join(foe for foe, target in report['aims'].items() if target == hero)}"
        if report["not_placed"]:
            yield f"  Without a place: {', '.join(report['not_placed'])}"
        if report["volley_rounds"] is not None:
            yield f"Volley rounds: {report['volley_rounds']}"

    def parts(self, kit: "Kit", is_whole_night: bool) -> "list[Part]":
        from frayprint.sheets.confl import parts

        return (parts.for_the_night if is_whole_night else parts.alone)(kit, self.rules)

    def glossers(self, kit: "Kit") -> "list[Glosser]":
        from frayprint.sheets.confl.glosses import gloss

        return [partial(gloss, kit.words, self.rules)]

    def fight_figure(self, kit: "Kit", name: str, fight: Fight) -> Facts:
        from frayprint.live.confl import Live, opening_fight

        live, lineup, options = Live(self.rules, kit.words, ()), line_up(fight, self.rules), kit.options
        drawn = opening_fight(live, lineup)
        if name == "protocol":
            dots = {
                hero.name: joined((*hero.opening_dots, hero.light and "L")) for hero in lineup.rows if not hero.late
            }
            damage = {foe: notes.split(",") for foe, notes in assigned("damage", options.damage).items()}
            return live.protocol(drawn, dots, damage)
        loose_first = sorted(drawn["monsters"], key=lambda label: label not in drawn["back"])
        return live.groups(drawn, live.area_attack(drawn, options.area, loose_first)["hit"] if options.area else ())

    def drawn(self, kit: "Kit", figure: Facts, width: float) -> "Slab | None":
        from frayprint.sheets.confl import figures

        return (figures.protocol if figure["name"] == "protocol" else figures.groups)(kit, figure, width)
