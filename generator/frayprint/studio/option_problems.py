"""What is wrong with the print options, for each one's own field."""

from collections.abc import Mapping

from pydantic import ValidationError

from frayprint.diagnostics.errors import OptionError
from frayprint.diagnostics.messages import Message
from frayprint.studio.requesting import Options, Show, night_request


def option_problems(typed: Mapping[str, object]) -> dict[str, Message]:
    """Each is tried alone, since a request stops at its first fault."""
    problems = {}
    for key, value in typed.items():
        try:
            night_request(Show(), Options.model_validate({key: value}))
        except ValidationError:
            code = "previews.needs_whole_number" if key == "copies" else "previews.needs_number"
            problems[key] = Message(code)
        except OptionError as error:
            problems[key] = error.message
    return problems
