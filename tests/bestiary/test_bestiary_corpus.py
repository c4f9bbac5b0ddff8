"""The bestiary against the SRD: all of its figures, and none of its sentences."""

import re
from fractions import Fraction

import pytest
import yaml

from frayprint.bestiary.shelves import shelf
from frayprint.diagnostics.problems import Problems
from frayprint.documents.wording.actions import action_text
from frayprint.documents.wording.actions.shorthand import shorthand
from frayprint.documents.wording.actions.spells import caster_words
from frayprint.loading.decks import read_deck
from frayprint.scenario.editions import EDITIONS
from frayprint.scenario.measures import Distance
from frayprint.scenario.spells.spell import Spell
from frayprint.words import load_words
from helpers.running import ROOT, monsters_of
from helpers.srd_sources import monster_entries, monster_kinds, monster_stats, spell_texts

WORDS = load_words("en", None, Problems())
CORRECTIONS = yaml.safe_load((ROOT / "data/bestiary/corrections.yaml").read_text("utf-8"))
RUN_LENGTH = 10
CONDITIONS = re.compile(
    "blinded|charmed|deafened|exhaustion|frightened|grappled|incapacitated|invisible|paralyzed"
    "|petrified|poisoned|prone|restrained|stunned|unconscious"
)
DAMAGE_TYPES = re.compile(
    "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant"
    "|slashing|thunder"
)
# Figures of a source text that are rightly not in ours, by (edition, monster or spell, entry).
FALSE_ALARMS = {
    # Examples of how to name a place, or to work out a miss.
    ("2014", "Dimension Door", "text"): {"200 ft", "300 ft"},
    ("2024", "Dimension Door", "text"): {"200 ft", "300 ft"},
    ("2014", "Teleport", "text"): {"120 mile", "18 mile"},
    # The source only says that it does not happen while HP are left.
    ("2014", "Polymorph", "text"): {"unconscious"},
    ("2014", "Shapechange", "text"): {"unconscious"},
    ("2014", "True Polymorph", "text"): {"unconscious"},
    # How the magic looks.
    ("2014", "Shield", "text"): {"invisible"},
    ("2014", "Symbol", "text"): {"invisible"},
    ("2024", "Vitriolic Sphere", "text"): {"1 ft"},
}
# Their Multiattacks are stated by hand, more exactly than our reader gets them from the text.
BETTER_THAN_READ = {"Glabrezu", "Horned Devil", "Werewolf, Hybrid Form"}


def plain(text):
    text = text.lower().replace("−", "-").replace("–", "-").replace("’", "'")
    return re.sub(r"(?<=\d),(?=\d{3})", "", " ".join(text.split()))


def figures(text):
    """Each die, DC, distance, duration and condition, spelt in one way."""
    text = re.sub(r"grappl\w+", "grappled", plain(text)).replace("d20 test", "test")
    text = re.sub("miles (per|an) hour", "mph", text)
    # A swarm's reach.
    text = re.sub("one (creature|target) in its space", "0 ft", text)
    dice = re.findall(r"\b(\d*)d(\d+)(?: ?([-+]) ?(\d+)(?![\dd]))?", text)
    distances = re.findall(r"(?<![\dd])(\d+)(?:/(\d+))?\+?[- ]?(?:feet|foot|ft)\b", text)
    spans = re.findall(r"(?<![\dd])(\d+)[- ]?(mph|mile|round|min|hour|day|year)", text)
    return {
        *(f"{count or 1}d{sides}{sign}{bonus}" for count, sides, sign, bonus in dice),
        *re.findall(r"\bdc \d+", text),
        *(f"{feet} ft" for pair in distances for feet in pair if feet),
        *(f"{number} {unit}" for number, unit in spans),
        *CONDITIONS.findall(text),
    }


def runs(text):
    words = re.findall(r"[a-z0-9']+", plain(text))
    starts = range(len(words) - RUN_LENGTH + 1)
    return {" ".join(words[start : start + RUN_LENGTH]) for start in starts}


def bare(name):
    """Without what the source puts in brackets, such as a cost or a form."""
    return plain(name).split(" (")[0]


def is_corrected(edition, name, what):
    return any(
        (str(one["edition"]), one["name"]) == (edition, name) and what in one["what"].split(", ")
        for one in CORRECTIONS
    )


def lost_figures(edition, name, what, source, ours):
    excused = FALSE_ALARMS.get((edition, name, what), set())
    return sorted(figures(source) - figures(ours) - excused)


def actions_of(monster):
    return [action for section in monster.sections.values() for action in section]


