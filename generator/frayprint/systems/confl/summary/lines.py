"""One trait, action or spell as a line of a column."""

import re
from collections.abc import Iterable, Sequence

from frayprint.documents.wording.actions.shorthand import healing_words
from frayprint.documents.wording.actions.spells import note_words, with_modifier_in_damage
from frayprint.documents.wording.actions.terms import recharge_roll, repeated, usage_words
from frayprint.patterns import lazy_pattern
from frayprint.scenario.action import Action
from frayprint.scenario.actions.parts import Move, Usage, bare_name
from frayprint.scenario.monsters import Monster
from frayprint.scenario.spells.casting import CastSpell
from frayprint.scenario.spells.spell import Spell
from frayprint.systems.confl.rules.areas import target_limit
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.summary.figures import ending_words, figure_words, other_effects
from frayprint.systems.confl.summary.parts import Phrase, Ticks
from frayprint.words import Words, join_parts

Pieces = list[Phrase | Ticks]

# More uses than this are given as a number.
MOST_BOXES = 9
# Characters, of what is said after an action's figures.
LONGEST_REMARK = 110
# Characters, of a text that is printed in place of figures.
LONGEST_TEXT = 200

_COUNTED_USES = ("fight", "short_rest", "long_rest", "day")
_SENTENCE_END = lazy_pattern(r"(?<=[.!?])(?<!\bft\.)\s+(?=[A-ZÅÄÖ])")
# A sentence that the figures stand for.
_IN_FIGURES = lazy_pattern(
    r"\d[dt]\d|\bDC ?\d|[+−]\d|^Hit:|^Success: Half damage(?: only)?\.| exhales ", re.I
)
# A target that goes without saying.
_ANY_TARGET = lazy_pattern(
    r"1 or several|(one |1 |a |each )?(creature|target)s?( or object)?( (it|you) sees?)?", re.I
)
# The bestiary's remarks that change no roll.
_ASIDE = lazy_pattern(r"Magical\.|Lights [^.]*\.")
# What the boxes and the cost already say.
_TERMS_IN_NAME = lazy_pattern(r"\s*\((?:Recharges? [^)]*|\d+/\w+|Costs \d Actions)\)", re.I)
# A legendary action that is no more than another action, and one that has another in it.
_ONLY_ANOTHER = lazy_pattern(r"(?:One|1|Uses) (.+?)(?: attack)?\.")
_MAKES_AN_ATTACK = lazy_pattern(r"\battacks?\b", re.I)


