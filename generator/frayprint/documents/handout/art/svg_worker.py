"""The process that draws an SVG. A pickled job comes in, and a PNG goes out."""

import os
import pickle
import sys
from typing import NamedTuple

import resvg_py
import uharfbuzz

from frayprint import limits
from frayprint.memory import limited_memory

UNREADABLE_STATUS = 3
# What lengths such as "2mm" within a picture are measured by.
SVG_DPI = 96


class SvgJob(NamedTuple):
    svg: str
    # No other font is used, so that every machine draws the same. The first stands in for any.
    fonts: list[str]


def main() -> int:
    job = SvgJob(*pickle.load(sys.stdin.buffer))
    family = _family_of(job.fonts[0])
    try:
        with limited_memory(limits.SVG_MEMORY):
            picture = resvg_py.svg_to_bytes(
                svg_string=job.svg,
                dpi=SVG_DPI,
                # No file can lie in this, should a picture still name one.
                resources_dir=os.devnull,
                skip_system_fonts=True,
                font_files=job.fonts,
                font_family=family,
                serif_family=family,
                sans_serif_family=family,
                cursive_family=family,
                fantasy_family=family,
                monospace_family=family,
            )
    except ValueError:
        return UNREADABLE_STATUS
    sys.stdout.buffer.write(picture)
    return 0


def _family_of(font: str) -> str:
    face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(font))
    names = uharfbuzz.OTNameIdPredefined
    return str(face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY))


if __name__ == "__main__":
    sys.exit(main())
