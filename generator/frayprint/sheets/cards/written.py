"""The cards that a system's template writes: its rules, and one for each hero."""

from collections.abc import Iterator, Sequence
from typing import Any

from frayprint.layout.flow import Slab, paragraph, spaced
from frayprint.live.plain import Facts
from frayprint.live.sandbox import PLACEHOLDER
from frayprint.problems import Place, advice, quoted
from frayprint.sheets.cards.face import Card, Fit
from frayprint.sheets.emblems import emblems
from frayprint.sheets.kit import Kit
from frayprint.sheets.prose import Look, Prose, parsed
from frayprint.sheets.templates import find_template, rendered, source_of

# What a card's head has room for.
LONGEST = {"title": 120, "kicker": 260, "badge": 8, "unit": 14}


def _card(kit: Kit, system: str, start: Facts, markdown: str, values: Sequence[Any]) -> Card:
    place = Place(*start["place"])
    hero = next((hero for hero in kit.night.heroes if hero.name == start["hero"]), None)
    colour = start["colour"] or (system if system in kit.theme.colours else "ink")
    if colour not in kit.theme.colours:
        raise kit.problems.fatal(
            place, f"{quoted(colour)} is not a colour of the theme. {advice(colour, kit.theme.colours)}"
        )
    for key, most in LONGEST.items():
        if len(start[key]) > most:
            raise kit.problems.fatal(
                place, f"a card's {key} has room for {most} characters. Move the rest into its text."
            )
    emblem = emblems(kit)[hero.name] if hero else None
    colour = emblem.colour if emblem and not start["colour"] else colour
    nodes = parsed(markdown, place, kit.problems)
    saying = nodes.pop() if nodes and nodes[-1].type == "blockquote" else None

    def refuse(embed: Facts, _: float) -> list[Slab]:
        raise kit.problems.fatal(
            Place(*embed["place"]) if "place" in embed else place, "a card holds text and tables only."
        )

    def prose(fit: Fit) -> Prose:
        return Prose(kit, Look(fit.size, fit.leading, colour, [fit.size + 0.8]), values, refuse)

    def foot(width: float, fit: Fit) -> list[Slab]:
        assert saying
        title = paragraph([(kit.words("cards.say"), kit.style(6.5, "bold", colour))], width, gap=1.5, keep=True)
        return title + spaced(prose(fit).blocks(saying.children, width), 0.2)

    return Card(
        *(start[key] for key in ("id", "title", "kicker", "badge", "unit")),
        colour=colour,
        body=lambda width, fit: prose(fit).blocks(nodes, width),
        foot=foot if saying else None,
        srd=bool(hero and hero.srd),
        emblem=emblem,
    )  # type: ignore[misc]


def written_cards(kit: Kit, system: str, rules: Any) -> Iterator[Card]:
    path = find_template(kit, "cards", system)
    markdown, values, *_ = rendered(kit, path, source_of(kit, path), {system: rules}, {})
    marks = [
        found
        for found in PLACEHOLDER.finditer(markdown)
        if isinstance(value := values[int(found[1])], dict) and value["embed"] == "new_card"
    ]
    if not marks or markdown[: marks[0].start()].strip():
        raise kit.problems.fatal(Place(str(path), 1, 1), "a card template must start with {{ new_card(…) }}.")
    for mark, end in zip(marks, [*(later.start() for later in marks[1:]), len(markdown)], strict=True):
        yield _card(kit, system, values[int(mark[1])], markdown[mark.end() : end], values)
