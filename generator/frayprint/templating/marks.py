"""Noncharacters that stand for what was found in a text before it was run as a template."""

import re

# A brace that the template must not see. It is put back afterwards.
PLAIN_BRACE = "\ufdd2"
# The `{{` that opens one of Homebrewery's blocks or spans.
BREW_OPENING = "\ufdd3"
# All that is left of a line of a comment. An empty line would end a paragraph or a table.
COMMENT_LINE = "\ufdd4"
ANY_MARK = re.compile("[\ufdd0-\ufdd4]")


def as_typed(text: str) -> str:
    return text.replace(BREW_OPENING, "{{").replace(COMMENT_LINE, "").replace(PLAIN_BRACE, "{")
