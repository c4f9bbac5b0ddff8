"""Runs the studio and a browser, for the manual's picture and for the benchmark."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

ADDRESS = re.compile(r"http\S+/")


@contextmanager
def running_studio(night: Path) -> Iterator[str]:
    """Gives its address."""
    command = [sys.executable, "-m", "frayprint", "studio", str(night), "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        assert process.stdout
        try:
            yield next(found[0] for line in process.stdout if (found := ADDRESS.search(line)))
        finally:
            process.terminate()


@contextmanager
def browser_page(width: int = 1440, height: int = 860) -> Iterator[Page]:
    program = shutil.which("chromium") or sys.exit("This needs chromium on the PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser.new_page(viewport={"width": width, "height": height}, locale="en-GB")
