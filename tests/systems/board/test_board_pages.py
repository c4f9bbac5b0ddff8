"""What stands where on boards, tokens and the GM's page."""

import math

import pytest

import frayprint
from frayprint.typeset.page import Box, Group, Text, bounds, leaves, outline
from helpers.audit import box_of, boxes_of, shapes, texts, words_on
from helpers.boards import night, on_ring, rim, start_of
from helpers.running import SAMPLES, write

ALLEY = SAMPLES / "alley.yaml"


def test_names_stand_clockwise_by_dexterity_with_the_first_at_the_rim(pages):
    page = pages(frayprint.board, ALLEY)[0]
    assert [start_of(page, name)[0] for name in ("Geran", "Ylva", "Torkel", "Åsa")] == [
        9,
        13,
        13,
        18,
    ]
    assert start_of(page, "Ylva")[1] > start_of(page, "Torkel")[1]


@pytest.mark.parametrize(("simple", "complex_"), [(5, 15), (4, 10)])
def test_numerals_and_scale_follow_the_costs(pages, simple, complex_):
    page = pages(
        frayprint.board, night(rules={"board": {"costs": {"simple": simple, "complex": complex_}}})
    )[0]
    squares, radius = 2 * complex_, rim(page).width / 2
    placed = [
        (run.text, *on_ring(page, bounds(corners), squares))
        for run, corners, _ in texts(page)
        if run.text.isdigit()
    ]
    numerals = {
        square: int(text) for text, square, distance in placed if 0.43 < distance / radius < 0.52
    }
    assert numerals == {square: simple - square % simple for square in range(squares)}
    scale = {square: int(text) for text, square, distance in placed if 0 < distance - radius < 4}
    assert scale == {n % squares: n for n in range(1, squares + 1)}


def test_a_crowd_a_mob_and_a_lap_behind(pages):
    page = pages(
        frayprint.board,
        night(
            {
                "monsters": [
                    "12 Goblin",
                    {"name": "Rat", "count": 30, "mob": True},
                    {"name": "Zip", "dex": 33},
                ]
            }
        ),
    )[1]
    assert start_of(page, "Goblin A–L")[0] == 14
    assert start_of(page, "Rat ×30")[0] == 11
    assert "Zip a lap behind" in words_on(page) and "Goblin A–L tie undecided" in words_on(page)


def test_each_side_has_a_board_and_like_boards_are_shared(pages):
    three = {"monsters": ["Orc", {"name": "Wolf", "side": "Pack"}]}
    found = pages(frayprint.board, night({"monsters": ["Orc"]}, three, {"monsters": ["Orc"]}))
    assert [
        " ".join(run.text.strip() for run, _, _ in texts(page)[:2]).replace("\xa0", " ")
        for page in found
    ] == [
        "Player characters Initiative board",
        "Foes Initiative board · encounters 1, 3",
        "Foes Initiative board · encounter 2",
        "Pack Initiative board · encounter 2",
        "Initiative board For any side",
        "Tokens Initiative board",
        "Foes’ tokens For the GM only",
    ]
    assert len({rim(page)[2:] for page in found[:-2]}) == 1


def test_players_pages_hold_no_secret(pages):
    monster = {"name": "Lurker", "hp": 4711, "ac": 43, "combat_skill": 29, "dex": 11}
    encounter = {
        "name": "Treachery",
        "notes": "Trapdoor",
        "monsters": ["Lurker", {"name": "Ogre", "late": True}],
    }
    path = night(encounter | {"surprised": "Ada"}, monsters=[monster], systems=["confl", "board"])
    public = [*pages(frayprint.board, path), *pages(frayprint.cards, path)]
    secrets = ("Treachery", "Trapdoor", "4711", "43", "Ogre")
    assert [secret for secret in secrets if secret in words_on(*public).split()] == []
    assert all(secret in words_on(*pages(frayprint.build, path)) for secret in secrets)
    assert "Lurker" not in words_on(public[0])
    other = night(
        encounter | {"surprised": "Lurker"}, monsters=[monster], systems=["confl", "board"]
    )
    assert [words_on(page) for page in pages(frayprint.board, other)] == [
        words_on(page) for page in public[:5]
    ]


def test_the_gm_is_told_of_surprise_and_latecomers(pages):
    text = words_on(*pages(frayprint.build, ALLEY, language="en", only="fights"))
    assert "Surprised: Geran, Ylva, Torkel, Åsa." in text and "May avoid it" in text
    assert "Late: Stadsvakt ×4." in text
    assert "Stadsvakt ×4 comes late Vakten – 11 12" in text
    assert "keep hidden Stadsvakt ×4" in text


