"""What the readers of other tools' files take in, and what they give."""

from typing import Any, NotRequired, TypeAlias, TypedDict

# Whatever another tool's JSON or YAML holds. Nothing is known of its shape until it is read.
ForeignValue: TypeAlias = Any
ForeignRecord: TypeAlias = dict[str, ForeignValue]

# What a reader runs into when a record is not in the shape that its tool writes.
SHAPE_ERRORS = (
    KeyError,
    IndexError,
    TypeError,
    AttributeError,
    ValueError,
    OverflowError,
    RecursionError,
)

# None and "" both stand for what the other tool left unsaid.
DraftText: TypeAlias = str | None
DraftFigure: TypeAlias = str | float | None


class ActionDraft(TypedDict):
    name: str
    text: str
    heading: NotRequired[str]
    replaces: NotRequired[str]


class MonsterDraft(TypedDict, total=False):
    """A monster under the keys of our YAML, not yet validated."""

    name: str
    based_on: DraftText
    also_based_on: list[str]
    without: list[str]
    adds: dict[str, str]
    removes: dict[str, str]
    size: DraftText
    type: DraftText
    alignment: DraftText
    ac: DraftFigure
    hp: DraftFigure
    speed: DraftFigure
    strength: DraftFigure
    dexterity: DraftFigure
    constitution: DraftFigure
    intelligence: DraftFigure
    wisdom: DraftFigure
    charisma: DraftFigure
    cr: DraftFigure
    saves: DraftText
    skills: DraftText
    vulnerable: DraftText
    resistant: DraftText
    immune: DraftText
    senses: DraftText
    languages: DraftText
    details: dict[str, str]
    traits: list[ActionDraft]
    actions: list[ActionDraft]
    bonus_actions: list[ActionDraft]
    reactions: list[ActionDraft]
    legendary_text: DraftText
    legendary_actions: list[ActionDraft]
    lair_actions: list[ActionDraft]
    description: DraftText
    source: DraftText
    licence: DraftText
    linked_picture: DraftText
    srd: bool | str
