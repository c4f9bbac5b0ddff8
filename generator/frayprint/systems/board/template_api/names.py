"""Every name that a template finds under `board`."""

from collections.abc import Sequence

from frayprint.scenario.heroes import Hero
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.template_api.examples import BoardExamples
from frayprint.systems.board.template_api.heroes import BoardParty
from frayprint.systems.board.template_api.tables import BoardTables
from frayprint.templating.plain import Facts, numbers
from frayprint.words import Words


def template_names(rules: BoardSettings, words: Words, heroes: Sequence[Hero]) -> Facts:
    tables = BoardTables(rules, words)
    examples = BoardExamples(rules, words)
    party = BoardParty(rules, words, heroes)
    return {
        **numbers(rules, words),
        "squares": rules.squares,
        "heroes": party.cards(),
        "actions_of": tables.actions_of,
        "cost": tables.cost,
        "actions_table": tables.actions_table,
        "odds": tables.odds,
        "odds_table": tables.odds_table,
        "start": examples.start,
        "may_defend": examples.may_defend,
        "fighter": examples.fighter,
        "first_exchange": examples.first_exchange,
        "exchange": examples.exchange,
        "hero_odds_table": tables.hero_odds_table,
        "order_table": party.order_table,
        "figure": examples.figure,
    }
