"""How an edition, and the versions of the SRD, are typed."""

from typing import Annotated

from pydantic.json_schema import JsonSchemaValue

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.scenario.editions import (
    DEFAULT_EDITION,
    EDITIONS,
    SRD_OF_EDITION,
    SrdVersions,
    edition_named,
)
from frayprint.scenario.records.markers import FieldMarker, One, Several
from frayprint.scenario.records.reading import Reading
from frayprint.scenario.values import yes_or_no


def read_edition(typed: str) -> str:
    edition = edition_named(typed)
    if edition is None:
        raise InvalidValue(Message("common.choose_from", choices=EDITIONS))
    return edition


def _read_version(typed: str) -> str:
    """Empty for 'no'. A plain 'yes' dates from when there was one version."""
    if edition := edition_named(typed):
        return SRD_OF_EDITION[edition]
    try:
        return SRD_OF_EDITION[DEFAULT_EDITION] if yes_or_no(typed) else ""
    except InvalidValue:
        choices = tuple(SRD_OF_EDITION.values())
        raise InvalidValue(Message("common.choose_from", choices=choices)) from None


class _VersionSet(FieldMarker):
    """Typed as one version or a list of them."""

    def __init__(self) -> None:
        self.listing = Several(One(_read_version, hints=SRD_OF_EDITION.values()))

    def read(self, value: object, key: str, reading: Reading) -> SrdVersions:
        listed = sorted(value) if isinstance(value, set | frozenset) else value
        return frozenset(filter(None, self.listing.read(listed, key, reading)))

    def dump(self, value: SrdVersions) -> list[str]:
        return sorted(value)

    def json_schema(self) -> JsonSchemaValue:
        return self.listing.json_schema()


EditionField = Annotated[str | None, One(read_edition, hints=EDITIONS)]
SrdField = Annotated[SrdVersions, _VersionSet()]
