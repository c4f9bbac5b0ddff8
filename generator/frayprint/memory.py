"""A process's memory: bounded for work on a stranger's file, and not freed just before its end."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

# Is None unless the process ends after the running call.
_held: ContextVar[list[object] | None] = ContextVar("held", default=None)


def expect_exit(is_expected: bool = True) -> None:
    _held.set([] if is_expected else None)


def hold_until_exit(*values: object) -> None:
    """To free a document piece by piece takes time, and a process that ends need not."""
    if (held := _held.get()) is not None:
        held += values


@contextmanager
def limited_memory(more_bytes: int) -> Iterator[None]:
    """Only Linux both tells and bounds a process's size. Elsewhere a clock has to do."""
    with ExitStack() as afterwards:
        with suppress(ImportError, OSError, ValueError):
            import resource

            pages_in_use, *_ = Path("/proc/self/statm").read_text().split()
            most = int(pages_in_use) * resource.getpagesize() + more_bytes
            usual, ceiling = resource.getrlimit(resource.RLIMIT_AS)
            resource.setrlimit(resource.RLIMIT_AS, (most, ceiling))
            afterwards.callback(resource.setrlimit, resource.RLIMIT_AS, (usual, ceiling))
        yield
