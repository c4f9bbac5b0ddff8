"""Where the installed data and templates are."""

from importlib import import_module
from pathlib import Path

DATA = Path(import_module("frayprint.data").__path__[0])
TEMPLATES = Path(import_module("frayprint.templates").__path__[0])
