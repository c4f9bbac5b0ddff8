"""All the names under `confl`."""

from collections.abc import Sequence

from frayprint.scenario.heroes import Hero
from frayprint.systems.confl.rules import hate
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.template_api import figures
from frayprint.systems.confl.template_api.examples import ConflExamples
from frayprint.systems.confl.template_api.heroes import hero_cards, rows_of_heroes
from frayprint.systems.confl.template_api.tables import ConflTables
from frayprint.systems.confl.wording import dot_order
from frayprint.templating.plain import Facts, numbers
from frayprint.words import Words


def template_names(rules: ConflSettings, words: Words, heroes: Sequence[Hero]) -> Facts:
    def translate(topic: str, name: str) -> str:
        return words.get(f"{topic}.{name}", str(name))

    rows = hate.order_rows(heroes, rules)
    tables = ConflTables(rules, words, rows_of_heroes(rows))
    examples = ConflExamples(rules, words)
    return {
        **numbers(rules, words),
        "hate_list": [translate("classes", name) for name in hate.listed_classes(rules)],
        "unlisted_class": translate("classes", rules.unlisted_class),
        "last_ancestries": [translate("peoples", name) for name in rules.last_ancestries],
        "dot_order": dot_order(rules, words),
        "heroes": hero_cards(rows, rules, words),
        "targets": tables.targets,
        "spell_rounds": tables.spell_rounds,
        "volley": tables.volley,
        "deal": tables.deal,
        "areas_table": tables.areas_table,
        "volleys_table": tables.volleys_table,
        "terrains_table": tables.terrains_table,
        "mobbing_table": tables.mobbing_table,
        "rows_table": tables.rows_table,
        "hate_order": examples.hate_order,
        "area_attack": examples.area_attack,
        "chase_example": examples.chase_example,
        "fight": figures.fight,
        "protocol": figures.protocol,
        "groups": figures.groups,
    }
