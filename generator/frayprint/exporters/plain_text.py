"""A user's text, made fit for a file's metadata and for XML."""

import re
from html import escape

# Half a character comes from a file's name that is not UTF-8.
_NOT_ALLOWED_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def plain_text(text: str) -> str:
    return _NOT_ALLOWED_IN_XML.sub(" ", text)


def xml_text(text: str) -> str:
    return escape(plain_text(text))
