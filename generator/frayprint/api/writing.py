"""The last step, and the only one that touches an output file."""

from pathlib import Path

from frayprint.api.document import Document
from frayprint.api.exporting import FORMATS, export, export_pictures
from frayprint.api.languages import option_errors_in, start_problems
from frayprint.api.result import Result
from frayprint.diagnostics.errors import bad_option
from frayprint.diagnostics.messages import Message
from frayprint.files import refuse_input, write_whole
from frayprint.progress import ProgressListener


def write(
    document: Document, path: Path | str, *, progress: ProgressListener | None = None
) -> Result:
    """In the format that the name ends in, whole or not at all, and never over an input."""
    path = Path(path)
    problems = start_problems(document.language)
    problems.inputs.update(document.inputs)
    format = path.suffix.lower().removeprefix(".")
    if format not in FORMATS:
        refuse_input(path, problems)
        endings = tuple(f".{name}" for name in FORMATS)
        with option_errors_in(document.language):
            raise bad_option("output", path, Message("options.ending", endings=endings))
    if format == "pdf":
        files = {path: export(document, progress=progress)}
    else:
        pictures = export_pictures(document, format, range(len(document.pages)), progress)
        files = dict(zip(_picture_paths(path, len(pictures)), pictures, strict=True))
    write_whole(files, problems)
    return Result(
        files=tuple(files),
        contents=document.contents,
        notes=document.notes,
        duplex=document.duplex,
        inputs=document.inputs,
        language=document.language,
    )


def _picture_paths(path: Path, count: int) -> list[Path]:
    if count == 1:
        return [path]
    digits = len(str(count))
    return [path.with_stem(f"{path.stem}-{number:0{digits}}") for number in range(1, count + 1)]
