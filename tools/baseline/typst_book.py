"""usage: typst_book.py book.typ out.pdf FONT_FOLDER"""

import sys

import typst

source, out, fonts = sys.argv[1:4]
typst.compile(source, output=out, font_paths=[fonts], ignore_system_fonts=True)
