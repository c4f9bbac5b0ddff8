"""A PDF as a screen reader has it, and as two checkers of PDF/UA judge it."""

import warnings
from contextlib import closing

import pdfua
import pikepdf

with warnings.catch_warnings():
    # PyMuPDF, which outloud brings, has bindings that warn when they are loaded.
    warnings.simplefilter("ignore", DeprecationWarning)
    import outloud
    from outloud.model import Document
    from outloud.rules._common import element_text


def findings(path):
    """Every error of outloud's, all that pdfua finds, and any flaw in the file's syntax."""
    result = outloud.check(str(path))
    assert result.error is None
    assert not [run for run in result.runs if run.status == "crashed"]
    found = [f"{f.rule} {f.message} {f.evidence}" for f in result.findings if f.severity == "error"]
    found += [f"{f.rule_id} {f.message}" for f in pdfua.validate(str(path)).findings]
    with pikepdf.open(path) as pdf:
        return found + pdf.check_pdf_syntax()


def elements(path):
    """In reading order, each as its path of roles and the text that it holds itself."""
    with closing(Document(str(path))) as document:
        return [
            (_roles(element), " ".join(element_text(document, element, False).split()))
            for element in document.elements[1:]
        ]


def _roles(element):
    is_top = element.parent.type == "Document"
    return element.type if is_top else f"{_roles(element.parent)}/{element.type}"
