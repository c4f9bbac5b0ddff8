"""The language that a call's messages come in."""

from collections.abc import Iterator
from contextlib import contextmanager

from frayprint.diagnostics.errors import OptionError
from frayprint.diagnostics.problems import Problems
from frayprint.loading.language import language_code


def start_problems(language: str | None) -> Problems:
    """A language that is asked for goes before that of any file which is then read."""
    problems = Problems()
    problems.asked_language = language_code(language)
    return problems


@contextmanager
def option_errors_in(language: str) -> Iterator[None]:
    try:
        yield
    except OptionError as error:
        raise OptionError(error.option, error.message, language) from None
