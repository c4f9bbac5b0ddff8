"""The nodes that every dialect becomes. No code outside this package knows of a dialect.

Besides CommonMark's own nodes and tables, a tree has those below, with their `attrs` in brackets.
An attribute that is not wanted is absent. Any text may hold a template's placeholders.

Within a line:
    s, sup, sub, u, mark    struck, raised, lowered, underlined and highlighted text
    checkbox(checked)       a box to tick. First in a list's item, it takes the bullet's place
    footnote_ref(number)    counted from 1, in the order of first use
    link(href)              a web address, or "#id" for a place in the handout
    image(src, title, width, full-page, wide)
                            its children describe it, and are the caption if there is no title.
                            `width` is a number and its unit, such as "60%" or "42.3mm"

Blocks, of which any may have an `id` that links lead to, and a heading always has:
    page_break, column_break    only at the top of the tree
    box(kind, title, wide)      `kind` is sidebar, example, ruling, readaloud, note, or another word
    group(align, wide)          blocks with no frame. `align` is "centre" or "right"
    definition                  like a paragraph, but close to the next and with a hanging indent
    space(lines)                empty room
    footnote(number)            a footnote's blocks. These come last, at the top of the tree
    statblock, encounter        Obsidian's, with their YAML as `content`
    monster(text, wide)         a stat block in Markdown. Its children are the same text as blocks

A table's head may be empty, and all its rows are equally long. `map[0]` of a block is its first
line in the Markdown, counted from 0.
"""

from collections.abc import Iterable, Iterator

from markdown_it.tree import SyntaxTreeNode


def nodes_of_type(nodes: Iterable[SyntaxTreeNode], *types: str) -> Iterator[SyntaxTreeNode]:
    """At any depth, in the order of the text."""
    for top in nodes:
        yield from (node for node in top.walk() if node.type in types)
