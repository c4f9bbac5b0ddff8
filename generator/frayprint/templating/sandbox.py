"""Runs a template on plain data.

Whatever `{{ }}` gives is set aside, and only a numbered placeholder goes into the Markdown. So no name
or figure is ever read as markup, and a table or a drawing can stand in the text as easily as a word.
"""

import inspect
import re
import traceback
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment

from frayprint import limits
from frayprint.diagnostics.english import advice
from frayprint.templating.job import TemplateJob
from frayprint.templating.plain import EmbedRequest, Facts, embed, signed, table

# Noncharacters, which Unicode keeps for a program's own use.
OPEN, CLOSE = "\ufdd0", "\ufdd1"
PLACEHOLDER = re.compile(rf"{OPEN}(\d+){CLOSE}")
RUNAWAY = "Look for a loop or a repetition that is larger than you meant."
STOPPED = f"the template was stopped after {limits.TEMPLATE_SECONDS} seconds. {RUNAWAY}"


class Rendered(NamedTuple):
    markdown: str = ""
    # What each placeholder stands for: a text, or an embed with the place that asked for it.
    values: Sequence[Any] = ()
    # The templates that were included, and the file, line and message of a mistake.
    files: Sequence[str] = ()
    error: tuple[str, int, str] | None = None


class _Markdown(str):
    """A macro's output, whose values are already set aside."""


@lru_cache(maxsize=16)
def _line_table(template: jinja2.Template) -> list[tuple[int, int]]:
    """Template lines with their lines of code. Jinja2 would build this anew for every look-up."""
    return template.debug_info


def _template_line() -> tuple[str, int]:
    frame = inspect.currentframe()
    while frame and "__jinja_template__" not in frame.f_globals:
        frame = frame.f_back
    assert frame
    template = frame.f_globals["__jinja_template__"]
    lines = _line_table(template)
    return template.filename, lines[bisect_right(lines, frame.f_lineno, key=itemgetter(1)) - 1][0]


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**"))

    def __init__(self, job: TemplateJob) -> None:
        super().__init__(
            loader=jinja2.FunctionLoader(self._load),
            undefined=jinja2.StrictUndefined,
            finalize=self._set_aside,
            keep_trailing_newline=True,
            optimized=False,
        )
        self.job = job
        self.values: list[Any] = []
        self.files: list[str] = []
        self.embeds = 0
        # The same input must give the same pages.
        del self.globals["lipsum"], self.filters["random"]
        self.filters |= {"signed": signed, "listing": self._listing}

    def _listing(self, items: Iterable[object], word: str = "and") -> str:
        return self.job.words.listing(map(str, items), "or" if word == "or" else "and")

    def _load(self, name: str) -> tuple[str, str, None]:
        if name == self.job.file and not self.files:
            self.files.append(name)
            return self.job.source, name, None
        path = self.job.folder / name
        if not path.resolve().is_relative_to(self.job.folder.resolve()):
            raise ValueError(f"'{name}' is outside the handout's folder. Copy it into the folder.")
        if any(
            part.startswith(".") and part != ".." for part in Path(name).parts
        ) or path.suffix not in (".md", ".j2", ".jinja"):
            raise ValueError(
                f"'{name}' is not a template. Only visible .md, .j2 and .jinja files are included."
            )
        self.files.append(str(path))
        if not path.is_file() or path.stat().st_size > limits.TEXT_BYTES:
            raise jinja2.TemplateNotFound(name)
        return path.read_text("utf-8-sig"), str(path), None

    def _words(self, value: Any) -> str:
        if isinstance(value, bool):
            return self.job.words("common.yes" if value else "common.no").lower()
        if isinstance(value, int | float):
            number = (
                f"{value:.2f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)
            )
            return number.replace("-", "−").replace(".", self.job.words("common.decimal"))
        if isinstance(value, dict):
            return self._words(
                value["story"]
                if "story" in value
                else [f"{key} {self._words(n)}" for key, n in value.items()]
            )
        if callable(value) and not isinstance(value, jinja2.Undefined):
            raise TypeError("this is a function. Put ( ) after its name")
        if isinstance(value, str | jinja2.Undefined) or value is None:
            return PLACEHOLDER.sub(
                lambda found: self._words(self.values[int(found[1])]),
                "" if value is None else str(value),
            )
        return ", ".join(map(self._words, value))

    # Asking for the context keeps Jinja2 from calling this ahead of time for constants.
    @jinja2.pass_context
    def _set_aside(self, _: Context, value: Any) -> str:
        if isinstance(value, _Markdown):
            return value
        if isinstance(value, EmbedRequest):
            if (embeds := self.embeds + 1) > limits.TEMPLATE_FIGURES:
                raise ValueError(
                    f"there are over {limits.TEMPLATE_FIGURES:,} tables and figures. {RUNAWAY}"
                )
            self.embeds = embeds
            self.values.append({**value, "place": (*_template_line(), 1)})
        elif text := self._words(value):
            self.values.append(text)
        else:
            return ""
        return f"{OPEN}{len(self.values) - 1}{CLOSE}"

    def getattr(self, obj: Any, attribute: str) -> Any:
        if not isinstance(obj, dict) or attribute.startswith("_"):
            return super().getattr(obj, attribute)
        if attribute in obj:
            return obj[attribute]
        if hasattr(obj, attribute):
            return super().getattr(obj, attribute)
        return self.undefined(f"there is no '{attribute}' here. {advice(attribute, map(str, obj))}")

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        result = super().call(context, function, *args, **kwargs)
        return _Markdown(result) if isinstance(function, Macro) else result

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """One such operation could use up the memory before any clock stopped it."""
        sizes = [abs(n) if isinstance(n, int | float) else len(n) for n in (left, right)]
        is_repeat = not (isinstance(left, int | float) and isinstance(right, int | float))
        if (operator == "**" and (sizes[1] > 999 or sizes[0] > 10**99)) or (
            is_repeat and sizes[0] * sizes[1] > limits.TEXT_BYTES
        ):
            raise ValueError(f"this '{operator}' gives something far too large. {RUNAWAY}")
        return super().call_binop(context, operator, left, right)


