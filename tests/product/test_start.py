"""A command imports only what it needs, since importing is most of a short run."""

import subprocess
import sys

import pytest

from helpers.running import write

NIGHT = {
    "heroes": [{"name": "Ada", "class": "Wizard"}],
    "encounters": [{"name": "Ford", "monsters": ["2 Goblin"]}],
}
OTHER_SYSTEM = "frayprint.systems.board.settings"


def modules_after(code):
    program = f"import sys, frayprint; {code}; print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)
    return set(ran.stdout.decode().split())


@pytest.mark.parametrize(
    ("call", "needless"),
    [
        ("check('night.yaml')", {"jinja2", "markdown_it", "reportlab", "uharfbuzz", OTHER_SYSTEM}),
        ("protocol('night.yaml')", {"jinja2", "markdown_it", OTHER_SYSTEM}),
        ("spells('Fireball')", {"jinja2", "markdown_it", OTHER_SYSTEM}),
        ("build('night.yaml')", {"frayprint.documents.handout", "pyphen", OTHER_SYSTEM}),
    ],
)
def test_a_command_leaves_out_what_it_does_not_need(call, needless):
    write(NIGHT)
    assert not needless & modules_after(f"frayprint.{call}")


def test_a_handout_with_no_template_in_it_needs_no_template_engine():
    write("Only *words*.", "a.md")
    assert "jinja2" not in modules_after("frayprint.handout('a.md')")


def test_cards_that_the_second_core_has_read_are_set_without_their_parsers():
    imports = "import frayprint.api.parts.system_cards, frayprint.documents.cards.written"
    assert not {"jinja2", "markdown_it"} & modules_after(imports)
