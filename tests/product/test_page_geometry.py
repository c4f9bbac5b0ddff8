"""No page has overlapping text, text outside its box, ink in the margin or type under the floor."""

import pytest

import frayprint
from frayprint.resources import DATA
from frayprint.typeset.page import Box, Group
from helpers.audit import boxes_of, faults, texts, words_on
from helpers.running import SAMPLES, write
from helpers.scenarios import party, scenario

EXAMPLES = [*sorted((DATA / "examples").glob("*.yaml")), *sorted(SAMPLES.glob("*.yaml"))]


def all_faults(pages, **limits):
    return [
        (number, fault) for number, page in enumerate(pages, 1) for fault in faults(page, **limits)
    ]


def test_the_audit_finds_each_kind_of_fault(pages):
    (page,) = pages(frayprint.protocol)
    run = texts(page)[0][0]._replace(x=50, y=50)
    planted = {
        "overlap": [run, run._replace(x=51)],
        "in the margin": [run._replace(x=2)],
        "outside its box": [Group([run], box=Box(0, 0, 51, 60))],
        "5 pt": [run._replace(size=5)],
    }
    for kind, items in planted.items():
        assert [fault.split(":")[0] for fault in faults(page._replace(items=items))] == [kind]


@pytest.mark.parametrize("paper", ["a4", "letter", "a5", "a3"])
@pytest.mark.parametrize("language", ["en", "sv"])
def test_the_examples_and_the_empty_sheets(pages, paper, language):
    jobs = [(frayprint.build, path) for path in EXAMPLES] + [
        (frayprint.handout, name) for name in ("confl", "board")
    ]
    for job, *arguments in [*jobs, (frayprint.protocol,), (frayprint.board,), (frayprint.cards,)]:
        assert all_faults(pages(job, *arguments, paper=paper, language=language)) == []


@pytest.mark.parametrize("seed", range(24))
def test_random_nights(pages, seed):
    night = write(scenario(seed, most_heroes=20 if seed % 3 else 6))
    assert all_faults(pages(frayprint.build, night)) == []


@pytest.mark.parametrize(
    ("simple", "complex_"), [(2, 4), (4, 10), (1, 7), (10, 30), (12, 24), (5, 30), (20, 30)]
)
@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_other_rings(pages, simple, complex_, paper):
    content = {
        "heroes": party(8),
        "rules": {"board": {"costs": {"simple": simple, "complex": complex_}}},
    }
    assert all_faults(pages(frayprint.board, write(content), paper=paper)) == []
    handout = pages(frayprint.handout, "board", scenario=write(content), paper=paper)
    assert all_faults(handout) == []
    (figure,) = (page for page in handout if "Geran moves" in words_on(page))
    assert len(boxes_of(figure, "G")) == 2, "Geran is on the ring, and in the key"


def test_a_full_line_of_examples_stays_in_the_middle_of_the_board(pages):
    content = {"heroes": party(2), "rules": {"board": {"actions": {"draw": "complex"}}}}
    assert all_faults(pages(frayprint.board, write(content), paper="letter", language="sv")) == []


@pytest.mark.parametrize(
    "options",
    [
        {"card_size": "bridge", "backs": "long-edge", "back_offset": "4,-4", "paper": "letter"},
        {"card_size": "tarot", "backs": "fold"},
        {"card_size": "44x60", "backs": "short-edge", "language": "sv"},
        {"bleed": 3, "size": "a2"},
    ],
)
def test_print_options(pages, options):
    night = write(scenario(3, most_heroes=5) | {"paper": "a4"})
    assert all_faults(pages(frayprint.build, night, **options)) == []


def test_the_longest_names_there_can_be(pages):
    name = ("Wolfhelm " * 14)[:118]
    content = {
        "title": name,
        "heroes": [
            {
                "name": f"{name}{n}",
                "class": "Monk",
                "ancestry": name,
                "dex": 12,
                "skill": 9,
                "ac": 44,
            }
            for n in range(2)
        ],
        "monsters": [
            {
                "name": "W" * 120,
                "hp": 99999,
                "dex": 12,
                "type": name,
                "size": name,
                "actions": [{name: "DC 10 " * 400}],
            }
        ],
        "encounters": [
            {
                "name": name,
                "chase": True,
                "monsters": [{"name": "W" * 120, "count": 3, "side": name}],
            }
        ],
    }
    assert all_faults(pages(frayprint.build, write(content), backs="long-edge")) == []


@pytest.mark.parametrize("language", ["en", "sv"])
def test_the_whole_bestiary(pages, language):
    assert all_faults(pages(frayprint.monsters, "bestiary", language=language)) == []


@pytest.mark.parametrize("name", ["board", "protocol", "groups"])
@pytest.mark.parametrize("file", [None, SAMPLES / "barrow.yaml", SAMPLES / "alley.yaml"])
def test_figures(pages, name, file):
    assert all_faults(pages(frayprint.figure, name, file), edge=0.5) == []
