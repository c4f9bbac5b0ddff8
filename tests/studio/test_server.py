"""Who the studio answers, what it tells the browser, and how its process starts and ends."""

import gc
import mimetypes
import re
import signal
import socket
import subprocess
import sys
import threading
import time
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Queue

import httpx2
import pytest
from fastapi.testclient import TestClient

import frayprint
from frayprint import limits
from frayprint.resources import DATA
from frayprint.studio.app import make_app
from frayprint.studio.folder import Folder
from frayprint.studio.routes.assets import STATIC
from frayprint.studio.serving import Studio
from helpers.running import COMMAND, cli, errors, write
from helpers.studio_client import KEY, ORIGIN, studio_client

ADDRESS = re.compile(r"http://127\.0\.0\.1:\d+/[\w-]{22,}/")


@pytest.mark.parametrize(
    "path", ["/", "/api/folder", "/the-ke/", "/the-key2/api/folder", "/å/", "/x/the-key/"]
)
def test_nothing_is_told_without_the_key(path):
    answer = studio_client().get(ORIGIN + path)
    assert answer.status_code == 403
    assert "Use the whole address" in answer.text
    assert KEY not in f"{answer.text}{answer.headers}"


def test_the_address_works_without_its_last_slash_and_as_localhost():
    client = studio_client()
    assert client.get(f"{ORIGIN}/{KEY}").url.path == f"/{KEY}/"
    headers = {"Host": "localhost:8000", "Origin": "http://localhost:8000"}
    assert client.get("api/folder", headers=headers).is_success


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example:8000"},
        {"Host": "127.0.0.1.other.example:8000"},
        {"Host": "127.0.0.1:8001"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:8001"},
        {"Origin": "null"},
    ],
)
def test_another_sites_request_is_refused_even_with_the_key(headers):
    answer = studio_client().post("api/upload?name=a.csv&language=sv", headers=headers)
    assert answer.status_code == 403
    assert "svarar bara sin egen sida" in answer.json()["error"]
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("path", ["", "api/folder", "api/file", "none.js", f"{ORIGIN}/"])
def test_every_answer_has_the_policy_and_keeps_the_address_secret(path):
    headers = studio_client().get(path).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert not re.search(r"unsafe|\*|http", policy)
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("states_length", [True, False])
@pytest.mark.parametrize(
    ("route", "limit"), [("api/upload?name=a.csv", "UPLOAD_BYTES"), ("api/text", "TEXT_BYTES")]
)
def test_a_request_past_the_limit_is_refused(route, limit, states_length, monkeypatch):
    monkeypatch.setattr(limits, limit, 1_000_000)
    body = b"x" * 1_000_001
    answer = studio_client().post(route, content=body if states_length else iter([body]))
    assert ("content-length" in answer.request.headers) == states_length
    assert answer.status_code == 413
    assert "limit of 1 MB" in answer.json()["error"]
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    "path", ["docs", "redoc", "openapi.json", "%2e%2e/app.py", "styles", "a%00.js", "fonts/none"]
)
def test_there_are_no_other_pages(path):
    assert studio_client().get(path).status_code == 404


