"""How the monsters of one kind are told apart in a fight: by letters and counts."""

from collections.abc import Iterable, Iterator
from string import ascii_uppercase


def letter(number: int) -> str:
    """A for 1, Z for 26, AA for 27."""
    if not number:
        return ""
    before, last = divmod(number - 1, len(ascii_uppercase))
    return letter(before) + ascii_uppercase[last]


def with_letter(name: str, serial: int) -> str:
    """'Goblin C', and the bare name for one that is alone."""
    return f"{name} {letter(serial)}".strip()


def with_count(name: str, number: int) -> str:
    """'Rat ×30' for a mob, and the bare name for one."""
    return f"{name} ×{number}".strip() if number > 1 else name


def letter_ranges(members: Iterable[tuple[str, int]]) -> Iterator[str]:
    """Names with their serials in short: 'Goblin A–L' for twelve in a row."""
    runs: list[tuple[str, list[int]]] = []
    for name, serial in members:
        last_name, serials = runs[-1] if runs else (None, [])
        if name == last_name and serial == serials[-1] + 1:
            serials.append(serial)
        else:
            runs.append((name, [serial]))
    for name, (first, *rest) in runs:
        yield f"{name} {letter(first)}–{letter(rest[-1])}" if rest else with_letter(name, first)
