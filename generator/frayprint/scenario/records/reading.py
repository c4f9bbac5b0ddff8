"""Where the mistakes go while a record is validated."""

from collections.abc import Mapping

from pydantic_core import PydanticOmit, PydanticUseDefault

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.yamltree import NOWHERE, Place, place_of


class AlreadyReported(ValueError):
    """A value cannot be used, and the reason is among the problems."""


class Reading:
    """Validation's context, one for each record that is read from a file.

    A mistake is added to `problems`, and reading carries on. A record that is built in Python has
    no `problems`: there a mistake is raised, and pydantic makes a `ValidationError` of it.
    """

    def __init__(
        self, problems: Problems | None = None, place: Place = NOWHERE, salvage: bool = False
    ) -> None:
        self.problems = problems
        # Stands in for values that have no place of their own, as in JSON.
        self.place = place
        # A bad value takes its default, so that later checks can run. Off where there is none.
        self.salvage = salvage
        # How the record that is being read spells the key of each field.
        self.typed_keys: Mapping[str, str] = {}

    def report(self, value: object, message: Message) -> None:
        if self.problems is None:
            raise InvalidValue(message)
        self.problems.error(place_of(value, self.place), message)

    def skip_value(self) -> Exception:
        """What to raise for a field whose mistake is reported."""
        return PydanticUseDefault() if self.salvage else AlreadyReported()

    def skip_record(self) -> Exception:
        """What to raise for a record whose mistake is reported."""
        return PydanticOmit() if self.salvage else AlreadyReported()


def reading_of(context: object) -> Reading:
    return context if isinstance(context, Reading) else Reading()
