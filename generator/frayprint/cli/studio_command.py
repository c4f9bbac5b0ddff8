"""The command that opens the studio. Its docstring is its help."""

import gc
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from frayprint.cli.console import show_message
from frayprint.diagnostics.messages import Message

LAST_PORT = 65_535


def studio(
    target: Annotated[
        Path, Argument(metavar="[FILE or FOLDER]", help="By default the present folder.")
    ] = Path(),
    port: Annotated[
        int, Option("--port", metavar="N", min=0, max=LAST_PORT, help="By default a free one.")
    ] = 0,
    stays_shut: Annotated[bool, Option("--no-open", help="Only print the address.")] = False,
) -> None:
    """Prepare and print a night in your browser.

    Example: frayprint studio night.yaml
    """
    import webbrowser

    from frayprint.studio.serving import Studio

    server = Studio(target, port)
    show_message(Message("studio.ready", address=server.address), "en")
    if not stays_shut:
        webbrowser.open(server.address)
    gc.enable()
    server.run()
