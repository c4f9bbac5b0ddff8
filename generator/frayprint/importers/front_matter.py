"""The properties at the top of a Markdown note."""

import re

FRONT_MATTER = re.compile(r"---[ \t]*\n(?P<body>.*?\n)---[^\S\n]*$", re.DOTALL | re.MULTILINE)
