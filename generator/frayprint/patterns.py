"""Patterns that are compiled at first use, for modules with large ones that most runs never use."""

import re
from typing import cast


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern = source
        self._flags = flags

    def __getattr__(self, name: str) -> object:
        """Asked once for each method, which from then on is the compiled pattern's own."""
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)
        return found


def lazy_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """`re.compile`, for the top of a module. Call its methods: `re`'s functions do not take it."""
    return cast("re.Pattern[str]", _LazyPattern(source, flags))
