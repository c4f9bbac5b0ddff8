"""A file's problems and facts, its pages, its PDF and the advice on printing it."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from frayprint.api.advice import printing_advice
from frayprint.api.document import Document
from frayprint.api.exporting import export
from frayprint.diagnostics.messages import Message
from frayprint.paper import PAPERS
from frayprint.studio.folder import Folder, StoredFile
from frayprint.studio.form_paths import FormPaths
from frayprint.studio.layers import layers_of
from frayprint.studio.option_problems import option_problems
from frayprint.studio.previews import Preview, Previewer
from frayprint.studio.problem_list import problem_list
from frayprint.studio.requesting import Options, Show
from frayprint.studio.review import review
from frayprint.studio.routes.common import Language, OpenFolder
from frayprint.words import upper_first

router = APIRouter()
MOST_PAGES_AT_ONCE = 50


class AboutFile(BaseModel):
    name: str
    language: Language = "en"


class Printing(AboutFile):
    show: Show = Show()
    options: Options = Options()

    def preview(self, folder: Folder, stored: StoredFile, is_for_print: bool = False) -> Preview:
        previewer = Previewer(folder, stored, self.language, self.options, is_for_print)
        return previewer.preview(self.show)


class Paging(Printing):
    first: int = Field(0, ge=0)
    count: int = Field(2, ge=0, le=MOST_PAGES_AT_ONCE)
    # The names of the layers that the browser has, and need not be sent.
    held: frozenset[str] = frozenset()


class TypedOptions(BaseModel):
    options: dict[str, object]
    language: Language = "en"


@router.post("/api/options")
def check_options(asked: TypedOptions) -> dict[str, str]:
    problems = option_problems(asked.options)
    texts = {key: problem.in_words(asked.language) for key, problem in problems.items()}
    return {key: upper_first(text) for key, text in texts.items()}


@router.post("/api/review")
def review_file(folder: OpenFolder, asked: AboutFile) -> JSONResponse:
    return JSONResponse(review(folder, folder.read(asked.name), asked.language))


@router.post("/api/pages")
def show_pages(folder: OpenFolder, asked: Paging) -> JSONResponse:
    with folder.right_of_way.taken():
        return JSONResponse(_pages(folder, asked))


def _pages(folder: Folder, asked: Paging) -> dict[str, object]:
    stored = folder.read(asked.name)
    document, problems, notice, _ = asked.preview(folder, stored)
    # The review tells where the notes belong, so the pages need not wait for that.
    paths = None if document else FormPaths(stored)
    return {
        "revision": stored.revision,
        "total": len(document.pages) if document else 0,
        "paper": _paper_of(document) if document else None,
        "contents": _contents(document, asked.language) if document else [],
        "pages": _pictures(document, asked) if document else [],
        "problems": problem_list(problems, stored, asked.language, paths),
        "notice": notice.in_words(asked.language) if notice else None,
    }


@router.post("/api/pdf")
def make_pdf(folder: OpenFolder, asked: Printing) -> Response:
    shown = asked.preview(folder, folder.read(asked.name), is_for_print=True)
    return Response(export(shown.printable()), media_type="application/pdf")


@router.post("/api/advice")
def give_advice(folder: OpenFolder, asked: Printing) -> dict[str, object]:
    shown = asked.preview(folder, folder.read(asked.name))
    document = shown.printable()
    advice = printing_advice(document.contents, document.duplex)
    advice = advice or Message("cli.print", sides=Message("cli.one_sided"))
    return {
        "total": len(document.pages),
        "contents": _contents(document, asked.language),
        "lines": [advice.in_words(asked.language)],
        "command": shown.command,
    }


def _contents(document: Document, language: str) -> list[dict[str, object]]:
    """In the studio's language, which need not be that of the pages."""
    parts = zip(document.contents, document.summaries, strict=True)
    return [{**part._asdict(), "what": summary.in_words(language)} for part, summary in parts]


def _pictures(document: Document, asked: Paging) -> list[dict[str, object]]:
    """Their sizes are in millimetres."""
    pictures = []
    for page in document.pages[asked.first : asked.first + asked.count]:
        layers = [
            {"name": name, "svg": None if name in asked.held else svg}
            for name, svg in layers_of(page)
        ]
        pictures.append({"layers": layers, **page.size._asdict()})
    return pictures


def _paper_of(document: Document) -> str | None:
    """The name of the first page's size, whichever way it is turned."""
    sides = sorted(document.pages[0].size)
    return next((name.title() for name, size in PAPERS.items() if sorted(size) == sides), None)
