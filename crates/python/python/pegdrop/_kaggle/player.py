"""Asks an agent for its moves.

The agent is called exactly as Kaggle calls it. If that fails for a known problem, the problem is
noted and excused, and the agent is called again.
"""

from __future__ import annotations

import contextlib
import inspect
import operator
import random
import sys
from collections.abc import Callable
from time import perf_counter
from typing import Any

from . import terms
from .faults import OUT_OF_OVERAGE_TIME, FaultError, Problem, one_short_line
from .submission import Submission
from .terms import Position, Time

ARGUMENT_COUNTS = ("no argument", "one argument", "two arguments")


class Player:
    """An agent, given as its submission or as a function. Only a submission can start afresh."""

    def __init__(self, source: Submission | Callable[..., Any]) -> None:
        self.submission = source if isinstance(source, Submission) else None
        self.agent: Any = source
        self.excused: dict[Problem, str] = self.submission.excused if self.submission else {}
        self.bank: float = terms.BANK_SECONDS
        # Kaggle loads an agent within its first move.
        self.load_seconds = 0.0
        self.is_first_move = True

    def problems(self) -> list[str]:
        """A sentence or two on each problem that has been excused so far."""
        return [problem.value.format(name) for problem, name in self.excused.items()]

    def start_game(self, seed: int) -> None:
        """Loads a submission anew, and fills the bank of time. Its exceptions pass through."""
        seed_generators(seed)
        started = perf_counter()
        self._load()
        self.load_seconds = perf_counter() - started
        self.bank = terms.BANK_SECONDS
        self.is_first_move = True

    def move(self, position: Position, seed: int, time: Time | None) -> int:
        """The agent's column in `position`. Without a `time`, it has Kaggle's and is held to them.

        Raises FaultError if the answer is late or no legal move. Its exceptions pass through.
        """
        started = perf_counter()
        answer = self._call(position, seed, time or Time(terms.MOVE_SECONDS, self.bank))
        seconds = perf_counter() - started + self.load_seconds
        self.load_seconds = 0.0
        self.is_first_move = False

        if time is None and seconds > terms.MOVE_SECONDS:
            self.bank -= seconds - terms.MOVE_SECONDS
            if self.bank < 0:
                raise FaultError(OUT_OF_OVERAGE_TIME)
        column = _legal_column(answer, top_row=position.board[: position.columns])
        if answer is not None and (isinstance(answer, bool) or not isinstance(answer, int)):
            self.excused.setdefault(Problem.RETURN_TYPE, type(answer).__name__)
        return column

    def _load(self) -> None:
        while self.submission:
            try:
                self.agent = self.submission.load()
                return
            except Exception as error:
                if not self._excuse(self.submission.diagnose(error)):
                    raise

    def _call(self, position: Position, seed: int, time: Time) -> Any:
        path = self.submission.path if self.submission else None
        while True:
            is_excused = Problem.ARGUMENTS in self.excused
            count = _fitting_count(self.agent) if is_excused else _kaggles_count(self.agent)
            seed_generators(seed)
            try:
                with self.submission.running() if self.submission else contextlib.nullcontext():
                    return self.agent(*terms.arguments(position, time, path)[:count])
            except Exception as error:
                if not self._excuse(self._diagnose(error, count)):
                    raise
            self._load()

    def _diagnose(self, error: Exception, argument_count: int) -> tuple[Problem, str] | None:
        # These come from a bad call, or from unpacking too few of `*args`.
        may_be_bad_call = isinstance(error, (TypeError, IndexError, ValueError))
        if may_be_bad_call and self.is_first_move and argument_count != _fitting_count(self.agent):
            return Problem.ARGUMENTS, ARGUMENT_COUNTS[argument_count]
        return self.submission.diagnose(error) if self.submission else None

    def _excuse(self, diagnosis: tuple[Problem, str] | None) -> bool:
        """Excuses the problem of `diagnosis`. Returns whether it is new, and so worth a retry."""
        if diagnosis is None or diagnosis[0] in self.excused:
            return False
        problem, name = diagnosis
        self.excused[problem] = name
        return True


def seed_generators(seed: int) -> None:
    """Seeds `random`, and numpy's global generator if numpy is in use."""
    random.seed(seed)
    numpy_random = getattr(sys.modules.get("numpy"), "random", None)
    if numpy_random is not None:
        # numpy takes seeds of at most 32 bits.
        numpy_random.seed(seed % 2**32)


def _kaggles_count(agent: Any) -> int:
    """How many arguments Kaggle passes: one for each named parameter, if it can see those."""
    return min(getattr(getattr(agent, "__code__", None), "co_argcount", 2), 2)


def _fitting_count(agent: Any) -> int:
    """How many of the two arguments `agent` takes. It gets both if that cannot be told."""
    for count in (2, 1, 0):
        try:
            inspect.signature(agent).bind(*[None] * count)
        except (TypeError, ValueError):
            continue
        return count
    return 2


def _legal_column(answer: Any, top_row: list[int]) -> int:
    """Does what `checked_column` does, but takes None for the first column, as Kaggle does."""
    if answer is None and top_row[0] != 0:
        raise FaultError("it returned None, which Kaggle takes for column 0, a full column")
    return 0 if answer is None else checked_column(answer, top_row)


def checked_column(answer: Any, top_row: list[int]) -> int:
    """`answer` as an int. Raises FaultError unless it is a column that is empty in `top_row`."""
    try:
        column = operator.index(answer)
    except TypeError:
        shown = one_short_line(repr(answer))
        raise FaultError(f"it returned {shown}, which is no integer") from None
    if not 0 <= column < len(top_row):
        raise FaultError(f"it returned {column}, but its columns are 0 to {len(top_row) - 1}")
    if top_row[column] != 0:
        raise FaultError(f"it returned {column}, a full column")
    return column
