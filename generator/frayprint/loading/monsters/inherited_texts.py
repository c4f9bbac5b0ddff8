"""A monster's `adds` and `removes`: words that join or leave the texts which it inherits."""

from contextlib import suppress

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.patterns import lazy_pattern
from frayprint.scenario import measures
from frayprint.scenario.actions.conditions import condition_named
from frayprint.scenario.actions.parts import CONDITIONS
from frayprint.scenario.monsters import Monster
from frayprint.scenario.values import Amount
from frayprint.words import Term
from frayprint.yamltree import fold

_LISTINGS = ("saves", "skills", "vulnerable", "resistant", "immune", "senses", "languages")
_JOINERS = {
    **dict.fromkeys((*_LISTINGS, "source"), ", "),
    **dict.fromkeys(("size", "type", "alignment"), " "),
    **dict.fromkeys(("description", "legendary_text"), "\n"),
}
# Under "immune", each of these stands for all of its kind.
_KINDS_OF_IMMUNITY = ("damage", "conditions")
_REMARK = lazy_pattern(r" ?\([^()]*\)")
_BETWEEN_ITEMS = lazy_pattern(r"([,;] +)(?![^()]*\))")
_BONUS = lazy_pattern(r" *[-+−]\d+$")


def amend_texts(monster: Monster, problems: Problems) -> Monster:
    """The result has neither key, so that its own heirs do not apply them again."""
    if not monster.adds and not monster.removes:
        return monster
    for key, words in monster.removes.items():
        monster = _amend(monster, key, words, problems, is_added=False)
    for key, words in monster.adds.items():
        monster = _amend(monster, key, words, problems, is_added=True)
    return monster.changed(adds={}, removes={})


def _amend(monster: Monster, key: str, words: str, problems: Problems, is_added: bool) -> Monster:
    field = Monster.key_for(key)
    label = next((label for label in monster.details if fold(label) == fold(key)), key)
    old = getattr(monster, field) if field else monster.details.get(label, "")
    place = monster.at("adds" if is_added else "removes")
    if is_added and isinstance(old, Amount) and _REMARK.fullmatch(words):
        return monster.changed(**{str(field): old._replace(remark=words)})
    if is_added and field == "speed" and old:
        with suppress(InvalidValue):
            return monster.changed(speed=measures.distance(f"{old}, {words}"))
    if field and field not in _JOINERS:
        problems.note(place, Message("loading.figure_not_text", key=key, words=words))
        return monster
    if is_added:
        new = _with(old, words, field)
    elif (new := _without(old, words)) == old and words not in _KINDS_OF_IMMUNITY:
        what = Message("loading.nothing_to_remove", name=monster.name, key=key, words=words)
        problems.note(place, what)
    # The bestiary's words are still to be translated.
    new = Term(new) if isinstance(old, Term) else new
    if field:
        return monster.changed(**{field: new})
    details = {**monster.details, label: new}
    return monster.changed(details={name: text for name, text in details.items() if text})


def _with(old: str, words: str, field: str | None) -> str:
    if _REMARK.fullmatch(words):
        return f"{_REMARK.sub('', old)} {words}".strip()
    if field in ("saves", "skills"):
        # A new bonus takes the place of the old.
        old = _without(old, words)
    return _JOINERS.get(field or "", ", ").join(filter(None, (old, words)))


def _without(old: str, words: str) -> str:
    unwanted = set(map(_item_key, _BETWEEN_ITEMS.split(words)[::2]))
    parts = ["", *_BETWEEN_ITEMS.split(old)]
    kept = [
        joiner + item
        for joiner, item in zip(parts[::2], parts[1::2], strict=True)
        if unwanted.isdisjoint({_item_key(item), _kind_of_immunity(item)})
    ]
    return "".join(kept).lstrip(",; ")


def _item_key(item: str) -> str:
    return fold(_BONUS.sub("", item))


def _kind_of_immunity(item: str) -> str:
    return "conditions" if condition_named(item) in CONDITIONS else "damage"
