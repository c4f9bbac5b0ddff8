"""Runs a user's template in a process of its own, which can be stopped whatever the template does."""

import json
import pickle
import re
import sys
from contextlib import suppress
from pathlib import Path

from frayprint import limits
from frayprint.files import TEMPLATES, read_text
from frayprint.live.sandbox import RUNAWAY, Job, Rendered, render
from frayprint.problems import Place, Problems


def _in_own_process(job: Job) -> Rendered:
    import subprocess

    # -P keeps the user's folder, which a stranger's handout may have come in, off the module path.
    command = [sys.executable, "-P", "-m", __name__]
    try:
        done = subprocess.run(
            command, input=pickle.dumps(job), capture_output=True, timeout=limits.TEMPLATE_SECONDS, check=True
        )
    except subprocess.TimeoutExpired:
        return Rendered(
            error=(job.file, 0, f"the template was stopped after {limits.TEMPLATE_SECONDS} seconds. {RUNAWAY}")
        )
    except subprocess.CalledProcessError:
        return Rendered(error=(job.file, 0, f"the template ran out of memory and was stopped. {RUNAWAY}"))
    return Rendered(*json.loads(done.stdout))


def run(job: Job, problems: Problems) -> Rendered:
    if not re.search(r"\{[{%]|\{#[^}]*#\}", job.source):
        return Rendered(job.source)
    rendered = render(job) if Path(job.file).is_relative_to(TEMPLATES) else _in_own_process(job)
    for file in rendered.files[1:]:
        # Read here as well, to be quoted in messages and watched for changes.
        read_text(Path(file), Problems(shared_with=problems))
    if rendered.error:
        file, line, message = rendered.error
        raise problems.fatal(Place(file, line, 1), message)
    return rendered


def _serve() -> None:
    job = pickle.load(sys.stdin.buffer)
    # Windows has no such limit and macOS refuses it; there the clock alone stops a template.
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (limits.TEMPLATE_BYTES, limits.TEMPLATE_BYTES))
    json.dump(render(job), sys.stdout, default=str)


if __name__ == "__main__":
    _serve()
