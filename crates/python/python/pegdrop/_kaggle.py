"""Loads and calls a Kaggle ConnectX agent as Kaggle does, with the standard library alone.

The Python package imports this file. The `pegdrop` command embeds it, and runs it as a script for
`kaggle:FILE`. The script (<) and the command (>) then exchange these lines:

    < loaded [FAULT]
    > go SEED SECONDS RESERVE {"board": [...], "mark": 1, "columns": 7, "rows": 6, "inarow": 4}
    < bestmove COLUMN | FAULT

SECONDS is the time for the move, and RESERVE what the agent may take beyond that. COLUMN counts
from 0. A FAULT says why the agent forfeits.
"""

from __future__ import annotations

import sys

if __name__ == "__main__":
    # A random.py in the current folder must not stand in for the real one.
    sys.path = [folder for folder in sys.path if folder]

import contextlib
import importlib
import inspect
import json
import operator
import os
import random
import traceback
import types
from collections.abc import Callable
from typing import Any, TextIO

# A fault quotes at most this many characters of an agent's exception or answer.
MAX_FAULT_LENGTH = 200
UTF16_BYTE_ORDER_MARKS = (b"\xff\xfe", b"\xfe\xff")
# Kaggle's default limit on the steps of a game, which no game of ConnectX reaches.
EPISODE_STEPS = 1000
# A traceback of an agent starts with this many frames of this file: that of `serve`, and that of
# `load_agent` or `AgentCaller`.
OWN_TRACEBACK_FRAMES = 2


class FaultError(Exception):
    """Why an agent forfeits, as a phrase that starts with "it"."""


class Struct(dict):  # type: ignore[type-arg]
    """A dictionary whose keys are its attributes too, as in what Kaggle passes to an agent."""

    def __init__(self, *items: Any, **entries: Any) -> None:
        super().__init__(*items, **entries)
        self.__dict__ = self

    def __reduce__(self) -> tuple[Any, ...]:
        # A copy or an unpickled one must go through `__init__`, which ties keys to attributes.
        return Struct, (dict(self),)


def fault_of_exception(error: BaseException) -> str:
    """The fault of an agent that has raised `error`."""
    return _one_short_line(f"it raised {type(error).__name__}: {error}").rstrip(":")


def _one_short_line(text: str) -> str:
    return " ".join(text.split())[:MAX_FAULT_LENGTH]


def load_agent(path: str) -> Callable[..., Any]:
    """Runs the file at `path`, and returns its last function, which Kaggle takes as the agent."""
    with open(path, "rb") as file:
        source = file.read()
    # `compile` finds every other encoding by itself.
    is_utf16 = source.startswith(UTF16_BYTE_ORDER_MARKS)
    code = compile(source.decode("utf-16") if is_utf16 else source, path, "exec", dont_inherit=True)

    if b"numpy" in source:
        # Many agents import it only in their first move, which would be too late to seed it.
        with contextlib.suppress(ImportError):
            importlib.import_module("numpy.random")

    # The number gives each agent that is loaded a module name of its own.
    module = types.ModuleType(f"kaggle_agent_{len(sys.modules)}")
    module.__file__ = os.path.abspath(path)
    sys.modules[module.__name__] = module
    exec(code, vars(module))

    for value in reversed(list(vars(module).values())):
        if callable(value) and not isinstance(value, type):
            return value  # type: ignore[no-any-return]
    raise FaultError("its file has no function")


class AgentCaller:
    """Asks `agent` for moves. It may take an observation and a configuration, or less."""

    def __init__(self, agent: Callable[..., Any]) -> None:
        self.agent = agent
        # numpy loads this on first use, which must not fall into the time for a move.
        self.numpy_random = getattr(sys.modules.get("numpy"), "random", None)
        self.argument_count = _argument_count(agent)

    def __call__(self, position: str, seed: int, seconds: float, reserve: float) -> int:
        """The agent's column in the ConnectX `position`. Seeds `random` and numpy first.

        Raises FaultError if the answer is no legal move. The agent's exceptions pass through.
        """
        state = json.loads(position)
        cells = state["board"]
        observation = Struct(
            board=list(cells),
            mark=state["mark"],
            step=len(cells) - cells.count(0),
            remainingOverageTime=reserve,
        )
        configuration = Struct(
            rows=state["rows"],
            columns=state["columns"],
            inarow=state["inarow"],
            actTimeout=seconds,
            timeout=seconds,
            episodeSteps=EPISODE_STEPS,
        )

        random.seed(seed)
        if self.numpy_random is not None:
            # numpy takes seeds of at most 32 bits.
            self.numpy_random.seed(seed % 2**32)

        arguments = [observation, configuration][: self.argument_count]
        answer = self.agent(*arguments)
        return _legal_column(answer, top_row=cells[: state["columns"]])


def _argument_count(agent: Callable[..., Any]) -> int:
    """How many of Kaggle's two arguments `agent` takes. It gets both if that cannot be told."""
    for count in (2, 1, 0):
        try:
            inspect.signature(agent).bind(*[None] * count)
        except (TypeError, ValueError):
            continue
        return count
    return 2


def _legal_column(answer: Any, top_row: list[int]) -> int:
    """`answer` as an int. Raises FaultError unless it is a column that is empty in `top_row`."""
    try:
        column = operator.index(answer)
    except TypeError:
        shown = _one_short_line(repr(answer))
        raise FaultError(f"it returned {shown}, which is no integer") from None
    if not 0 <= column < len(top_row):
        raise FaultError(f"it returned {column}, but its columns are 0 to {len(top_row) - 1}")
    if top_row[column] != 0:
        raise FaultError(f"it returned {column}, a full column")
    return column


def serve(path: str) -> None:
    """Plays the agent in the file at `path` until the requests end, or the agent fails."""
    requests, answers = _take_over_standard_streams()
    sys.argv = [path]
    sys.path = [os.path.dirname(os.path.abspath(path)), *sys.path, os.getcwd()]

    # A fault follows the keyword that the command is waiting for.
    keyword = "loaded"
    try:
        caller = AgentCaller(load_agent(path))
        print(keyword, file=answers)

        keyword = "bestmove"
        for request in requests:
            if not request.startswith("go "):
                return
            _, seed, seconds, reserve, position = request.split(" ", 4)
            column = caller(position, int(seed), float(seconds), float(reserve))
            print(keyword, column, file=answers)
    except FaultError as fault:
        print(keyword, fault, file=answers)
    except BaseException as error:
        _print_agents_traceback(error)
        print(keyword, fault_of_exception(error), file=answers)


def _take_over_standard_streams() -> tuple[TextIO, TextIO]:
    """Returns standard input and output as new files, which only this script has.

    The agent, and any library or program that it uses, then reads nothing, and all that it prints
    goes to standard error. So it cannot disturb the protocol.
    """
    stdin, stdout, stderr = range(3)
    requests = os.fdopen(os.dup(stdin), encoding="utf-8")
    answers = os.fdopen(os.dup(stdout), "w", buffering=1, encoding="utf-8", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), stdin)
    os.dup2(stderr, stdout)
    sys.stdout = sys.stderr
    return requests, answers


def _print_agents_traceback(error: BaseException) -> None:
    frames = error.__traceback__
    for _ in range(OWN_TRACEBACK_FRAMES):
        if frames is not None:
            frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)


if __name__ == "__main__":
    serve(sys.argv[1])
