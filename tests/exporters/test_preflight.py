"""What a print shop and a screen reader's user would send a file back for."""

import pikepdf
import pytest
from PIL import Image

import frayprint
from helpers.listening import elements, findings, links, said_as
from helpers.rendering import operators
from helpers.running import write

PDF = "a.pdf"
ADDRESS = "https://example.org/map"


@pytest.fixture(autouse=True)
def picture(in_own_folder):
    Image.linear_gradient("L").resize((900, 600)).save("map.png", dpi=(300, 300))


def built(text):
    return frayprint.handout(write(text, "tale.md"), output=PDF)


@pytest.mark.parametrize("command", [frayprint.protocol, frayprint.cards, frayprint.monsters])
def test_sheets_and_cards_have_pure_black_text(command):
    command(write("heroes: [Ada]\nencounters: [{name: Mill, monsters: [Ogre]}]"), output=PDF)
    greys = [values[0] for name, values in operators(PDF) if name == "g"]
    assert {grey for grey in greys if grey < 0.2} == {0}


@pytest.mark.parametrize("form", ["{}", "See {} here.", "| a |\n|-|\n| {} |", "- {}", "> {}"])
@pytest.mark.parametrize(("target", "goal"), [(ADDRESS, ADDRESS), ("#loft", 2)])
def test_a_linked_picture_can_be_clicked(form, target, goal):
    built(form.format(f"[![The map](map.png)]({target})") + "\n\n\\page\n\n## Loft\n\nText.")
    assert ("The map", goal) in links(PDF)
    assert [text for roles, text in elements(PDF) if roles.endswith("Link/Figure")] == ["The map"]
    assert findings(PDF) == []


def test_a_pictures_link_covers_it():
    built(f"[![The map](map.png){{width=2in}}]({ADDRESS})")
    with pikepdf.open(PDF) as pdf:
        area = pikepdf.Rectangle(pdf.pages[0].Annots[0].Rect)
    assert (area.width, area.height) == pytest.approx((144, 96), abs=0.1)


def test_the_first_picture_with_no_description_earns_a_note():
    result = built("![A map](map.png)\n\n![](./map.png)\n\n![[map.png]]")
    assert [(note.code, note.place.line) for note in result.notes] == [("art.undescribed", 3)]


@pytest.mark.parametrize("box", ["{}", "::: note\n{}:::"])
def test_a_head_of_phrases_is_read_again_in_the_same_table(box):
    head = "| The roll of the die | What they find in it |\n|-|-|\n"
    built(
        "---\npaper: a5\n---\n" + "Text.\n\n\\page\n\n" * 5 + box.format(head + "|1|Rats|\n" * 45)
    )
    assert findings(PDF) == []
    assert len(said_as(PDF, "Table")) == 1
    assert said_as(PDF, "TH") == ["The roll of the die", "What they find in it"] * 2


@pytest.mark.parametrize(
    ("call", "count", "words"),
    [("encounter(1, sheet=true)", 501, "500 fights"), ("statblock('Rat')", 5001, "stat blocks")],
)
def test_too_many_fights_or_stat_blocks_are_refused(call, count, words):
    night = write("heroes: [Ada]\nencounters: [{name: Mill, monsters: [Ogre]}]")
    tale = write(f"{{% for _ in range({count}) %}}{{{{ {call} }}}}{{% endfor %}}", "tale.md")
    with pytest.raises(frayprint.FrayprintError, match=f"over the limit of .*{words}"):
        frayprint.handout(tale, scenario=night, output=PDF)


def test_too_many_forced_breaks_are_refused():
    with pytest.raises(frayprint.FrayprintError, match="page and column breaks"):
        built("\\page\n\n" * 5001 + "The end.")


def test_each_line_of_a_long_link_carries_only_its_start():
    built(f"[{'Far and wide ' * 200}]({ADDRESS})")
    assert max(len(words) for words, _ in links(PDF)) <= 300
