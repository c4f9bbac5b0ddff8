"""Other tools' marked-up texts, as the words that they show."""

import html
import re

_LINE_BREAK = re.compile(r"<br ?/?>")
_STYLE_TAG = re.compile(r"</?(?:b|i|u|strong|em)>")
# [label](address), where the address may hold one level of brackets.
_LINK = re.compile(r"!?\[(?P<words>[^\[\]\n]*)\]\((?:[^()\n]|\([^()\n]*\))*\)")
# `code`, and the Dice Roller plug-in's `dice: 2d6|options`.
_CODE = re.compile(r"`(?:dice: *)?(?P<words>[^`|\n]*)[^`\n]*`")
_EMPHASIS = re.compile(
    r"""
    (?<![\w*]) (?P<mark> \*{1,3} | _{1,3} )
    (?=[^\s*_]) (?P<words> .{1,400}? ) (?<=[^\s*_])
    (?P=mark) (?![\w*])
    """,
    re.VERBOSE,
)


def strip_markdown(text: object) -> str:
    words = _LINE_BREAK.sub("\n", str(text or ""))
    # Emphasis comes twice, for italics inside bold.
    for pattern in (_LINK, _CODE, _EMPHASIS, _EMPHASIS):
        words = pattern.sub(r"\g<words>", words)
    return words.strip()


def strip_tags(text: object) -> str:
    words = _LINE_BREAK.sub("\n", str(text or ""))
    return html.unescape(_STYLE_TAG.sub("", words)).strip()
