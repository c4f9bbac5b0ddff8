"""Has the second core set every other stretch of a long text."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import repeat
from typing import NamedTuple

from frayprint.documents.markdown.nodes import Node
from frayprint.documents.prose.blocks import BlockSetter
from frayprint.second_core import worked_ahead
from frayprint.templating.placeholders import FilledTemplate
from frayprint.typeset.flow import Slab

BLOCKS_IN_STRETCH = 40
# For fewer, starting the second core takes longer than it saves.
FEWEST_STRETCHES = 6

# Setting these reports nothing, reads no file and asks for no page number.
_SELF_CONTAINED = frozenset((
    "paragraph", "heading", "definition", "bullet_list", "ordered_list", "list_item",
    "blockquote", "box", "group", "code_block", "hr", "space",
    "table", "thead", "tbody", "tr", "th", "td",
    "inline", "text", "softbreak", "hardbreak", "code_inline", "checkbox",
    "strong", "em", "s", "u", "sup", "sub", "mark", "span",
))  # fmt: skip

# Blocks, each with the width to set it in.
Stretch = Sequence[tuple[Node, float]]


class _SetStretch(NamedTuple):
    # None for a block that is left to the first core.
    slabs: list[list[Slab] | None]
    missing_characters: set[str]


@contextmanager
def set_ahead(setter: BlockSetter, blocks: Stretch) -> Iterator[Iterator[list[Slab] | None]]:
    """For each block in turn its slabs, or None if the caller is to set it."""
    starts = range(0, len(blocks), BLOCKS_IN_STRETCH)
    stretches = [blocks[start : start + BLOCKS_IN_STRETCH] for start in starts]

    def in_turns(results: Iterator[_SetStretch]) -> Iterator[list[Slab] | None]:
        for number, stretch in enumerate(stretches):
            if number % 2 == 0:
                yield from repeat(None, len(stretch))
            else:
                result = next(results)
                setter.design.missing |= result.missing_characters
                yield from result.slabs

    work = partial(_set_stretch, setter)
    with worked_ahead(work, stretches[1::2], fewest=FEWEST_STRETCHES // 2) as results:
        yield in_turns(results)


def _set_stretch(setter: BlockSetter, stretch: Stretch) -> _SetStretch:
    template = setter.inline.template
    slabs = [
        setter.block(node, width) if _is_self_contained(node, template) else None
        for node, width in stretch
    ]
    return _SetStretch(slabs, setter.design.missing)


def _is_self_contained(node: Node, template: FilledTemplate) -> bool:
    if node.type not in _SELF_CONTAINED or (node.type == "text" and template.embeds(node.content)):
        return False
    return all(map(_is_self_contained, node.children, repeat(template)))
