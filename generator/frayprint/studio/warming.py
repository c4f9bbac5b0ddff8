"""Does the slow first-time work while the browser is still opening."""

from frayprint.api.exporting import export
from frayprint.api.laying_out import lay_out
from frayprint.api.loading import load
from frayprint.api.requests import BuildRequest
from frayprint.resources import DATA
from frayprint.systems.registry import SYSTEM_NAMES


def warm_up() -> None:
    """Sets each starter's pages, which loads the modules, the bestiary and the fonts."""
    for system in SYSTEM_NAMES:
        night = load(DATA / "starters" / system / "en.yaml")
        export(lay_out(night, BuildRequest()), "svg")
