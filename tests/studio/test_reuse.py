"""What the studio takes over from one edit to the next: it saves work, and is never stale."""

import os
import signal
from pathlib import Path

import pytest
from PIL import Image

import frayprint
from frayprint import keeping, limits
from frayprint.diagnostics.problems import Problems
from frayprint.documents.handout.art import rasters
from frayprint.loading.sources import formats
from frayprint.studio.folder import Folder
from frayprint.studio.previews import Previewer
from frayprint.studio.requesting import Options, Show
from frayprint.systems.confl.sheets import parts
from frayprint.templating.job import TemplateJob
from frayprint.templating.workers import Worker
from frayprint.words import load_words
from helpers.running import write
from helpers.studio_client import studio_client

NIGHT = """\
title: Dusk
include: [vault]
heroes: [{name: Felix, class: Fighter 3, ac: 17}]
monsters: [{name: Grim, based_on: Wight, hp: 50}]
encounters:
  - {name: Ford, monsters: [Grim, 2 Wolves], notes: Cold}
  - {name: Moor, monsters: [Grue, Mage]}
  - {name: Fen, monsters: [3 Wolves]}
"""
BEAST = "```statblock\nname: {name}\nac: 12\nhp: {hp}\ncr: 1\n```\n"


@pytest.fixture
def folder(monkeypatch):
    # Files that were just written count as settled.
    monkeypatch.setattr(keeping, "CLOCK_TICK_NS", -keeping.CLOCK_TICK_NS)
    write(NIGHT)
    write(BEAST.format(name="Grue", hp=22), "vault/grue.md")
    write(BEAST.format(name="Zorn", hp=9), "vault/zorn.md")
    return Folder(Path())


def shown(folder, name="night.yaml", part="fights"):
    return Previewer(folder, folder.read(name), "en", Options()).preview(Show(part=part)).document


def pictures(document):
    return [frayprint.export(document, "svg", page=at + 1) for at in range(len(document.pages))]


def calls_of(module, name, monkeypatch):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(given) or real(*given))
    return calls


def test_only_the_edited_fight_is_laid_out_again(folder, monkeypatch):
    shown(folder)
    calls = calls_of(parts, "protocol_sheet", monkeypatch)
    write(NIGHT.replace("Cold", "Cold and wet"))
    shown(folder)
    assert [lineup.fight.name for _, lineup, _ in calls] == ["Ford"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Cold", "Wet"),
        ("Dusk", "Dawn"),
        ("ac: 17", "ac: 11"),
        ("hp: 50", "hp: 9"),
        ("title:", "edition: 2024\ntitle:"),
        ("title:", "language: sv\npaper: letter\ntitle:"),
        ("  - {name: Moor, monsters: [Grue, Mage]}\n", ""),
        ("monsters: [{name: Grim", "monsters: [{name: Wolf, hp: 3}, {name: Grim"),
        ("hp: 22", "hp: 140"),
    ],
)
def test_the_pages_after_an_edit_are_those_of_a_fresh_start(folder, old, new):
    before = pictures(shown(folder))
    for path in (Path("night.yaml"), Path("vault/grue.md")):
        if old in path.read_text():
            write(path.read_text().replace(old, new), path)
    fresh = frayprint.lay_out(frayprint.load("night.yaml"), frayprint.BuildRequest(only=["fights"]))
    assert pictures(shown(folder)) == pictures(fresh) != before


def test_a_symbol_that_no_font_has_is_still_noted_after_another_fights_edit(folder):
    night = NIGHT.replace("Fen", "Fen \ue123")
    for text in (night, night.replace("Cold", "Wet")):
        write(text)
        assert "fonts.no_symbol" in [note.code for note in shown(folder).notes]


def test_the_pdf_after_edits_is_the_commands_own(folder):
    client, asked = studio_client(), {"name": "night.yaml"}
    for notes in ("Cold", "Wet"):
        write(NIGHT.replace("Cold", notes))
        client.post("api/pages", json=asked)
    fresh = frayprint.export(frayprint.lay_out(frayprint.load("night.yaml")))
    assert client.post("api/pdf", json=asked).content == fresh


def test_only_the_changed_note_of_a_vault_is_read_again(folder, monkeypatch):
    folder.load("night.yaml", "en")
    calls = calls_of(formats, "read_source", monkeypatch)
    write(BEAST.format(name="Zornling", hp=9), "vault/zorn.md")
    names = [monster.name for monster in folder.load("night.yaml", "en").known_monsters]
    assert names == ["Grim", "Grue", "Zornling"]
    assert [path.name for path, *_ in calls] == ["zorn.md"]


def test_a_picture_is_decoded_again_only_when_it_has_changed(folder, monkeypatch):
    calls = calls_of(rasters, "_in_printable_mode", monkeypatch)
    for colour, words, count in (("teal", "Rain", 1), ("teal", "Snow", 1), ("red", "Snow", 2)):
        Image.new("RGB", (60, 40), colour).save("map.png")
        write(f"# Tale\n\n{words}\n\n![A map](map.png)\n", "tale.md")
        shown(folder, "tale.md", "handout")
        assert len(calls) == count


def job(source):
    return TemplateJob(source, Path("tale.md"), load_words("en", None, Problems()), {}, {})


def test_one_worker_runs_template_after_template_and_shares_nothing_between_them():
    worker = Worker()
    assert worker.run(job("{% set a = 1 %}{{ a }}")).values == ["1"]
    first = worker._process
    assert worker.run(job("{{ a }}")).mistake
    assert worker.run(job("{{ 2 }}")).values == ["2"]
    assert worker._process is first


def test_a_worker_that_was_ended_is_replaced():
    worker = Worker()
    worker.run(job("{{ 1 }}"))
    os.kill(worker._process.pid, signal.SIGTERM)
    worker._process.wait()
    assert worker.run(job("{{ 2 }}")).values == ["2"]


def test_each_template_of_a_worker_has_its_own_limits():
    worker = Worker()
    worker.run(job("{{ 1 }}"))
    endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    assert str(limits.TEMPLATE_SECONDS) in worker.run(job(endless)).mistake.message.in_words("en")
    assert worker.run(job("{{ 2 }}")).values == ["2"]
