"""Does the slow first-time work while the browser is still opening."""

import gc

from frayprint.api.exporting import export
from frayprint.api.laying_out import lay_out
from frayprint.api.loading import load
from frayprint.api.requests import BuildRequest
from frayprint.resources import DATA
from frayprint.systems.registry import SYSTEM_NAMES

OBJECTS_BETWEEN_COLLECTIONS = 50_000


def warm_up() -> None:
    """Sets each starter's pages, which loads the modules, the bestiary and the fonts."""
    for system in SYSTEM_NAMES:
        night = load(DATA / "starters" / system / "en.yaml")
        export(lay_out(night, BuildRequest()), "svg")
    # A full collection takes as long as a page does, so it is made both smaller and rarer.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
