"""The marks within a line that CommonMark does not have. Each must be unlike any prose."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

from markdown_it.helpers import parseLinkLabel
from markdown_it.rules_inline import StateInline

from frayprint.documents.markdown.html_tags import TAG, HtmlElement
from frayprint.documents.markdown.looks import Look, read_injection, read_look
from frayprint.documents.markdown.nodes import Node, text_node
from frayprint.documents.markdown.rules import element_node, injection_node, push_node, reading_of
from frayprint.patterns import Pattern, lazy_pattern
from frayprint.templating.brew_braces import BREW_LOOK
from frayprint.templating.marks import BREW_OPENING

BREW_SPAN = "{{span"
# What a rule may start with. Other text is passed over in one step. The search is several times
# quicker for starting with one set of characters, of which four are then looked at more closely.
MARKUP = lazy_pattern(
    rf"""
    [\n*_`\[\]\\<&^~{{}}{BREW_OPENING}!$=:]
    (?: (?<![!$=:]) | (?<=[!$])\[ | (?<==)= | (?<=:)[A-Za-z]\w+: )
    """,
    re.VERBOSE,
)

# The lengths are bounded, so that a text of nothing but opening marks is still read quickly.
_HIGHLIGHT = lazy_pattern(r"(?<![\w=])==(?![\s=>])((?:[^=]|=(?!=)){1,2000}+)(?<![\s<])==(?!=)")
_BREW_LOWERED = lazy_pattern(r"\^\^(?=\w)([^\n^]{1,200}+)(?<!\s)\^\^")
_RAISED = lazy_pattern(r"\^(?!_)([-+−]?[\w†‡*.,®™]{1,40}+)\^(?![\w(])")
_BREW_RAISED = lazy_pattern(r"\^(?![\s\[_])([^\n^]{1,200}+)(?<!\s)\^(?!\d)")
_LOWERED = lazy_pattern(r"(?<=[^\W\d])~(\w{1,10}+)~(?!~)")
_STRUCK = lazy_pattern(r"(?<![\w~/])~(?=[^\W_])([^\n~]{1,200}+)(?<![\s/(–-])~(?![\w~])")
_TIMES = lazy_pattern(r"(?<=[\d)])\*(?=\d|[dDtT]\d|\(\d)")
# No link has brackets this deep, and the search for one's end is slow.
_OPEN_BRACKETS = lazy_pattern(r"\[(?=(?:[^\[\]]{0,200}+\[){5})")
_WIKI_LINK = lazy_pattern(r"(!?)\[\[(?!\s*\])([^\[\]\n]{1,500}+)\]\](?!\()")
_FOOTNOTE = lazy_pattern(r"\[\^([^\s\[\]]{1,100}+)\](?!\()")
_FIELD = lazy_pattern(r"\[([\w -]{1,60}+):: *+([^\[\]\n]{1,500}+)\](?!\()")
_BREW_SPAN = lazy_pattern(rf"{BREW_OPENING}({BREW_LOOK}) *")
_INJECTION = lazy_pattern(r"(?<!\{)\{[^{}\n]{1,500}+\}")
# Homebrewery's, and those of Obsidian's Iconize.
_ICON = lazy_pattern(r":(?:df_(d\d+)\w*|(?:fa[srb]|df|ei|gi)_\w+|(?:Fa[srb]|Ri|Li|Ra|Ti)[A-Z]\w+):")
_EMOJI = lazy_pattern(r"(?<![\w:]):([a-z][a-z_]{2,40}):(?!\w)")
# A command of Obsidian's Templater, or the first line of a web page.
_INSTRUCTION = lazy_pattern(r"<%[*_-]? *(?:await +)?tp\.[^%]{1,500}+%>|(?i:<!doctype html>)")
FIRST_PICTOGRAM = "\u2600"

_Rule = Callable[[StateInline, bool], bool]


def plain_text(state: StateInline, silent: bool) -> bool:
    found = MARKUP.search(state.src, state.pos, state.posMax)
    end = found.start() if found else state.posMax
    if end == state.pos:
        return False
    if not silent:
        state.append_pending(state.src[state.pos : end])
    state.pos = end
    return True


def dialect_mark(state: StateInline, silent: bool) -> bool:
    return any(rule(state, silent) for rule in _RULES.get(state.src[state.pos], ()))


def _match(pattern: Pattern, state: StateInline) -> re.Match[str] | None:
    return pattern.match(state.src, state.pos, state.posMax)


def _take(state: StateInline, silent: bool, end: int, node: Node) -> bool:
    if not silent:
        push_node(state, node)
    state.pos = end
    return True


def _enclose(state: StateInline, type: str, start: int, end: int) -> None:
    outer_end = state.posMax
    state.pos, state.posMax = start, end
    state.push(f"{type}_open", type, 1)
    state.md.inline.tokenize(state)
    state.push(f"{type}_close", type, -1)
    state.posMax = outer_end


def _pair(type: str, pattern: Pattern, only_in_brew: bool = False) -> _Rule:
    def rule(state: StateInline, silent: bool) -> bool:
        # In a link's label, the search for its end must see every bracket.
        found = None if silent else _match(pattern, state)
        if not found or (only_in_brew and not reading_of(state).is_brew):
            return False
        _enclose(state, type, *found.span(1))
        state.pos = found.end()
        return True

    return rule


def _as_text(pattern: Pattern) -> _Rule:
    def rule(state: StateInline, silent: bool) -> bool:
        found = _match(pattern, state)
        if not found:
            return False
        if not silent:
            state.append_pending(found[0])
        state.pos = found.end()
        return True

    return rule


def _wiki_link(state: StateInline, silent: bool) -> bool:
    found = None if silent else _match(_WIKI_LINK, state)
    if not found:
        return False
    target, _, label = found[2].partition("|")
    node = Node("wiki_embed" if found[1] else "wiki_link", target=target.strip(" \\"), label=label)
    node.markup = found[0]
    return _take(state, silent, found.end(), node)


def _footnote_mark(state: StateInline, silent: bool) -> bool:
    found = _match(_FOOTNOTE, state)
    if not found or silent:
        return False
    node = Node("footnote_ref")
    node.meta = {"label": found[1]}
    return _take(state, silent, found.end(), node)


def _footnote_in_line(state: StateInline, silent: bool) -> bool:
    if silent or not state.src.startswith("^[", state.pos):
        return False
    if _OPEN_BRACKETS.match(state.src, state.pos + 1):
        return False
    end = parseLinkLabel(state, state.pos + 1)
    if end <= state.pos + len("^["):
        return False
    _enclose(state, "footnote_ref", state.pos + len("^["), end)
    state.pos = end + 1
    return True


def _field(state: StateInline, silent: bool) -> bool:
    """Dataview's `[key:: value]`."""
    found = None if silent else _match(_FIELD, state)
    return bool(found and _take(state, silent, found.end(), text_node(f"{found[1]}: {found[2]}")))


def _tag(state: StateInline, silent: bool) -> bool:
    found = _match(TAG, state) if "tags" in state.env else None
    element = found and state.env["tags"].element(found[0])
    return bool(found and element and _take(state, silent, found.end(), element_node(element)))


def _brew_span(state: StateInline, silent: bool) -> bool:
    found = _match(_BREW_SPAN, state)
    assert found
    typed = found[0].strip()
    look = read_look(found[1], typed) or Look((), {}, "", typed)
    return _take(state, silent, found.end(), element_node(HtmlElement(BREW_SPAN, look)))


def _brew_span_end(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("}}", state.pos, state.posMax) or not reading_of(state).is_brew:
        return False
    end = HtmlElement(BREW_SPAN, Look((), {}, "", "}}"), is_end=True)
    return _take(state, silent, state.pos + len("}}"), element_node(end))


def _injection(state: StateInline, silent: bool) -> bool:
    found = None if silent else _match(_INJECTION, state)
    if not found:
        return False
    last = state.tokens[-1] if state.tokens and not state.pending.strip(" ") else None
    follows_picture = bool(
        last and (last.type == "image" or state.src.endswith("]]", 0, state.pos))
    )
    is_attached = bool(last and not state.pending)
    is_expected = (follows_picture and is_attached) or bool(last and reading_of(state).is_brew)
    look = read_injection(found[0], is_expected or (follows_picture and "full-page" in found[0]))
    return bool(look and _take(state, silent, found.end(), injection_node(look)))


def _icon(state: StateInline, silent: bool) -> bool:
    found = None if silent else _match(_ICON, state)
    if not found:
        return False
    if not found[1]:
        reading_of(state).leave_out(found[0])
    return _take(state, silent, found.end(), text_node(found[1] or ""))


def _emoji(state: StateInline, silent: bool) -> bool:
    """Those of GitHub's names that are Unicode's too, such as `:crossed_swords:`."""
    found = None if silent else _match(_EMOJI, state)
    if not found:
        return False
    for ending in ("", " sign"):
        with suppress(KeyError):
            symbol = unicodedata.lookup(found[1].replace("_", " ") + ending)
            if symbol >= FIRST_PICTOGRAM and unicodedata.category(symbol[0]) == "So":
                return _take(state, silent, found.end(), text_node(symbol))
    return False


def _instruction(state: StateInline, silent: bool) -> bool:
    found = None if silent else _match(_INSTRUCTION, state)
    if not found:
        return False
    reading_of(state).leave_out(found[0])
    return _take(state, silent, found.end(), text_node(""))


_RULES: dict[str, tuple[_Rule, ...]] = {
    "=": (_pair("mark", _HIGHLIGHT),),
    "^": (
        _footnote_in_line,
        _pair("sub", _BREW_LOWERED),
        _pair("sup", _RAISED),
        _pair("sup", _BREW_RAISED, only_in_brew=True),
    ),
    "~": (_pair("sub", _LOWERED), _pair("s", _STRUCK)),
    "*": (_as_text(_TIMES),),
    "[": (_wiki_link, _footnote_mark, _field, _as_text(_OPEN_BRACKETS)),
    "!": (_wiki_link,),
    "<": (_tag, _instruction),
    BREW_OPENING: (_brew_span,),
    "}": (_brew_span_end,),
    "{": (_injection,),
    ":": (_icon, _emoji),
}
