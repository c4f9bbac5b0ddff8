"""What a system's template says on its cards, as plain values that are not yet set."""

from pathlib import Path
from typing import NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.documents.markdown.nodes import Node
from frayprint.templating.embeds import CardStart
from frayprint.templating.job import TemplateJob
from frayprint.templating.placeholders import PLACEHOLDER, FilledTemplate
from frayprint.yamltree import Place


class CardTexts(NamedTuple):
    path: Path
    template: FilledTemplate
    # Under each card's head, in the template's order.
    blocks: dict[CardStart, list[Node]]


def read_card_texts(job: TemplateJob, problems: Problems) -> CardTexts:
    # Jinja2 and the Markdown parser are slow to import. Where this runs on the second core, the
    # first needs neither.
    from frayprint.documents.markdown.parsing import parse_markdown
    from frayprint.templating.runner import fill_template

    template = fill_template(job, problems)
    blocks = {
        start: parse_markdown(markdown, start.place, problems)
        for start, markdown in _split_into_cards(template, job.path, problems)
    }
    return CardTexts(job.path, template, blocks)


def _split_into_cards(
    template: FilledTemplate, path: Path, problems: Problems
) -> list[tuple[CardStart, str]]:
    """From the last card back, since each one's text ends where the next starts."""
    sources = []
    end = len(template.markdown)
    for found in reversed(list(PLACEHOLDER.finditer(template.markdown))):
        value = template.value_of(found)
        if isinstance(value, CardStart):
            sources.append((value, template.markdown[found.end() : end]))
            end = found.start()
    if not sources or template.markdown[:end].strip():
        raise problems.fatal(Place(str(path), 1, 1), Message("templates.no_card_start"))
    return sources[::-1]
