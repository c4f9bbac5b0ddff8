"""What each file of a folder gave, so that one new note does not have a whole vault read again."""

from pathlib import Path
from typing import NamedTuple

from frayprint.diagnostics.problems import Problems
from frayprint.keeping import FileVersion, settled_version
from frayprint.loading.sources.folder_files import folder_file_contents
from frayprint.loading.sources.formats import SourceContents


class _ReadFile(NamedTuple):
    version: FileVersion | None
    contents: SourceContents | None
    problems: Problems


class KeptFiles:
    def __init__(self) -> None:
        self._by_path: dict[str, _ReadFile] = {}

    def contents(self, path: Path, problems: Problems) -> SourceContents | None:
        version = settled_version(str(path))
        read = self._by_path.get(str(path))
        if read is None or read.version is None or read.version != version:
            apart = Problems()
            apart.language, apart.asked_language = problems.language, problems.asked_language
            contents = folder_file_contents(path, apart)
            # Its own version does not tell whether another file that it drew on has changed.
            stands_alone = len(apart.inputs) == 1
            read = _ReadFile(version if stands_alone else None, contents, apart)
            self._by_path[str(path)] = read
        language = problems.language
        problems.merge(read.problems)
        problems.language = language
        return read.contents
