"""The full stat blocks and spells that follow a fight's protocol."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from frayprint.documents.cards.card import Fit
from frayprint.documents.cards.monster import kind_and_edition
from frayprint.documents.cards.monster_sections import entry_slabs, section_slabs
from frayprint.documents.cards.monster_stats import stat_slabs
from frayprint.documents.cards.spell import SpellVersion, spell_versions
from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.documents.sheets.frame import Footing, Heading, page_frame, subhead
from frayprint.documents.wording.actions import spells
from frayprint.documents.wording.glosses import Gloss, GlossedMonster
from frayprint.documents.wording.monsters import StatEntry, StatSection, monster_wording
from frayprint.scenario.actions.parts import Move
from frayprint.scenario.editions import all_versions
from frayprint.scenario.monsters import Monster, distinct_monsters
from frayprint.scenario.night import Fight
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.sheets.glosses import gloss
from frayprint.systems.confl.sheets.labels import footer_name
from frayprint.systems.glossing import gloss_sections
from frayprint.typeset.columns import column_width, pour
from frayprint.typeset.flow import Slab, height_of, keep_together, paragraph, tag_slabs
from frayprint.typeset.frames import Leaf
from frayprint.typeset.page import Box, Page, Size
from frayprint.typeset.sections import Section
from frayprint.typeset.tags import ARTIFACT
from frayprint.words import Words, join_parts, upper_first

# Millimetres.
NARROWEST_COLUMN = 58
GUTTER = 5
GAP_OVER_BLOCK = 4
# Points.
NAME_SIZE = 12


class BlockSetting(NamedTuple):
    fit: Fit
    keeps_blocks_whole: bool


# The first of those that take the fewest pages is used.
SETTINGS = (
    BlockSetting(Fit(9, is_compact=True), keeps_blocks_whole=True),
    BlockSetting(Fit(8, is_compact=True), keeps_blocks_whole=True),
    BlockSetting(Fit(8, is_compact=True), keeps_blocks_whole=False),
)


def stat_pages(
    design: Design,
    fight: Fight,
    monsters: Sequence[Monster],
    rules: ConflSettings,
    sheet: Size | None = None,
) -> list[Page]:
    """`sheet` is that of the protocol, which as a rule lies on its side."""
    if not monsters:
        return []
    words = design.words
    sheet = sheet or design.paper.turned()
    kinds = distinct_monsters(monster.usual for monster in monsters)
    versions = [one for one in spell_versions(kinds, words) if spells.needs_a_line(one.cast)]
    sources = [*(kind.srd for kind in kinds), *(version.cast.spell.srd for version in versions)]
    srd = all_versions(sources)
    title = words("stat_page.title")
    heading = Heading(fight.name or title, title if fight.name else "", "confl")
    footing = Footing(footer_name(fight, title, words), words("credit.confl"), srd)
    frame = page_frame(design, sheet, heading, footing)
    setter = _BlockSetter(design, rules, frame.body)
    leaves: list[Leaf] = []
    for setting in SETTINGS:
        attempt = pour([setter.section(kinds, versions, setting)], frame.body, GUTTER)
        if not leaves or len(attempt) < len(leaves):
            leaves = attempt
        if len(leaves) == 1:
            break
    return [Page(sheet, frame.items + leaf.items) for leaf in leaves]


class _BlockSetter:
    def __init__(self, design: Design, rules: ConflSettings, body: Box) -> None:
        self._design = design
        self._rules = rules
        self._height = body.height
        self._columns = max(1, int((body.width + GUTTER) // (NARROWEST_COLUMN + GUTTER)))
        self._width = column_width(body.width, self._columns, GUTTER)

    def section(
        self, monsters: Sequence[Monster], versions: Sequence[SpellVersion], setting: BlockSetting
    ) -> Section:
        fit = setting.fit
        slabs: list[Slab] = []
        for monster in monsters:
            block = _monster(self._design, monster, self._rules, self._width, fit)
            is_kept = setting.keeps_blocks_whole and height_of(block) <= self._height
            slabs += keep_together(block) if is_kept else block
        if versions:
            names_casters = len([monster for monster in monsters if monster.cast_spells]) > 1
            in_order = sorted(versions, key=lambda version: version.cast.name)
            body = [slab for one in in_order for slab in self._spell(one, fit, names_casters)]
            slabs += _headed(self._design, self._design.words("monster.spells"), body, self._width)
        return Section(slabs, self._columns)

    def _spell(self, version: SpellVersion, fit: Fit, names_casters: bool) -> Sequence[Slab]:
        words = self._design.words
        text = _spell_text(version, words, names_casters)
        remark = _gloss([version.cast.move], words, self._rules).remark
        return _spell(self._design, version.cast.name, text, remark, self._width, fit)


def _headed(design: Design, name: str, body: Sequence[Slab], width: float) -> list[Slab]:
    """Under its name, which comes again at the top of each further column."""
    again = design.words("stat_page.continued", name=name)
    head = tuple(subhead(design, again, width, "muted", size="body"))
    title = subhead(design, name, width, "ink", GAP_OVER_BLOCK, NAME_SIZE)
    unread_head = tuple(tag_slabs(head, ARTIFACT))
    return [*title, *(slab._replace(head=unread_head) for slab in body)]


@once_per_design
def _monster(
    design: Design, monster: Monster, rules: ConflSettings, width: float, fit: Fit
) -> Sequence[Slab]:
    words = design.words
    hit_points = words("protocol.hp", hp=monster.hp.value) if monster.hp else ""
    spans = [
        (f"{hit_points}  " if hit_points else "", design.style(fit.size, "bold")),
        (kind_and_edition(monster, words), design.style(fit.size, "italic", "muted")),
    ]
    body = paragraph(spans, width, keep=True)
    wording = monster_wording(_glossed(monster, words, rules), words, in_play="")
    wording = wording._replace(
        sections=[_without_spell_texts(section, monster, words) for section in wording.sections]
    )
    body += stat_slabs(design, wording, width, fit)
    body += section_slabs(design, wording, width, fit)
    return _headed(design, monster.name, body, width)


def _spell_text(version: SpellVersion, words: Words, names_casters: bool) -> str:
    cast = version.cast
    # How often it can be cast differs from caster to caster, and stands in their blocks.
    whole = cast._replace(
        spell=cast.spell.changed(brief=""), takes_slot=bool(cast.level), usage=None, note=""
    )
    growth = spells.scaling_words(cast.spell, words)
    casters = f"({join_parts(version.casters)})" if names_casters else ""
    return join_parts((spells.spell_line(whole, words), growth, casters), " ")


@once_per_design
def _spell(
    design: Design, name: str, text: str, remark: str, width: float, fit: Fit
) -> Sequence[Slab]:
    return keep_together(entry_slabs(design, text, width, fit, f"{name}. ", remark))


def _glossed(monster: Monster, words: Words, rules: ConflSettings) -> GlossedMonster:
    glosses = gloss_sections(monster, lambda moves: _gloss(moves, words, rules))
    return GlossedMonster(monster, glosses)


def _gloss(moves: Iterable[Move], words: Words, rules: ConflSettings) -> Gloss:
    remarks = (gloss(words, rules, move).remark for move in moves)
    return Gloss(join_parts(dict.fromkeys(remarks), " "))


def _without_spell_texts(section: StatSection, monster: Monster, words: Words) -> StatSection:
    """Spells follow in full, so a block only names them: 'Level 1. Magic Missile, Shield'."""
    if section.key != "spells":
        return section
    groups: dict[str, list[str]] = {}
    for cast in spells.listed_spells(monster):
        if cast.origin == "spells":
            cost = spells.payment_words(cast, words) or words("spell.others")
            groups.setdefault(upper_first(cost), []).append(cast.name)
    entries = [StatEntry(cost, join_parts(names), Gloss()) for cost, names in groups.items()]
    return section._replace(entries=entries)
