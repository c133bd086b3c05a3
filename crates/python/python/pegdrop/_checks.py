"""Checks of numeric arguments, with errors that name the argument."""

import operator
import secrets
from typing import Any

MAX_THREADS = 256
MAX_SEED = 2**64 - 1


def integer(name: str, value: Any, least: int = 0, most: int = 2**31 - 1) -> int:
    """Returns the argument `name` as an int. Its `value` may be one of numpy's integers.

    Raises TypeError if it is no integer, and ValueError unless it is from `least` to `most`.
    """
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} is an integer, not {value!r:.80}") from None
    if number < least:
        raise ValueError(f"{name} is at least {least}, not {number}")
    if number > most:
        raise ValueError(f"{name} is at most {most}, not {number}")
    return number


def integer_pair(name: str, value: Any, example: str) -> tuple[int, int]:
    """Returns the argument `name` as two integers, or raises a ValueError that shows `example`."""
    try:
        first, second = value
        return integer(name, first), integer(name, second)
    except (TypeError, ValueError):
        raise ValueError(f"{name} is two numbers like {example}, not {value!r:.80}") from None


def thread_count(threads: int | None) -> int | None:
    """Checks the argument `threads`, where None stands for one on each core."""
    return None if threads is None else integer("threads", threads, 1, MAX_THREADS)


def seed_or_random(seed: int | None) -> int:
    """Checks the argument `seed`. For None, it draws a seed that is short enough to type."""
    return secrets.randbits(32) if seed is None else integer("seed", seed, 0, MAX_SEED)
