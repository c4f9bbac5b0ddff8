"""The command that prints what the studio does, for those who want to go on at the terminal."""

import dataclasses
import shlex

from frayprint.api.requests import HandoutRequest, Request


def command_line(request: Request, file: str, further: dict[str, str]) -> str:
    """`further` has the options that are no part of a request, such as `encounter`."""
    words = ["frayprint", "handout" if isinstance(request, HandoutRequest) else "build", file]
    options: dict[str, object] = dict(further)
    for field in dataclasses.fields(request):
        value = getattr(request, field.name)
        if field.default not in (dataclasses.MISSING, value):
            options[field.name] = ",".join(value) if isinstance(value, tuple) else value
    for name, value in options.items():
        words.append(f"--{name.replace('_', '-')}")
        if value is not True:
            words.append(str(value))
    return shlex.join(words)
