"""What the page asks for, and what that means for the form data."""

from typing import Any, Literal

from pydantic import BaseModel

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.files import tidy_text

PathStep = str | int
FormPath = tuple[PathStep, ...]


class Edit(BaseModel):
    op: Literal["set", "delete", "insert", "move", "copy", "rename"]
    path: FormPath
    value: Any = None
    # Where to insert. By default at the end.
    index: int | None = None
    # The index that an item gets, or a key's new name.
    to: PathStep | None = None


class EditRefused(ValueError):
    """The edit cannot be written so that it reads as meant. Nothing is changed."""

    def __init__(self, message: Message, language: str = "en") -> None:
        super().__init__(message, language)
        self.message = message
        self.language = language

    def __str__(self) -> str:
        return self.message.in_words(self.language)


def refusal(code: str, **values: str | int) -> EditRefused:
    return EditRefused(Message(f"editing.{code}", **values))


def as_texts(value: Any, depth: int = 0) -> Any:
    """A value from JSON, with every single value as a text."""
    if depth > limits.NESTING:
        raise refusal("too_deep")
    if isinstance(value, dict):
        return {as_texts(key): as_texts(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_texts(item, depth + 1) for item in value]
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None:
        return ""
    # Half of an emoji can come from a browser, but cannot be saved.
    return tidy_text(str(value).encode(errors="replace").decode()).strip()


def value_at(data: Any, path: FormPath) -> Any:
    """None if there is none."""
    for step in path:
        if isinstance(data, dict):
            data = data.get(step)
        elif isinstance(data, list) and isinstance(step, int) and 0 <= step < len(data):
            data = data[step]
        else:
            return None
    return data


def with_value(data: Any, path: FormPath, value: Any) -> Any:
    """A copy with another value at a path that it has."""
    if not path:
        return value
    copy = data.copy()
    copy[path[0]] = with_value(data[path[0]], path[1:], value)
    return copy
