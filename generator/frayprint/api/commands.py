"""The commands that print, as functions: each loads, lays out and writes."""

import inspect
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Unpack

from frayprint.api.keywords import (
    BoardOptions,
    BuildOptions,
    DeckOptions,
    Encounters,
    FigureOptions,
    HandoutOptions,
    MonstersOptions,
    Opponents,
    PageOptions,
    ProtocolOptions,
)
from frayprint.api.languages import option_errors_in
from frayprint.api.laying_out import lay_out
from frayprint.api.loading import (
    LoadedNight,
    load_despite_errors,
    load_monsters_despite_errors,
    load_spells_despite_errors,
    source_names,
)
from frayprint.api.requests import (
    BoardRequest,
    BuildRequest,
    CardsRequest,
    FigureRequest,
    HandoutRequest,
    KitRequest,
    MonstersRequest,
    ProtocolRequest,
    Request,
    SpellsRequest,
)
from frayprint.api.result import Result
from frayprint.api.writing import write
from frayprint.diagnostics.errors import OptionError
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.suggestions import suggest
from frayprint.loading.language import language_code
from frayprint.memory import hold_until_exit
from frayprint.progress import ProgressListener
from frayprint.systems.registry import known_system

File = Path | str
OUTPUT_FOLDER = Path("output")


def build(
    file: File,
    *,
    output: File | None = None,
    edition: str | int | None = None,
    encounter: Encounters = None,
    vs: Opponents = None,
    progress: ProgressListener | None = None,
    **options: Unpack[BuildOptions],
) -> Result:
    """One PDF with all that the night needs."""
    night = load_despite_errors(
        file, language=options.get("language"), edition=edition, encounter=encounter, vs=vs
    )
    request = _request(BuildRequest, options, night)
    return _print(night, request, _output_path(output, Path(file).stem), progress)


def protocol(
    file: File | None = None,
    *,
    output: File | None = None,
    edition: str | int | None = None,
    encounter: Encounters = None,
    vs: Opponents = None,
    progress: ProgressListener | None = None,
    **options: Unpack[ProtocolOptions],
) -> Result:
    """CONFL sheets; with no file, the empty one."""
    night = load_despite_errors(
        file, language=options.get("language"), edition=edition, encounter=encounter, vs=vs
    )
    request = _request(ProtocolRequest, options, night)
    return _print(night, request, _output_path(output, _stem(file, "protocol")), progress)


def board(
    file: File | None = None,
    *,
    output: File | None = None,
    edition: str | int | None = None,
    encounter: Encounters = None,
    vs: Opponents = None,
    progress: ProgressListener | None = None,
    **options: Unpack[BoardOptions],
) -> Result:
    """A board for each side, and tokens; with no file, the empty ones."""
    night = load_despite_errors(
        file, language=options.get("language"), edition=edition, encounter=encounter, vs=vs
    )
    request = _request(BoardRequest, options, night)
    return _print(night, request, _output_path(output, _stem(file, "board")), progress)


def cards(
    file: File | None = None,
    *,
    output: File | None = None,
    edition: str | int | None = None,
    progress: ProgressListener | None = None,
    **options: Unpack[DeckOptions],
) -> Result:
    """Action cards, and a card for each hero."""
    night = load_despite_errors(file, language=options.get("language"), edition=edition)
    request = _request(CardsRequest, options, night)
    return _print(night, request, _output_path(output, _stem(file, "cards")), progress)


def monsters(
    sources: File | Sequence[File],
    *,
    output: File | None = None,
    edition: str | int | None = None,
    progress: ProgressListener | None = None,
    **options: Unpack[MonstersOptions],
) -> Result:
    """Monster cards from files, folders and names in the bestiary."""
    night = load_monsters_despite_errors(sources, language=options.get("language"), edition=edition)
    request = _request(MonstersRequest, options, night)
    ending = ".png" if options.get("each") else ".pdf"
    path = _output_path(output, _deck_stem(sources, night, "monsters"), ending)
    return _print(night, request, path, progress)


def spells(
    sources: File | Sequence[File],
    *,
    output: File | None = None,
    edition: str | int | None = None,
    progress: ProgressListener | None = None,
    **options: Unpack[DeckOptions],
) -> Result:
    """Spell cards from names, and for the heroes and spells of files."""
    night = load_spells_despite_errors(sources, language=options.get("language"), edition=edition)
    request = _request(SpellsRequest, options, night)
    return _print(
        night, request, _output_path(output, _deck_stem(sources, night, "spells")), progress
    )


def handout(
    source: File,
    *,
    scenario: File | None = None,
    output: File | None = None,
    edition: str | int | None = None,
    progress: ProgressListener | None = None,
    **options: Unpack[HandoutOptions],
) -> Result:
    """A system's built-in handout, by its name, or a writer's Markdown file."""
    night = load_despite_errors(scenario, language=options.get("language"), edition=edition)
    request = _request(HandoutRequest, {"source": source, **options}, night)
    system = known_system(str(source))
    stem = f"{system}-handout" if system else Path(source).stem
    return _print(night, request, _output_path(output, stem), progress)


def kit(
    system: str,
    *,
    scenario: File | None = None,
    output: File | None = None,
    progress: ProgressListener | None = None,
    **options: Unpack[PageOptions],
) -> Result:
    """A system's rules, empty sheets and action cards, under any house rules of the scenario."""
    night = load_despite_errors(scenario, language=options.get("language"))
    request = _request(KitRequest, {"system": system, **options}, night)
    return _print(night, request, _output_path(output, f"{known_system(system)}-kit"), progress)


def figure(
    name: str,
    file: File | None = None,
    *,
    output: File | None = None,
    edition: str | int | None = None,
    progress: ProgressListener | None = None,
    **options: Unpack[FigureOptions],
) -> Result:
    """One figure, cropped: of an encounter in the file, or of the bundled example."""
    from frayprint.api.figures import example_for

    language = options.get("language")
    with option_errors_in(language_code(language)):
        example = example_for(name)
    night = load_despite_errors(file or example, language=language, edition=edition)
    request = _request(FigureRequest, {"name": name, **options}, night)
    return _print(night, request, _output_path(output, _stem(file, f"figure-{name}")), progress)


def _request(
    kind: Callable[..., Request], options: Mapping[str, object], night: LoadedNight
) -> Request:
    taken = list(inspect.signature(kind).parameters)
    with option_errors_in(night.language):
        for option in options:
            if option not in taken:
                raise OptionError(option, Message("options.not_taken", fix=suggest(option, taken)))
        return kind(**options)


def _print(
    night: LoadedNight, request: Request, path: Path, progress: ProgressListener | None
) -> Result:
    document = lay_out(night, request, progress=progress)
    hold_until_exit(night, document)
    return write(document, path, progress=progress)


def _stem(file: File | None, command: str) -> str:
    return command if file is None else f"{Path(file).stem}-{command}"


def _deck_stem(sources: File | Sequence[File], night: LoadedNight, command: str) -> str:
    # Only a deck that comes from a file has a title.
    return _stem(source_names(sources)[0] if night.night.title else None, command)


def _output_path(output: File | None, stem: str, ending: str = ".pdf") -> Path:
    """A folder gets the usual name in it, and a name with no ending gets the usual one."""
    usual_name = f"{stem}{ending}"
    if not output:
        return OUTPUT_FOLDER / usual_name
    path = Path(output)
    if str(output).endswith(("/", "\\")) or (not path.suffix and os.path.isdir(path)):
        return path / usual_name
    if path.suffix or os.path.exists(path):
        return path
    return path.with_name(f"{path.name}{ending}")
