"""One way to spend a round."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from frayprint.scenario.dice import Dice

AnyAttack = Literal["melee", "ranged", "any"]


class RoundStep(NamedTuple):
    # Each use is a free choice among them. With none, it is among all attacks of the `kind`.
    names: tuple[str, ...]
    times: int | Dice = 1
    kind: AnyAttack = "any"
    # One for each head, of which there are at first `times`.
    is_per_head: bool = False

    @property
    def average_times(self) -> float:
        return self.times.average if isinstance(self.times, Dice) else self.times


class Swap(NamedTuple):
    """Something that may be done in place of an attack."""

    names: tuple[str, ...]
    # Any number of attacks may be given up, not just one.
    is_unlimited: bool = False
    # The attacks that may be given up, if not all may.
    instead_of: tuple[str, ...] = ()


@dataclass(frozen=True)
class Routine:
    steps: tuple[RoundStep, ...]
    # One of these may be used first.
    lead_in: tuple[str, ...] = ()
    swaps: tuple[Swap, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        in_steps = (name for step in self.steps for name in step.names)
        in_swaps = (name for swap in self.swaps for name in (*swap.names, *swap.instead_of))
        return tuple(dict.fromkeys((*self.lead_in, *in_steps, *in_swaps)))

    def rename(self, new_name: Callable[[str], str | None]) -> "Routine":
        """A name that is given None goes, and so does a step or a swap that needs it."""

        def rename_all(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(filter(None, map(new_name, names))))

        steps = tuple(
            step._replace(names=rename_all(step.names))
            for step in self.steps
            if rename_all(step.names) or not step.names
        )
        swaps = tuple(
            swap._replace(names=rename_all(swap.names), instead_of=rename_all(swap.instead_of))
            for swap in self.swaps
            if rename_all(swap.names) and (rename_all(swap.instead_of) or not swap.instead_of)
        )
        return replace(self, steps=steps, lead_in=rename_all(self.lead_in), swaps=swaps)


class UnreadMultiattack(NamedTuple):
    """A text that says more than routines can, or that was not understood."""

    text: str
    # Good enough to rank the monster by its damage. It is never printed.
    guess: tuple[Routine, ...] = ()


def is_multiattack(name: str) -> bool:
    plain = name.casefold().replace("-", "").replace(" ", "")
    return plain.startswith(("multiattack", "multianfall"))
