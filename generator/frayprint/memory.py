"""Bounds the memory of a process that works on a stranger's file."""

from contextlib import suppress
from pathlib import Path


def limit_memory(more_bytes: int) -> None:
    """Only Linux both tells and bounds a process's size. Elsewhere a clock has to do."""
    with suppress(ImportError, OSError, ValueError):
        import resource

        pages_in_use, *_ = Path("/proc/self/statm").read_text().split()
        most = int(pages_in_use) * resource.getpagesize() + more_bytes
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
