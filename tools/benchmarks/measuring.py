"""What a command costs as a whole process, with every process that it starts."""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import IO, NamedTuple

import psutil

BASELINE = Path(__file__).resolve().parents[1] / "baseline"
SECONDS_BETWEEN_SAMPLES = 0.005
MEGABYTE = 1e6
# The unit of `ru_maxrss` on Linux.
KIBIBYTE = 1024

Command = list[str]


class Cost(NamedTuple):
    seconds: float
    # Of both cores together.
    processor_seconds: float
    megabytes: float


def ours(arguments: str) -> Command:
    return [str(Path(sys.executable).with_name("frayprint")), *shlex.split(arguments)]


def baseline(script: str, *arguments: str) -> Command:
    return [sys.executable, str(BASELINE / script), *arguments]


def side_by_side(runs: int, *commands: Command) -> list[Cost]:
    """Looking at memory takes time, so that is done in a first round, which also warms up."""
    peaks = [_once(command, samples_memory=True).megabytes for command in commands]
    rounds = [[_once(command) for command in commands] for _ in range(runs)]
    return [
        Cost(
            median(cost.seconds for cost in costs),
            median(cost.processor_seconds for cost in costs),
            peak,
        )
        for peak, costs in zip(peaks, zip(*rounds, strict=True), strict=True)
    ]


def _once(command: Command, samples_memory: bool = False) -> Cost:
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=output)
        sampled = _peak_with_children(process.pid) if samples_memory else 0
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if process.returncode:
            _give_up(command, output)
    # The kernel's peak misses no moment, but is that of the largest process alone.
    peak = max(sampled, usage.ru_maxrss * KIBIBYTE)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, peak / MEGABYTE)


def _peak_with_children(pid: int) -> int:
    """In bytes. What a child shares with its parent counts once."""
    parent, peak = psutil.Process(pid), 0
    while parent.status() != psutil.STATUS_ZOMBIE:
        with suppress(psutil.NoSuchProcess):
            children = parent.children(recursive=True)
            of_children = sum(child.memory_full_info().uss for child in children)
            peak = max(peak, parent.memory_info().rss + of_children)
        time.sleep(SECONDS_BETWEEN_SAMPLES)
    return peak


def _give_up(command: Command, output: IO[bytes]) -> None:
    output.seek(0)
    sys.exit(f"Failed: {shlex.join(command)}\n{output.read().decode()}")
