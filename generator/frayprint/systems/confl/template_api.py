"""`confl` in a template: the numbers, tables, worked examples and figures of late night fighting."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from frayprint.documents.action_words import own_words
from frayprint.scenario import values
from frayprint.scenario.creatures import Hero
from frayprint.scenario.night import with_count
from frayprint.systems.confl.rules import hate, lineup, reach
from frayprint.systems.confl.settings import ConflSettings
from frayprint.templating.plain import Facts, figure, numbers, one_of, signed, table, whole
from frayprint.words import Words, join_parts

# What an action may state that a hero's tables of areas and volleys do not show.
_BEYOND_TABLES = {
    "text",
    "to_hit",
    "damage",
    "dc",
    "uses",
    "details",
    "count",
    "effects",
    "recharge",
}


def _area(typed: str) -> values.Area:
    try:
        return values.area(str(typed))
    except ValueError as error:
        raise ValueError(f"'{typed}' is no area. {error}") from None


def _dots(typed: str) -> frozenset[str]:
    return frozenset(
        values.dots(rest)
        if (rest := str(typed).upper().replace("F", "").replace("L", "").strip(" ,"))
        else ()
    )


def dot_order(rules: ConflSettings, words: Words) -> list[str]:
    return [words.get(f"dot_order.{dot}", dot.replace("-", "−")) for dot in rules.dot_order]


class ConflApi:
    def __init__(self, rules: ConflSettings, words: Words, heroes: Sequence[Hero]) -> None:
        self.rules, self.words, self.heroes = rules, words, hate.rows(heroes, rules)

    def _head(self, *keys: str) -> list[str]:
        return [self.words(f"tables.{key}") for key in keys]

    def _size(self, area: values.Area) -> str:
        return self.words(f"area.{area.shape}", feet=area.feet)

    def targets(self, area: str) -> int:
        return reach.targets(_area(area), self.rules)

    def areas_table(self, sizes: Sequence[int] = (15, 20, 30, 60, 100)) -> Facts:
        rows = (
            [
                self.words(f"tables.{shape}"),
                *(
                    reach.targets(values.Area(shape, whole(feet, "a size")), self.rules)
                    for feet in sizes
                ),
            ]
            for shape in ("cone", "line", "other")
        )
        return table([[self.words("tables.feet"), *sizes], *rows], "lc")

    def _last(self, rounds: int) -> str:
        return self.words("tables.last", count=rounds) if rounds else "–"

    def volleys_table(self) -> Facts:
        rules, words = self.rules, self.words
        long = rules.volleys.long_spell
        attacks = {
            words("tables.two_handed"): reach.weapon_reach(2, rules),
            words("tables.one_handed"): reach.weapon_reach(1, rules),
            words("tables.long_spell", feet=long): reach.spell_reach(long, rules),
        }
        rows = (
            [name, self._last(span.rounds), self._last(span.clean)]
            for name, span in attacks.items()
        )
        return table([self._head("attack", "reaches", "clean"), *rows], "lc")

    def terrains_table(self) -> Facts:
        words, volleys = self.words, self.rules.volleys
        rows: list[list[object]] = [[words("terrains.dungeon").capitalize(), volleys.underground]]
        for dice, alike in groupby(
            sorted(
                volleys.terrains,
                key=lambda name: (volleys.terrains[name].average, volleys.terrains[name]),
            ),
            volleys.terrains.get,
        ):
            names = ", ".join(words.get(f"terrains.{name}", name) for name in alike)
            rows.append(
                [
                    names[0].upper() + names[1:],
                    words("protocol.rolled", dice=words.dice(str(dice)), divisor=volleys.divisor),
                ]
            )
        return table([self._head("setting", "rounds"), *rows], "lr")

    def spell_rounds(self, feet: int) -> int:
        return reach.spell_reach(whole(feet, "the range", 0, 99999), self.rules).rounds

    def volley(self, hands: int, rounds_left: int) -> str:
        """How a weapon fares: "out" of reach, at "disadvantage" or "normal"."""
        return reach.weapon_reach(whole(hands, "the hands", 1, 2), self.rules).with_left(
            whole(rounds_left, "the rounds")
        )

    def mobbing_table(self, heroes: Sequence[int] = (2, 3, 4, 5)) -> Facts:
        rows = (
            [self.words("tables.each", limit=limit), *(limit * whole(n, "a count") for n in heroes)]
            for limit in self.rules.mobbing
        )
        return table([[self.words("tables.in_front"), *heroes], *rows], "lc")

    def deal(self, monsters: int, heroes: int) -> list[int]:
        return lineup.deal(
            [0] * whole(heroes, "the heroes", 1, 99), whole(monsters, "the monsters"), self.rules
        )

    def hate_order(self, rows: Mapping[str, str]) -> Facts:
        """`rows` has each hero's dots, from the top row down."""
        dotted = [(str(name), _dots(dots)) for name, dots in dict(rows).items()]
        order, counts = (
            hate.hate_order(dotted, self.rules),
            {name: hate.counting_dot(dots) for name, dots in dotted},
        )
        named = (
            name if counts[name] == "rest" else f"{name} ({counts[name].replace('-', '−')})"
            for name in order
        )
        return {"order": order, "story": self.words("examples.hate", order=", ".join(named))}

    def fight(
        self,
        heroes: Sequence[str],
        monsters: Mapping[str, int],
        groups: Sequence[Sequence[str]] = (),
        back: Sequence[str] = (),
    ) -> Facts:
        """`monsters` has each one's starting HP. Whoever is in no group and not in back stands loose in front."""
        found: Facts = {
            "heroes": [str(name) for name in heroes],
            "monsters": {str(name): hp for name, hp in dict(monsters).items()},
        }
        if not found["heroes"] or len(everyone := [*found["heroes"], *found["monsters"]]) > 60:
            raise ValueError(
                "a fight in a figure has at least one hero, and at most 60 combatants."
            )
        found["groups"] = [
            [one_of(name, everyone, "in the fight") for name in group] for group in groups if group
        ]
        found["back"] = [one_of(name, everyone, "in the fight") for name in back]
        standing = [*found["back"], *(name for group in found["groups"] for name in group)]
        if twice := next(
            (name for names in (everyone, standing) for name in names if names.count(name) > 1),
            None,
        ):
            raise ValueError(f"'{twice}' is in the fight twice. Give each one name and one place.")
        return found | {
            "monsters": {
                name: "" if hp is None else str(hp) for name, hp in found["monsters"].items()
            }
        }

    def area_attack(self, fight: Facts, area: str, at: Sequence[str]) -> Facts:
        """`at` names a member of each group, or a loose creature, in the order that the caster takes them."""
        everyone = [*fight["monsters"], *fight["heroes"]]
        aimed = [
            one_of(name, everyone, "in the fight") for name in ([at] if isinstance(at, str) else at)
        ]
        foes = fight["heroes"] if aimed and aimed[0] in fight["heroes"] else fight["monsters"]
        chosen = dict.fromkeys(
            tuple(next((g for g in fight["groups"] if name in g), [name])) for name in aimed
        )
        groups = [sorted(group, key=lambda name: name not in foes) for group in chosen]
        hit = reach.area_hits(groups, self.targets(area))
        while hit and hit[-1] not in foes:
            hit.pop()
        spared = [name for group in groups for name in group if name not in hit]
        story = self.words(
            "examples.area",
            area=self._size(_area(area)),
            count=self.targets(area),
            hit=self.words.listing(hit),
        )
        if spared:
            story += f" {self.words('examples.spared', names=self.words.listing(spared))}"
        return {
            "hit": hit,
            "spared": spared,
            "friends": [name for name in hit if name not in foes],
            "story": story,
        }

    def chase_example(
        self,
        quarry: str,
        hunter: str,
        speeds: Sequence[Sequence[int]],
        start: int | None = None,
        followed: bool = True,
    ) -> Facts:
        """`speeds` has the quarry's and the hunter's speed for each round."""
        total = self.rules.chase.start if start is None else whole(start, "the start", -99)
        story, totals = [], []
        for own, other in speeds:
            gain = reach.escape_points(
                whole(own, "a speed"), whole(other, "a speed"), self.rules, is_followed=followed
            )
            totals.append(total := total + gain)
            figures = {
                "own": own + other * (not followed),
                "other": other,
                "gain": signed(gain),
                "total": str(total).replace("-", "−"),
            }
            story.append(
                self.words(
                    "examples.chase_round" if gain else "examples.chase_even",
                    quarry=quarry,
                    hunter=hunter,
                    **figures,
                )
            )
        may_hide = total >= self.rules.chase.hide
        story.append(
            self.words("examples.may_hide" if may_hide else "examples.may_not_hide", quarry=quarry)
        )
        return {"points": totals, "may_hide": may_hide, "story": " ".join(story)}

    def protocol(
        self,
        fight: Facts,
        dots: Mapping[str, str] | None = None,
        damage: Mapping[str, Any] | None = None,
        caption: str = "",
        wide: bool = False,
    ) -> Facts:
        marks = {
            one_of(name, fight["heroes"], "a hero of the fight"): sorted(
                _dots(typed) | ({"L"} & set(typed.upper()))
            )
            for name, typed in dict(dots or {}).items()
        }
        counted = {
            one_of(name, fight["monsters"], "a monster of the fight"): list(
                map(str, notes if isinstance(notes, list | tuple) else [notes])
            )
            for name, notes in dict(damage or {}).items()
        }
        return figure(
            "confl", "protocol", {"fight": fight, "dots": marks, "damage": counted}, caption, wide
        )

    def groups(
        self, fight: Facts, hit: Sequence[str] = (), caption: str = "", wide: bool = False
    ) -> Facts:
        struck = [
            one_of(name, [*fight["heroes"], *fight["monsters"]], "in the fight") for name in hit
        ]
        return figure("confl", "groups", {"fight": fight, "hit": struck}, caption, wide)

    def rows_table(self) -> Facts:
        rows = (
            [n, hero.name, join_parts((hero.class_text, hero.ancestry), " · ")]
            for n, hero in enumerate(self.heroes, 1)
        )
        return table([["", *self._head("hero", "class")], *rows], "rl")

    def hero(self, hero: Hero) -> Facts:
        words, rules, name = self.words, self.rules, self.words.term
        areas = [
            [move.name, self._size(move.area), reach.targets(move.area, rules)]
            for move in hero.moves
            if move.area
        ]
        spans = {
            move.name: span
            for move in hero.moves
            if (span := reach.volley_reach(move, rules, is_hero=True))
        }
        volleys = [
            [move, self._last(span.rounds), self._last(span.clean)] for move, span in spans.items()
        ]
        return {
            "name": str(hero.name),
            "calling": join_parts((hero.class_text, name(hero.ancestry)), " · "),
            "ac": hero.ac and hero.ac.value,
            "hp": hero.hp and hero.hp.value,
            "speed": hero.speed and hero.speed.feet,
            "rank": "front" if hero in lineup.in_front(self.heroes) else "back",
            "light": hero.light,
            "row": self.heroes.index(hero) + 1,
            "dashes": reach.dashes(hero, rules),
            "areas": areas and table([self._head("area", "shape", "targets"), *areas], "llc"),
            "volleys": volleys
            and table([self._head("volleys", "reaches", "clean"), *volleys], "lc"),
            "actions": own_words(
                hero,
                words,
                lambda a: (
                    bool(a.area or a.name in spans) and not a.model_fields_set & _BEYOND_TABLES
                ),
            ),
            "reaches_in": [
                str(move.name) for move in hero.moves if move.reach and move.reach.feet > 5
            ],
        }