class LineWriter:
    """Words the lines of one monster."""

    def __init__(self, monster: Monster, words: Words, rules: ConflSettings) -> None:
        self.monster = monster
        self.words = words
        self._rules = rules
        # Whether any line so far has sent its reader to the page behind.
        self.has_pointed = False

    def pointer(self, key: str = "summary.next_page", **values: object) -> Phrase:
        self.has_pointed = True
        return Phrase(self.words(key, **values), "aside")

    def action(self, action: Action, move: Move, times: int = 1) -> Pieces:
        if isinstance(action, Spell):
            return self.spell(self.monster.as_cast(action))
        name = _TERMS_IN_NAME.sub("", move.name) if move.usage or move.cost > 1 else move.name
        if max(times, move.times) > 1:
            name = repeated(name, max(times, move.times))
        head: Pieces = [Phrase(name, "name")]
        if move.cost > 1:
            head.append(Phrase(f"({move.cost})"))
        spells = self._spells_cast(action)
        if spells and not move.all_damage and move.bonus is None:
            # Its DC is in the figures of the spells.
            move = move._replace(saves=tuple(save for save in move.saves if save.abilities))
        body = self._from_text(action, move) if action.text else self._from_keys(action, move)
        if action in self.monster.legendary_actions and not figure_words(move, self.words):
            body = self._with_named_attack(action, body)
        return spaced(head, _dotted(self.usage(move.usage), spells, body, self._targets(move)))

    def _with_named_attack(self, action: Action, body: Pieces) -> Pieces:
        """'One Tail attack' gets the tail's figures. A choice of attacks is left as it is."""
        text = action.text or action.also
        named = [one for one in self.monster.actions if _is_named_in(text, one)]
        if len(named) != 1:
            return body
        (attack,) = named
        move = attack.readings[0]
        if move.bonus is None or move.is_doubtful:
            return body
        name = bare_name(attack.name)
        figures = self._figures(attack, move)
        only = _ONLY_ANOTHER.fullmatch(text)
        if only and only[1] == name:
            return _phrases(figures if name in action.name else f"{name} {figures}")
        return _dotted(body, _phrases(figures)) if _MAKES_AN_ATTACK.search(text) else body

    def _spells_cast(self, action: Action) -> Pieces:
        pieces: Pieces = []
        for cast in self.monster.cast_spells:
            if not _is_cast_by(cast, action):
                continue
            if pieces:
                pieces.append(Phrase(f"· {self.words('common.or')}"))
            if cast.name != bare_name(action.name):
                pieces.append(Phrase(cast.name, "aside"))
            pieces += self._spell_body(cast)
        return pieces

    def spell(self, cast: CastSpell) -> Pieces:
        terms = self.usage(cast.usage)
        if cast.takes_slot and cast.level:
            terms = [Phrase(self.words(f"summary.levels.{cast.level}"))]
        if cast.time == "bonus action":
            terms.append(Phrase(self.words("summary.bonus_action"), "aside"))
        return spaced([Phrase(cast.name, "name")], _dotted(terms, self._spell_body(cast)))

    def usage(self, usage: Usage | None) -> Pieces:
        if usage is None:
            return []
        if usage.kind == "recharge":
            return [Ticks(1), Phrase(recharge_roll(usage))]
        text = Phrase(usage_words(usage, self.words))
        if usage.kind in _COUNTED_USES and isinstance(usage.number, int):
            return [Ticks(usage.number) if usage.number <= MOST_BOXES else Phrase("____"), text]
        return [Ticks(1), text] if usage.kind == "rounds" else [text]

    def _spell_body(self, cast: CastSpell) -> Pieces:
        if not cast.is_known:
            return []
        cast = with_modifier_in_damage(cast, self.words)
        spell, move = cast.spell, cast.move
        if is_on_self(cast) and not move.is_harmless:
            return _phrases(note_words(cast, self.words))
        body = self._from_text(spell, move) if spell.text else self._from_keys(spell, move)
        if move.times > 1:
            body.insert(0, Phrase(f"{move.times}×"))
        concentration = self.words("summary.concentration") if spell.concentration else ""
        aside = _phrases(join_parts((concentration, note_words(cast, self.words))))
        return _dotted(body, aside, self._targets(move))

    def _targets(self, move: Move) -> Pieces:
        if not move.area or move.is_harmless:
            return []
        count = target_limit(move.area, move, self._rules)
        key = "protocol.targets" if count else "summary.all_in_range"
        return [Phrase(self.words(key, count=count).replace(" ", "\u00a0"), "confl")]

    def _figures(self, action: Action, move: Move) -> str:
        words = self.words
        figures = figure_words(move, words)
        if action.up_to and move.all_conditions:
            figures = words("action.up_to", effects=figures, size=words.term(action.up_to))
        return join_parts((figures, healing_words(action, words), ending_words(action, words)))

    def _from_keys(self, action: Action, move: Move) -> Pieces:
        words = self.words
        figures = self._figures(action, move)
        if action.casts and not figures and self.monster.srd and action in self.monster.reactions:
            # The bestiary's words here add nothing to those of the spells.
            return []
        lead = join_parts((self._when_and_whom(action), figures), ": ")
        remark = self._remark(action, move)
        longest = LONGEST_REMARK if lead else LONGEST_TEXT
        if len(remark) > longest and not action.brief:
            return self._with_pointer(lead)
        mastery = words(f"mastery.{action.mastery}") if action.mastery else ""
        details = (f"{words.term(key)}: {words.term(text)}" for key, text in action.details.items())
        said = join_parts((lead, remark.removesuffix(".")), ". " if figures else ": ")
        if action.brief:
            said = join_parts((lead, remark), "; ")
        return _phrases(join_parts((said, mastery, *details), "; "))

    def _when_and_whom(self, action: Action) -> str:
        """A brief says these too, where they matter."""
        if action.brief:
            return ""
        targets = "" if _ANY_TARGET.fullmatch(action.targets) else action.targets
        return join_parts(map(self.words.prose, (action.trigger, targets)))

    def _remark(self, action: Action, move: Move) -> str:
        if action.brief:
            return self.words.prose(action.brief)
        # What else a blast does is read on the page behind, which every caster has.
        is_blast = isinstance(action, Spell) and move.area and move.all_damage
        if is_blast or _ASIDE.fullmatch(action.also):
            return ""
        return self.words.prose(action.also) or other_effects(move, self.words)

    def _from_text(self, action: Action, move: Move) -> Pieces:
        """Figures stand for the sentences that they were read from, and never for the others."""
        figures = "" if move.is_doubtful else self._figures(action, move)
        if action.brief:
            said = join_parts((figures, action.brief), "; ")
            return self._with_pointer(said) if move.unread else _phrases(said)
        text = " ".join((move.text or action.text).split())
        sentences = _SENTENCE_END.split(text)
        is_blow = move.bonus is not None or bool(move.area and move.all_damage)
        if is_blow and figures and not move.unread:
            rest = [sentence for sentence in sentences if not _IN_FIGURES.search(sentence)]
            remark = join_parts((*rest, action.also), " ") or other_effects(move, self.words)
            if len(remark) > LONGEST_REMARK:
                return self._with_pointer(figures)
            return _phrases(join_parts((figures, remark.removesuffix(".")), ". "))
        if len(text) + len(action.also) > LONGEST_TEXT:
            opening = sentences[0] if len(sentences[0]) <= LONGEST_REMARK else ""
            return self._with_pointer(figures or opening.removesuffix("."))
        stated = "" if move.text else figures
        return _phrases(join_parts((stated, text, action.also), "; "))

    def _with_pointer(self, said: str) -> Pieces:
        return [Phrase(f"{said};"), self.pointer("summary.more")] if said else [self.pointer()]


