"""Showing how far long work has come."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator
from typing import TypeAlias

Progress: TypeAlias = bool | Callable[[int, int | None], object]
"""True for a line on standard error, or a function of the work done and any known total."""

NativeCallback: TypeAlias = Callable[[int], object] | None
"""What the native module calls with the count of the work done, or None for no reports."""

REDRAW_SECONDS = 0.25


@contextlib.contextmanager
def reporting(progress: Progress, total: int | None, unit: str) -> Iterator[NativeCallback]:
    """Gives the callback that reports as `progress` asks, for work that counts in `unit`."""
    if callable(progress):
        yield lambda done: progress(done, total)
    elif progress:
        line = ProgressLine(total, unit)
        try:
            yield line.update
        finally:
            line.finish()
    else:
        yield None


class ProgressLine:
    """A line on standard error that is drawn over as the work goes on."""

    def __init__(self, total: int | None, unit: str) -> None:
        self.total = total
        self.unit = unit
        self.started = time.monotonic()
        # This makes the first update draw at once.
        self.last_drawn = self.started - REDRAW_SECONDS
        self.text = ""

    def update(self, done: int) -> None:
        now = time.monotonic()
        count = f"{done:,} of {self.total:,}" if self.total else f"{done:,}"
        self.text = f"\r{count} {self.unit}, {now - self.started:.0f} s"
        if now - self.last_drawn >= REDRAW_SECONDS:
            self.last_drawn = now
            print(self.text, end="", file=sys.stderr, flush=True)

    def finish(self) -> None:
        """Draws the latest count, if there was any, and ends the line."""
        if self.text:
            print(self.text, file=sys.stderr, flush=True)
