"""Lays one mapping over another: a record over its base, or a user's file over ours."""

from collections.abc import Callable, Mapping

from frayprint.yamltree.nodes import Pairs, Scalar, fold, place_of

# Given some keys, finds each folded spelling of them with the key that it means.
SpellingsOf = Callable[[tuple[str, ...]], Mapping[str, str]]


class UsualKey(Scalar):
    """A key in its usual spelling, which remembers how it was typed."""

    typed = ""


def typed_spelling(key: str) -> str:
    return key.typed if isinstance(key, UsualKey) else key


def is_empty(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip() in ("", "~", "null"))


def overlay(
    lower: Mapping[str, object],
    upper: Mapping[str, object],
    *,
    is_nested: bool = False,
    spellings_of: SpellingsOf | None = None,
) -> Pairs:
    """The pairs of `lower` in their order, replaced by those of `upper`, whose new keys come last.

    With `is_nested`, two mappings under one key are laid over each other in turn, and a key that
    is left empty changes nothing. With `spellings_of`, `upper` may spell the keys in other ways.
    """
    known = spellings_of(tuple(lower)) if spellings_of else {}
    pairs = {key: (key, value) for key, value in lower.items()}
    first_spellings: dict[str, str] = {}
    for spelling, value in upper.items():
        key = known.get(fold(spelling), spelling) if known else spelling
        first = first_spellings.setdefault(key, spelling)
        if first != spelling:
            # One key in two spellings: both are kept, for the reader to report.
            pairs.pop(key, None)
            pairs |= {first: (first, upper[first]), spelling: (spelling, value)}
            continue
        below = lower.get(key)
        if is_nested and isinstance(below, dict) and isinstance(value, dict):
            value = overlay(below, value, is_nested=True, spellings_of=spellings_of)
        elif is_nested and is_empty(value) and key in lower:
            continue
        pairs[key] = (_usual_key(key, spelling), value)
    merged = Pairs(pairs.values())
    merged.place = place_of(upper, place_of(lower))
    return merged


def _usual_key(key: str, spelling: str) -> str:
    if key == spelling:
        return spelling
    usual = UsualKey(key)
    usual.typed = spelling
    usual.place = place_of(spelling)
    return usual
