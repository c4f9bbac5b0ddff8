"""Fills in a template. A user's runs in a process of its own, which can always be stopped."""

import re
import sys
import threading
from pathlib import Path

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.files import is_inside, read_text
from frayprint.resources import TEMPLATES
from frayprint.templating.embeds import read_embed
from frayprint.templating.functions import names_in_template
from frayprint.templating.job import TemplateJob
from frayprint.templating.marks import PLAIN_BRACE
from frayprint.templating.placeholders import FilledTemplate
from frayprint.templating.reply import (
    OUT_OF_MEMORY_STATUS,
    OUT_OF_TIME_STATUS,
    READY,
    SandboxReply,
    TemplateMistake,
    decode_reply,
    out_of_time,
)
from frayprint.templating.source import is_template, ready_source
from frayprint.yamltree import Place
from frayprint.yamltree.places import place_at

# -P keeps the user's folder, which a stranger's handout may have come in, off the module path.
WORKER_COMMAND = (sys.executable, "-P", "-m", "frayprint.templating.worker")
# Each may take a core and much memory, and a server may be asked for one at every key press.
_ROOM_FOR_WORKERS = threading.BoundedSemaphore(limits.TEMPLATE_WORKERS)
# What the worker's second clock writes as it ends the process.
_SECOND_CLOCK = re.compile(r"^Timeout \(", re.MULTILINE)


def fill_template(job: TemplateJob, problems: Problems) -> FilledTemplate:
    job = job._replace(source=_ready(job.source, job.file, job, problems))
    if not is_template(job.source):
        return FilledTemplate(job.source.replace(PLAIN_BRACE, "{"))
    is_ours = is_inside(job.path, TEMPLATES)
    reply = _run_here(job) if is_ours else _run_in_worker(job)
    for file in reply.included_files:
        # Read here as well, to be quoted in messages and watched for changes.
        text = read_text(Path(file), Problems(shared_with=problems))
        _ready(text or "", file, job, problems)
    if reply.mistake:
        raise problems.fatal(reply.mistake.place, reply.mistake.message)
    values = [value if isinstance(value, str) else read_embed(value) for value in reply.values]
    return FilledTemplate(reply.markdown.replace(PLAIN_BRACE, "{"), values)


def _ready(source: str, file: str, job: TemplateJob, problems: Problems) -> str:
    """Notes where the text may not do what its writer meant."""
    ready = ready_source(source, names_in_template(job))
    if ready.open_comment is not None:
        problems.note(place_at(file, source, ready.open_comment), Message("markdown.open_comment"))
    if ready.rule_in_code is not None:
        problems.note(place_at(file, source, ready.rule_in_code), Message("markdown.rule_in_code"))
    return ready.text


def _run_here(job: TemplateJob) -> SandboxReply:
    # Not at the top: a user's handout needs Jinja2 only in the worker, if at all.
    from frayprint.templating.sandbox import Sandbox

    return Sandbox(job).run()


def _run_in_worker(job: TemplateJob) -> SandboxReply:
    import pickle
    import subprocess

    try:
        with _ROOM_FOR_WORKERS:
            worker = subprocess.run(
                WORKER_COMMAND, input=pickle.dumps(job), capture_output=True, check=False
            )
    except OSError as error:
        return _failure(job, Message("templates.not_started", cause=str(error.strerror)))
    lines = worker.stdout.decode(errors="replace").splitlines()
    complaints = worker.stderr.decode(errors="replace")
    if READY not in lines:
        return _failure(job, Message("templates.not_started", cause=_last_line(complaints)))
    if worker.returncode != 0 or lines[-1] == READY:
        return _failure(job, _cause_of_death(worker.returncode, complaints))
    return decode_reply(lines[-1])


def _cause_of_death(status: int, complaints: str) -> Message:
    if status == OUT_OF_TIME_STATUS or _SECOND_CLOCK.search(complaints):
        return out_of_time()
    if status == OUT_OF_MEMORY_STATUS:
        return Message("templates.out_of_memory")
    return Message("templates.died", status=status, cause=_last_line(complaints))


def _last_line(complaints: str) -> str | Message:
    lines = complaints.strip().splitlines()
    return lines[-1].rstrip(".") if lines else Message("templates.no_cause")


def _failure(job: TemplateJob, message: Message) -> SandboxReply:
    return SandboxReply(mistake=TemplateMistake(Place(job.file), message))
