"""Gives Jinja2 a job's own template, and those that it may include."""

from pathlib import Path

import jinja2

from frayprint import limits
from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.files import find_path, is_inside
from frayprint.templating.functions import names_in_template
from frayprint.templating.job import TemplateJob
from frayprint.templating.source import ready_source

TEMPLATE_SUFFIXES = (".md", ".j2", ".jinja")


class FolderLoader(jinja2.BaseLoader):
    def __init__(self, job: TemplateJob) -> None:
        self.job = job
        # Also those that were not there, which are worth watching for.
        self.included_files: list[str] = []

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, None]:
        """The text and its file. Nothing changes within a job, so there is no test for that."""
        if template == self.job.file:
            return self.job.source, self.job.file, None
        path = find_path(self.job.folder / template)
        if not is_inside(path, self.job.folder):
            raise InvalidValue(Message("templates.outside_folder", path=template))
        if _is_hidden(template) or path.suffix not in TEMPLATE_SUFFIXES:
            raise InvalidValue(Message("templates.not_a_template", name=template))
        self.included_files.append(str(path))
        if not path.is_file():
            raise jinja2.TemplateNotFound(template)
        if path.stat().st_size > limits.TEXT_BYTES:
            message = Message("templates.include_too_large", name=template, limit=limits.TEXT_BYTES)
            raise InvalidValue(message)
        source = ready_source(path.read_text("utf-8-sig"), names_in_template(self.job))
        return source.text, str(path), None


def _is_hidden(name: str) -> bool:
    return any(part.startswith(".") and part != ".." for part in Path(name).parts)
