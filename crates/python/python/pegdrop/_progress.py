"""Showing how far long work has come."""

import sys
import time
from collections.abc import Callable
from typing import TypeAlias, TypeVar

Progress: TypeAlias = bool | Callable[[int, int | None], object]
"""True for a line on standard error, or a function of the work done and any known total."""

Counter: TypeAlias = Callable[[int], object] | None
T = TypeVar("T")

REDRAW_SECONDS = 0.25


def watched(progress: Progress, total: int | None, what: str, work: Callable[[Counter], T]) -> T:
    """Runs `work`, which counts things called `what`."""
    if callable(progress):
        return work(lambda done: progress(done, total))
    if not progress:
        return work(None)
    started = time.monotonic()
    drawn = started - REDRAW_SECONDS
    line = ""

    def draw(done: int) -> None:
        nonlocal drawn, line
        now = time.monotonic()
        count = f"{done:,} of {total:,}" if total else f"{done:,}"
        line = f"\r{count} {what}, {now - started:.0f} s"
        if now - drawn >= REDRAW_SECONDS:
            drawn = now
            print(line, end="", file=sys.stderr, flush=True)

    try:
        return work(draw)
    finally:
        if line:
            print(line, file=sys.stderr, flush=True)
