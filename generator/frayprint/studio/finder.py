"""Finds monsters as one types, and says what each would be as a line of a fight."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict

from frayprint.bestiary.search import Query, is_of_type, read_query
from frayprint.bestiary.shelves import ShelfRecord
from frayprint.bestiary.summaries import index_line
from frayprint.bestiary.swedish_names import SwedishQuery
from frayprint.diagnostics.suggestions import nearest
from frayprint.scenario import counts
from frayprint.scenario.editions import edition_named
from frayprint.studio.roster import BESTIARY, OWN, Candidate, Roster, plain_words
from frayprint.words import Term, Words, join_parts

# How well a monster answers to the words, the best first.
WHOLE_NAME, START_OF_NAME, STARTS_OF_WORDS = range(3)
END_IN_SWEDISH, IN_SWEDISH, INSIDE_NAME, BY_TYPE = range(3, 7)
# Fewer letters than this are the start of a name, and not of a type.
_SHORTEST_TYPE = 3


class Filters(NamedTuple):
    edition: str = ""
    source: str = ""
    type: str = ""
    cr: str = ""


class Found(NamedTuple):
    # A number or dice, and empty if none was typed.
    amount: str
    name: str
    candidates: list[Candidate]
    # Nothing has the words, and these are the nearest by spelling.
    is_guess: bool = False
    # Some monster has the whole name, so there is none to make.
    is_known: bool = False


class FoundMonster(TypedDict):
    label: str
    summary: str
    entry: dict[str, str]
    name: str
    edition: str
    source: str
    # Those of the fight's names that mean this monster.
    same: list[str]


def find(roster: Roster, typed: str, filters: Filters, words: Words) -> Found:
    """Raises `InvalidValue` for a count that cannot be, and `OptionError` for such a filter."""
    count, name = _count_and_name(roster, " ".join(typed.split()))
    query = read_query(name, edition=filters.edition or None, cr=filters.cr or None)
    passing = _filtered(roster, query, filters, words)
    wanted = plain_words(query.words)
    if not wanted:
        return Found(count, name, sorted(passing, key=_browsing_order), is_known=True)
    ranked = sorted(_ranked(roster, passing, query.words, words), key=_best_first)
    if ranked:
        best_rank, _ = ranked[0]
        return Found(count, name, _namesakes_last(ranked), is_known=best_rank == WHOLE_NAME)
    # Comparing spellings is slow, and the first letter is seldom the wrong one.
    alike = [each for each in passing if each.words[:2] == wanted[:2]]
    guess = nearest(wanted, (each.words for each in alike))
    return Found(count, name, [each for each in alike if each.words == guess], is_guess=True)


def _count_and_name(roster: Roster, typed: str) -> tuple[str, str]:
    wanted = plain_words(typed)
    split = (typed, "") if typed[:1].isdecimal() and counts.is_count(typed) else None
    split = split or counts.split_count(typed)
    # A known name is taken whole, even if it looks as if it held a count.
    if not split or edition_named(split[0]) or any(c.words == wanted for c in roster.candidates):
        return "", typed
    count, name = split
    number = counts.count(count)
    return count if counts.rolled_count(count) else str(number), name


def _filtered(roster: Roster, query: Query, filters: Filters, words: Words) -> list[Candidate]:
    """Those filters first that need no record to be read."""
    passing = roster.candidates
    if filters.source:
        passing = [each for each in passing if each.source == filters.source]
    if query.editions:
        passing = [each for each in passing if each.edition in query.editions]
    if query.deeds:
        passing = [each for each in passing if _does(each, query)]
    if query.cr_ranges:
        passing = [each for each in passing if query.allows_cr(roster.figures(each.listed).cr)]
    if filters.type:
        passing = _of_type(roster, passing, filters.type, words)
    return passing


def _does(candidate: Candidate, query: Query) -> bool:
    listed = candidate.listed
    return isinstance(listed, ShelfRecord) and index_line(listed).does(query.deeds)


def _of_type(
    roster: Roster, candidates: Sequence[Candidate], typed: str, words: Words
) -> list[Candidate]:
    kinds = [roster.figures(each.listed).type for each in candidates]
    wanted = {kind for kind in set(kinds) if is_of_type(kind, typed, words)}
    return [each for each, kind in zip(candidates, kinds, strict=True) if kind in wanted]


def _ranked(
    roster: Roster, candidates: Sequence[Candidate], typed: str, words: Words
) -> Iterator[tuple[int, Candidate]]:
    wanted = plain_words(typed)
    whole_names = {wanted, *map(plain_words, counts.singulars(typed))}
    # 'wolves' is looked for as 'wolf' too, but 'wi' not as 'wus'.
    readings = [
        wanted,
        *(name for name in whole_names - {wanted} if len(name) > _SHORTEST_TYPE + 1),
    ]
    terms = [reading.split() for reading in readings]
    is_swedish = "sv" in (words.language, roster.loaded.night.language)
    swedish = SwedishQuery(wanted) if is_swedish and len(typed) >= _SHORTEST_TYPE else None
    unnamed = []
    for each in candidates:
        spelt = each.words + each.plural_words
        if each.words in whole_names or each.plural_words == wanted:
            yield WHOLE_NAME, each
        elif each.words.startswith(wanted) or each.plural_words.startswith(wanted):
            yield START_OF_NAME, each
        elif held := [some for some in terms if some[0] in spelt and _has_all(spelt, some)]:
            at_starts = any(_has_all(spelt, [f" {term}" for term in some]) for some in held)
            yield STARTS_OF_WORDS if at_starts else INSIDE_NAME, each
        elif swedish and (names := list(filter(swedish.is_in, each.swedish_names))):
            yield END_IN_SWEDISH if any(map(swedish.ends, names)) else IN_SWEDISH, each
        elif each.source in (OWN, BESTIARY):
            # The included ones would all have to be read. The filter by type does that.
            unnamed.append(each)
    if len(typed) >= _SHORTEST_TYPE:
        yield from ((BY_TYPE, each) for each in _of_type(roster, unnamed, typed, words))


def _has_all(spelt: str, terms: Sequence[str]) -> bool:
    return all(term in spelt for term in terms)


def _best_first(ranked: tuple[int, Candidate]) -> tuple[int, bool, int, str]:
    """Namesakes keep the order that they are looked up in, with the night's edition first."""
    rank, candidate = ranked
    left_to_type = len(candidate.words) if rank == START_OF_NAME else 0
    if rank in (END_IN_SWEDISH, IN_SWEDISH):
        left_to_type = min(map(len, candidate.swedish_names))
    return rank, candidate.source != OWN, left_to_type, candidate.words