def _names(job: TemplateJob) -> Facts:
    def new_card(
        id: str,
        title: str,
        kicker: str = "",
        badge: object = "",
        unit: str = "",
        colour: str = "",
        hero: str = "",
    ) -> Facts:
        texts = {
            "id": id,
            "title": title,
            "kicker": kicker,
            "badge": badge,
            "unit": unit,
            "colour": colour,
            "hero": hero,
        }
        return embed(
            "new_card", **{key: "" if text is None else str(text) for key, text in texts.items()}
        )

    functions: dict[str, Callable[..., Facts]] = {
        "table": table,
        "new_card": new_card,
        "card": lambda *names: embed("cards", names=list(map(str, names))),
        "statblock": lambda name: embed("statblock", name=str(name)),
    }
    return {**job.variables, **functions, **job.systems, "language": job.words.language}


def _message(error: Exception, names: Facts) -> str:
    text = str(error).rstrip(".")
    if isinstance(error, jinja2.TemplateNotFound):
        return f"there is no template '{error.name}' in the handout's folder."
    if isinstance(error, jinja2.TemplateSyntaxError):
        fix = "Check that each {{ has its }}, and each {% its %}. To print braces, put {% raw %}…{% endraw %} round them."
        fix = "Use straight quotes inside braces." if re.search("[“”‘’]", text) else fix
        return f"{str(error.message).rstrip('.')}. {fix}"
    if unknown := re.fullmatch(r"'(\w+)' is undefined", text):
        return f"there is no '{unknown[1]}'. {advice(unknown[1], names)} If it is a word, put it in quotes."
    if isinstance(error, TimeoutError):
        return STOPPED
    if isinstance(error, MemoryError | RecursionError | OverflowError):
        return f"the template runs away. {RUNAWAY}"
    if isinstance(error, SecurityError):
        return f"a template may not do this: {text}."
    if isinstance(error, UnicodeDecodeError):
        return "the included file is not saved as UTF-8. In your editor, choose Save As with the encoding UTF-8."
    if isinstance(error, ValueError | jinja2.UndefinedError):
        return text if text.endswith("?") else f"{text}."
    # Python names a function by where it is defined, which means nothing to a writer.
    cause = re.sub(r"^[\w.<>]*\.(?=\w+\()", "", text)
    return f"this cannot be worked out: {cause}. See the writer's manual for its use."


def render(job: TemplateJob, on_start: Callable[[], None] = lambda: None) -> Rendered:
    """`on_start` is called when the template has been read, and is about to run."""
    sandbox, names = _Sandbox(job), _names(job)
    try:
        template = sandbox.get_template(job.file)
        on_start()
        markdown = template.render(names)
        if len(markdown) + sum(len(str(value)) for value in sandbox.values) > limits.TEXT_BYTES:
            raise OverflowError
    except Exception as error:  # A template can raise anything that Python can.
        frames = [
            frame
            for frame in traceback.extract_tb(error.__traceback__)
            if frame.filename in sandbox.files
        ]
        file, line = (frames[-1].filename, frames[-1].lineno or 1) if frames else (job.file, 0)
        return Rendered(files=sandbox.files, error=(file, line, _message(error, names)))
    return Rendered(markdown, sandbox.values, sandbox.files)
