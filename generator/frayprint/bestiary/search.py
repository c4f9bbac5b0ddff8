"""Finds monsters, spells and weapons by words and by filters."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from frayprint.bestiary.shelves import shelf
from frayprint.bestiary.summaries import DEEDS, IndexLine, index_line, summary
from frayprint.bestiary.swedish_names import SwedishQuery, swedish_names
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


class Query(NamedTuple):
    """What is asked for, with the filters picked out of the text."""

    words: str
    editions: set[str]
    cr_ranges: list[_CrRange]
    deeds: set[str]

    def allows_cr(self, cr: str) -> bool:
        return all(each.holds(cr) for each in self.cr_ranges)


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
    query = read_query(text, edition=edition, cr=cr)
    deeds = _deeds(does) | query.deeds
    lines = [
        line
        for line in _index(query.editions or EDITIONS)
        if query.allows_cr(line.figures.get("cr", "")) and line.does(deeds)
    ]
    if type:
        lines = [line for line in lines if is_of_type(line.figures.get("type", ""), type, words)]
    matches = [
        Match(line.record.kind, line.record.name, summary(line, words), line.record.edition)
        for line in lines
    ]
    in_swedish = _by_swedish_name(query.words, matches) if language == "sv" else []
    return _by_words(query.words, matches, lines, in_swedish)


def read_query(
    text: str, *, edition: str | int | None = None, cr: str | int | None = None
) -> Query:
    text = text.casefold()
    ranges = [_cr_range(found[1]) for found in _CR_IN_TEXT.finditer(text)]
    if cr is not None:
        ranges.append(_cr_range(str(cr)))
    editions = {chosen} if (chosen := edition_option(edition)) else set()
    deeds = set()
    other_words = []
    for word in _CR_IN_TEXT.sub("", text).split():
        if named := edition_named(word):
            editions.add(named)
        elif word in DEEDS:
            deeds.add(DEEDS[word])
        else:
            other_words.append(word)
    return Query(" ".join(other_words), editions, ranges, deeds)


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


def is_of_type(kind: str, typed: str, words: Words) -> bool:
    """Whether a monster's type is the typed one, in either language and number."""
    in_both_languages = f"{kind} {words.term(Term(kind))}".casefold()
    return any(word in in_both_languages for word in (typed.casefold(), *singulars(typed)))


def _by_swedish_name(text: str, matches: list[Match]) -> list[Match]:
    query = SwedishQuery(text)
    monsters = (match for match in matches if match.shelf == "monsters")
    return [match for match in monsters if any(map(query.is_in, swedish_names(match.name)))]


def _by_words(
    text: str, matches: list[Match], lines: list[IndexLine], in_swedish: list[Match]
) -> list[Match]:
    """The English figures count too, whatever the language of the summary."""
    haystacks = {
        match: f"{match.name} {match.summary} {line.english_words}".casefold()
        for match, line in zip(matches, lines, strict=True)
    }
    for query in (text, *singulars(text)):
        terms = query.casefold().split()
        found = [match for match in matches if all(term in haystacks[match] for term in terms)]
        if found:
            return _in_order(list(dict.fromkeys(found + in_swedish)), query.casefold())
    if in_swedish:
        return _in_order(in_swedish, text)
    guess = nearest(text, (match.name for match in matches))
    return _in_order([match for match in matches if match.name == guess], text)


def _in_order(matches: list[Match], query: str) -> list[Match]:
    """Shelf by shelf, with those first that have the query in their name."""
    by_name = sorted(matches, key=lambda match: (match.name, match.edition))
    return sorted(
        by_name, key=lambda match: (SEARCHED.index(match.shelf), query not in match.name.casefold())
    )
