"""Heroes and monsters from spreadsheets."""

import random
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

import frayprint
from frayprint.diagnostics.problems import FrayprintError, Problems
from frayprint.importers.tables.reading import read_tables
from frayprint.loading.decks import read_deck
from frayprint.scenario.heroes import Hero
from frayprint.scenario.monsters import Monster
from frayprint.yamltree import NOWHERE
from helpers.running import write

LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
STYLES = (
    '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0%"/></numFmts><cellXfs>'
    '<xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="16"/><xf numFmtId="164"/></cellXfs>'
    "</styleSheet>"
)
PARTY = [["The party"], [], ["", "NAMN", "Klass", "AC"], [], ["", "Åsa", "Wizard 5", 18.0]]


def pack(name, parts):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for part, text in parts.items():
            archive.writestr(part, text)
    return name


def xlsx_cell(value):
    if isinstance(value, bool):
        return f'<c t="b"><v>{int(value)}</v></c>'
    if not isinstance(value, str):
        return f"<c><v>{value}</v></c>"
    return value if value[:1] == "<" else f'<c t="inlineStr"><is><t>{value}</t></is></c>'


def xlsx(name, shared="", **sheets):
    entries = "".join(f'<sheet name="{one}" r:id="{one}"/>' for one in sheets)
    links = "".join(
        f'<Relationship Id="{one}" Type="{LINKS}/worksheet" Target="worksheets/{one}.xml"/>'
        for one in sheets
    )
    book = f'<Relationship Id="b" Type="{LINKS}/officeDocument" Target="xl/workbook.xml"/>'
    parts = {
        "_rels/.rels": f"<Relationships>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{LINKS}"><sheets>{entries}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/styles.xml": STYLES,
        "xl/sharedStrings.xml": f"<sst><si><t>{shared}</t></si></sst>",
    }
    for one, rows in sheets.items():
        cells = "".join(f"<row>{''.join(map(xlsx_cell, row))}</row>" for row in rows)
        parts[f"xl/worksheets/{one}.xml"] = f"<worksheet><sheetData>{cells}</sheetData></worksheet>"
    return pack(name, parts)


def ods_cell(value):
    if isinstance(value, str):
        text = f'office:value-type="string"><text:p>{value}</text:p>'
        return value if value[:1] == "<" else f"<table:table-cell {text}</table:table-cell>"
    return f'<table:table-cell office:value-type="float" office:value="{value}"/>'


def ods(name, rows, last=""):
    lines = (f"<table:table-row>{''.join(map(ods_cell, row))}</table:table-row>" for row in rows)
    content = (
        '<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x">'
        f'<table:table table:name="Sheet1">{"".join(lines)}{last}</table:table>'
        "</office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return pack(name, {"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})


def repeated_rows(cell_attributes):
    return (
        '<table:table-row table:number-rows-repeated="1048000"><table:table-cell '
        f'table:number-columns-repeated="1024" {cell_attributes}/></table:table-row>'
    )


def read(name):
    """The heroes, the monsters, and each problem as its place and code."""
    problems = Problems()
    creatures = {Hero: [], Monster: []}
    if found := read_tables(Path(name), problems, NOWHERE):
        for note in found.notes:
            problems.note(*note)
        for listed in found.heroes + found.monsters:
            if record := listed.read(problems):
                creatures[listed.head.model].append(listed.head.model.read(record, problems))
    return *creatures.values(), [f"{one.place} {one.code}" for one in problems.listed()]


def party_text(separator):
    return "\r\n".join(separator.join(map(str, row)) for row in PARTY)


@pytest.mark.parametrize(
    "save",
    [
        lambda: write(party_text(","), "t.csv"),
        lambda: write("\ufeff" + party_text(";"), "t.CSV"),
        lambda: write("sep=;\r\n" + party_text(";"), "t.csv"),
        lambda: write(party_text("\t"), "t.tsv"),
        lambda: xlsx("t.xlsx", Sheet1=PARTY),
        lambda: ods("t.ods", PARTY, repeated_rows("")),
    ],
)
def test_every_format_gives_the_same_party(save):
    name = save()
    (hero,), monsters, problems = read(name)
    assert (hero.name, hero.class_, hero.ac.value) == ("Åsa", ("Wizard 5",), 18)
    assert monsters == problems == []


def test_a_night_takes_its_party_and_monsters_from_a_workbook():
    xlsx("book.xlsx", Party=PARTY, Foes=[["Name", "HP", "CR"], ["Mire hound", 9, 0.25]])
    night = write("include: book.xlsx\nencounters: [{name: Bog, monsters: [2 Mire hounds]}]")
    summary = str(frayprint.check(night).data)
    assert "Åsa" in summary and "Mire hound" in summary


def test_totals_and_remarks_are_no_heroes_and_a_column_gets_one_note():
    text = "Name,HP,Init\nAda,9,+2\nBo,8,+1\nCid\nTotal,17\n,17\nRemember to level up.\n"
    heroes, _, problems = read(write(text, "party.csv"))
    assert [hero.name for hero in heroes] == ["Ada", "Bo", "Cid"]
    assert heroes[1].details == {"Init": "+1"}
    assert problems == [
        "party.csv:1:3 tables.near_column",
        "party.csv:6:2 tables.other_row",
        "party.csv:7:1 tables.other_row",
    ]


def test_two_tables_may_share_a_sheet():
    text = "Heroes\nName,HP\nAda,9\n\nMonsters\nName,AC\nRat,10\n"
    (hero,), (monster,), problems = read(write(text, "t.csv"))
    assert (hero.name, monster.name, monster.ac.value, problems) == ("Ada", "Rat", 10, [])


