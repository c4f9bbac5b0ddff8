"""Patterns that are compiled at first use, for modules with large ones that most runs never use."""

import re
from collections.abc import Callable, Iterator
from typing import Any, Protocol, cast

Match = re.Match[str]


class Pattern(Protocol):
    """The methods of `re.Pattern`. It is a type of its own, since `re`'s functions refuse it."""

    @property
    def pattern(self) -> str: ...
    def match(self, string: str, pos: int = ..., endpos: int = ...) -> Match | None: ...
    def fullmatch(self, string: str, pos: int = ..., endpos: int = ...) -> Match | None: ...
    def search(self, string: str, pos: int = ..., endpos: int = ...) -> Match | None: ...
    def finditer(self, string: str, pos: int = ..., endpos: int = ...) -> Iterator[Match]: ...
    def findall(self, string: str, pos: int = ..., endpos: int = ...) -> list[Any]: ...
    def split(self, string: str, maxsplit: int = ...) -> list[str]: ...
    def sub(self, repl: str | Callable[[Match], str], string: str, count: int = ...) -> str: ...


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern = source
        self._flags = flags

    def __getattr__(self, name: str) -> object:
        """Asked once for each method, which from then on is the compiled pattern's own."""
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)
        return found


def lazy_pattern(source: str, flags: int = 0) -> Pattern:
    """`re.compile`, for the top of a module."""
    return cast(Pattern, _LazyPattern(source, flags))