def opening_fight(live: ConflApi, opening: lineup.Lineup) -> Facts:
    """A line-up as a fight to draw. A mob stands on several heroes, so each of its parts is drawn on its own."""
    monsters: dict[str, Any] = {}
    groups = {hero: [hero] for hero in opening.first}
    back = [hero for hero in opening.hate_order if hero not in (*opening.front, *groups)]
    for post in opening.posts:
        for hero, count in (*post.beside.items(), ("", post.back)):
            if count:
                is_parted = hero and count < post.foe.number
                label = with_count(
                    f"{post.foe.label} ({hero})" if is_parted else post.foe.label, count
                )
                monsters[label] = post.foe.monster.hp and post.foe.monster.hp.value
                groups.get(hero, back).append(label)
    return live.fight(
        [hero.name for hero in opening.rows if not hero.late], monsters, list(groups.values()), back
    )


def facts(rules: ConflSettings, words: Words, heroes: Sequence[Hero]) -> Facts:
    live = ConflApi(rules, words, heroes)
    functions = (
        "targets",
        "areas_table",
        "volleys_table",
        "terrains_table",
        "spell_rounds",
        "volley",
        "mobbing_table",
        "deal",
        "hate_order",
        "fight",
        "area_attack",
        "chase_example",
        "protocol",
        "groups",
        "rows_table",
    )
    return {
        **numbers(rules, words),
        "hate_list": [
            words.get(f"classes.{name}", str(name)) for name in hate.listed_classes(rules)
        ],
        "unlisted_class": words.get(f"classes.{rules.unlisted_class}", str(rules.unlisted_class)),
        "last_ancestries": [
            words.get(f"peoples.{name}", str(name)) for name in rules.last_ancestries
        ],
        "dot_order": dot_order(rules, words),
        "heroes": [live.hero(hero) for hero in live.heroes],
        **{name: getattr(live, name) for name in functions},
    }