def entry_words(monster, entry):
    """Empty if the card lacks it. Breaths that the source has as one entry are one each."""
    actions = [one for one in actions_of(monster) if bare(one.name) == bare(entry.name)]
    actions = actions or [one for one in actions_of(monster) if f"{one.name}." in entry.text]
    texts = [f"{one.name}. {action_text(one, monster, WORDS)}" for one in actions]
    if texts and "Spellcasting" in entry.name:
        texts.append(caster_words(monster.caster_figures, WORDS))
        texts += [f"{cast.name} {cast.note}" for cast in monster.cast_spells]
    return " ".join(texts)


def spells_of(edition):
    found = [Spell(**record.read(Problems())) for record in shelf("spells", edition)]
    return {plain(spell.name): spell for spell in found}


def spell_words(spell):
    """A cantrip that `grows` has its dice worked out for its caster."""
    sides = re.findall(r"1d(\d+)", f"{spell.damage} {spell.save_damage}") if spell.grows else []
    grown = [f"{count}d{side}" for side in sides for count in (2, 3, 4)]
    parts = (spell.time, spell.duration, shorthand(spell, WORDS), spell.per_level, spell.higher)
    return ". ".join([*parts, *grown])


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_figure_of_every_trait_and_action_is_on_the_card(corpus, edition):
    monsters = monsters_of(edition)
    lost = {}
    for entry in monster_entries(corpus, edition):
        if is_corrected(edition, entry.owner, entry.name):
            continue
        ours = entry_words(monsters[entry.owner], entry)
        missing = lost_figures(edition, entry.owner, entry.name, entry.text, ours)
        if missing or not ours:
            lost[entry.owner, entry.name] = missing
    assert lost == {}


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_figure_of_every_fighting_spell_is_on_the_card(corpus, edition):
    spells = spells_of(edition)
    sources = spell_texts(corpus, edition)
    assert set(map(plain, sources)) == set(spells)
    lost = {}
    for name, text in sources.items():
        spell = spells[plain(name)]
        missing = lost_figures(edition, name, "text", text, spell_words(spell))
        if missing and not spell.minor and not is_corrected(edition, name, "text"):
            lost[name] = missing
    assert lost == {}


def comparable(key, value):
    """A line of a stat block is compared by its numbers, damage types and conditions."""
    if key == "cr":
        return Fraction(value)
    if key in ("ac", "hp"):
        return getattr(value, "value", value)
    if isinstance(value, int):
        return value
    if isinstance(value, Distance):
        value = value.text or str(value.feet)
    text = plain(value).replace("bludgeoning, piercing, and slashing from", "")
    numbers = sorted(re.findall(r"-?[1-9]\d*", text))
    return numbers, set(DAMAGE_TYPES.findall(text)), set(CONDITIONS.findall(text))


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_stats_are_the_sources(corpus, edition):
    monsters = monsters_of(edition)
    sources = monster_stats(corpus, edition)
    assert sources.keys() == monsters.keys()
    different = {
        (name, key): (value, getattr(monsters[name], key))
        for name, stats in sources.items()
        for key, value in stats.items()
        if comparable(key, value) != comparable(key, getattr(monsters[name], key))
        and not is_corrected(edition, name, key)
    }
    assert different == {}


@pytest.mark.parametrize("edition", EDITIONS)
def test_size_type_and_alignment_are_the_sources(corpus, edition):
    ours = {
        name: (monster.size.lower(), monster.type.lower(), monster.alignment.lower())
        for name, monster in monsters_of(edition).items()
    }
    assert ours == monster_kinds(corpus, edition)


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_run_of_ten_words_is_the_sources(corpus, edition):
    sources = [entry.text for entry in monster_entries(corpus, edition)]
    sources += spell_texts(corpus, edition).values()
    theirs = set().union(*map(runs, sources))
    ours = [f"{spell_words(spell)} {spell.brief}" for spell in spells_of(edition).values()]
    for monster in monsters_of(edition).values():
        ours += [f"{action_text(one, monster, WORDS)} {one.brief}" for one in actions_of(monster)]
    shared = set().union(*map(runs, ours)) & theirs
    assert sorted(shared) == []


def test_the_bestiary_and_the_full_text_give_the_same_lineups(corpus):
    full = read_deck([str(corpus / "5e-bits-monsters.json")], Problems()).monsters
    theirs = {one.name: (one.melee_damage, one.ranged_damage) for one in full}
    # 2d8+4 with the greatclub, and 2d6+4 with a javelin.
    assert theirs["Ogre"] == (13, 11)
    different = {
        name
        for name, monster in monsters_of("2014").items()
        if (monster.melee_damage, monster.ranged_damage) != theirs[name]
    }
    assert different <= BETTER_THAN_READ
