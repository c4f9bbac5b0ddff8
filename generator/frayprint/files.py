"""Reading the user's files, and writing ours whole or not at all."""

import os
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from frayprint import limits
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import nearest
from frayprint.yamltree import NOWHERE, Place, place_at


def is_inside(path: Path, folder: Path) -> bool:
    """Whether a path stays in a folder, with '..' and links followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def read_bytes(path: Path, problems: Problems, asked_at: Place, limit: int) -> bytes | None:
    """A file's content, or None once the reason is among the problems."""
    place = asked_at if asked_at.file else Place(str(path))
    try:
        problems.inputs.add(path.absolute())
        with path.open("rb") as file:
            # The size on record is no guide for a pipe.
            content = file.read(min(path.stat().st_size or limit, limit) + 1)
    except (FileNotFoundError, NotADirectoryError):
        others = [other.name for other in path.parent.glob("*")]
        match = next(
            (name for name in others if name.startswith(f"{path.name}.")), None
        ) or nearest(path.name, others)
        fix = f"Did you mean '{match}'?" if match else "Check the name and the folder."
        problems.error(place, f"there is no file '{path}'. {fix}")
    except (OSError, ValueError) as error:
        reason = "it is a folder" if os.path.isdir(path) else getattr(error, "strerror", error)
        problems.error(place, f"cannot read '{path}': {reason}. Name a file that you can open.")
    else:
        if len(content) <= limit:
            return content
        problems.error(
            place, f"'{path}' is over the limit of {limit // 10**6} MB. Use smaller files."
        )
    return None


def read_text(
    path: Path, problems: Problems, asked_at: Place = NOWHERE, limit: int = limits.TEXT_BYTES
) -> str | None:
    """A UTF-8 file with composed letters and plain line ends, or None with the reason reported."""
    if (content := read_bytes(path, problems, asked_at, limit)) is None:
        return None
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode()
        problems.error(
            place_at(str(path), before, len(before)),
            "the file is not saved as UTF-8. In your editor, choose Save As with the encoding UTF-8.",
        )
        return None
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    problems.sources[str(path)] = text
    return text


def refuse_input(path: Path, problems: Problems) -> None:
    if os.path.isfile(path) and any(
        os.path.isfile(read) and path.samefile(read) for read in problems.inputs
    ):
        raise problems.fatal(
            Place(str(path)), "this output is one of the inputs. Give -o another name."
        )


def write_whole(
    contents: Mapping[Path, bytes], problems: Problems, *, overwrite: bool = True
) -> None:
    """Write every file beside its place, then move them in, so that a failure harms no earlier file."""
    for path in contents:
        if not os.path.exists(path):
            continue
        refuse_input(path, problems)
        if not path.is_file():
            problems.error(
                Place(str(path)), "this is a folder or a device. Give the name of a file."
            )
        elif not overwrite:
            problems.error(
                Place(str(path)), "this file exists. Choose another name, or add --force."
            )
    problems.stop_on_errors()
    drafts: dict[Path, Path] = {}
    try:
        for number, (path, content) in enumerate(contents.items()):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.resolve().with_name(f".frayprint-{os.getpid()}-{number}.part")
            with draft.open("wb") as file:
                drafts[path] = draft
                file.write(content)
        for path, draft in drafts.items():
            draft.replace(path.resolve())
    except OSError as error:
        raise problems.fatal(
            Place(str(path)),
            f"cannot write this file: {error.strerror}. If it is open in a viewer, close it; "
            "otherwise choose another place.",
        ) from error
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
