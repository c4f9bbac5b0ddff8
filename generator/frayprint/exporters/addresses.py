"""Where a link may lead: to the web or to a new mail, and never to a script or a file."""

import re
from urllib.parse import quote

_ALLOWED = re.compile(r"https?://[^\s/]|mailto:\S", re.IGNORECASE | re.ASCII)
# The characters that have a meaning in an address, and the sign of those that are escaped already.
_KEPT = ":/?#[]@!$&'()*+,;=%"


def outside_address(link: str) -> str:
    """In plain ASCII, or empty if it is not one to follow."""
    return quote(link, _KEPT, errors="replace") if _ALLOWED.match(link) else ""
