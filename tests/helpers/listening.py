"""A PDF as a screen reader has it, and as two checkers of PDF/UA judge it."""

import warnings
from collections import defaultdict
from contextlib import closing

import pdfua
import pikepdf

with warnings.catch_warnings():
    # PyMuPDF, which outloud brings, has bindings that warn when they are loaded.
    warnings.simplefilter("ignore", DeprecationWarning)
    import outloud
    from outloud.model import Document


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
    """In reading order, each as its roles, such as "L/LI/Lbl", and all that is said of it."""
    with closing(Document(str(path))) as document, pikepdf.open(path) as pdf:
        texts = defaultdict(str)
        for index, page in enumerate(pdf.pages):
            for run in document.content(index).runs:
                texts[page.objgen, run.mcid] += run.text
        found = []

        def say(element, roles):
            place = len(found)
            found.append(None)
            said = ""
            for child in element.K:
                if isinstance(child, int):
                    said += texts[element.Pg.objgen, child]
                elif "/MCID" in child:
                    said += texts[child.Pg.objgen, child.MCID]
                elif "/S" in child:
                    said += say(child, [*roles, str(child.S)[1:]])
            said = f"{element.Alt} " if "/Alt" in element else said
            found[place] = ("/".join(roles), " ".join(said.split()))
            return said

        say(pdf.Root.StructTreeRoot.K, [])
        return found[1:]


def said_as(path, *roles):
    return [text for found, text in elements(path) if found.split("/")[-1] in roles]


def links(path):
    """Each clickable area: its words, and its address or the number of the page it leads to."""
    with pikepdf.open(path) as pdf:
        numbers = {page.objgen: number for number, page in enumerate(pdf.pages, 1)}
        return [
            (str(link.Contents), str(link.A.URI) if "/A" in link else numbers[link.Dest[0].objgen])
            for page in pdf.pages
            for link in page.get("/Annots", [])
        ]
