"""A stretch of a document."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.typeset.page import Page


class Part(NamedTuple):
    """Pages that belong together, and what the summary says of them."""

    summary: Message
    pages: Sequence[Page]
    is_cut: bool = False
    is_two_sided: bool = False
    # One for each page, if each is to be a file of its own.
    page_names: Sequence[str] = ()
