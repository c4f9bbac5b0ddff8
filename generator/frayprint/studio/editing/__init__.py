"""Shows a YAML file as the forms need it, and changes one value's text at a time."""

from frayprint.studio.editing.document import form_data
from frayprint.studio.editing.editor import apply_edits
from frayprint.studio.editing.edits import Edit, EditRefused

__all__ = ["Edit", "EditRefused", "apply_edits", "form_data"]
