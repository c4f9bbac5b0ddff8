"""Settles the words, theme, fonts and paper that a night is printed with."""

import os

from frayprint.api.requests import MonstersRequest, Request
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.documents.design import Design
from frayprint.documents.font_files import own_font
from frayprint.documents.portraits import Portraits
from frayprint.documents.theme import load_theme
from frayprint.loading.language import language_code
from frayprint.paper import PAPERS, trim_size
from frayprint.scenario.night import Night
from frayprint.typeset.missing_characters import report_missing
from frayprint.typeset.page import Size
from frayprint.words import languages, load_words
from frayprint.yamltree import NOWHERE

DEFAULT_LANGUAGE = "en"
DEFAULT_PAPER = "a4"


def page_language(night: Night, request: Request) -> str:
    return language_code(request.language) or night.language or DEFAULT_LANGUAGE


def make_design(
    night: Night, request: Request, problems: Problems, text_language: str | None = None
) -> Design:
    """The request goes before the night. Stops if anything that was read so far has an error.

    A writer's text may be in a language that we have no words in. Ours are then English.
    """
    folder = request.own_folder
    if folder and not os.path.isdir(folder):
        raise problems.fatal(NOWHERE, Message("api.no_templates_folder", folder=folder))
    asked_at = NOWHERE if request.language else night.language_place
    fonts = (own_font(path, place, problems) for path, place in night.fonts)
    with_linked = isinstance(request, MonstersRequest) and request.pictures
    language = page_language(night, request)
    if text_language:
        nearest = (language, text_language.partition("-")[0])
        language = next((each for each in nearest if each in languages(folder)), DEFAULT_LANGUAGE)
    design = Design(
        load_words(language, folder, problems, asked_at),
        load_theme(folder, problems),
        Size(*trim_size(request.paper or night.paper or "") or PAPERS[DEFAULT_PAPER]),
        is_mono=request.mono,
        extra_fonts=[font for font in fonts if font],
        running_title=night.title,
        language=text_language or "",
        portraits=Portraits(problems, request.mono, with_linked),
    )
    if problems.error_count:
        report_unprintable(night, design, problems)
        problems.stop_on_errors()
    return design


def report_unprintable(night: Night, design: Design, problems: Problems) -> None:
    """Setting the pages finds any letter that no font has. Without pages, it is looked for."""
    design.style().face.runs(night.unusual_characters())
    report_missing(design.missing, problems)