@pytest.mark.parametrize("size", ["a4", "a3"])
def test_tokens_fit_a_square_and_take_their_heros_colour_and_emblem(pages, size):
    path = night(
        {"monsters": [{"name": "Orc", "against": "Ada"}, "2 Wolf"]}, {"monsters": ["2 Wolf"]}
    )
    board, *_, sheet, foes = pages(frayprint.board, path, size=size, paper=size)
    assert words_on(foes).count("Wolf A") == 1 and "Wolf" not in words_on(sheet)
    assert all(state in words_on(sheet) for state in ("Waiting", "Lapped", "Surprised"))

    def token(sheet, name):
        centre = box_of(sheet, name).centre
        around = [box for _, box in shapes(sheet) if box.meets(Box(*centre, 0.1, 0.1))]
        cut = max(around, key=lambda box: box.width)
        inside = [
            (shape, box) for shape, box in shapes(sheet) if cut.inset(0.3).meets(box) and box != cut
        ]
        emblem = next(shape for shape, box in inside if box.width < cut.width / 3)
        return (
            cut,
            {colour for shape, _ in inside for colour in (shape.fill, shape.stroke)},
            len(emblem.steps),
        )

    (cut, ada, own), (_, orc, same), (_, bo, other) = map(
        token, (sheet, foes, sheet), ("Ada", "Orc", "Bo")
    )
    assert "#b8312a" in ada & orc and "#b8312a" not in bo
    assert own == same != other
    width_at_inner_edge = 2 * (rim(board).width / 2 - cut.height) * math.tan(math.pi / 30)
    assert 0.9 * width_at_inner_edge < cut.width <= width_at_inner_edge


@pytest.mark.parametrize(
    ("size", "paper"), [("a3", "a4"), ("a2", "a4"), ("a3", "letter"), ("a2", "a3")]
)
def test_tiles_join_into_the_whole_ring(pages, size, paper):
    found = [
        page
        for page in pages(frayprint.board, size=size, paper=paper)
        if ": tile" in words_on(page) and "any side" not in words_on(page)
    ]
    views = [
        next(item for item in page.items if isinstance(item, Group) and item.clip) for page in found
    ]
    ring = rim(found[0]._replace(items=views[0].items))
    assert ring.width > {"a3": 250, "a2": 355}[size]
    # Every point of the ring is well inside some tile, which takes the overlap.
    points = [
        (ring.x + ring.width * a / 60, ring.y + ring.height * b / 60)
        for a in range(61)
        for b in range(61)
    ]
    whole = bounds(
        corner for view in views for corner in (view.box[:2], (view.box.right, view.box.bottom))
    )
    inner = [point for point in points if whole.inset(5).meets(Box(*point, 0.01, 0.01))]
    assert len(inner) == len(points)
    assert all(
        any(view.box.inset(4.9).meets(Box(*point, 0.01, 0.01)) for view in views) for point in inner
    )
    numerals = {
        (item.text, round(frame.x + item.x, 1), round(frame.y + item.y, 1))
        for view in views
        for item, frame in leaves(view.items)
        if isinstance(item, Text)
        and item.size > 11
        and item.text in "12345"
        and item.colour != "#000000"
        if all(view.box.meets(Box(*point, 0.01, 0.01)) for point in outline(item, frame))
    }
    assert len(numerals) == 30
    assert all(boxes_of(page, "A1") for page in found)


def test_a_crowded_square_lists_its_names_the_right_way_up(pages):
    heroes = [{"name": f"H{dex}{n}", "dex": dex} for dex in (7, 22) for n in "abcd"]
    page = pages(frayprint.board, write({"heroes": heroes}))[0]
    lists = [corners for run, corners, _ in texts(page) if "· H" in run.text]
    assert {on_ring(page, bounds(corners))[0] for corners in lists} == {7, 22}
    assert all(corners[0][0] < corners[1][0] for corners in lists)


def test_runs_of_encounters_are_given_in_short(pages):
    orc, wolf = {"monsters": ["Orc"]}, {"monsters": ["Wolf"]}
    found = pages(frayprint.board, night(orc, orc, wolf, orc, orc, orc))
    assert "encounters 1, 2, 4–6" in words_on(found[1])


def test_on_paper_that_large_a_board_is_one_page(pages):
    assert len(pages(frayprint.board, size="a3", paper="a3")) == 3
