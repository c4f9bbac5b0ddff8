"""Reads `theme.yaml`, with a user's own laid over it key by key."""

import re
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from frayprint.diagnostics.english import advice, quoted
from frayprint.diagnostics.problems import Problems
from frayprint.resources import TEMPLATES
from frayprint.typeset.fonts import Font, font_at
from frayprint.yaml_files import read_yaml
from frayprint.yamltree import Place, fold, place_of

LEAST_TEXT = 7.0
_SIZES = {
    "title": (12, 30),
    "heading": (8, 16),
    "name": (8, 14),
    "prose": (7, 16),
    "body": (7, 12),
    "small": (7, 9),
    "label": (6, 7.5),
    "fine_print": (6, 7),
    "card_title": (10, 16),
    "handout_title": (18, 36),
    "handout_subtitle": (10, 16),
}


class Spacing(NamedTuple):
    between_columns: float
    prose_line_height: float
    writing_line: float
    card_writing_line: float
    hero_row: float


class Theme(NamedTuple):
    colours: dict[str, str]
    hero_colours: dict[str, str]
    fonts: dict[str, Font]
    sizes: dict[str, float]
    margins: dict[str, float]
    spacing: Spacing


def own_font(path: Path, place: Place, problems: Problems) -> Font | None:
    """A user's font, read at once so that a bad one is reported at its line."""
    problems.inputs.add(path.absolute())
    try:
        font = font_at(path)
        if font.widths:
            return font
    except FileNotFoundError:
        problems.error(
            place, f"there is no font file '{path}'. Put it beside the file that names it."
        )
        return None
    except Exception:  # A damaged font can fail anywhere in the library's parser.
        pass
    problems.error(
        place, f"'{path}' is not a TrueType font that can be embedded. Use the font's .ttf file."
    )
    return None


def _font(typed: str, problems: Problems) -> Font | None:
    package, _, name = typed.partition(":")
    spec = find_spec(package) if re.fullmatch(r"fontpkg_\w+", package) else None
    place = place_of(typed)
    if spec and spec.origin and (path := Path(spec.origin).parent / "files" / name).is_file():
        return font_at(path)
    return own_font(Path(place.file).parent / typed, place, problems)


def _colour(typed: str) -> str:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", typed):
        raise ValueError('Write a colour in quotes, such as "#1d5a87".')
    return str(typed)


def _number(typed: str, least: float, most: float) -> float:
    if (
        not re.fullmatch(r"\d{1,3}(?:[.,]\d+)?", typed)
        or not least <= float(typed.replace(",", ".")) <= most
    ):
        raise ValueError(f"Write a number from {least} to {most}.")
    return float(typed.replace(",", "."))


def load_theme(own_folder: Path | None, problems: Problems) -> Theme:
    readers: dict[str, Callable[[str, str], Any]] = {
        "colours": lambda _, typed: _colour(typed),
        "hero_colours": lambda _, typed: _colour(typed),
        "fonts": lambda _, typed: _font(typed, problems),
        "sizes": lambda key, typed: _number(typed, *_SIZES[key]),
        "margins": lambda key, typed: _number(typed, *((6, 14) if key == "sheet" else (10, 35))),
        "spacing": lambda _, typed: _number(typed, 1, 12),
    }
    built_in: Any = read_yaml(TEMPLATES / "theme.yaml", Problems())
    theme: dict[str, Any] = {
        part: {str(key): readers[part](key, typed) for key, typed in built_in[part].items()}
        for part in readers
    }
    has_own = own_folder and (own_folder / "theme.yaml").exists()
    own = read_yaml(own_folder / "theme.yaml", problems) if own_folder and has_own else None
    parts = own.items() if isinstance(own, dict) else [(own, None)] if own else []
    for part, settings in parts:
        name = fold(str(part)).replace("color", "colour")
        if name not in theme or not isinstance(settings, dict):
            problems.error(
                place_of(part),
                f"a theme has these parts, each with 'key: value' lines: {', '.join(theme)}.",
            )
            continue
        for key, typed in settings.items():
            if fold(key) not in theme[name]:
                problems.error(
                    place_of(key),
                    f"{quoted(key)} is not a key of '{name}'. {advice(key, theme[name])}",
                )
                continue
            try:
                theme[name][fold(key)] = (
                    readers[name](fold(key), typed if isinstance(typed, str) else "")
                    or theme[name][fold(key)]
                )
            except ValueError as error:
                problems.error(place_of(typed), f"'{key}' cannot be {quoted(typed)}. {error}")
    spacing = Spacing(**theme.pop("spacing"))
    return Theme(**theme, spacing=spacing)
