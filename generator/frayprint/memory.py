"""Bounds the memory of a process that works on a stranger's file."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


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