def is_on_self(cast: CastSpell) -> bool:
    """Then even Plane Shift is no attack."""
    return cast.note == "self only"


def boxes(number: int) -> Pieces:
    return [Ticks(number)] if number <= MOST_BOXES else [Phrase(f"{number}: ____")]


def spaced(*groups: Iterable[Phrase | Ticks]) -> Pieces:
    """With a space after each piece but the last, so that they are set one after another."""
    pieces = [piece for group in groups for piece in group]
    result: Pieces = []
    for piece in pieces[:-1]:
        if isinstance(piece, Ticks):
            result += [piece, Phrase(" ")]
        else:
            result.append(piece._replace(text=f"{piece.text} "))
    return result + pieces[-1:]


def _dotted(*groups: Sequence[Phrase | Ticks]) -> Pieces:
    pieces: Pieces = []
    for group in filter(None, groups):
        # Straight after boxes, a number would be read as theirs.
        opens_with_number = isinstance(group[0], Phrase) and group[0].text[:1].isdecimal()
        if pieces and (isinstance(pieces[-1], Phrase) or opens_with_number):
            pieces.append(Phrase("·"))
        pieces += group
    return pieces


def _phrases(text: str) -> Pieces:
    return [Phrase(text)] if text else []


def _is_named_in(text: str, action: Action) -> bool:
    return bool(re.search(rf"\b{re.escape(bare_name(action.name))}\b", text, re.I))


def _is_cast_by(cast: CastSpell, action: Action) -> bool:
    return cast.origin == "casts" and cast.action == action.name
