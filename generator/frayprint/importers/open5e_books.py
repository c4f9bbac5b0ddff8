"""The books that Open5e's monsters come from, and the licence that it gives for each."""

from typing import NamedTuple

from frayprint.importers.common import listing_of
from frayprint.importers.drafts import ForeignRecord, MonsterDraft

SRD_OF_DOCUMENT = {"wotc-srd": "5.1", "srd": "5.1", "srd-2014": "5.1", "srd-2024": "5.2"}

_OGL = "Open Game License 1.0a"
_ORC = "ORC License"
_CC_BY = "CC BY 4.0, https://creativecommons.org/licenses/by/4.0/"
_LICENCE_OF_KEY = {"ogl-10a": _OGL, "cc-by-40": _CC_BY}
# Open5e has had this for the title of a book.
_NO_TITLE = "TODO"


class _Book(NamedTuple):
    title: str = ""
    publisher: str = ""
    licence: str = ""


_CODEX = _Book("Creature Codex", "Kobold Press", _OGL)
_MENAGERIE = _Book("Monstrous Menagerie", "EN Publishing", _OGL)
_TALDOREI = _Book("Tal’Dorei Campaign Setting", "Green Ronin Publishing", _OGL)
# A monster's record names its book but not the licence. The two versions have different keys.
_BOOKS = {
    "tob": _Book("Tome of Beasts", "Kobold Press", _OGL),
    "tob-2023": _Book("Tome of Beasts 2023", "Kobold Press", _OGL),
    "tob2": _Book("Tome of Beasts 2", "Kobold Press", _OGL),
    "tob3": _Book("Tome of Beasts 3", "Kobold Press", _OGL),
    "cc": _CODEX,
    "ccdx": _CODEX,
    "menagerie": _MENAGERIE,
    "a5e-mm": _MENAGERIE,
    "taldorei": _TALDOREI,
    "tdcs": _TALDOREI,
    "blackflag": _Book("Black Flag SRD", "Kobold Press", _ORC),
    "bfrd": _Book("Black Flag SRD", "Kobold Press", _CC_BY),
}


def credit(document: ForeignRecord) -> MonsterDraft:
    """From a book's record in either version. What it states goes before what we know."""
    key = document.get("key") or document.get("slug") or ""
    if key in SRD_OF_DOCUMENT:
        return {"srd": SRD_OF_DOCUMENT[key]}
    book = _BOOKS.get(key, _Book())
    title = document.get("name") or document.get("title")
    terms = listing_of([_stated_licence(document) or book.licence, document.get("license_url")])
    publisher = _name_of(document.get("publisher")) or document.get("organization")
    holder = publisher or book.publisher or document.get("author")
    notice = document.get("copyright") or (f"© {holder}" if holder else "")
    return {
        "source": title if title and title != _NO_TITLE else book.title,
        "licence": listing_of([terms, notice], ". ") if terms else "",
    }


def _stated_licence(document: ForeignRecord) -> str:
    names = (_name_of(one) or _LICENCE_OF_KEY.get(one, one) for one in document.get("licenses", ()))
    return listing_of([*names, document.get("license")], "; ")


def _name_of(linked: object) -> str:
    """The API gives a linked record whole, and the repository only its key."""
    return str(linked["name"]) if isinstance(linked, dict) else ""
