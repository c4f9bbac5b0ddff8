"""The editions of the rules, and the version of the SRD that each was published in."""

from collections.abc import Iterable
from typing import Annotated

from pydantic.json_schema import JsonSchemaValue

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.scenario.markers import FieldMarker, One, Several
from frayprint.scenario.reading import Reading
from frayprint.scenario.values import yes_or_no

SRD_OF_EDITION = {"2014": "5.1", "2024": "5.2"}
EDITIONS = tuple(SRD_OF_EDITION)
DEFAULT_EDITION = "2014"
_OTHER_NAMES = {"5e": "2014", "5.5": "2024", "5.5e": "2024", "5.2.1": "2024"}
_EDITION_BY_NAME = {
    **{edition: edition for edition in EDITIONS},
    **{version: edition for edition, version in SRD_OF_EDITION.items()},
    **_OTHER_NAMES,
}

# The versions whose licence asks for a notice, such as {"5.1"}.
SrdVersions = frozenset[str]
NO_SRD: SrdVersions = frozenset()


def edition_named(typed: str) -> str | None:
    """'2024' for '2024', 'SRD 5.2' and the like."""
    return _EDITION_BY_NAME.get(typed.lower().replace(",", ".").removeprefix("srd").strip())


def read_edition(typed: str) -> str:
    edition = edition_named(typed)
    if edition is None:
        raise InvalidValue(Message("common.choose_from", choices=EDITIONS))
    return edition


def editions_from(first: str) -> tuple[str, ...]:
    """All of them, in the order that a name is looked for."""
    return first, *(edition for edition in EDITIONS if edition != first)


def srd_of(edition: str) -> SrdVersions:
    return frozenset({SRD_OF_EDITION[edition]})


def all_versions(each: Iterable[SrdVersions]) -> SrdVersions:
    return NO_SRD.union(*each)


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
