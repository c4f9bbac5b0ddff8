"""What comes out of the printer means what it should: pixels and letters of the written PDF."""

import math

import pytest
from PIL import Image

import frayprint
from helpers.rendering import (
    LEFT,
    PIXELS_PER_MM,
    RIGHT,
    UP,
    Point,
    PrintedPage,
    bearing,
    duplex_of,
    extent,
)
from helpers.running import write

# Nothing else on a page has this colour, so its pixels can be picked out.
MAGENTA = "#ff00ff"
# Names too long for a disc run along their squares. These lie in two opposite pairs.
DEXTERITY = {
    "Northeasterlywanderer": 4,
    "Southeasterlywanderer": 11,
    "Southwesterlywanderer": 19,
    "Northwesterlywanderer": 26,
}
DEGREES_PER_SQUARE = 12
MONSTERS = ["Goblin", "Wolf", "Ogre", "Zombie"]


def board_page(*more_heroes, **options):
    heroes = [{"name": name, "dexterity": score} for name, score in DEXTERITY.items()]
    frayprint.board(write({"heroes": [*heroes, *more_heroes]}), output="board.pdf", **options)
    return PrintedPage("board.pdf")


def ring_centre(page):
    across, down = zip(*(page.label(name).middle for name in DEXTERITY), strict=True)
    return Point(sum(across) / len(across), sum(down) / len(down))


def test_the_star_is_at_the_top_of_the_ring_and_points_up():
    write({"colours": {"option": MAGENTA}}, "look/theme.yaml")
    page = board_page(templates="look")
    ink, centre = page.ink(MAGENTA), ring_centre(page)
    left, _, right, bottom = extent(ink)
    assert (left + right) / 2 == pytest.approx(centre.x, abs=2)
    assert bottom < centre.y - 50
    # A star that stands on two legs is narrow at the top.
    star = ink.crop(ink.getbbox())
    tip, _, tip_end, _ = star.crop((0, 0, star.width, star.height // 5)).getbbox()
    assert tip_end - tip < star.width / 3


def test_a_heros_disc_is_drawn_round_the_name():
    page = board_page({"name": "Ada", "dexterity": 6, "colour": MAGENTA})
    x, y = (round(length * PIXELS_PER_MM) for length in page.label("Ada").middle)
    ink, reach = page.ink(MAGENTA), 10 * PIXELS_PER_MM
    rays = {
        "left": (x - reach, y, x, y + 2),
        "right": (x, y, x + reach, y + 2),
        "above": (x, y - reach, x + 2, y),
        "below": (x, y, x + 2, y + reach),
    }
    assert [side for side, ray in rays.items() if not ink.crop(ray).getbbox()] == []


def test_long_names_run_along_their_squares_and_never_upside_down():
    page = board_page()
    for name, dexterity in DEXTERITY.items():
        label, outwards = page.label(name), (UP + dexterity * DEGREES_PER_SQUARE) % 360
        assert bearing(ring_centre(page), label.middle) == pytest.approx(outwards, abs=3), name
        assert label.direction % 180 == pytest.approx(outwards % 180, abs=1), name
        assert label.start.x < label.end.x, name


def test_a_turned_caption_reads_upwards_in_the_left_margin():
    frayprint.cards(output="cards.pdf", system="confl", paper="letter")
    page = PrintedPage("cards.pdf")
    (label,) = page.labels("50 mm at full size")
    assert label.direction == UP
    assert 5 < label.start.x < 15 and label.end.y < label.start.y


def ruler_length(page):
    """The longest unbroken line that leads up to the ruler's label."""
    label = page.labels("50 mm at full size")[-1]
    length, breadth = 70 * PIXELS_PER_MM, 2 * PIXELS_PER_MM
    cos, sin = math.cos(math.radians(label.direction)), math.sin(math.radians(label.direction))
    # Cut out the strip before the label, turned so that it lies flat.
    x = label.start.x * PIXELS_PER_MM - length * cos + breadth / 2 * sin
    y = label.start.y * PIXELS_PER_MM - length * sin - breadth / 2 * cos
    strip = page.picture.convert("L").transform(
        (length, breadth), Image.Transform.AFFINE, (cos, -sin, x, sin, cos, y), fillcolor=255
    )
    ink = strip.point(lambda level: level < 200).tobytes()
    rows = (ink[start : start + length] for start in range(0, len(ink), length))
    return max(len(run) for row in rows for run in row.split(b"\0")) / PIXELS_PER_MM


@pytest.mark.parametrize(
    ("job", "options", "part"),
    [
        pytest.param("board", {}, 0, id="board"),
        pytest.param("board", {}, -1, id="tokens"),
        pytest.param("board", {"size": "a3"}, 0, id="tile"),
        pytest.param("board", {"size": "a3", "paper": "a3"}, 0, id="enlarged board"),
        pytest.param("cards", {"system": "confl"}, 0, id="cards"),
        pytest.param("cards", {"system": "confl", "paper": "letter"}, 0, id="turned margin"),
    ],
)
def test_the_ruler_measures_50_mm(job, options, part):
    result = getattr(frayprint, job)(output="pages.pdf", **options)
    page = PrintedPage("pages.pdf", result.contents[part].first - 1)
    assert ruler_length(page) == pytest.approx(50, abs=0.4)


def two_sides(**options):
    frayprint.monsters(MONSTERS, output="cards.pdf", **options)
    return PrintedPage("cards.pdf", 0), PrintedPage("cards.pdf", 1)


@pytest.mark.parametrize(
    ("flip", "width", "height", "is_upright", "turns_sideways"),
    [
        ("long-edge", 63, 88, True, True),
        ("short-edge", 63, 88, True, False),
        ("long-edge", 88, 63, False, False),
        ("short-edge", 88, 63, False, True),
    ],
)
def test_each_back_lies_behind_its_front(flip, width, height, is_upright, turns_sideways):
    front, back = two_sides(backs=flip, card_size=f"{width}x{height}")
    assert (front.height > front.width) == is_upright
    for name in MONSTERS:
        title, behind = front.label(name), back.label(name)
        # Where the back's title shows through, when the sheet is held up to the light.
        x, y = behind.middle
        x, y = (back.width - x, y) if turns_sideways else (x, back.height - y)
        # A front has its title in the top left quarter, and a back in the middle.
        assert 0 < x - title.start.x < width / 2, name
        assert 0 < y - title.start.y < height / 2, name
        # Only so do both sides of the cut card have the same edge up.
        assert behind.direction == (RIGHT if turns_sideways else LEFT), name


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_an_offset_moves_the_backs_right_and_down(flip):
    plain, moved = (
        two_sides(backs=flip, back_offset=offset)[1].label("Wolf").start
        for offset in ("0,0", "1.5,2")
    )
    assert (moved.x - plain.x, moved.y - plain.y) == pytest.approx((1.5, 2), abs=0.05)


@pytest.mark.parametrize(
    ("backs", "flip"),
    [("long-edge", "long-edge"), ("short-edge", "short-edge"), ("fold", None), ("none", None)],
)
def test_the_pdf_asks_for_the_flip_that_its_backs_need(backs, flip):
    frayprint.monsters(["Wolf"], output="cards.pdf", backs=backs)
    assert duplex_of("cards.pdf") == flip


def test_a_booklet_asks_for_a_flip_on_the_short_edge():
    frayprint.handout(write("# Duels\n\nOne page.", "duels.md"), output="out.pdf", booklet=True)
    assert duplex_of("out.pdf") == "short-edge"
