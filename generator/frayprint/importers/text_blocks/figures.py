"""Reads the top of a stat block: its labelled figures and its scores."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from frayprint.importers import common
from frayprint.importers.drafts import MonsterDraft
from frayprint.importers.text_blocks import labels
from frayprint.importers.text_blocks.lines import SourceLine, run_on
from frayprint.importers.text_blocks.names import marked_name, unmarked_name
from frayprint.importers.text_blocks.scores import Scores, is_score_row, read_scores
from frayprint.scenario import experience

_SEPARATORS = " :=,;|•·"
_RATING = re.compile(r"(?P<rating>[\d/.,½¼⅛]+) ?(?:[(\[].*|[-–—,;]? ?[\d ,.]+ ?XP)?")
_RATING_IN_SUBTITLE = re.compile(r"\bCR:? (?P<rating>[\d/]+)(?: \([^()]*\))?\)?$")
# '(1,800 XP)' or '(XP 1,800; PB +3)'.
_EXPERIENCE = re.compile(rf"[(\[,;–—-] ?({experience.POINTS}) ?XP|XP ({experience.POINTS})")
# Every line of the figures is shorter than this, unless several are run together.
_LONGEST_ROW = 600
# Under a heading such as 'Abilities', the scores come within this many lines.
_ROWS_TO_SCORES = 3
_MOST_WORDS_IN_LABEL = 3


@dataclass
class _Figure:
    key: str
    label: str
    value: str


@dataclass
class BlockFigures:
    labelled: list[_Figure] = field(default_factory=list)
    score_rows: list[SourceLine] = field(default_factory=list)
    unplaced: list[SourceLine] = field(default_factory=list)
    # How many of the block's lines they take up.
    length: int = 0

    def has(self, key: str) -> bool:
        return any(figure.key == key for figure in self.labelled)

    def value(self, key: str) -> str:
        stated = [one.value.strip(_SEPARATORS + "–") for one in self.labelled if one.key == key]
        return common.listing_of(stated, "; ") if stated else ""


def read_figures(lines: list[SourceLine]) -> BlockFigures:
    figures = BlockFigures()
    # Lines that belong to the figures only if more of those follow.
    doubtful: list[SourceLine] = []
    column_labels: list[str] = []
    may_run_on = False
    for index, line in enumerate(lines):
        if not line.words or labels.is_filler(line.words):
            may_run_on = may_run_on and figures.labelled[-1].value[-1:] in ("", ",", ";")
            continue
        if column_labels and len(line.cells) == len(column_labels):
            pairs = zip(column_labels, line.cells, strict=True)
            figures.labelled.extend(_figure(label, value) for label, value in pairs)
            column_labels = []
        elif len(line.cells) > 1 and all(map(labels.figure_key, line.cells)):
            column_labels = line.cells
        elif may_run_on and _runs_on(figures.labelled[-1], line):
            figures.labelled[-1].value = run_on(figures.labelled[-1].value, line.words)
        elif is_score_row(line.words) and not _lists_saves(line.words):
            figures.score_rows.append(line)
            may_run_on = False
        elif found := _labelled(line, figures):
            figures.labelled.extend(found)
            may_run_on = True
        elif _starts_entries(line, lines[index + 1 : index + 1 + _ROWS_TO_SCORES]):
            break
        else:
            doubtful.append(line)
            may_run_on = False
            continue
        _take_in(doubtful, figures)
        may_run_on = may_run_on and not doubtful
        doubtful = []
        figures.length = index + 1
    return figures


def _lists_saves(words: str) -> bool:
    """'Saves Con +4' has only such words as a row of scores has."""
    label = labels.label_pattern("saves").match(words)
    rest = words[label.end() :].strip(_SEPARATORS) if label else ""
    return bool(label) and (not rest or rest[0].isalpha())


def _figure(label: str, value: str) -> _Figure:
    return _Figure(labels.figure_key(label) or labels.DETAIL, label, value.strip(" :="))


def _take_in(doubtful: list[SourceLine], figures: BlockFigures) -> None:
    for line in doubtful:
        label, _, value = line.words.partition(": ")
        if line.lead and line.after_lead:
            label, value = line.lead.rstrip(": "), line.after_lead
        elif len(line.cells) == 2:
            label, value = line.cells
        if value and len(label.split()) <= _MOST_WORDS_IN_LABEL:
            figures.labelled.append(_Figure(labels.DETAIL, label, value))
        else:
            figures.unplaced.append(line)


def _runs_on(figure: _Figure, line: SourceLine) -> bool:
    """Whether the line is the rest of a value, or the whole of one below its label."""
    words, value = line.words, figure.value
    label = labels.label_pattern().match(words)
    if line.level or labels.section(words) or (label and words[0].isupper()):
        return False
    if not value:
        return figure.key == "saves" or not labels.ability(words.split()[0])
    if line.lead or line.is_bullet or line.marked.startswith("|"):
        return False
    if value.count("(") > value.count(")"):
        return len(value) < _LONGEST_ROW
    if is_score_row(words):
        # The rest of 'Stealth +5', 'Con +4' or 'passive Perception 11'.
        return figure.key in ("skills", "saves", "senses") and not value.endswith(
            tuple("0123456789.)—")
        )
    if figure.key == "cr" or (label and not value.endswith((",", "-")) and ":" in words):
        return words.startswith("(")
    return len(value) < _LONGEST_ROW and not unmarked_name(words) and ": " not in words


def _starts_entries(line: SourceLine, below: list[SourceLine]) -> bool:
    if labels.section(line.words):
        # Some call the scores 'Abilities'.
        return not any(other.words and is_score_row(other.words) for other in below)
    name = marked_name(line) if line.lead else unmarked_name(line.words)
    return name is not None and line.words[len(name[0]) :].startswith(".")


def _labelled(line: SourceLine, figures: BlockFigures) -> list[_Figure]:
    """The figures on a line that starts with a label."""
    words = line.words
    first = labels.label_pattern().match(words)
    if not first or len(words) > _LONGEST_ROW:
        return []
    key, rest = labels.figure_key(first[0]), words[first.end() :]
    is_set_off = bool(line.lead) or len(line.cells) > 1 or rest[:1] in ("", ":")
    if line.lead and len(line.lead.rstrip(".: ")) > first.end() and line.after_lead:
        # '**Speed of Thought.**' is a trait, but '**Hit Points (max)**' is a figure.
        if rest.lstrip(": ")[:1] not in tuple("(0123456789"):
            return []
    elif not is_set_off:
        name = unmarked_name(words)
        is_trait = name and name[1] and not re.search(r"\d", name[0])
        if key in labels.WEAK_KEYS or is_trait or not words[0].isupper():
            return []
    if key not in (labels.DETAIL, "immune") and figures.has(key or ""):
        return []
    return list(_split(words.replace(f"{first[0]}. ", f"{first[0]} ", 1), figures))


def _split(words: str, figures: BlockFigures) -> Iterator[_Figure]:
    """'AC 15 Initiative +2 (12)' is two figures."""
    first, *others = labels.label_pattern().finditer(words)
    for found in others:
        value, key = words[first.end() : found.start()], labels.figure_key(found[0]) or ""
        is_new = key == labels.DETAIL or not (
            figures.has(key) or key == labels.figure_key(first[0])
        )
        is_outside_brackets = value.count("(") == value.count(")")
        is_label = found[0][0].isupper() and (
            key not in labels.WEAK_KEYS or words[found.end() :].startswith(":")
        )
        if is_new and is_label and is_outside_brackets and value.strip(_SEPARATORS):
            yield _figure(first[0], value.rstrip(_SEPARATORS))
            first = found
    yield _figure(first[0], words[first.end() :])


def as_draft(figures: BlockFigures, subtitle: str) -> MonsterDraft:
    """Scores that cannot be read join the unplaced lines."""
    scores = read_scores(" ".join(line.words for line in figures.score_rows))
    if scores is None:
        figures.unplaced.extend(figures.score_rows)
        scores = Scores({}, {})
    value = figures.value
    # Some put the challenge rating beside the type.
    if beside := _RATING_IN_SUBTITLE.search(subtitle):
        subtitle = subtitle[: beside.start()].rstrip(_SEPARATORS + "–—-(")
        if not figures.has("cr"):
            figures.labelled.append(_Figure("cr", "CR", beside["rating"]))
    sized = labels.SUBTITLE.fullmatch(subtitle)
    kind = _type_and_alignment(sized["rest"] if sized else subtitle)
    rating = _RATING.fullmatch(value("cr"))
    details = _own_experience(rating["rating"], value("cr")) if rating else {}
    for figure in figures.labelled:
        if figure.key == labels.DETAIL:
            details[figure.label] = common.listing_of([details.get(figure.label), figure.value])
    return {
        "size": value("size") or (sized["size"] if sized else ""),
        "type": value("type") or kind.get("type"),
        "alignment": value("alignment") or kind.get("alignment"),
        "ac": value("ac"),
        "hp": common.with_remark(value("hp"), value("hit_dice")),
        "speed": value("speed"),
        **common.ability_scores(scores.scores),
        "cr": rating["rating"] if rating else value("cr"),
        "saves": value("saves") or common.bonuses(scores.saves.items()),
        "skills": value("skills"),
        "vulnerable": value("vulnerable"),
        "resistant": value("resistant"),
        "immune": common.immunities(value("immune"), value("conditions")),
        "senses": value("senses"),
        "languages": value("languages"),
        "source": value("source"),
        "details": {label: words for label, words in details.items() if words},
    }


def _own_experience(rating: str, line: str) -> dict[str, str]:
    found = _EXPERIENCE.search(line, len(rating))
    points = (found[1] or found[2]) if found else ""
    is_own = points and not experience.follows_from(rating, points)
    return {experience.EXPERIENCE_LABEL: points} if is_own else {}


def _type_and_alignment(words: str) -> MonsterDraft:
    """The last comma of 'fiend (demon, shapechanger)' starts no alignment."""
    last_part = words.rpartition(", ")[2]
    is_in_brackets = last_part.count(")") > last_part.count("(")
    return {"type": words} if is_in_brackets else common.type_and_alignment(words)
