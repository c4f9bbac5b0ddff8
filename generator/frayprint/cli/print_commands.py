"""The commands that make pages. Each docstring is its help."""

from functools import partial
from pathlib import Path
from typing import Annotated, Unpack

from typer import Argument, Option

import frayprint
from frayprint.api import requests
from frayprint.api.keywords import (
    BoardOptions,
    BuildOptions,
    DeckOptions,
    FigureOptions,
    HandoutOptions,
    MonstersOptions,
    PageOptions,
    ProtocolOptions,
)
from frayprint.cli.console import ProgressBar, show_result
from frayprint.cli.options import (
    EditionOption,
    EncounterOption,
    OpenFlag,
    OptionalScenarioFile,
    OutputFile,
    ScenarioFile,
    SourceList,
    VsOption,
    WatchFlag,
    find_typed_name,
    options_of,
)
from frayprint.cli.running import open_result, reporting_errors, run


@options_of(requests.Request)
def demo(
    output: Annotated[
        Path, Option("--output", "-o", metavar="FOLDER", help="Where to write.")
    ] = Path("output"),
    opens: OpenFlag = False,
    **options: Unpack[PageOptions],
) -> None:
    """Build the bundled examples.

    Example: frayprint demo --paper letter
    """
    from frayprint.api.demo import demo as build_demo

    with reporting_errors(), ProgressBar() as progress:
        results = build_demo(output, progress, **options)
    for result in results:
        show_result(result)
    if opens:
        open_result(results[0])


@options_of(requests.BuildRequest)
def build(
    file: ScenarioFile,
    output: OutputFile = None,
    edition: EditionOption = None,
    encounter: EncounterOption = None,
    vs: VsOption = None,
    watches: WatchFlag = False,
    opens: OpenFlag = False,
    **options: Unpack[BuildOptions],
) -> None:
    """Make one PDF with all that the night needs.

    Example: frayprint build night.yaml --paper letter --open
    """
    job = partial(
        frayprint.build, file, output=output, edition=edition, encounter=encounter, vs=vs, **options
    )
    run(job, options, watches, opens)


@options_of(requests.ProtocolRequest)
def protocol(
    file: OptionalScenarioFile = None,
    output: OutputFile = None,
    edition: EditionOption = None,
    encounter: EncounterOption = None,
    vs: VsOption = None,
    watches: WatchFlag = False,
    opens: OpenFlag = False,
    **options: Unpack[ProtocolOptions],
) -> None:
    """Make CONFL sheets; with no file, the empty one.

    Example: frayprint protocol night.yaml --blank --copies 3
    """
    job = partial(
        frayprint.protocol,
        file,
        output=output,
        edition=edition,
        encounter=encounter,
        vs=vs,
        **options,
    )
    run(job, options, watches, opens)


@options_of(requests.BoardRequest)
def board(
    file: OptionalScenarioFile = None,
    output: OutputFile = None,
    edition: EditionOption = None,
    encounter: EncounterOption = None,
    vs: VsOption = None,
    watches: WatchFlag = False,
    opens: OpenFlag = False,
    **options: Unpack[BoardOptions],
) -> None:
    """Make an initiative board for each side, and tokens.

    Example: frayprint board night.yaml --size a3
    """
    job = partial(
        frayprint.board, file, output=output, edition=edition, encounter=encounter, vs=vs, **options
    )
    run(job, options, watches, opens)


@options_of(requests.CardsRequest)
def cards(
    file: OptionalScenarioFile = None,
    output: OutputFile = None,
    edition: EditionOption = None,
    watches: WatchFlag = False,
    opens: OpenFlag = False,
    **options: Unpack[DeckOptions],
) -> None:
    """Make action cards, and a card for each hero.

    Example: frayprint cards night.yaml --backs long-edge
    """
    run(
        partial(frayprint.cards, file, output=output, edition=edition, **options),
        options,
        watches,
        opens,
    )


@options_of(requests.MonstersRequest)
def monsters(
    sources: SourceList,
    output: OutputFile = None,
    edition: EditionOption = None,
    watches: WatchFlag = False,
    opens: OpenFlag = False,
    **options: Unpack[MonstersOptions],
) -> None:
    """Make monster cards from files, folders or names.

    They show CONFL's targets and volley reach, unless you add --system none.

    Example: frayprint monsters Lich "Giant Rat" vault/Bestiary
    """
    run(
        partial(frayprint.monsters, sources, output=output, edition=edition, **options),
        options,
        watches,
        opens,
    )


@options_of(requests.SpellsRequest)
def spells(
    sources: Annotated[
        list[str],
        Argument(
            metavar="SOURCE...",
            help="Spells' or monsters' names, files, folders, or 'bestiary' for every spell.",
            show_default=False,
        ),
    ],
    output: OutputFile = None,
    edition: EditionOption = None,
    watches: WatchFlag = False,
    opens: OpenFlag = False,
    **options: Unpack[DeckOptions],
) -> None:
    """Make spell cards from names, or for a scenario's casters.

    They show CONFL's targets and volley reach, unless you add --system none.

    Example: frayprint spells Fireball "Hold Person" Lich
    """
    job = partial(frayprint.spells, sources, output=output, edition=edition, **options)
    run(job, options, watches, opens)


@options_of(requests.HandoutRequest)
def handout(
    source: Annotated[
        str,
        Argument(
            metavar="SOURCE",
            help="confl, board, or a Markdown file.",
            show_default=False,
            callback=find_typed_name,
        ),
    ],
    scenario: Annotated[
        Path | None,
        Option(
            "--scenario",
            metavar="FILE",
            help="Use this scenario's house rules, heroes and monsters.",
            show_default=False,
        ),
    ] = None,
    output: OutputFile = None,
    edition: EditionOption = None,
    watches: WatchFlag = False,
    opens: OpenFlag = False,
    **options: Unpack[HandoutOptions],
) -> None:
    """Make a rulebook handout: ours, or your own.

    Example: frayprint handout board --scenario night.yaml --booklet
    """
    job = partial(
        frayprint.handout, source, scenario=scenario, output=output, edition=edition, **options
    )
    run(job, options, watches, opens)


@options_of(requests.Request)
def kit(
    system: Annotated[str, Argument(metavar="SYSTEM", help="confl or board.", show_default=False)],
    scenario: Annotated[
        Path | None,
        Option(
            "--scenario",
            metavar="FILE",
            help="Use this scenario's house rules.",
            show_default=False,
        ),
    ] = None,
    output: OutputFile = None,
    watches: WatchFlag = False,
    opens: OpenFlag = False,
    **options: Unpack[PageOptions],
) -> None:
    """Make one PDF with a system's rules, empty sheets and cards.

    Example: frayprint kit board --scenario night.yaml --mono
    """
    job = partial(frayprint.kit, system, scenario=scenario, output=output, **options)
    run(job, options, watches, opens)


@options_of(requests.FigureRequest)
def figure(
    name: Annotated[
        str, Argument(metavar="NAME", help="board, protocol or groups.", show_default=False)
    ],
    file: OptionalScenarioFile = None,
    output: OutputFile = None,
    edition: EditionOption = None,
    watches: WatchFlag = False,
    opens: OpenFlag = False,
    **options: Unpack[FigureOptions],
) -> None:
    """Make one cropped figure, for a layout of your own.

    Example: frayprint figure board --move Geran=6 -o board.svg
    """
    # Typer gives None for a list that is left out.
    options["move"] = options["move"] or ()
    options["damage"] = options["damage"] or ()
    run(
        partial(frayprint.figure, name, file, output=output, edition=edition, **options),
        options,
        watches,
        opens,
    )
