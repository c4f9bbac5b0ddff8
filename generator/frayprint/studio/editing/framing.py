"""Takes the YAML out of a file, with plain line ends, and puts it back as the file had it."""

import re
from typing import NamedTuple

from frayprint.documents.handout.front_matter import find_front_matter

BOM = "\ufeff"
_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n)")
_FENCE = "---\n"


class YamlFrame(NamedTuple):
    file_text: str
    # Each with plain line ends. The YAML is empty or ends with one.
    before: str
    yaml: str
    after: str
    lacks_front_matter: bool = False

    def around(self, yaml: str) -> str:
        """The file with other YAML in it."""
        if yaml == self.yaml:
            return self.file_text
        before, after = self.before, self.after
        if self.lacks_front_matter:
            before, after = _FENCE, f"{_FENCE}\n{after}" if after else _FENCE
        elif before and not yaml.strip():
            # Empty front matter would be printed as two rules.
            before, yaml, after = "", "", after.partition("\n")[2].removeprefix("\n")
        bom = BOM if self.file_text.startswith(BOM) else ""
        return bom + _with_line_ends(before + yaml + after, self.file_text.removeprefix(BOM))


def frame_of(file_text: str, is_handout: bool) -> YamlFrame:
    text = file_text.removeprefix(BOM).replace("\r\n", "\n").replace("\r", "\n")
    if text and not text.endswith("\n"):
        text += "\n"
    if not is_handout:
        return YamlFrame(file_text, "", text, "")
    if found := find_front_matter(text):
        return YamlFrame(file_text, text[: found.start(1)], found[1], text[found.end(1) :])
    return YamlFrame(file_text, "", "", text, lacks_front_matter=True)


def _with_line_ends(text: str, original: str) -> str:
    if "\r" in original:
        text = _with_ends_of(_LINE.findall(original), text.split("\n")[:-1])
    if original and not original.endswith(("\n", "\r")):
        return text.removesuffix("\n").removesuffix("\r")
    return text


def _with_ends_of(old: list[tuple[str, str]], lines: list[str]) -> str:
    """A file may have line ends of several kinds. Each line that is still there keeps its own."""
    ends_by_line: dict[str, list[str]] = {}
    for line, end in old:
        ends_by_line.setdefault(line, []).append(end)
    old_ends = [end for _, end in old]
    if len(set(old_ends)) == 1:
        return "".join(line + old_ends[0] for line in lines)
    ended = []
    for number, line in enumerate(lines):
        ends = ends_by_line.get(line)
        ended.append(line + (ends.pop(0) if ends else old_ends[min(number, len(old) - 1)]))
    return "".join(ended)
