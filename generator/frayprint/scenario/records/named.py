"""Records that have a name, and so can be typed in short."""

from typing import ClassVar

from pydantic_core import PydanticOmit

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.suggestions import nearest
from frayprint.scenario.fields import NameField, optional
from frayprint.scenario.records.keys import StatedValues, with_text_keys
from frayprint.scenario.records.reading import Reading
from frayprint.scenario.records.record import Record
from frayprint.yamltree import fold


class NamedRecord(Record):
    # The key that takes the value in the short form `Name: value`.
    short_key: ClassVar[str | None] = None

    # A name must be given. The default stands in for one that is reported as wrong.
    name: NameField = optional("", "What it is called on every sheet.")

    @classmethod
    def long_form(cls, node: object) -> object:
        """A bare name, or `Name: …`, as the mapping that it stands for."""
        fields = cls.key_rules().fields
        if isinstance(node, str):
            is_unspaced_key = ":" in node and cls.is_key(node.partition(":")[0])
            return {node: ""} if is_unspaced_key else {"name": node}
        if not isinstance(node, dict) or len(node) != 1:
            return node
        ((key, value),) = node.items()
        if fields.get(fold(key)) == "name" or nearest(key, ["name"]):
            return node
        if isinstance(value, dict) and not cls.is_key(key):
            return {"name": key, **with_text_keys(value)}
        if cls.short_key and isinstance(value, str) and key not in fields:
            return {"name": key, cls.short_key: value}
        return node

    @classmethod
    def stated_values(cls, typed: object, reading: Reading) -> StatedValues:
        stated = super().stated_values(typed, reading)
        if "name" not in stated.by_field:
            # An unknown key is reported already, and may be a misspelt 'name'.
            if not stated.has_unknown_key:
                reading.report(stated.by_field, Message("records.needs_name", noun=cls.noun))
            raise PydanticOmit
        return stated
