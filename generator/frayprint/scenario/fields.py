"""The kinds of field that several models have."""

from typing import Annotated, Any

from pydantic import Field

from frayprint.paper import PAPERS
from frayprint.scenario import measures, values
from frayprint.scenario.measures import Distance
from frayprint.scenario.records.markers import Joined, Labelled, One, Several
from frayprint.scenario.values import Amount, Choice

_YES_OR_NO = One(values.yes_or_no, hints=(True, False))
_HIT_POINTS = One(values.unless_formula(values.hit_points), compound=Amount)
_COMMA_SEPARATED = Joined(", ", pairs=True)

NameField = Annotated[str, One(values.name)]
NamesField = Annotated[tuple[str, ...], Several(One(values.name), commas=True)]
TextField = Annotated[str, Joined("\n")]
ListingField = Annotated[str, _COMMA_SEPARATED]
DetailsField = Annotated[dict[str, str], Labelled(_COMMA_SEPARATED)]
PathsField = Annotated[tuple[str, ...], Several(One(values.text))]
FlagField = Annotated[bool, _YES_OR_NO]
OptionalFlagField = Annotated[bool | None, _YES_OR_NO]
ScoreField = Annotated[int | None, One(values.score)]
NumberField = Annotated[int | None, One(values.whole(0, values.HIGHEST_SCORE))]
DistanceField = Annotated[Distance | None, One(measures.distance, compound=Distance)]
HitPointsField = Annotated[Amount | None, _HIT_POINTS]
ArmourField = Annotated[Amount | None, One(values.unless_formula(values.armour), compound=Amount)]
RankField = Annotated[str | None, One(Choice("front", "back"))]
PaperField = Annotated[str | None, One(Choice(*PAPERS))]


def optional(default: object, description: str) -> Any:
    """A key that may be left out. An editor shows its description."""
    if default == {}:
        # Of a default that can change, pydantic would make a slow, deep copy for each record.
        return Field(
            default_factory=dict, description=description, json_schema_extra={"default": {}}
        )
    return Field(default, description=description)


def built_in(description: str) -> Any:
    """A key whose usual value is in a built-in file."""
    return Field(description=description)