def test_each_static_file_has_its_type_whatever_the_system_says(monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    types = {"html": "text/html", "js": "text/javascript", "css": "text/css", "svg": "image/svg"}
    client = studio_client()
    for path in STATIC.rglob("*.*"):
        answer = client.get(path.relative_to(STATIC).as_posix())
        assert answer.content == path.read_bytes()
        assert answer.headers["Content-Type"].startswith(types[path.suffix[1:]])
    assert client.get("fonts/title").headers["Content-Type"] == "font/ttf"


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff", b'{"name": 1}', b"[" * 100_000])
def test_a_garbled_request_gets_a_sentence(body):
    headers = {"Content-Type": "application/json"}
    answer = studio_client().post("api/text?language=sv", content=body, headers=headers)
    assert answer.is_client_error
    assert answer.json() == {
        "error": "Studion förstod inte begäran. Ladda om sidan och försök igen."
    }


def test_a_fault_of_our_own_is_a_sentence_that_quotes_nothing(monkeypatch):
    monkeypatch.setattr(Folder, "read", lambda *_: {}["a secret"])
    client = TestClient(make_app(Folder(Path()), KEY), raise_server_exceptions=False)
    answer = client.get(f"{ORIGIN}/{KEY}/api/file?name=night.yaml")
    assert answer.status_code == 500
    assert "a fault of its own (KeyError, test_server.py:" in answer.json()["error"]
    assert "secret" not in answer.text


@contextmanager
def running(*arguments):
    command = [*COMMAND, "studio", "--no-open", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as process:
        try:
            address = ADDRESS.search(process.stdout.readline())[0]
            with httpx2.Client(base_url=address, timeout=60, trust_env=False) as client:
                yield process, client
        finally:
            process.kill()


def test_a_new_process_serves_many_at_once_and_ends_plainly_at_ctrl_c():
    write((DATA / "starters/confl/sv.yaml").read_text("utf-8"), "kvällar/kväll.yaml")
    write("# Sum\n\nIt is {{ 20 + 22 }}.\n", "kvällar/sum.md")
    with running("kvällar/kväll.yaml") as (process, client), ThreadPoolExecutor(8) as pool:
        names = ["kväll.yaml", "sum.md"] * 4
        pdfs = list(pool.map(lambda name: client.post("api/pdf", json={"name": name}), names))
        assert [answer.content[:4] for answer in pdfs] == [b"%PDF"] * len(names)
        assert len({answer.content for answer in pdfs}) == 2
        folder = client.get("api/folder").json()
        assert (folder["open"], folder["language"]) == ("kväll.yaml", "sv")
        process.send_signal(signal.SIGINT)
        advice, last = process.stdout.read().splitlines()
        assert "Ctrl+C" in advice
        assert last == "Studion är avstängd."
        assert process.wait() == 0


def test_a_killed_studio_leaves_the_last_answered_save_or_the_next_whole():
    texts = [f"title: Night {number}\n" + f"# {number}\n" * 2_000 for number in range(1_000)]
    night, saved = write(texts[0]), 0
    with running() as (process, client), suppress(httpx2.TransportError):
        file = client.get("api/file?name=night.yaml").json()
        for number, text in enumerate(texts[1:], 1):
            if number == 3:
                threading.Timer(0.02, process.kill).start()
            file = client.post("api/text", json={**file, "text": text}).json()
            saved = number
    assert saved >= 2
    assert night.read_text() in texts[saved : saved + 2]


def test_templates_from_many_threads_wait_for_their_turn(monkeypatch):
    under_way, counts = [], []

    def run(*_, **__):
        under_way.append(None)
        time.sleep(0.05)
        counts.append(len(under_way))
        under_way.pop()
        raise OSError

    monkeypatch.setattr(subprocess, "Popen", run)
    write("It is {{ 20 + 22 }}.\n", "sum.md")
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda _: errors(frayprint.handout, "sum.md"), range(12)))
    assert len(counts) == 12
    assert max(counts) <= limits.TEMPLATE_WORKERS


def test_the_command_opens_a_new_key_on_loopback_and_collects_garbage(monkeypatch):
    opened, collects, ways_in = Queue(), [], []

    def run(studio):
        with studio._listener as listener:
            assert listener.getsockname()[0] == "127.0.0.1"
        collects.append(gc.isenabled())
        way_in = opened.get(timeout=30)
        browser = TestClient(studio._config.app)
        ways_in.append((way_in, str(browser.get(way_in).url)))
        assert browser.get(way_in).status_code == 403

    monkeypatch.setattr(webbrowser, "open", lambda address: opened.put(address) or True)
    monkeypatch.setattr(Studio, "run", run)
    keys = set()
    for _ in range(2):
        gc.disable()
        address = ADDRESS.search(cli("studio").stdout)[0]
        way_in, reached = ways_in.pop()
        assert reached == address
        assert address.split("/")[-2] not in way_in
        keys.add(address.split("/")[-2])
    gc.unfreeze()
    assert collects == [True, True]
    assert len(keys) == 2


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cli("studio", "--port", port, "--language", "svenska")
    assert result.exit_code == 1
    assert f"port {port} används av ett annat program" in result.stderr


@pytest.mark.parametrize(
    ("name", "cause"), [("none.yaml", "no file or folder"), ("party.csv", "not a night")]
)
def test_a_wrong_file_is_named_before_anything_starts(name, cause):
    write("name,hp\n", "party.csv")
    result = cli("studio", name)
    assert result.exit_code == 1
    assert cause in result.stderr


@pytest.mark.parametrize("arguments", [["--help"], ["studio", "--help"], ["build", "night.yaml"]])
def test_no_other_command_imports_the_server(arguments):
    write((DATA / "starters/confl/en.yaml").read_text("utf-8"))
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], *arguments]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "frayprint.cli.app" in imported
    assert not re.search(r"fastapi|starlette|uvicorn|frayprint\.studio", imported)


def test_a_handouts_title_is_only_that_of_its_front_matter():
    write("# Notes\n\n```yaml\ntitle: The ford\n```\n", "notes.md")
    write("---\ntitle: Duels\n---\nFight well.\n", "rules.md")
    titles = {
        file["name"]: file["title"] for file in studio_client().get("api/folder").json()["files"]
    }
    assert (titles["notes.md"], titles["rules.md"]) == ("notes", "Duels")
