"""The studio's forms, drawn from the models and the requests so that they cannot drift."""

import dataclasses
from collections.abc import Mapping
from functools import cache
from typing import Any, get_args

from pydantic.fields import FieldInfo

from frayprint.api import requests
from frayprint.api.schema import scenario_with_systems
from frayprint.documents.handout.front_matter import FrontMatter
from frayprint.paper import BOARD_SIZES, CARD_SIZES, PAPERS
from frayprint.resources import DATA
from frayprint.scenario import values
from frayprint.scenario.records.layers import LayeredRecord, built_in_values, key_spellings
from frayprint.scenario.records.markers import FieldMarker, Joined, Labelled, One, Several
from frayprint.scenario.records.record import Record
from frayprint.studio.form_fields import FieldKind, FormField, FormWords
from frayprint.systems.house_rules import rules_file
from frayprint.systems.registry import SYSTEM_NAMES
from frayprint.words import languages
from frayprint.yamltree import plain
from frayprint.yamltree.bundled import read_bundled

OPTIONS = "options"
OTHER_GROUP = "other"

_REQUESTS = (requests.BuildRequest, requests.HandoutRequest)
# What is printed is chosen beside the pages. Templates are for the command line.
_NOT_OPTIONS = ("only", "system", "source", "templates")
_OPTION_CHOICES = {
    "paper": tuple(PAPERS),
    "card_size": tuple(CARD_SIZES),
    "backs": requests.BACKS,
    "size": tuple(BOARD_SIZES),
}
_OPEN_KEYS = ("card_size", "setting", "colour")
_NAMING_CLASSES = ("hate_list", "unlisted_class", "last_ancestries")
# Texts that may have several lines, but seldom do.
_ONE_LINE_KEYS = ("picture", "linked_picture", "source", "trigger", "targets", "subtitle", "author")


@cache
def form_layout() -> dict[str, Any]:
    return read_bundled(DATA / "form-layout.yaml")


class Forms:
    """The fields of every record that a night or a handout can hold, and of the print options."""

    def __init__(self, language: str) -> None:
        self.words = FormWords(language)
        self.records: dict[str, list[FormField]] = {}
        self._add(scenario_with_systems(), {})
        self._add(FrontMatter, {})
        self.options = self._options()

    def _add(self, model: type[Record], defaults: Mapping[str, Any]) -> str:
        name = _record_name(model)
        if issubclass(model, LayeredRecord):
            defaults = built_in_values(model.built_in_file)
        if name not in self.records:
            self.records[name] = [
                self._field(model, key, info, defaults) for key, info in model.model_fields.items()
            ]
        return name

    def _field(
        self, model: type[Record], name: str, info: FieldInfo, defaults: Mapping[str, Any]
    ) -> FormField:
        key = name.rstrip("_")
        bases = (base for base in model.__mro__ if name in getattr(base, "model_fields", ()))
        owners = [_record_name(base) for base in bases]
        label, help_text = self.words.field(owners, key, info.description or "")
        marker = next((part for part in info.metadata if isinstance(part, FieldMarker)), None)
        default = (
            plain(defaults[key])
            if key in defaults
            else _as_typed(info.get_default(call_default_factory=True))
        )
        if key in _NAMING_CLASSES:
            default = self.words.class_names(default)
        is_flag = isinstance(marker, One) and marker.reader is values.yes_or_no
        if is_flag and isinstance(default, str):
            default = _as_typed(values.yes_or_no(default))
        hints = ("yes", "no") if is_flag else _hints(marker) or _offered(key)
        rows = tuple(default) if isinstance(marker, Labelled) and isinstance(default, dict) else ()
        inner = _record_in(info.annotation)
        return FormField(
            key=key,
            label=label,
            help=help_text,
            kind="flag" if is_flag else _kind(key, info, marker, has_choices=bool(hints)),
            choices=self.words.choices(key, hints),
            is_open=key in _OPEN_KEYS,
            takes_commas=isinstance(marker, Several) and marker.split is not None,
            rows=self.words.choices(key, rows, key_spellings(rows)),
            default=default,
            record=self._add(inner, defaults.get(key) or {}) if inner else None,
            short_key=getattr(inner, "short_key", None),
            group=_listed_under("groups", owners, key) or OTHER_GROUP,
            games=_games(owners, key),
        )

    def _options(self) -> list[FormField]:
        defaults: dict[str, object] = {}
        for request in _REQUESTS:
            for field in dataclasses.fields(request):
                # The first counts: a handout's None only leaves the choice to its front matter.
                defaults.setdefault(field.name, field.default)
        return [self._option(key, one) for key, one in defaults.items() if key not in _NOT_OPTIONS]

    def _option(self, key: str, default: object) -> FormField:
        label, help_text = self.words.field([OPTIONS], key)
        is_flag = isinstance(default, bool)
        hints = ("yes", "no") if is_flag else _OPTION_CHOICES.get(key) or _offered(key)
        return FormField(
            key=key,
            label=label,
            help=help_text,
            kind="flag" if is_flag else "choice" if hints else "text",
            choices=self.words.choices(key, hints),
            is_open=key in _OPEN_KEYS,
            default=default,
            group=_listed_under("groups", [OPTIONS], key) or OTHER_GROUP,
            games=_games([OPTIONS], key),
        )


