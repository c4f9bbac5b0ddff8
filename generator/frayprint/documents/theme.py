"""Reads `theme.yaml`, with a user's own laid over it key by key."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, ClassVar, NamedTuple

from frayprint.diagnostics.messages import Message, key_name
from frayprint.diagnostics.problems import Problems
from frayprint.documents.font_files import installed_font, own_font
from frayprint.resources import TEMPLATES
from frayprint.scenario import values
from frayprint.scenario.fields import built_in
from frayprint.scenario.records.layers import LayeredRecord, built_in_values, read_layers
from frayprint.scenario.records.markers import Labelled, One
from frayprint.scenario.records.record import Conflict, Record
from frayprint.scenario.vocabulary import suggest_word
from frayprint.typeset.font_values import Cut
from frayprint.typeset.fonts import Font
from frayprint.yaml_files import read_yaml
from frayprint.yamltree import place_of

# Points.
LEAST_TEXT = 7.0
LEAST_LABEL = 6.0

THEME_FILE = "theme.yaml"
ColoursField = Annotated[dict[str, str], Labelled(One(values.hex_colour))]


def _between(least: float, most: float) -> One:
    return One(values.decimal(least, most))


class TypeSizes(Record):
    """In points."""

    noun: ClassVar[Message] = Message("records.part", key=key_name("sizes"))

    title: Annotated[float, _between(12, 30)] = built_in("A sheet's title.")
    heading: Annotated[float, _between(8, 16)] = built_in("Headings on a sheet.")
    name: Annotated[float, _between(8, 14)] = built_in("Names of heroes and monsters.")
    prose: Annotated[float, _between(LEAST_TEXT, 16)] = built_in("A handout's text.")
    body: Annotated[float, _between(LEAST_TEXT, 12)] = built_in("Text on sheets and cards.")
    small: Annotated[float, _between(LEAST_TEXT, 9)] = built_in("Text that is seldom read.")
    label: Annotated[float, _between(LEAST_LABEL, 7.5)] = built_in("Labels of boxes and columns.")
    fine_print: Annotated[float, _between(LEAST_LABEL, 7)] = built_in("Notices and credits.")
    card_title: Annotated[float, _between(10, 16)] = built_in("A card's title.")
    handout_title: Annotated[float, _between(18, 36)] = built_in("A handout's title.")
    handout_subtitle: Annotated[float, _between(10, 16)] = built_in("The line under that title.")


class PageMargins(Record):
    """In millimetres."""

    noun: ClassVar[Message] = Message("records.part", key=key_name("margins"))

    sheet: Annotated[float, _between(6, 14)] = built_in("Round a sheet.")
    handout: Annotated[float, _between(10, 35)] = built_in("Round a handout's text.")


class Spacing(Record):
    """In millimetres, but for the line height."""

    noun: ClassVar[Message] = Message("records.part", key=key_name("spacing"))

    between_columns: Annotated[float, _between(4, 12)] = built_in("Between a handout's columns.")
    prose_line_height: Annotated[float, _between(1.15, 1.6)] = built_in(
        "A handout's lines, as a multiple of the type size."
    )
    writing_line: Annotated[float, _between(6, 9)] = built_in(
        "Between lines to write on, on sheets."
    )
    card_writing_line: Annotated[float, _between(5, 8)] = built_in(
        "Between lines to write on, on cards."
    )
    hero_row: Annotated[float, _between(8, 12)] = built_in(
        "A row of the protocol, where there is room."
    )


class ThemeSettings(LayeredRecord):
    """The shape of `theme.yaml`."""

    noun: ClassVar[Message] = Message("theme.noun")
    built_in_file: ClassVar[Path] = TEMPLATES / THEME_FILE

    colours: ColoursField = built_in("The colours of the pages, by their use.")
    hero_colours: ColoursField = built_in("What a hero's colour means.")
    fonts: Annotated[dict[str, str], Labelled(One(values.text))] = built_in(
        "A .ttf or .otf file beside the theme, or package:file for an installed font."
    )
    sizes: TypeSizes = built_in("Type sizes.")
    margins: PageMargins = built_in("The pages' margins.")
    spacing: Spacing = built_in("Distances within a page.")

    def conflicts(self) -> Iterator[Conflict]:
        for part, topic in {"colours": "keys", "hero_colours": "values", "fonts": "keys"}.items():
            noun = Message("records.part", key=key_name(part))
            for label, known in self.unknown_labels(part):
                fix = suggest_word(topic, label, known)
                message = Message("records.unknown_key", key=label, noun=noun, fix=fix)
                yield Conflict(place_of(label), message)


class Theme(NamedTuple):
    """The settings with their fonts found, and with all that is asked for by name in mappings."""

    colours: dict[str, str]
    hero_colours: dict[str, str]
    fonts: dict[str, Font]
    sizes: dict[str, float]
    margins: dict[str, float]
    spacing: Spacing


def _cut_for(use: str) -> Cut:
    return Cut(
        use.startswith(("bold", "title")), use.endswith("italic"), is_code=use.endswith("code")
    )


def _find_fonts(settings: ThemeSettings, folder: Path, problems: Problems) -> dict[str, Font]:
    """The built-in font stands in for one that is reported."""
    usual = built_in_values(settings.built_in_file)["fonts"]
    fonts = {}
    for use, typed in settings.fonts.items():
        font = (
            installed_font(typed)
            or own_font(folder / typed, place_of(typed, settings.at("fonts")), problems)
            or installed_font(usual[use])
        )
        if font is None:
            raise problems.fatal(settings.at("fonts"), Message("theme.no_font", path=usual[use]))
        fonts[str(use)] = font.in_cut(_cut_for(use))
    return fonts


def load_theme(own_folder: Path | None, problems: Problems) -> Theme:
    layers = []
    if own_folder and os.path.lexists(own_folder / THEME_FILE):
        layers.append(read_yaml(own_folder / THEME_FILE, problems))
    settings = read_layers(ThemeSettings, ThemeSettings.built_in_file, layers, problems)
    return Theme(
        colours={str(use): colour for use, colour in settings.colours.items()},
        hero_colours={str(name): colour for name, colour in settings.hero_colours.items()},
        fonts=_find_fonts(settings, own_folder or TEMPLATES, problems),
        sizes=dict(settings.sizes),
        margins=dict(settings.margins),
        spacing=settings.spacing,
    )
