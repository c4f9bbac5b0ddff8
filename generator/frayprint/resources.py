"""Where the installed data and templates are."""

from importlib import resources
from pathlib import Path

DATA = Path(str(resources.files("frayprint.data")))
TEMPLATES = Path(str(resources.files("frayprint.templates")))
