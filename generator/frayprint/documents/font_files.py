"""Finds fonts: a user's own files, and those in installed packages."""

import os
import re
import struct
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.refusals import refusal_of
from frayprint.files import cannot_read, find_path, is_within_bounds
from frayprint.typeset.font_values import Cut
from frayprint.typeset.fonts import Font, font_at
from frayprint.yamltree import Place

# The packages with fonts for symbols, apart from the fontpkg ones, and the folder in each.
_FONT_FOLDERS = {"ziafont": "fonts", "manimgx_fonts": ""}
_GLYPHS_TRIED = 16


def own_font(path: Path, place: Place, problems: Problems) -> Font | None:
    """A user's font, read at once so that a bad one is reported at its line."""
    from frayprint.exporters.pdf.font_subsets import subset_of

    path = find_path(path)
    if not is_within_bounds(path, problems, place):
        return None
    problems.inputs.add(path.absolute())
    try:
        font = font_at(path)
        if font.file.is_printable:
            # Some damage only shows when the font is cut down for a PDF.
            subset_of(font.shaper, range(min(font.file.face.glyph_count, _GLYPHS_TRIED)))
            return font
    except FileNotFoundError:
        problems.error(place, Message("theme.no_font", path=path))
        return None
    except OSError as error:
        problems.error(place, cannot_read(path, refusal_of(error)))
        return None
    except (struct.error, RuntimeError, UnicodeDecodeError):
        pass
    problems.error(place, Message("theme.bad_font", path=path))
    return None


def installed_font(typed: str) -> Font | None:
    """The font that `package:file` names, if it is installed. The package is not imported."""
    package, _, name = typed.partition(":")
    has_fonts = package in _FONT_FOLDERS or re.fullmatch(r"fontpkg_\w+", package)
    spec = find_spec(package) if has_fonts else None
    if spec is None or spec.origin is None or name != Path(name).name:
        return None
    path = Path(spec.origin).parent / _FONT_FOLDERS.get(package, "files") / name
    return font_at(path) if os.path.isfile(path) else None


def nearest_first(fonts: Sequence[Font], cut: Cut) -> list[Font]:
    """Families keep their order. Within one, the bold file goes first where bold is asked."""
    kinds = {font: font.file.kind for font in fonts}
    families = [kind.family for kind in kinds.values()]

    def distance(font: Font) -> tuple[int, bool, bool]:
        kind = kinds[font]
        wrong_weight = kind.is_bold not in (None, cut.is_bold)
        wrong_slant = kind.is_italic not in (None, cut.is_italic)
        return families.index(kind.family), wrong_weight, wrong_slant

    return sorted(fonts, key=distance)
