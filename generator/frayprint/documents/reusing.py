"""What recurs from sheet to sheet is set once, and the sheets share it.

That saves time, and above all memory, since a document holds all its pages at once.
"""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

from pydantic import BaseModel

from frayprint.documents.design import Design

Arguments = ParamSpec("Arguments")
Made = TypeVar("Made")


def once_per_design(
    make: Callable[Concatenate[Design, Arguments], Made],
) -> Callable[Concatenate[Design, Arguments], Made]:
    """The same arguments give the same object, so no one may change it.

    A record, such as a monster, is the same only as itself. What is made must have no tag that
    could come twice on a page, where the two would be read as one element.
    """

    @wraps(make)
    def reusing(design: Design, /, *given: Arguments.args, **named: Arguments.kwargs) -> Made:
        plain = [id(each) if isinstance(each, BaseModel) else each for each in given]
        key = (make, design, *plain, *named.items())
        known = design.made.get(key)
        if known is None:
            # The arguments are kept, or another record could come to have the same id.
            known = design.made[key] = (make(design, *given, **named), given)
        return cast(Made, known[0])

    return reusing
