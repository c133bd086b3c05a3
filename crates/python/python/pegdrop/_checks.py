"""Checks of numbers, with errors that name the argument."""

import operator
import secrets
from typing import Any

MAX_THREADS = 256


def whole(name: str, value: Any, least: int = 0, most: int = 2**31 - 1) -> int:
    """`value`, which may be one of numpy's integers, as an int."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} is an integer, not {value!r:.80}") from None
    if number < least:
        raise ValueError(f"{name} is at least {least}, not {number}")
    if number > most:
        raise ValueError(f"{name} is at most {most}, not {number}")
    return number


def two(name: str, value: Any, example: str) -> tuple[int, int]:
    """`value` as two integers."""
    try:
        first, second = value
        return whole(name, first), whole(name, second)
    except (TypeError, ValueError):
        raise ValueError(f"{name} is two numbers like {example}, not {value!r:.80}") from None


def threads(count: int | None) -> int | None:
    return None if count is None else whole("threads", count, 1, MAX_THREADS)


def seed(number: int | None) -> int:
    """`number`, or a fresh seed that is short enough to type."""
    return secrets.randbits(32) if number is None else whole("seed", number, 0, 2**64 - 1)
