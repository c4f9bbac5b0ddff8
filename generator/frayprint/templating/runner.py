"""Runs a user's template in a process of its own, which can be stopped whatever the template does."""

import json
import pickle
import re
import sys
from pathlib import Path

from frayprint.diagnostics.problems import Problems
from frayprint.files import read_text
from frayprint.resources import TEMPLATES
from frayprint.templating.embeds import read_embed
from frayprint.templating.job import TemplateJob
from frayprint.templating.placeholders import FilledTemplate
from frayprint.templating.sandbox import STOPPED, Rendered, render
from frayprint.yamltree import Place


def _in_own_process(job: TemplateJob) -> Rendered:
    import subprocess

    # -P keeps the user's folder, which a stranger's handout may have come in, off the module path.
    command = [sys.executable, "-P", "-m", "frayprint.templating.worker"]
    done = subprocess.run(command, input=pickle.dumps(job), capture_output=True, check=False)
    return (
        Rendered(error=(job.file, 0, STOPPED))
        if done.returncode
        else Rendered(*json.loads(done.stdout))
    )


def fill_template(job: TemplateJob, problems: Problems) -> FilledTemplate:
    if not re.search(r"\{[{%]|\{#[^}]*#\}", job.source):
        return FilledTemplate(job.source)
    rendered = (
        render(job)
        if Path(job.file).resolve().is_relative_to(TEMPLATES.resolve())
        else _in_own_process(job)
    )
    for file in rendered.files[1:]:
        # Read here as well, to be quoted in messages and watched for changes.
        read_text(Path(file), Problems(shared_with=problems))
    if rendered.error:
        file, line, message = rendered.error
        raise problems.fatal(Place(file, line, 1), message)
    values = [value if isinstance(value, str) else read_embed(value) for value in rendered.values]
    return FilledTemplate(rendered.markdown, values)
