"""A document is held to the end only in a process that is about to end."""

import weakref

import pytest

from frayprint.memory import expect_exit, hold_until_exit


class Large:
    pass


@pytest.mark.parametrize("is_exit_expected", [True, False])
def test_a_value_is_held_only_if_an_exit_is_expected(is_exit_expected):
    expect_exit(is_exit_expected)
    value = Large()
    hold_until_exit(value)
    reference = weakref.ref(value)
    del value
    assert (reference() is not None) == is_exit_expected
    expect_exit(False)
    assert reference() is None
