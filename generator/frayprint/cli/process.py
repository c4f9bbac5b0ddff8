"""Shortens the start and end of the process. Only the command line may: the process is its own."""

import gc
import importlib.util
import os
import sys
from contextlib import suppress
from types import ModuleType
from typing import NoReturn

from frayprint.memory import expect_exit
from frayprint.second_core import allow_second_core


def prepare_process() -> None:
    # A run makes many small values and hardly any cycles, so looking for those would only slow it.
    gc.disable()
    expect_exit()
    allow_second_core()
    _skip_pydantic_plugins()
    # ReportLab imports it at once, but only pictures need it.
    _import_at_first_use("PIL", "Image")


def prepare_for_long_run() -> None:
    """Takes back what suits only a short run in one thread."""
    # What is loaded so far stays to the end, and need not be looked through again.
    gc.freeze()
    gc.enable()
    expect_exit(False)
    allow_second_core(False)
    # A put-off import is not safe from two threads at once, so it is done now.
    vars(importlib.import_module("PIL.Image"))


def end_process(status: int) -> NoReturn:
    """Without freeing each value first, as Python would. All files are closed by now."""
    for stream in (sys.stdout, sys.stderr):
        # None if it was closed before the start.
        if stream is not None:
            # The reader of a pipe may have left.
            with suppress(BrokenPipeError):
                stream.flush()
    os._exit(status)


def _skip_pydantic_plugins() -> None:
    """We use none, and pydantic's own switch still imports all that it takes to find them."""
    loader = ModuleType("pydantic.plugin._loader")
    vars(loader)["get_plugins"] = lambda: ()
    sys.modules.setdefault(loader.__name__, loader)


def _import_at_first_use(package: str, name: str) -> None:
    spec = importlib.util.find_spec(f"{package}.{name}")
    if spec is None or spec.loader is None or spec.name in sys.modules:
        return
    spec.loader = importlib.util.LazyLoader(spec.loader)
    module = importlib.util.module_from_spec(spec)
    sys.modules[spec.name] = module
    spec.loader.exec_module(module)
    setattr(sys.modules[package], name, module)
