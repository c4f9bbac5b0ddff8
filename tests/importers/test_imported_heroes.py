from pathlib import Path

from frayprint.diagnostics.problems import Problems
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.loading.parties import gather_party
from frayprint.loading.sources.reader import Reader
from frayprint.loading.stock import OwnRecord


def test_another_tools_heroes_join_the_party_and_can_be_changed():
    problems = Problems()
    reader = Reader(problems)
    reader.add_text("heroes:\n  - {name: Ada, hp: 5}\n", Path("night.yaml"))
    for name in ("Ada", "Bo"):
        reader.stock.heroes.append(OwnRecord(name, {"name": name, "hp": 20, "ac": 15}))
    ada, bo = gather_party(reader.stock, Catalogue((), problems, None))
    assert (ada.name, bo.name) == ("Ada", "Bo")
    assert (str(ada.hp), str(bo.hp)) == ("5", "20")
    assert ada.ac == bo.ac
    assert not problems.error_count
