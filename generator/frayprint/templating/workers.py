"""Starts the process that a user's template runs in, and tells why if it dies."""

import pickle
import re
import subprocess
import sys
import threading
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.templating.job import TemplateJob
from frayprint.templating.reply import (
    OUT_OF_MEMORY_STATUS,
    OUT_OF_TIME_STATUS,
    READY,
    REPLY_MARK,
    SandboxReply,
    TemplateMistake,
    decode_reply,
    out_of_time,
)
from frayprint.yamltree import Place

# -P keeps the user's folder, which a stranger's handout may have come in, off the module path.
WORKER_COMMAND = (sys.executable, "-P", "-m", "frayprint.templating.worker")
# Each may take a core and much memory, and a server may be asked for one at every key press.
_ROOM_FOR_WORKERS = threading.BoundedSemaphore(limits.TEMPLATE_WORKERS)
# What the worker's second clock writes as it ends the process.
_SECOND_CLOCK = re.compile(r"^Timeout \(")

_standing: ContextVar["Worker | None"] = ContextVar("standing", default=None)


def run_in_worker(job: TemplateJob) -> SandboxReply:
    if standing := _standing.get():
        return standing.run(job)
    with _ROOM_FOR_WORKERS, closing(Worker()) as worker:
        return worker.run(job)


class Worker:
    """A process that is started when it is first needed, and runs one job at a time.

    To start takes far longer than most jobs do, so a caller that runs for long keeps one.
    """

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._running = threading.Lock()

    @contextmanager
    def standing_by(self) -> Iterator[None]:
        """Meanwhile, it runs the templates of the present call."""
        earlier = _standing.set(self)
        try:
            yield
        finally:
            _standing.reset(earlier)

    def run(self, job: TemplateJob) -> SandboxReply:
        with self._running:
            try:
                process = self._living_process()
            except OSError as error:
                return _failure(job, Message("templates.not_started", cause=str(error.strerror)))
            return _exchange(process, job)

    def close(self) -> None:
        if self._process:
            _end(self._process)

    def _living_process(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self.close()
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(
                WORKER_COMMAND, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
            )
            weakref.finalize(self, _end, self._process)
        return self._process


def _end(process: subprocess.Popen[bytes]) -> None:
    # Leaving the block closes the pipes, one of which may be broken, and waits.
    with suppress(OSError), process:
        process.kill()


def _exchange(process: subprocess.Popen[bytes], job: TemplateJob) -> SandboxReply:
    assert process.stdin and process.stdout
    # One that is dead already has left its reason to be read.
    with suppress(OSError):
        process.stdin.write(pickle.dumps(job))
        process.stdin.flush()
    lines = []
    for raw in process.stdout:
        line = raw.decode(errors="replace").strip()
        if line.startswith(REPLY_MARK) and raw.endswith(b"\n"):
            return decode_reply(line.removeprefix(REPLY_MARK))
        lines.append(line)
    status = process.wait()
    complaints = [line for line in lines if line and line != READY]
    if READY not in lines:
        return _failure(job, Message("templates.not_started", cause=_last_of(complaints)))
    return _failure(job, _cause_of_death(status, complaints))


def _cause_of_death(status: int, complaints: list[str]) -> Message:
    if status == OUT_OF_TIME_STATUS or any(map(_SECOND_CLOCK.match, complaints)):
        return out_of_time()
    if status == OUT_OF_MEMORY_STATUS:
        return Message("templates.out_of_memory")
    return Message("templates.died", status=status, cause=_last_of(complaints))


def _last_of(complaints: list[str]) -> str | Message:
    return complaints[-1].rstrip(".") if complaints else Message("templates.no_cause")


def _failure(job: TemplateJob, message: Message) -> SandboxReply:
    return SandboxReply(mistake=TemplateMistake(Place(job.file), message))
