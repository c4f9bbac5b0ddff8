"""The second step: a night and a request become a document. Nothing is written."""

from frayprint.api.designs import make_design
from frayprint.api.document import Document, collate
from frayprint.api.languages import option_errors_in
from frayprint.api.loading import LoadedNight
from frayprint.api.option_values import read_back_offset, read_card_size
from frayprint.api.parts.cards import action_card_part, monster_card_part
from frayprint.api.requests import (
    BoardRequest,
    BuildRequest,
    CardsRequest,
    DeckRequest,
    FigureRequest,
    HandoutRequest,
    KitRequest,
    MonstersRequest,
    ProtocolRequest,
    Request,
    SpellsRequest,
)
from frayprint.diagnostics.errors import bad_option
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.documents.cards.cardstock import Cardstock
from frayprint.loading.language import language_code
from frayprint.progress import Progress, ProgressListener
from frayprint.systems.base import SheetChoices
from frayprint.systems.choosing import NightSystems
from frayprint.systems.registry import SYSTEM_NAMES, known_system
from frayprint.typeset.page import Size
from frayprint.yamltree import NOWHERE

# What `monsters` takes for a system, to leave out all that the systems add.
NO_SYSTEM = "none"


def lay_out(
    night: LoadedNight, request: Request | None = None, *, progress: ProgressListener | None = None
) -> Document:
    """The pages that a request asks for; with none, all that the night needs."""
    request = request or BuildRequest()
    language = language_code(request.language) or night.language
    with option_errors_in(language):
        systems = _systems_for(night, request)
        # These print no fights, so the night's are not held to the rules.
        is_reviewed = not isinstance(request, MonstersRequest | SpellsRequest | KitRequest)
        problems = night.problems_under(systems) if is_reviewed else night.reading_problems()
        if request.language:
            problems.asked_language = language
        return _document(night, systems, request, problems, Progress(progress, language))


def _systems_for(night: LoadedNight, request: Request) -> NightSystems:
    match request:
        case ProtocolRequest():
            return night.systems.using("confl")
        case BoardRequest():
            return night.systems.using("board")
        case FigureRequest():
            from frayprint.api.figures import figure_system

            return night.systems.using(figure_system(request.name))
        case MonstersRequest() | SpellsRequest() if request.system == NO_SYSTEM:
            return night.systems.using()
        case DeckRequest(system=str(typed)) if typed:
            return night.systems.using(_system_name("system", typed))
        case KitRequest():
            return night.systems.using(_system_name("kit", request.system))
    return night.systems


def _system_name(option: str, typed: str) -> str:
    if name := known_system(typed):
        return name
    raise bad_option(option, typed, suggest(typed, SYSTEM_NAMES))


def _document(
    night: LoadedNight,
    systems: NightSystems,
    request: Request,
    problems: Problems,
    progress: Progress,
) -> Document:
    match request:
        case BuildRequest():
            return _whole_night(night, systems, request, problems, progress)
        case ProtocolRequest():
            choices = SheetChoices(blank=request.blank, chase=request.chase, copies=request.copies)
            return _sheets(systems, request, choices, problems, progress)
        case BoardRequest():
            return _sheets(
                systems, request, SheetChoices(board_size=request.size), problems, progress
            )
        case CardsRequest():
            return _action_cards(systems, request, problems, progress)
        case MonstersRequest():
            return _monster_cards(systems, request, problems, progress)
        case SpellsRequest():
            return _spell_cards(systems, request, problems, progress)
        case HandoutRequest():
            from frayprint.api.handouts import handout_document

            return handout_document(night, request, problems, progress)
        case KitRequest():
            from frayprint.api.kit import kit_document

            return kit_document(systems, request, _cardstock(CardsRequest()), problems, progress)
        case FigureRequest():
            from frayprint.api.figures import figure_document

            return figure_document(systems, request, problems)
    raise TypeError(f"{type(request).__name__} is not the request of any command")


def _cardstock(request: DeckRequest) -> Cardstock:
    size = Size(*read_card_size(request.card_size))
    return Cardstock(size, request.backs, read_back_offset(request.back_offset), request.bleed)


def _whole_night(
    night: LoadedNight,
    systems: NightSystems,
    request: BuildRequest,
    problems: Problems,
    progress: Progress,
) -> Document:
    from frayprint.api.parts.night import NightParts

    design = make_design(systems.night, request, problems)
    stock = _cardstock(request)
    parts = NightParts(design, systems, request, stock, problems, progress, night.kept_sheets)
    return collate(parts.parts(), systems.night.title, request.backs, design, problems)


def _sheets(
    systems: NightSystems,
    request: Request,
    choices: SheetChoices,
    problems: Problems,
    progress: Progress,
) -> Document:
    design = make_design(systems.night, request, problems)
    (system,) = systems.in_use
    parts = system.parts(design, choices, progress)
    title = systems.night.title or parts[0].pages[0].bookmarks[0].title
    return collate(parts, title, None, design, problems)


def _action_cards(
    systems: NightSystems, request: CardsRequest, problems: Problems, progress: Progress
) -> Document:
    from frayprint.api.parts.system_cards import system_cards

    design = make_design(systems.night, request, problems)
    stock = _cardstock(request)
    cards = system_cards(design, systems.in_use, request.own_folder, problems)
    part = action_card_part(design, systems, cards, stock, problems, progress)
    title = systems.night.title or design.words("cards.title")
    return collate([part], title, request.backs, design, problems)


def _monster_cards(
    systems: NightSystems, request: MonstersRequest, problems: Problems, progress: Progress
) -> Document:
    design = make_design(systems.night, request, problems)
    part = monster_card_part(
        design,
        systems,
        _cardstock(request),
        problems,
        progress,
        sort=request.sort,
        each=request.each,
    )
    title = systems.night.title or design.words("cards.monsters")
    return collate([part], title, request.backs, design, problems)


def _spell_cards(
    systems: NightSystems, request: SpellsRequest, problems: Problems, progress: Progress
) -> Document:
    from frayprint.api.parts.spells import spell_card_parts

    design = make_design(systems.night, request, problems)
    parts = spell_card_parts(design, systems, _cardstock(request), problems, progress)
    if not parts and not problems.error_count:
        problems.error(NOWHERE, Message("spells.none"))
    title = systems.night.title or design.words("spell.cards")
    return collate(parts, title, request.backs, design, problems)
