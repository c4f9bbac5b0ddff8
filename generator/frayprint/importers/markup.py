"""Other tools' marked-up texts, as the words that they show."""

import html
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

WIKI_LINK = re.compile(r"(?P<embed>!?)\[\[(?P<target>[^\[\]\"\n]+)\]\]")

# A text with none of these is plain, and skips the parser.
_MARKUP_SIGN = re.compile(r"[*_`\[<&\\|#>^]|~~|==|%%")
_TAG = re.compile(r"<(?P<closes>/?)(?P<name>[A-Za-z][A-Za-z0-9]*)(?:\s[^<>]*)?/?>")
_LINE_TAGS = {"br", "hr", "p", "para", "div", "ul", "ol", "tr", *(f"h{n}" for n in range(1, 7))}
_RAISED_TAGS = {"sup", "super"}
_STRUCK_TAGS = {"s", "strike", "del"}
# Any other word in angle brackets, such as <name>, is the writer's own.
_SILENT_TAGS = {
    *("a", "abbr", "b", "big", "blockquote", "center", "code", "em", "font", "i", "img", "ins"),
    *("kbd", "link", "mark", "nobr", "small", "span", "strong", "sub", "u"),
    *("details", "summary", "table", "tbody", "thead"),
}
_RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_RAISED_NUMBER = re.compile(r"<(sup|super)>(?P<digits>\d+)</\1>", re.IGNORECASE)

# What Obsidian and its plug-ins add to Markdown, or forgive in it, and what each becomes.
_DIALECT = (
    (re.compile(r"%%.*?%%", re.DOTALL), ""),
    (re.compile(r"==(?=\S)([^=\n]+)=="), r"\1"),
    # The name by which a link finds a paragraph.
    (re.compile(r"^\^[A-Za-z0-9-]+$", re.MULTILINE), ""),
    # How Fantasy Statblocks saves a link.
    (re.compile(r"(<STATBLOCK-(?:WIKI|MARKDOWN)-LINK>)([^<\n]+)\1"), r"[[\2]]"),
    # An address may hold spaces, and one level of brackets.
    (re.compile(r"(\[[^\[\]\n]*\])\((?:[^()\n]|\([^()\n]*\))*\)"), r"\1()"),
    # In 2*3*4 the stars multiply.
    (re.compile(r"(?<=[\d)])\*(?=[\d(])"), r"\\*"),
    # The marks of a callout, a quotation or a heading; of a list; and a table's or a page's rule.
    (re.compile(r"^(?:>(?! ?\d) ?)+(?:\[![\w-]+\][+-]? *)?|^#{1,6} +", re.MULTILINE), ""),
    (re.compile(r"^ *\* +", re.MULTILINE), "- "),
    (re.compile(r"^[|:*_ -]{3,}$\n?", re.MULTILINE), ""),
    (re.compile(r"^\| *(.*[^|\s]) *\| *$", re.MULTILINE), r"\1"),
)
# Emphasis that lacks a space beside it, as in '*Hit:*5', which the parser leaves.
_TIGHT_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|__)(\w[^*_\n]{0,80}[.:] ?)\1")

# The Dice Roller plug-in's `dice: 2d6|options`.
_ROLLER = re.compile(r"dice(?:[+-]|-mod)?: *(?P<formula>[^|]*)(?P<options>.*)")
_ROLLER_TEXT = re.compile(r"\|text\((?P<words>.*)\)")
# Rollers are often followed by the same in plain words: `dice: d20+4` (+4) to hit.
_REPEATED_BONUS = re.compile(r"`dice: *1?d20[^`]*` \(`?([+-]\d+)`?( to hit)?\)")
_REPEATED_FORMULA = re.compile(r"`dice:(?![^`]*text\()[^`]*` \(`([^`]+)`\)")


def strip_markdown(text: object) -> str:
    words = str(text or "")
    if not _MARKUP_SIGN.search(words):
        return words.strip()
    for pattern, replacement in _DIALECT:
        words = pattern.sub(replacement, words)
    words = _REPEATED_BONUS.sub(r"\1\2", WIKI_LINK.sub(link_label, _raise_numbers(words)))
    words = _REPEATED_FORMULA.sub(r"`\1`", words)
    (inline,) = _parser().parseInline(words)
    shown = "".join(_shown(inline.children or []))
    return _close_gaps(_TIGHT_EMPHASIS.sub(r"\2 ", shown))


def strip_tags(text: object) -> str:
    """For a text that has HTML's or ReportLab's tags, but no Markdown."""
    words = _TAG.sub(lambda tag: _tag_shown(tag[0]), _raise_numbers(str(text or "")))
    return html.unescape(words).strip()


def link_label(link: re.Match[str]) -> str:
    """What [[folder/note#heading|label]] shows. An embedded picture shows no words."""
    if link["embed"]:
        return ""
    address, _, label = link["target"].partition("|")
    parts = [part for part in re.split(r"[/\\#]", address) if part and part[0] != "^"]
    last_part = unquote(parts[-1]).removesuffix(".md") if parts else ""
    return label or " ".join(last_part.replace('"', "'").split())


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("strikethrough")


def _shown(tokens: Sequence["Token"]) -> Iterator[str]:
    for token in tokens:
        if token.type == "text":
            yield token.content
        elif token.type == "code_inline":
            yield _code_shown(token.content)
        elif token.type == "html_inline":
            yield _tag_shown(token.content)
        elif token.type in ("softbreak", "hardbreak"):
            yield "\n"
        elif token.type in ("s_open", "s_close"):
            yield _tag_shown("<s>" if token.type == "s_open" else "</s>")


def _tag_shown(typed: str) -> str:
    tag = _TAG.fullmatch(typed)
    if tag is None:
        return "" if typed.startswith("<!--") else typed
    name = tag["name"].lower()
    if name in _LINE_TAGS:
        return "\n"
    if name == "li":
        return "" if tag["closes"] else "\n- "
    if name in ("td", "th"):
        return " " if tag["closes"] else ""
    if name in _STRUCK_TAGS:
        # Brackets set the old words apart from those that hold.
        return ")" if tag["closes"] else "("
    return "" if name in _SILENT_TAGS or name in _RAISED_TAGS else typed


def _raise_numbers(text: str) -> str:
    """So that 10<sup>2</sup> does not become 102."""
    return _RAISED_NUMBER.sub(lambda raised: raised["digits"].translate(_RAISED_DIGITS), text)


def _code_shown(code: str) -> str:
    if code.startswith("pf2:"):
        # The Pathfinder plug-in's sign for what an action costs.
        return f"({code.removeprefix('pf2:').strip()})"
    roller = _ROLLER.fullmatch(code)
    if roller is None:
        return code
    if own_text := _ROLLER_TEXT.search(roller["options"]):
        return own_text["words"]
    return roller["formula"].strip()


def _close_gaps(text: str) -> str:
    lines = (" ".join(filter(None, line.split(" "))) for line in text.split("\n"))
    return "\n".join(lines).strip()
