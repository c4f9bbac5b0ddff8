"""Tells the name that starts a trait or an action from the words that go on with one."""

import re

from frayprint.importers.text_blocks.lines import SourceLine

# These are set like names, but stand inside an entry.
_INNER_LABEL = re.compile(
    r"""
    (?: hit | miss | hit\ or\ miss | trigger | response | träff | utlösare | misslyckat | lyckat
      | (?:\w+\ )?failures?(?:\ or\ success|\ by\ .*)? | success | half\ damage
      | \w+\ saving\ throw | (?:melee|ranged)\ .*attack(?:\ roll)? | (?:melee|ranged)\ attack\ roll
      | legendary\ action\ uses.* | (?:närstrids|avstånds)(?:attack|anfall) )
    """,
    re.IGNORECASE | re.VERBOSE,
)
SPELL_ROW = re.compile(
    r"(?:at[ -]will|cantrips?|\d\w? ?/ ?(?:day|dag)|\d(?:st|nd|rd|th)[ -]level|level \d|fritt)"
    r"[^:.]{0,30}:",
    re.IGNORECASE,
)
_BARE_NAME = re.compile(
    r"(?P<name>(?P<title>[^\W\d_][^.:!?()]{0,50}?)(?: ?\([^()]{1,90}\))?)"
    r"(?:[.:]|(?P<cry>[!?]))(?: (?P<text>.*))?"
)
_SMALL_WORDS = re.compile("an?|and|at|by|for|from|in|into|of|on|or|the|to|with")
_SENTENCE_OPENERS = re.compile(
    "the|an?|its?|if|on|in|this|that|they|s?he|you|each|any|when|while|otherwise|see"
    "|den|det|de|en|ett|om|på|när|han|hon|vid|se"
)
_MOST_WORDS_IN_TITLE = 7
_MOST_WORDS_IN_HEADING = 4
_MOST_WORDS_IN_LOWER_CASE = 3


def marked_name(line: SourceLine) -> tuple[str, str] | None:
    """The name and the text of '***Bite.*** Melee…'."""
    name = line.lead.rstrip(".:–— ")
    if not name or name[0].islower() or _INNER_LABEL.fullmatch(name) or SPELL_ROW.match(line.words):
        return None
    text = line.after_lead
    # The remark of '**Breath** (Recharge 5–6). The…' belongs to the name.
    if remark := re.match(r"(\([^()]{1,90}\))[.:]? ?", text):
        return f"{name} {remark[1]}", text[remark.end() :]
    is_bold = line.marked.startswith(("**", "__", "_**", "*_", "<", "|"))
    is_set_off = line.words[len(name) :].startswith((".", ":"))
    return (name, text) if is_set_off or (is_bold and not text[:1].islower()) else None


def is_bare_title(words: str) -> bool:
    """Such as 'Goblin Lairs' or 'CHAPTER 3 | BESTIARY', alone on its line."""
    parts = words.split()
    is_sentence = re.search(r"[.,:;!?()]", words) or _INNER_LABEL.match(words)
    is_capitalised = words[0].isupper() and not parts[-1].islower()
    return is_capitalised and not is_sentence and len(parts) <= _MOST_WORDS_IN_HEADING


def unmarked_name(words: str) -> tuple[str, str] | None:
    """The name and the text of 'Bite. Melee…'."""
    found = _BARE_NAME.fullmatch(words)
    if not found or not words[0].isupper() or SPELL_ROW.match(words):
        return None
    title = found["title"].split()
    if _INNER_LABEL.fullmatch(found["title"].strip()):
        return None
    is_title = all(word[0].isupper() or _SMALL_WORDS.fullmatch(word) for word in title)
    is_phrase = (
        len(title) <= _MOST_WORDS_IN_LOWER_CASE
        and not _SENTENCE_OPENERS.fullmatch(title[0].lower())
        and bool(found["text"])
    )
    if is_phrase or (is_title and len(title) <= _MOST_WORDS_IN_TITLE):
        return found["name"] + (found["cry"] or ""), found["text"] or ""
    return None
