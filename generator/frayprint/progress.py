"""Tells a caller who asks for it how far long work has come."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from frayprint.diagnostics.messages import Message

T = TypeVar("T")
# Is told what is being done, how much of it is done and how much there is.
ProgressListener = Callable[[str, int, int], None]


class Progress(NamedTuple):
    listener: ProgressListener | None = None
    language: str = "en"

    def track(self, stage: str, items: Sequence[T]) -> Iterator[T]:
        """The items one by one. `stage` is a key of the messages in `progress.yaml`."""
        return self.track_coming(stage, items, len(items))

    def track_coming(self, stage: str, items: Iterable[T], total: int) -> Iterator[T]:
        """`track`, for items that are still being made."""
        doing = Message(f"progress.{stage}").in_words(self.language) if self.listener else ""
        for done, item in enumerate(items, 1):
            yield item
            if self.listener:
                self.listener(doing, done, total)
