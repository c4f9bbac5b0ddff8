"""The keys of the front matter that are the writer's own, and whether anything uses them."""

import re
from collections.abc import Iterable

from frayprint.yamltree import fold

# Properties that Obsidian, its common plug-ins, Homebrewery and site builders keep in a note.
_OF_OTHER_TOOLS = frozenset(
    fold(key)
    for key in """
    tags tag aliases alias cssclasses cssclass publish permalink description image banner date
    created modified updated id uid type status category categories draft layout slug source up
    related statblock obsidianUIMode renderer theme systems parent grand_parent nav_order
    nav_exclude has_children search_exclude redirect_from
    """.split()  # noqa: SIM905
)
_TEMPLATE_TAG = re.compile(r"\{[{%]((?:(?!\{[{%]|[%}]\}).)*)[%}]\}", re.S)
# Neither what is in quotes nor what follows a full stop is a variable.
_QUOTED_OR_NAME = re.compile(r""""[^"\n]*"|'[^'\n]*'|(?<![.\w])(\w+)\b(?!=[^=])""")


def names_used(texts: Iterable[str]) -> set[str]:
    """Every word within a template's braces that may be a variable."""
    tags = (tag for text in texts for tag in _TEMPLATE_TAG.findall(text))
    return {name for tag in tags for name in _QUOTED_OR_NAME.findall(tag)}


def is_other_tools(key: str) -> bool:
    return fold(key) in _OF_OTHER_TOOLS
