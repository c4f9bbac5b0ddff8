"""Has the second core set about half of a long text's blocks."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import repeat

from frayprint.documents.markdown.nodes import Node
from frayprint.documents.prose.blocks import BlockSetter
from frayprint.second_core import helped_with
from frayprint.templating.placeholders import FilledTemplate
from frayprint.typeset.flow import Slab

BLOCKS_IN_BATCH = 40
# For fewer, starting the second core takes longer than it saves.
FEWEST_BLOCKS = 240

# Setting these reports nothing, reads no file and asks for no page number.
_SELF_CONTAINED = frozenset((
    "paragraph", "heading", "definition", "bullet_list", "ordered_list", "list_item",
    "blockquote", "box", "group", "code_block", "hr", "space",
    "table", "thead", "tbody", "tr", "th", "td",
    "inline", "text", "softbreak", "hardbreak", "code_inline", "checkbox",
    "strong", "em", "s", "u", "sup", "sub", "mark", "span",
))  # fmt: skip

# A block's slabs, and the characters so far that no font has.
_SetBlock = tuple[list[Slab], set[str]]


@contextmanager
def set_ahead(
    setter: BlockSetter, blocks: Sequence[tuple[Node, float]]
) -> Iterator[Iterator[list[Slab] | None]]:
    """For each block, with its width, come its slabs, or None if the caller is to set it."""
    missing, template = setter.design.missing, setter.inline.template

    def set_there(block: tuple[Node, float]) -> _SetBlock | None:
        node, width = block
        return (setter.block(node, width), missing) if _is_self_contained(node, template) else None

    def take_here(result: _SetBlock | None) -> list[Slab] | None:
        if result is None:
            return None
        slabs, missing_there = result
        missing.update(missing_there)
        return slabs

    with helped_with(set_there, blocks, batch=BLOCKS_IN_BATCH, fewest=FEWEST_BLOCKS) as results:
        yield map(take_here, results)


def _is_self_contained(node: Node, template: FilledTemplate) -> bool:
    if node.type not in _SELF_CONTAINED or (node.type == "text" and template.embeds(node.content)):
        return False
    return all(map(_is_self_contained, node.children, repeat(template)))
