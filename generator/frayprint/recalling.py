"""Lets one lay-out use the slow results of the last, such as its decoded pictures.

Nothing is recalled unless the caller owns a `Recall`, as the studio does for a file being typed.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar, cast

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class _Results(NamedTuple):
    last: dict[Hashable, Any]
    present: dict[Hashable, Any]


_results: ContextVar[_Results | None] = ContextVar("results", default=None)


class Recall:
    """It holds only what the last call that succeeded has used."""

    def __init__(self) -> None:
        self._last: dict[Hashable, Any] = {}

    @contextmanager
    def in_use(self) -> Iterator[None]:
        results = _Results(self._last, {})
        earlier = _results.set(results)
        try:
            yield
        finally:
            _results.reset(earlier)
        self._last = results.present


def recalled(work: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """For a function of its arguments alone, whose result no one changes."""

    @wraps(work)
    def recalling(*given: Arguments.args, **named: Arguments.kwargs) -> Result:
        results = _results.get()
        if results is None:
            return work(*given, **named)
        key = (work, *given, *named.items())
        if key not in results.present:
            is_known = key in results.last
            results.present[key] = results.last[key] if is_known else work(*given, **named)
        return cast(Result, results.present[key])

    return recalling
