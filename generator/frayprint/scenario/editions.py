"""The editions of the rules, and the version of the SRD that each was published in."""

from collections.abc import Iterable

from frayprint.diagnostics.errors import bad_option
from frayprint.diagnostics.messages import Message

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


def edition_option(typed: str | int | None) -> str | None:
    """The edition that a command is asked for, if any."""
    if typed is None:
        return None
    if edition := edition_named(str(typed)):
        return edition
    raise bad_option("edition", typed, Message("common.choose_from", choices=EDITIONS))


def editions_from(first: str) -> tuple[str, ...]:
    """All of them, in the order that a name is looked for."""
    return first, *(edition for edition in EDITIONS if edition != first)


def srd_of(edition: str) -> SrdVersions:
    return frozenset({SRD_OF_EDITION[edition]})


def all_versions(each: Iterable[SrdVersions]) -> SrdVersions:
    return NO_SRD.union(*each)
