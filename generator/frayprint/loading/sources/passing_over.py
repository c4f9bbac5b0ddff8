"""Reads what came along with a folder, where one bad record must not stop the others."""

from collections.abc import Callable
from typing import TypeVar

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import FrayprintError, Problems
from frayprint.loading.stock import SomeRecord, read_record
from frayprint.scenario.records.listed import Listed

Found = TypeVar("Found")


def read_or_pass_over(
    model: type[SomeRecord], listed: Listed, problems: Problems
) -> SomeRecord | None:
    return or_pass_over(lambda: read_record(model, listed, problems), listed, problems)


def or_pass_over(read: Callable[[], Found], listed: Listed, problems: Problems) -> Found | None:
    """What `read` gives. If it meets an error, there is only a note of the first one."""
    try:
        with problems.held() as found:
            result = read()
    except FrayprintError:
        # Too many errors, which are all in `found`.
        result = None
    first = next((problem for problem in found if not problem.is_note), None)
    if first is None:
        problems.add(found)
        return result
    own = listed.place(problems)
    # The error may be in another file, which has the monster's base.
    place = first.place if first.place.file == own.file else own
    cause = first.what
    if first.place.file and place != first.place:
        cause = Message("folders.elsewhere", place=str(first.place), cause=cause)
    problems.note(place, Message("folders.passed_over", name=listed.name, cause=cause), listed.name)
    return None
