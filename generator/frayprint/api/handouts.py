"""A handout as a document. Its front matter goes before the night's own settings."""

from dataclasses import replace

from frayprint.api.designs import make_design, page_language
from frayprint.api.document import Document, collate
from frayprint.api.loading import LoadedNight
from frayprint.api.parts.handout import HandoutSource, handout_part, read_handout
from frayprint.api.requests import HandoutRequest
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.documents.prose.languages import language_tag
from frayprint.loading.language import language_code
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.loading.sources.reader import path_beside
from frayprint.progress import Progress
from frayprint.scenario.night import Night
from frayprint.systems.registry import known_system
from frayprint.words import languages
from frayprint.yamltree import NOWHERE, place_of

# A booklet's sheets lie on their side, so they turn over their short edge.
BOOKLET_FLIP = "short-edge"


def handout_document(
    loaded: LoadedNight, request: HandoutRequest, problems: Problems, progress: Progress
) -> Document:
    language = page_language(loaded.night, request)
    source = read_handout(request.source, language, request.own_folder, problems)
    if request.bleed is not None:
        source = source._replace(front=source.front.changed(bleed=request.bleed))
    night = _with_front_matter(loaded.night, source)
    problems.language = night.language or problems.language
    text_language = _text_language(night, request, source, problems)
    design = make_design(night, request, problems, text_language)
    title, part = handout_part(
        design,
        source,
        loaded.systems,
        Catalogue(loaded.known_monsters, problems, night.edition),
        is_booklet=request.booklet,
        own_folder=request.own_folder,
        problems=problems,
        progress=progress,
    )
    document = collate([part], title, BOOKLET_FLIP, design, problems)
    return replace(document, author=str(source.front.author), is_pdf_ua=True)


def _text_language(
    night: Night, request: HandoutRequest, source: HandoutSource, problems: Problems
) -> str | None:
    """A built-in handout is only in the languages that it has been written in."""
    if known_system(str(request.source)):
        return None
    typed = request.language or source.front.language
    code = page_language(night, request)
    # The code is "en" for every kind of English.
    tag = language_tag(typed if "-" in typed else code)
    if not tag and code not in languages(request.own_folder):
        place = NOWHERE if request.language else night.language_place
        raise problems.fatal(place, Message("handouts.no_language", language=typed or code))
    return tag


def _with_front_matter(night: Night, source: HandoutSource) -> Night:
    front = source.front
    fonts = [
        (path_beside(str(source.path), typed), place_of(typed, front.at("fonts")))
        for typed in front.fonts
    ]
    night = night._replace(paper=front.paper or night.paper, fonts=(*night.fonts, *fonts))
    if not front.language:
        return night
    return night._replace(
        language=language_code(front.language), language_place=front.at("language")
    )
