"""Applies edits to a text. Each result is read back, and kept only if it reads as meant."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.studio.editing.aliases import anchored_depth, first_use, with_own_copy
from frayprint.studio.editing.attempts import Attempts, Change
from frayprint.studio.editing.document import ParsedFile, read_document
from frayprint.studio.editing.echoes import echo_notice, echoes_in
from frayprint.studio.editing.edits import Edit, EditRefused, FormPath, refusal, value_at
from frayprint.studio.editing.framing import frame_of
from frayprint.studio.editing.locating import parts_along
from frayprint.studio.editing.planning import changes_for, in_own_language, meant_data
from frayprint.studio.editing.unfolding import in_longer_form

_ALIAS = re.compile(r"\*([^\s,\]}]+)")


class Edited(NamedTuple):
    text: str
    # Which other places have changed with it, if any.
    notice: Message | None


def apply_edits(
    text: str,
    edits: Iterable[Edit | Mapping[str, Any]],
    language: str = "en",
    *,
    is_handout: bool = False,
) -> Edited:
    """The text with all the edits, in order. Raises `EditRefused`, worded in `language`."""
    frame = frame_of(text, is_handout)
    document = read_document(frame.yaml, is_handout)
    echoes: list[str] = []
    try:
        if not document.is_readable:
            raise refusal("unreadable")
        for edit in edits:
            for change in changes_for(document, Edit.model_validate(edit)):
                document, echoed = _changed(document, in_own_language(document, change))
                echoes += echoed
        result = frame.around(document.text)
        if frame_of(result, is_handout).yaml.strip() != document.text.strip():
            raise refusal("not_as_meant")
    except EditRefused as refused:
        raise EditRefused(refused.message, language) from None
    return Edited(result, echo_notice(echoes))


def _changed(document: ParsedFile, change: Change) -> tuple[ParsedFile, list[str]]:
    """With the other places that have changed."""
    meant = meant_data(document, change)
    if meant == document.data:
        return document, []
    document = _with_own_values(document, change)
    attempts = Attempts(document, change, meant)
    scope = _scope(document, attempts)
    refused = refusal("not_as_meant")
    for text in attempts:
        result = read_document(text, document.is_handout)
        # A copy has the slips of what it copies. Nothing else may add any.
        has_new_slips = change.op != "copy" and len(result.slips) > len(document.slips)
        if not has_new_slips and _reads_as(result, meant, document, scope):
            return result, list(echoes_in(_read_as_before(result, document), meant))
        refused = _broken_alias(document, result) or refused
    if opened := in_longer_form(document, attempts.parts):
        result = read_document(opened, document.is_handout)
        if _reads_as(result, document.data, document):
            return _changed(result, change)
    raise refused


def _with_own_values(document: ParsedFile, change: Change) -> ParsedFile:
    """The same data, with no alias or merge key on the way to what is changed."""
    is_inside_step = isinstance(change.step, str) or change.op == "set"
    path = (*change.holder, change.step) if is_inside_step else change.holder
    for _ in range(limits.NESTING):
        text = with_own_copy(document, parts_along(document, path)[-1].typed_path)
        if text is None:
            return document
        result = read_document(text, document.is_handout)
        if not _reads_as(result, document.data, document):
            break
        document = result
    raise refusal("not_as_meant")


def _scope(document: ParsedFile, attempts: Attempts) -> FormPath:
    """What must read as meant: all, unless an anchor is changed, which its aliases then follow."""
    parts = attempts.parts
    if attempts.child and attempts.change.op == "set":
        parts = [*parts, attempts.child]
    depth = anchored_depth(document, parts[-1].typed_path)
    if depth is None:
        return ()
    return next(part.path for part in parts if len(part.typed_path) >= depth)


def _reads_as(result: ParsedFile, meant: Any, before: ParsedFile, scope: FormPath = ()) -> bool:
    if not result.is_readable:
        return False
    return bool(value_at(_read_as_before(result, before), scope) == value_at(meant, scope))


def _read_as_before(result: ParsedFile, before: ParsedFile) -> Any:
    """A monster's new name may change how other lines are read. That is no fault of the edit."""
    is_read_alike = result.opener == before.opener
    return result.data if is_read_alike else before.opener.data(result.node, result.shape)


def _broken_alias(before: ParsedFile, result: ParsedFile) -> EditRefused | None:
    """An alias whose anchor is gone or comes too late is read as a slip."""
    for slip in result.slips:
        found = _ALIAS.search(str(slip.values.get("text", "")))
        anchor = found[1] if found else str(slip.values.get("anchor"))
        if before.root and (use := first_use(before.root, anchor)):
            line = before.text.count("\n", 0, use.start) + 1 + before.is_handout
            return refusal("anchor_in_use", anchor=use.anchor, line=line)
    return None