def _record_name(model: type) -> str:
    """The scenario is made in layers, which are one record to the user."""
    return "Scenario" if "Scenario" in model.__name__ else model.__name__


def _record_in(annotation: object) -> type[Record] | None:
    for part in (annotation, *get_args(annotation)):
        if isinstance(part, type) and issubclass(part, Record):
            return part
    return None


def _kind(key: str, info: FieldInfo, marker: FieldMarker | None, *, has_choices: bool) -> FieldKind:
    if _record_in(info.annotation):
        return "records" if get_args(info.annotation) else "record"
    if isinstance(marker, Labelled):
        return "pairs"
    if isinstance(marker, Joined):
        return "long" if marker.joiner == "\n" and key not in _ONE_LINE_KEYS else "text"
    if isinstance(marker, One):
        return "choice" if has_choices else "text"
    return "list"


def _hints(marker: FieldMarker | None) -> tuple[str, ...]:
    if isinstance(marker, One):
        return tuple(map(str, marker.hints))
    if isinstance(marker, Several):
        return _hints(marker.item)
    return _hints(marker.cell) if isinstance(marker, Labelled) else ()


def _offered(key: str) -> tuple[str, ...]:
    """The choices of keys that are checked only when the night is loaded."""
    if key == "language":
        return tuple(languages(None))
    if key == "setting":
        rules: Mapping[str, Any] = built_in_values(rules_file("confl"))
        return ("dungeon", *map(str, rules["volleys"]["terrains"]))
    return ()


def _as_typed(default: object) -> str | None:
    if isinstance(default, bool):
        return "yes" if default else "no"
    return str(default) if default and isinstance(default, str | int) else None


def _listed_under(topic: str, owners: list[str], key: str) -> str | None:
    for owner in owners:
        for heading, keys in form_layout()[topic].get(owner, {}).items():
            if key in keys:
                return str(heading)
    return None


def _games(owners: list[str], key: str) -> tuple[str, ...]:
    game = _listed_under("games", owners, key)
    return (game,) if game else SYSTEM_NAMES


@cache
def model_json(language: str) -> dict[str, object]:
    forms = Forms(language)
    records = {name: _as_json(fields) for name, fields in forms.records.items()}
    return {
        "records": records,
        "options": _as_json(forms.options),
        "sizes": PAPERS | BOARD_SIZES | CARD_SIZES,
        "front_matter": records[FrontMatter.__name__],
    }


def _as_json(fields: list[FormField]) -> list[dict[str, object]]:
    return [dataclasses.asdict(one) for one in fields]
