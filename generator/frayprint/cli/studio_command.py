"""The command that opens the studio. Its docstring is its help."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from frayprint.cli.console import show_error, show_message
from frayprint.cli.process import prepare_for_long_run
from frayprint.cli.running import BAD_INPUT
from frayprint.diagnostics.messages import Message

LAST_PORT = 65_535


def studio(
    target: Annotated[
        Path,
        Argument(
            metavar="[FILE or FOLDER]",
            help="A night or handout to open, or the folder to work in. By default this one.",
            show_default=False,
        ),
    ] = Path(),
    port: Annotated[
        int | None,
        Option("--port", metavar="N", min=0, max=LAST_PORT, help="By default a free one."),
    ] = None,
    stays_shut: Annotated[
        bool, Option("--no-open", help="Print the address, but open no browser.")
    ] = False,
    language: Annotated[
        str | None, Option("--language", metavar="CODE", help="en or sv, for the studio's words.")
    ] = None,
) -> None:
    """Prepare and print a night in your browser.

    Example: frayprint studio night.yaml
    """
    from frayprint.loading.language import language_code
    from frayprint.studio.refusals import Refused
    from frayprint.studio.serving import Studio, open_folder

    language = language_code(language)
    try:
        folder = open_folder(target, language or None)
        language = folder.language or ""
        server = Studio(folder, port or 0)
    except Refused as refusal:
        error = Message("common.error", place="frayprint", what=refusal.message)
        show_error(error.in_words(language), "red")
        raise typer.Exit(BAD_INPUT) from None
    with suppress(KeyboardInterrupt):
        show_message(Message("studio.ready", address=server.address), language)
        show_message(Message("studio.how_to_stop", folder=folder.root), language)
        prepare_for_long_run()
        if not stays_shut:
            # Some browsers do not let go until they are closed.
            arguments = (server.way_in, language)
            threading.Thread(target=_open_browser, args=arguments, daemon=True).start()
        server.run()
    show_message(Message("studio.stopped"), language)


def _open_browser(address: str, language: str) -> None:
    import webbrowser

    if not webbrowser.open(address):
        show_error(Message("studio.no_browser").in_words(language), "yellow")
