"""Fills in a template. A user's runs in a process of its own, which can always be stopped."""

from pathlib import Path

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.files import is_inside, read_text
from frayprint.resources import TEMPLATES
from frayprint.templating.embeds import read_embed
from frayprint.templating.functions import names_in_template
from frayprint.templating.job import TemplateJob
from frayprint.templating.marks import PLAIN_BRACE
from frayprint.templating.placeholders import FilledTemplate
from frayprint.templating.reply import SandboxReply
from frayprint.templating.source import is_template, ready_source
from frayprint.yamltree.places import place_at


def fill_template(job: TemplateJob, problems: Problems) -> FilledTemplate:
    job = job._replace(source=_ready(job.source, job.file, job, problems))
    if not is_template(job.source):
        return FilledTemplate(job.source.replace(PLAIN_BRACE, "{"))
    reply = _run(job)
    for file in reply.included_files:
        # Read here as well, to be quoted in messages and watched for changes.
        text = read_text(Path(file), Problems(shared_with=problems))
        _ready(text or "", file, job, problems)
    if reply.mistake:
        raise problems.fatal(reply.mistake.place, reply.mistake.message)
    values = [value if isinstance(value, str) else read_embed(value) for value in reply.values]
    return FilledTemplate(reply.markdown.replace(PLAIN_BRACE, "{"), values)


def _run(job: TemplateJob) -> SandboxReply:
    """The imports are here, since a user's handout needs Jinja2 only in the worker, if at all."""
    if is_inside(job.path, TEMPLATES):
        from frayprint.templating.sandbox import Sandbox

        return Sandbox(job).run()
    from frayprint.templating.workers import run_in_worker

    return run_in_worker(job)


def _ready(source: str, file: str, job: TemplateJob, problems: Problems) -> str:
    """Notes where the text may not do what its writer meant."""
    ready = ready_source(source, names_in_template(job))
    if ready.open_comment is not None:
        problems.note(place_at(file, source, ready.open_comment), Message("markdown.open_comment"))
    if ready.rule_in_code is not None:
        problems.note(place_at(file, source, ready.rule_in_code), Message("markdown.rule_in_code"))
    return ready.text