@pytest.mark.parametrize(
    "cell",
    [
        "Bite +4, 1d6; Claw +3, 1d4",
        "Bite +4, 1d6\nClaw +3, 1d4",
        "Bite +4, 1d6, Claw +3, 1d4",
        "Bite 45%, 1d6, Claw 30%, 1d4",
        "Bite, Claw",
        "Bite. It bites; then it waits, Sir.\nClaw. It claws.",
        'Bite +4, 1d6"\n,"Claw +3, 1d4',
    ],
)
def test_several_actions_in_a_cell(cell):
    _, (monster,), problems = read(write(f'Name,Attacks\nRat,"{cell}"', "monsters.csv"))
    assert [action.name.split()[0] for action in monster.actions] == ["Bite", "Claw"]
    assert problems == []


def test_spells_in_a_cell_and_in_numbered_columns():
    text = "Name;Spells;Spell 2\nAda;Fly (1/day, self only), Shield;Light"
    (hero,), _, _ = read(write(text, "party.csv"))
    assert [spell.name for spell in hero.spells] == ["Fly (1/day, self only)", "Shield", "Light"]


def test_percentages_and_booleans():
    head = ["Name", "FV", "Parry", "Dodge", "Load", "Light"]
    row = ["Ada", '<c s="1"><v>0.65</v></c>', '<c s="3"><v>1</v></c>', '<c s="1"><v>0.4</v></c>']
    (hero,), _, _ = read(xlsx("t.xlsx", Heroes=[head, [*row, 0.5, True]]))
    assert (hero.combat_skill, hero.parry.percent, hero.light) == (13, 100, True)
    assert hero.details == {"Dodge": "40%", "Load": "0.5"}
    cell = '<table:table-cell office:value-type="percentage" office:value="0.65"/>'
    assert read(ods("party.ods", [head, ["Ada", cell]]))[0][0].combat_skill == 13


@pytest.mark.parametrize(
    ("heading", "cell", "code"),
    [
        ("CR", '<c s="2"><v>45661</v></c>', "tables.date"),
        ("HP", '<c t="e"><v>#REF!</v></c>', "tables.failed_formula"),
        ("HP", "<c><f>1+1</f><v/></c>", "tables.no_result"),
        ("FV", 0.65, "records.bad_value"),
        ("AC", 12.5, "records.bad_value"),
    ],
)
def test_a_bad_cell_is_named_by_sheet_row_and_column(heading, cell, code):
    name = xlsx("t.xlsx", Party=PARTY, Monsters=[["Name", heading], [], ["Rat", cell]])
    assert read(name)[2] == [f"t.xlsx[Monsters]:3:2 {code}"]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"Name,HP\nAda,9", "t.csv:1:1 tables.whose"),
        (b"Ada,9", "t.csv tables.no_headings"),
        (b"Name,Class\n\xc5sa,Bard", "t.csv tables.not_utf8"),
        (b'Name,Class\n"Ada,Bard\nBo,Monk', "t.csv tables.bad_quotes"),
        (b"Name,CR,Actions\nRat,1,Bite +4, 1d6", "t.csv:2:4 tables.long_row"),
        (b"Name,CR,CR\nRat,1,2", "t.csv:1:3 tables.heading_twice"),
    ],
)
def test_what_is_unclear_is_refused(content, problem):
    Path("t.csv").write_bytes(content)
    assert read("t.csv")[2] == [problem]


PAST_LIMITS = [
    (lambda: xlsx("t.xlsx", A=[[1, '<c r="XFD1048576"><v>1</v></c>']]), "too_many_cells"),
    (lambda: xlsx("t.xlsx", "x" * 21_000_000, A=[]), "too_large"),
    (lambda: xlsx("t.xlsx", "x" * 999_999, A=[['<c t="s"><v>0</v></c>'] * 9999]), "too_large"),
    (lambda: xlsx("t.xlsx", A=[["<c/>" * 400_000]]), "too_large"),
    (lambda: ods("t.ods", PARTY, repeated_rows('office:value="1"')), "too_many_cells"),
    (lambda: ods("t.ods", [['a<text:s text:c="2000000000"/>']]), "too_large"),
    (lambda: write("a," * 200_001, "t.csv"), "too_many_cells"),
    (lambda: write("a\n" * 10_001, "t.csv"), "too_many_rows"),
    (lambda: write("Name,HP", "t.xlsx"), "damaged"),
]


@pytest.mark.parametrize(("save", "code"), PAST_LIMITS)
def test_limits(save, code):
    name = save()
    assert read(name)[2] == [f"{name} tables.{code}"]


def test_jumbled_tables_give_creatures_or_problems():
    chance = random.Random(1)
    pieces = [
        *',,,;;\t\n\n"(:-\0',
        "Name",
        "HP",
        "Attack 1",
        "Spells",
        "Details",
        "Rat",
        "1d6",
        "9",
    ]
    for _ in range(200):
        text = "Name,Attacks,HP\nRat\n" + "".join(chance.choices(pieces, k=25))
        with suppress(FrayprintError):
            _, monsters, problems = read(write(text, "monsters.csv"))
            assert monsters or problems


def test_a_formatted_number_is_read_and_a_code_fence_is_no_monster():
    _, (monster,), _ = read(write("```csv\nName,AC\nRat,1.2E+01\n```", "monsters.csv"))
    assert monster.ac.value == 12


@pytest.mark.parametrize("shown", ["65,00 %", "65.00%", "65,0\N{NO-BREAK SPACE}%"])
def test_a_csvs_percentage_may_have_decimals(tmp_path, shown):
    file = tmp_path / "monster.csv"
    file.write_text(f"Namn;KP;Stridsfärdighet\nGädda;9;{shown}\n", "utf-8")
    (pike,) = read_deck([str(file)], Problems()).monsters
    assert pike.combat_skill == 13
