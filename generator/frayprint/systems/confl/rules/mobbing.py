"""How many monsters may stand on one hero."""

from collections.abc import Sequence

from frayprint.systems.confl.settings import ConflSettings


def mobbing_limit(counts: Sequence[int], rules: ConflSettings) -> int | None:
    """The most monsters that one hero may have, given how many each hero in front has."""
    fewest = min(counts, default=0)
    return next((limit for limit in rules.mobbing if fewest < limit), None)


def deal(counts: Sequence[int], more: int, rules: ConflSettings) -> list[int]:
    """The counts after `more` places are dealt limit by limit, the most hated first."""
    counts = list(counts)
    for limit in rules.mobbing:
        for index, count in enumerate(counts):
            taken = max(0, min(more, limit - count))
            counts[index] += taken
            more -= taken
    # Past the last limit, all go for the most hated.
    counts[0] += more
    return counts
