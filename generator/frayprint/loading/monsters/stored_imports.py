"""Words for the monsters that an earlier release's `import` copied from the bestiary.

Such a file has the figures of a trait such as Pack Tactics, but not what it does.
"""

from frayprint.diagnostics.problems import Problems
from frayprint.loading.monsters.spell_shelf import find_record
from frayprint.loading.stock import read_record
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import bare_name
from frayprint.scenario.editions import DEFAULT_EDITION, srd_of
from frayprint.scenario.monsters import Monster


def with_bestiary_prose(monster: Monster) -> Monster:
    is_copy = monster.srd == srd_of(DEFAULT_EDITION) and monster.at().file and not monster.based_on
    record = find_record("monsters", monster.name, DEFAULT_EDITION) if is_copy else None
    ours = read_record(Monster, record, Problems()) if record else None
    if ours is None:
        return monster
    sections = {}
    for section, actions in monster.sections.items():
        namesakes = {bare_name(action.name): action for action in ours.sections[section]}
        if actions:
            sections[section] = tuple(
                _with_prose(action, namesakes.get(bare_name(action.name))) for action in actions
            )
    return monster.changed(**sections)


def _with_prose(action: Action, ours: Action | None) -> Action:
    has_words = action.text or action.also or action.trigger
    if ours is None or has_words or not (ours.also or ours.trigger):
        return action
    return action.changed(trigger=ours.trigger, also=ours.also, brief=ours.brief)