def _namesakes_last(ranked: Sequence[tuple[int, Candidate]]) -> list[Candidate]:
    """The other edition's Wight must not crowd out the Winter Wolf, until all of it is typed."""
    firsts, namesakes = [], []
    seen = set()
    for rank, candidate in ranked:
        if candidate.words in seen and rank != WHOLE_NAME:
            namesakes.append(candidate)
        else:
            firsts.append(candidate)
        seen.add(candidate.words)
    return firsts + namesakes


def _browsing_order(candidate: Candidate) -> tuple[bool, str]:
    return candidate.source != OWN, candidate.words


def describe(
    roster: Roster, candidate: Candidate, found: Found, present: Sequence[str], words: Words
) -> FoundMonster:
    """`present` are the names that the fight's lines have already."""
    name = _name_for_count(roster, candidate, found)
    entry = {"name": name}
    if found.amount not in ("", "1"):
        entry["count"] = found.amount
    if candidate.edition not in ("", roster.edition):
        entry["edition"] = candidate.edition
    times = "×" if "count" in entry and name == candidate.name else ""
    return FoundMonster(
        label=join_parts((entry.get("count"), times, name), " "),
        summary=_summary(roster, candidate, found.amount, words),
        entry=entry,
        name=candidate.name,
        edition=candidate.edition,
        source=candidate.source,
        same=[typed for typed in present if _means(roster, typed, candidate)],
    )


def _means(roster: Roster, name: str, candidate: Candidate) -> bool:
    return roster.catalogue.look_up(name, edition=candidate.edition or None) is candidate.listed


def _name_for_count(roster: Roster, candidate: Candidate, found: Found) -> str:
    """The user's own may be in any language, so they get no plural but one that was typed."""
    name = candidate.name
    if found.amount in ("", "1"):
        return name
    if candidate.source == BESTIARY:
        several = counts.plural(name)
    elif found.name.casefold().startswith(name.casefold()):
        several = name + found.name[len(name) :]
    else:
        several = found.name.capitalize()
    return several if _means(roster, several, candidate) else name


def _summary(roster: Roster, candidate: Candidate, count: str, words: Words) -> str:
    if not roster.is_5e:
        return _board_summary(roster, candidate, words)
    kind, cr = roster.figures(candidate.listed)
    number = int(count) if count.isdecimal() else 1
    xp = _experience(roster, cr, number) if not counts.rolled_count(count) else 0
    parts = (
        type_label(main_type(kind), words),
        cr and f"{words('monster.cr')} {cr}",
        xp and words("search.xp", xp=words.number(xp)),
    )
    return " · ".join(str(part) for part in parts if part)


def _experience(roster: Roster, cr: str, number: int) -> int:
    return number * sum(system.experience(cr) for system in roster.loaded.systems.in_use)


def _board_summary(roster: Roster, candidate: Candidate, words: Words) -> str:
    monster = roster.monster(candidate.listed)
    if monster is None:
        return ""
    figures = {
        "brp.dexterity": monster.dexterity,
        "fighter.hp": monster.hp and monster.hp.value,
        "fighter.armour": monster.armour,
    }
    return " · ".join(f"{words(key)} {value}" for key, value in figures.items() if value)


def type_label(kind: str, words: Words) -> str:
    return words.get(f"search.{kind}_type", words.term(Term(kind)))


def main_type(kind: str) -> str:
    """'humanoid' for 'Humanoid (goblinoid)', and 'swarm' for a swarm of anything."""
    return kind.casefold().partition("(")[0].partition(" of ")[0].strip()
