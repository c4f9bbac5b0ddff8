"""The names that a record goes by."""

import re

# Long names in the SRD that also go by what each group holds.
_SHORTER_NAMES = re.compile(
    r"""
      (.+),[ ](?:Vampire|Hybrid)[ ]Form  # A shapechanger's bare name means its fighting form.
    | (Deep[ ]Gnome)[ ].*                # Deep Gnome (Svirfneblin)
    | (\w+)/(\w+)                        # Succubus/Incubus
    """,
    re.VERBOSE,
)


def all_names(name: str) -> list[str]:
    """The full name, and then any shorter ones."""
    found = _SHORTER_NAMES.fullmatch(name)
    shorter = [part for part in found.groups() if part] if found else []
    return [name, *shorter]
