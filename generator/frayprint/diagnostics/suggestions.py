"""What the user may have meant by a word that we do not know."""

from collections.abc import Iterable

from frayprint.diagnostics.messages import Message, first_few, keywords

# How alike two words must be, from 0 to 1, for one to be offered for the other.
ALIKE = 0.7
# The same, for a key that may well be the user's own to be taken for a slip.
LIKELY_SLIP = 0.8
LONGEST_COMPARED = 80
MOST_CHOICES = 40


def nearest(word: str, choices: Iterable[str], cutoff: float = ALIKE) -> str | None:
    from difflib import get_close_matches

    folded = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold()[:LONGEST_COMPARED], folded, n=1, cutoff=cutoff)
    return folded[matches[0]] if matches else None


def did_you_mean(guess: str) -> Message:
    return Message("common.did_you_mean", guess=guess)


def suggest(
    word: str,
    choices: Iterable[str],
    *,
    spellings: Iterable[str] = (),
    topic: str = "",
    otherwise: Message | None = None,
) -> Message:
    """The sentence that follows an unknown word: the nearest right one, or else the choices.

    `spellings` are further ways to type the choices, which are offered but never listed. With a
    `topic` of the vocabulary, the choices are listed in the user's language. `otherwise` is said
    in place of the list.
    """
    choices = list(choices)
    if guess := nearest(word, choices) or nearest(word, spellings):
        return did_you_mean(guess)
    if otherwise:
        return otherwise
    if not choices:
        return Message("common.no_choices")
    shown = first_few(choices, MOST_CHOICES)
    return Message("common.choose_from", choices=keywords(topic, shown) if topic else shown)
