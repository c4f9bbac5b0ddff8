"""The last step, and the only one that touches an output file."""

from pathlib import Path

from frayprint.api.document import Document
from frayprint.api.exporting import FORMATS, PICTURE_FORMATS, export, export_pictures
from frayprint.api.languages import option_errors_in, start_problems
from frayprint.api.picture_files import write_named_pictures, write_pictures
from frayprint.api.result import Result
from frayprint.diagnostics.errors import bad_option
from frayprint.diagnostics.messages import Message
from frayprint.files import find_path, refuse_input, write_whole
from frayprint.progress import ProgressListener


def write(
    document: Document, path: Path | str, *, progress: ProgressListener | None = None
) -> Result:
    """In the format that the name ends in, whole or not at all, and never over an input."""
    path = find_path(Path(path))
    problems = start_problems(document.language)
    problems.inputs.update(document.inputs)
    format = path.suffix.lower().removeprefix(".")
    formats = PICTURE_FORMATS if document.page_names else FORMATS
    if format not in formats:
        refuse_input(path, problems)
        endings = tuple(f".{name}" for name in formats)
        with option_errors_in(document.language):
            raise bad_option("output", path, Message("options.ending", endings=endings))
    if format == "pdf":
        write_whole({path: export(document, progress=progress)}, problems)
        files = [path]
    else:
        pictures = export_pictures(document, format, range(len(document.pages)), progress)
        if document.page_names:
            files = write_named_pictures(pictures, document.page_names, path, problems)
        else:
            files = write_pictures(pictures, path, problems)
    return Result(
        files=tuple(files),
        contents=document.contents,
        notes=(*document.notes, *problems.listed()),
        duplex=document.duplex,
        inputs=document.inputs,
        language=document.language,
    )
