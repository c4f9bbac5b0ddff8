"""Has the second core validate about half of a large deck's monsters."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from frayprint.diagnostics.problems import FrayprintError, Problems
from frayprint.loading.stock import read_record
from frayprint.scenario.monsters import Monster
from frayprint.scenario.records.listed import Listed
from frayprint.second_core import helped_with
from frayprint.yamltree import Place

# For fewer, starting the second core takes longer than it saves.
FEWEST_RECORDS = 200
BATCH = 10


class _ReadMonster(NamedTuple):
    monster: Monster
    # The YAML that was parsed for it, in which a later problem finds its path.
    documents: dict[Place, object]


def read_ahead(records: Sequence[Listed], problems: Problems) -> dict[Listed, Monster]:
    """One with anything to report is left out, to be read in its turn. With one core, all are."""

    def read(listed: Listed) -> _ReadMonster | None:
        trial = Problems(shared_with=problems)
        trial.documents = {}
        with suppress(FrayprintError):
            monster = read_record(Monster, listed, trial)
            if monster and trial.is_empty:
                return _ReadMonster(monster, trial.documents)
        return None

    monsters = {}
    with helped_with(read, records, batch=BATCH, fewest=FEWEST_RECORDS) as results:
        for listed, result in zip(records, results, strict=True):
            if result:
                monsters[listed] = result.monster
                problems.documents.update(result.documents)
    return monsters
