"""Finds monsters, spells and weapons by words and by filters."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from frayprint.bestiary.shelves import shelf
from frayprint.bestiary.summaries import DEEDS, IndexLine, index_line, summary
from frayprint.diagnostics.errors import bad_option
from frayprint.diagnostics.messages import LANGUAGES, Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import nearest, suggest
from frayprint.scenario.counts import singulars
from frayprint.scenario.editions import EDITIONS, edition_named, edition_option
from frayprint.words import Term, Words, load_words

SEARCHED = ("monsters", "spells", "weapons")
_CR = r"\d{1,2}(?:/[1-9]|[.,]\d{1,3})?"
_CR_RANGE = re.compile(rf"(?P<least>{_CR})(?: ?[-–] ?(?P<most>{_CR})|(?P<or_more>\+))?")
_CR_IN_TEXT = re.compile(rf"\bcr ?({_CR_RANGE.pattern})")
_HIGHEST_CR = Fraction(30)


class Match(NamedTuple):
    """A line of the bestiary; `shelf` is "monsters", "spells" or "weapons"."""

    shelf: str
    name: str
    summary: str
    edition: str


class _CrRange(NamedTuple):
    least: Fraction
    most: Fraction

    def holds(self, cr: str) -> bool:
        return bool(cr) and self.least <= Fraction(cr) <= self.most


def search(
    text: str = "",
    *,
    edition: str | int | None = None,
    type: str | None = None,
    cr: str | int | None = None,
    does: str | Sequence[str] = (),
    language: str | None = None,
) -> list[Match]:
    """What passes every filter and holds every word, names first; failing that, the nearest name.

    An edition, a CR and what a monster does may also be words of the text.
    """
    words = load_words(language if language in LANGUAGES else "en", None, Problems())
    text = text.casefold()
    ranges = [_cr_range(found[1]) for found in _CR_IN_TEXT.finditer(text)]
    if cr is not None:
        ranges.append(_cr_range(str(cr)))
    deeds = _deeds(does)
    editions = [chosen] if (chosen := edition_option(edition)) else []
    other_words = []
    for word in _CR_IN_TEXT.sub("", text).split():
        if named := edition_named(word):
            editions.append(named)
        elif word in DEEDS:
            deeds.add(DEEDS[word])
        else:
            other_words.append(word)
    lines = [
        line
        for line in _index(set(editions or EDITIONS))
        if all(each.holds(line.figures.get("cr", "")) for each in ranges) and line.does(deeds)
    ]
    if type:
        lines = _of_type(lines, type, words)
    matches = [
        Match(line.record.kind, line.record.name, summary(line, words), line.record.edition)
        for line in lines
    ]
    return _by_words(" ".join(other_words), matches, lines)


def _index(editions: Iterable[str]) -> list[IndexLine]:
    return [
        index_line(record)
        for edition in editions
        for kind in SEARCHED
        for record in shelf(kind, edition)
    ]


def _cr_range(typed: str) -> _CrRange:
    found = _CR_RANGE.fullmatch(typed.strip())
    if found is None:
        raise bad_option("cr", typed, Message("search.cr"))
    ends = [Fraction(end.replace(",", ".")) for end in (found["least"], found["most"]) if end]
    return _CrRange(min(ends), _HIGHEST_CR if found["or_more"] else max(ends))


def _deeds(typed: str | Sequence[str]) -> set[str]:
    listing = typed if isinstance(typed, str) else " ".join(typed)
    deeds = set()
    for word in listing.casefold().replace(",", " ").split():
        if word not in DEEDS:
            raise bad_option("does", word, suggest(word, dict.fromkeys(DEEDS.values())))
        deeds.add(DEEDS[word])
    return deeds


def _of_type(lines: list[IndexLine], typed: str, words: Words) -> list[IndexLine]:
    wanted = [typed.casefold(), *singulars(typed.casefold())]

    def is_wanted(line: IndexLine) -> bool:
        kind = line.figures.get("type", "")
        in_both_languages = f"{kind} {words.term(Term(kind))}".casefold()
        return any(word.casefold() in in_both_languages for word in wanted)

    return list(filter(is_wanted, lines))


def _by_words(text: str, matches: list[Match], lines: list[IndexLine]) -> list[Match]:
    """The English figures count too, whatever the language of the summary."""
    haystacks = {
        match: f"{match.name} {match.summary} {line.english_words}".casefold()
        for match, line in zip(matches, lines, strict=True)
    }
    for query in (text, *singulars(text)):
        terms = query.casefold().split()
        found = [match for match in matches if all(term in haystacks[match] for term in terms)]
        if found:
            return _in_order(found, query.casefold())
    guess = nearest(text, (match.name for match in matches))
    return _in_order([match for match in matches if match.name == guess], text)


def _in_order(matches: list[Match], query: str) -> list[Match]:
    """Shelf by shelf, with those first that have the query in their name."""
    by_name = sorted(matches, key=lambda match: (match.name, match.edition))
    return sorted(
        by_name, key=lambda match: (SEARCHED.index(match.shelf), query not in match.name.casefold())
    )
