"""A real studio over the test's own folder, and a real Chromium that looks at it."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from helpers.running import COMMAND, write

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
WINDOW = {"width": 1440, "height": 900}
# A limit on waiting, not a measure of speed: a busy machine must not fail a test.
PATIENCE_MS = 30_000
ADDRESS = re.compile(r"http://(?:127\.0\.0\.1|localhost):\d+/[\w-]+/")
OTHER_HOST = re.compile(r"^(?:http|ws)s?://(?!(?:127\.0\.0\.1|localhost):)")


class Studio:
    """`studio.open(text)` saves a night, starts the command on it and shows it in `page`."""

    def __init__(self, page, folder):
        self.page = page
        self.folder = folder
        self.process = None
        self.url = None

    def start(self, *arguments):
        command = [*COMMAND, "studio", *map(str, arguments), "--no-open"]
        self.process = subprocess.Popen(
            command, cwd=self.folder, stdout=subprocess.PIPE, encoding="utf-8"
        )
        for line in self.process.stdout:
            if found := ADDRESS.search(line):
                self.url = found[0]
                return self.url
        pytest.fail("The studio ended without giving its address.")

    def open(self, content=None, name="night.yaml", at=""):
        """Without content it shows the start view. `at` is what follows the # of the address."""
        self.start(*([] if content is None else [write(content, name)]))
        self.page.goto(f"{self.url}#{at}" if at else self.url)
        return self.page

    def text(self, name="night.yaml"):
        return (self.folder / name).read_bytes().decode()

    def wait_for_text(self, part, name="night.yaml"):
        """The file's text, once `part` has been saved in it."""
        for _ in range(PATIENCE_MS // 50):
            if (self.folder / name).exists() and part in (text := self.text(name)):
                return text
            self.page.wait_for_timeout(50)
        pytest.fail(f"{part!r} was never saved in:\n{self.text(name)}")

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None


class Faults:
    """What went wrong in the browser. A test that brings one about calls `allow("409")`."""

    def __init__(self):
        self.seen = []
        self.allowed = []

    def allow(self, *parts):
        self.allowed += parts

    def unexpected(self):
        return [fault for fault in self.seen if not any(part in fault for part in self.allowed)]

    def watch(self, context):
        # Chromium reports a breach of the content security policy as an error in the console.
        context.on("console", self._on_console)
        context.on(
            "weberror",
            lambda failure: self.seen.append(failure.error.stack or failure.error.message),
        )
        context.route(OTHER_HOST, self._on_other_host)

    def _on_console(self, message):
        if message.type == "error":
            self.seen.append(f"{message.text} ({message.location['url']})")

    def _on_other_host(self, route):
        self.seen.append(f"A request to another host: {route.request.url}")
        route.abort()


@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        stop = pytest.fail if os.environ.get("FRAYPRINT_NEEDS_BROWSER") else pytest.skip
        stop("the studio's browser tests need Chromium or Chrome on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()


@pytest.fixture
def locale():
    """The browser's language. A test chooses another by parametrizing `locale`."""
    return "en-GB"


@pytest.fixture
def faults():
    return Faults()


@pytest.fixture
def page(browser, locale, faults):
    context = browser.new_context(locale=locale, viewport=WINDOW)
    context.set_default_timeout(PATIENCE_MS)
    faults.watch(context)
    yield context.new_page()
    context.close()
    assert faults.unexpected() == []


@pytest.fixture
def studio(page):
    studio = Studio(page, Path.cwd())
    yield studio
    # The pages go first, or they would report the server's end as a lost connection.
    for tab in page.context.pages:
        tab.close()
    studio.stop()
