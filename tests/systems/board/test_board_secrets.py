"""What lies on the table gives nothing away, and shows how to set up and whose turn it is."""

import pytest

import frayprint
from helpers.audit import box_of, shapes, words_on
from helpers.boards import night, on_ring, rim, start_of
from helpers.running import write

THUG = {"name": "Thug", "dex": 11, "hp": 9}
WOLVES = {"name": "Wolf", "count": 3}


def print_of(pages):
    """Written out, since tags are equal only to themselves and what they say counts too."""
    return [repr((page.items, page.bookmarks)) for page in pages]


@pytest.mark.parametrize(
    "secret",
    [
        {"name": "Treachery", "notes": "Trapdoor"},
        {"surprised": "heroes"},
        {"surprised": "Thug"},
        {"heroes": [{"name": "Bo", "late": True}]},
        {"monsters": ["Thug", WOLVES | {"hp": [3, 4, 5]}]},
        {"monsters": [{"name": "Thug", "late": True}, "Thug", WOLVES | {"late": True}, WOLVES]},
        {"monsters": ["Thug", WOLVES, {"name": "Ogre", "late": True, "side": "Giants"}]},
    ],
)
def test_nights_that_differ_in_their_secrets_print_alike(pages, secret):
    plain = {"monsters": ["Thug", WOLVES]}
    expected = print_of(pages(frayprint.board, night(plain, monsters=[THUG])))
    assert print_of(pages(frayprint.board, night(plain | secret, monsters=[THUG]))) == expected


def test_the_tables_token_sheet_is_the_same_whoever_is_to_be_met(pages):
    orcs = pages(frayprint.board, night({"monsters": ["4 Orc"]}))
    more = pages(frayprint.board, night({"monsters": ["Wolf"]}, {"monsters": ["Ogre"]}))
    assert "Ada" in words_on(orcs[-2]) and print_of([orcs[-2]]) == print_of([more[-2]])


def test_a_lone_foe_can_still_be_named_by_its_letter(pages):
    fight = {"monsters": ["Thug", {"name": "Thug", "late": True}], "surprised": "Thug A"}
    text = words_on(*pages(frayprint.build, night(fight, monsters=[THUG])))
    assert "Thug B" in text and "Thug A" not in text


def test_a_change_of_dexterity_gives_the_heroes_a_board_for_that_fight(pages):
    slowed = {"name": "Mire", "monsters": ["Orc"], "heroes": [{"name": "Ada", "dex": 4}]}
    usual, _, changed, *_ = pages(frayprint.board, night({"monsters": ["Orc"]}, slowed))
    assert (start_of(usual, "Ada")[0], start_of(changed, "Ada")[0]) == (12, 4)
    assert "encounter 2" in words_on(changed) and "Mire" not in words_on(changed)


def test_each_row_of_numbers_has_its_sign_and_now_starts_on_the_star(pages):
    page = pages(frayprint.board, night())[0]
    radius = rim(page).width / 2
    assert on_ring(page, box_of(page, "SET UP"))[1] > radius
    assert on_ring(page, box_of(page, "MOVE"))[1] < radius / 2
    assert on_ring(page, box_of(page, "Now starts here"))[0] == 0


def test_the_queue_has_places_for_a_crowd(pages):
    page = pages(frayprint.board, night())[0]
    places = [box for shape, box in shapes(page) if shape.dash and box.y > rim(page).bottom]
    assert len(places) >= 9 and all(box.width > 13 for box in places)


def test_two_crowds_queue_from_opposite_ends_and_each_has_its_token(pages):
    board, *_, tokens = pages(frayprint.board)
    first_a, second_a, second_b, first_b = (box_of(board, n).x for n in ("A1", "A2", "B2", "B1"))
    assert first_a < second_a < second_b < first_b
    assert words_on(tokens).count("Queue A") == words_on(tokens).count("Queue B") > 1


@pytest.mark.parametrize(
    ("systems", "name"), [(["board"], "Player characters"), (["confl", "board"], "Heroes")]
)
def test_the_heroes_side_is_named_as_their_game_names_it(pages, systems, name):
    assert words_on(pages(frayprint.board, night(systems=systems))[0]).startswith(name)


def test_the_heroes_order_shows_the_best_weapons_skill(pages):
    hero = {"name": "Ada", "dex": 12, "actions": [{"name": "Bow", "skill": "80%"}]}
    assert "Ada 12 16" in words_on(pages(frayprint.board, write({"heroes": [hero]}))[0])
