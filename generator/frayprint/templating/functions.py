"""The names that a template can use. Arguments are named as the writer's manual has them."""

from frayprint.templating.job import TemplateJob
from frayprint.templating.plain import Facts, request_embed, table


def names_in_template(job: TemplateJob) -> Facts:
    """Ours come last, so that a writer's variable cannot hide one."""
    functions = {
        "table": table,
        "new_card": new_card,
        "card": card,
        "statblock": statblock,
        "encounter": encounter,
    }
    return {**job.variables, **functions, **job.systems, "language": job.words.language}


def new_card(
    id: object,
    title: object,
    kicker: object = "",
    badge: object = "",
    unit: object = "",
    colour: object = "",
    hero: object = "",
) -> Facts:
    return request_embed(
        "new_card",
        id=_text(id),
        title=_text(title),
        kicker=_text(kicker),
        badge=_text(badge),
        unit=_text(unit),
        colour=_text(colour),
        hero=_text(hero),
    )


def card(*names: object) -> Facts:
    return request_embed("cards", names=[str(name) for name in names])


def statblock(name: object) -> Facts:
    return request_embed("statblock", name=str(name))


def encounter(name: object, sheet: object = False) -> Facts:
    return request_embed("encounter", name=str(name), has_sheet=bool(sheet))


def _text(value: object) -> str:
    return "" if value is None else str(value)
