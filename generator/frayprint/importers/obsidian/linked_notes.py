"""Finds the note that a link names, as Obsidian does."""

from pathlib import Path

from frayprint.files import fold_file_name, real_path
from frayprint.vaults import files_under, vaults_round


def linked_note(link: str, source: Path) -> Path | None:
    """The nearest whose path ends as the link does. None outside the vault is ever found."""
    name = fold_file_name(link.replace("\\", "/").strip("./")).removesuffix(".md")
    folder = real_path(source.parent)
    # The studio may be allowed the note and not its folder, so only reading it is confined.
    for top in dict.fromkeys([source.parent, next(vaults_round(folder), folder)]):
        for path in files_under(top):
            if fold_file_name(f"/{path.as_posix()}").endswith(f"/{name}.md"):
                return path
    return None
