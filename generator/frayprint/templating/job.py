"""What goes into the sandbox."""

from pathlib import Path
from typing import NamedTuple

from frayprint.templating.plain import Facts
from frayprint.words import Words


class TemplateJob(NamedTuple):
    source: str
    path: Path
    words: Words
    # The writer's own variables.
    variables: Facts
    # What each combat system gives, under its name.
    systems: Facts

    @property
    def file(self) -> str:
        return str(self.path)

    @property
    def folder(self) -> Path:
        """The one folder that the template may include from."""
        return self.path.parent
