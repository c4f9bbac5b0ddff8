"""Runs a template on plain data, with Jinja2 held to what is safe and repeatable."""

import inspect
import traceback
from bisect import bisect_right
from collections.abc import Iterable, Sized
from typing import Any

import jinja2
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment

from frayprint import limits
from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.templating.functions import names_in_template
from frayprint.templating.job import TemplateJob
from frayprint.templating.loader import FolderLoader
from frayprint.templating.mistakes import KnownNames, explain
from frayprint.templating.output import PrintedValues
from frayprint.templating.plain import EmbedRequest
from frayprint.templating.reply import SandboxReply, TemplateMistake
from frayprint.words import signed
from frayprint.yamltree import Place

LARGEST_EXPONENT = 999
LARGEST_BASE = 10**99


class _MacroOutput(str):
    """Markdown whose values are already set aside."""


class Sandbox(ImmutableSandboxedEnvironment):
    """For one job. The methods that take `Any` are Jinja2's, and get whatever a template has."""

    intercepted_binops = frozenset(("*", "**"))

    def __init__(self, job: TemplateJob) -> None:
        self._job = job
        self._folder = FolderLoader(job)
        self._printed = PrintedValues(job.words)
        self._names = names_in_template(job)
        # For each key that was looked for in vain, the keys that were there.
        self._keys_beside: dict[str, Iterable[str]] = {}
        self._line_tables: dict[jinja2.Template, list[tuple[int, int]]] = {}
        super().__init__(
            loader=self._folder,
            undefined=jinja2.StrictUndefined,
            finalize=self._set_aside,
            keep_trailing_newline=True,
            optimized=False,
        )
        # The same input must give the same pages.
        del self.globals["lipsum"]
        del self.filters["random"]
        self.filters["signed"] = signed
        self.filters["listing"] = self._listing

    def read(self) -> SandboxReply | None:
        """Compiles the template ahead of `run`. There is a reply only if that fails."""
        try:
            self.get_template(self._job.file)
        except Exception as error:
            return self._failure(error)
        return None

    def run(self) -> SandboxReply:
        try:
            markdown = self.get_template(self._job.file).render(self._names)
            if len(markdown) + self._printed.character_count() > limits.TEXT_BYTES:
                raise InvalidValue(Message("templates.runs_away"))
        except Exception as error:  # A template can raise anything that Python can.
            return self._failure(error)
        return SandboxReply(markdown, self._printed.values, self._folder.included_files)

    def _failure(self, error: Exception) -> SandboxReply:
        known = KnownNames(self._names, self.filters, self.tests, self._keys_beside)
        mistake = TemplateMistake(self._place_of(error), explain(error, known))
        return SandboxReply(included_files=self._folder.included_files, mistake=mistake)

    def _place_of(self, error: Exception) -> Place:
        if isinstance(error, jinja2.TemplateSyntaxError):
            # For a comment or raw block that is left open, Jinja2 has the file under `name`.
            return Place(error.filename or error.name or self._job.file, error.lineno, 1)
        # Jinja2 puts the templates' own lines in the traceback. The innermost one is the cause.
        files = {self._job.file, *self._folder.included_files}
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if frame.filename in files:
                return Place(frame.filename, frame.lineno or 1, 1)
        return Place(self._job.file)

    def _listing(self, items: Iterable[object], word: str = "and") -> str:
        return self._job.words.listing(map(str, items), "or" if word == "or" else "and")

    # Asking for the context keeps Jinja2 from calling this ahead of time for constants.
    @jinja2.pass_context
    def _set_aside(self, _: Context, value: object) -> str:
        if isinstance(value, _MacroOutput):
            return value
        if isinstance(value, EmbedRequest):
            return self._printed.add_embed(value, self._running_line())
        return self._printed.add_text(value)

    def _running_line(self) -> Place:
        """A template runs as Python code, whose nearest frame tells which line of it is running."""
        frame = inspect.currentframe()
        while frame and "__jinja_template__" not in frame.f_globals:
            frame = frame.f_back
        assert frame
        template = frame.f_globals["__jinja_template__"]
        # Jinja2's own look-up would build this table anew each time.
        if template not in self._line_tables:
            self._line_tables[template] = [(code, line) for line, code in template.debug_info]
        table = self._line_tables[template]
        _, line = table[bisect_right(table, (frame.f_lineno + 1, 0)) - 1]
        return Place(template.filename, line, 1)

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A key comes before a method, so that a key may be called `items` or `values`."""
        if isinstance(obj, dict) and not attribute.startswith("_"):
            if attribute in obj:
                return obj[attribute]
            self._keys_beside[attribute] = obj
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, dict) and isinstance(argument, str) and argument not in obj:
            self._keys_beside[argument] = obj
        return super().getitem(obj, argument)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        result = super().call(context, function, *args, **kwargs)
        return _MacroOutput(result) if isinstance(function, Macro) else result

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """One such operation could use up the memory before any clock stopped it."""
        if _is_huge_power(operator, left, right) or _is_huge_repetition(left, right):
            raise InvalidValue(Message("templates.too_large", operator=operator))
        return super().call_binop(context, operator, left, right)


def _is_huge_power(operator: str, base: object, exponent: object) -> bool:
    if operator == "**" and isinstance(base, int | float) and isinstance(exponent, int | float):
        return abs(exponent) > LARGEST_EXPONENT or abs(base) > LARGEST_BASE
    return False


def _is_huge_repetition(left: object, right: object) -> bool:
    for repeated, times in ((left, right), (right, left)):
        if isinstance(repeated, Sized) and isinstance(times, int):
            return len(repeated) * times > limits.TEXT_BYTES
    return False
