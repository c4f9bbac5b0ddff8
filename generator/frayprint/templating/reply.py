"""What comes out of the sandbox, and the JSON that carries it from the worker.

It is JSON and not a pickle, so that nothing a template gives back can run in our own process.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

from frayprint import limits
from frayprint.diagnostics.messages import Keyword, Message, Value
from frayprint.templating.plain import Facts
from frayprint.yamltree import Place

# The worker's first line for each job, which tells a failure to start from a later one.
READY = "ready"
# Tells a reply from Python's own complaints, which come down the same pipe.
REPLY_MARK = "reply "
# The worker's exit statuses for when it cannot even reply.
OUT_OF_TIME_STATUS = 70
OUT_OF_MEMORY_STATUS = 71


class TemplateMistake(NamedTuple):
    place: Place
    message: Message


class SandboxReply(NamedTuple):
    markdown: str = ""
    # What each placeholder stands for: a text, or a request for an embed.
    values: Sequence[str | Facts] = ()
    included_files: Sequence[str] = ()
    mistake: TemplateMistake | None = None


def out_of_time() -> Message:
    return Message("templates.out_of_time", seconds=limits.TEMPLATE_SECONDS)


def encode_reply(reply: SandboxReply) -> str:
    """On one line."""
    fields = reply._asdict()
    if reply.mistake:
        fields["mistake"] = [reply.mistake.place, _encode_value(reply.mistake.message)]
    return json.dumps(fields, default=str)


def decode_reply(line: str) -> SandboxReply:
    fields = json.loads(line)
    if fields["mistake"]:
        place, message = fields["mistake"]
        fields["mistake"] = TemplateMistake(Place(*place), _decode_message(message))
    return SandboxReply(**fields)


def _encode_value(value: Value) -> object:
    if isinstance(value, Message):
        values = {name: _encode_value(part) for name, part in value.values.items()}
        return {"code": value.code, "values": values}
    if isinstance(value, Keyword):
        return value._asdict()
    if isinstance(value, tuple):
        return [_encode_value(part) for part in value]
    return value


def _decode_message(data: Facts) -> Message:
    values = {name: _decode_value(part) for name, part in data["values"].items()}
    return Message(data["code"], **values)


def _decode_value(data: object) -> Value:
    if isinstance(data, dict):
        return _decode_message(data) if "code" in data else Keyword(**data)
    if isinstance(data, list):
        return tuple(map(_decode_value, data))
    return data if isinstance(data, int | float) else str(data)
