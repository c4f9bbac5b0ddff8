"""Lists of spells' names, where a comma inside brackets parts nothing."""

import re

from frayprint.yamltree import place_of, with_place

_NAME = re.compile(r"(?:[^,;()]|\([^()]*\)|[()])+")


def split_names(text: str) -> list[str]:
    names = [name.strip() for name in _NAME.findall(text) if name.strip()]
    return [text] if len(names) == 1 else names


def join_open_brackets(typed: object) -> object:
    """Puts together again what YAML has split at a comma inside brackets."""
    if not isinstance(typed, list):
        return typed
    items: list[object] = []
    for item in typed:
        last = items[-1] if items else None
        if isinstance(last, str) and isinstance(item, str) and last.count("(") > last.count(")"):
            items[-1] = with_place(f"{last}, {item}", place_of(last))
        else:
            items.append(item)
    return typed if len(items) == len(typed) else items
