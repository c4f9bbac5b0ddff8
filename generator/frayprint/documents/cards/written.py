"""The cards that a system's template writes: its rules, and one for each hero."""

from collections.abc import Iterator, Sequence
from typing import Any

from frayprint.diagnostics.english import advice, quoted
from frayprint.documents.cards.face import Card, Fit
from frayprint.documents.design import Design
from frayprint.documents.emblems import emblems
from frayprint.documents.prose import Look, Prose, parsed
from frayprint.documents.templates import find_template, rendered, source_of
from frayprint.templating.plain import Facts
from frayprint.templating.sandbox import PLACEHOLDER
from frayprint.typeset.flow import Slab, paragraph, with_gap
from frayprint.yamltree import Place

# What a card's head has room for.
LONGEST = {"title": 120, "kicker": 260, "badge": 8, "unit": 14}


def _card(design: Design, system: str, start: Facts, markdown: str, values: Sequence[Any]) -> Card:
    place = Place(*start["place"])
    hero = next((hero for hero in design.night.heroes if hero.name == start["hero"]), None)
    colour = start["colour"] or (system if system in design.theme.colours else "ink")
    if colour not in design.theme.colours:
        raise design.problems.fatal(
            place,
            f"{quoted(colour)} is not a colour of the theme. {advice(colour, design.theme.colours)}",
        )
    for key, most in LONGEST.items():
        if len(start[key]) > most:
            raise design.problems.fatal(
                place,
                f"a card's {key} has room for {most} characters. Move the rest into its text.",
            )
    emblem = emblems(design, design.night.heroes)[hero.name] if hero else None
    colour = emblem.colour if emblem and not start["colour"] else colour
    nodes = parsed(markdown, place, design.problems)
    saying = nodes.pop() if nodes and nodes[-1].type == "blockquote" else None

    def refuse(embed: Facts, _: float) -> list[Slab]:
        raise design.problems.fatal(
            Place(*embed["place"]) if "place" in embed else place,
            "a card holds text and tables only.",
        )

    def prose(fit: Fit) -> Prose:
        return Prose(design, Look(fit.size, fit.leading, colour, [fit.size + 0.8]), values, refuse)

    def foot(width: float, fit: Fit) -> list[Slab]:
        assert saying
        title = paragraph(
            [(design.words("cards.say"), design.style(6.5, "bold", colour))],
            width,
            gap=1.5,
            keep=True,
        )
        return title + with_gap(prose(fit).blocks(saying.children, width), 0.2)

    return Card(
        *(start[key] for key in ("id", "title", "kicker", "badge", "unit")),
        colour=colour,
        body=lambda width, fit: prose(fit).blocks(nodes, width),
        foot=foot if saying else None,
        srd=bool(hero and hero.srd),
        emblem=emblem,
    )  # type: ignore[misc]


def written_cards(design: Design, system: str, names: Facts) -> Iterator[Card]:
    path = find_template(design, "cards", system)
    markdown, values, *_ = rendered(design, path, source_of(design, path), {system: names}, {})
    marks = [
        found
        for found in PLACEHOLDER.finditer(markdown)
        if isinstance(value := values[int(found[1])], dict) and value["embed"] == "new_card"
    ]
    if not marks or markdown[: marks[0].start()].strip():
        raise design.problems.fatal(
            Place(str(path), 1, 1), "a card template must start with {{ new_card(…) }}."
        )
    for mark, end in zip(
        marks, [*(later.start() for later in marks[1:]), len(markdown)], strict=True
    ):
        yield _card(design, system, values[int(mark[1])], markdown[mark.end() : end], values)
