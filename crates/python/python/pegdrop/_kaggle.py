"""Loads and calls a Kaggle ConnectX agent as Kaggle does, with the standard library alone.

The `pegdrop` command embeds this file and runs it for `kaggle:FILE`. It then speaks in lines:

    < loaded [FAULT]
    > go SEED SECONDS RESERVE {"board": [...], "mark": 1, "columns": 7, "rows": 6, "inarow": 4}
    < bestmove COLUMN | FAULT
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
from typing import Any

MAX_FAULT = 200


class FaultError(Exception):
    """Why an agent forfeits, as a phrase that starts with "it"."""


class Struct(dict):  # type: ignore[type-arg]
    """A dictionary whose keys are its attributes too."""

    def __init__(self, *items: Any, **entries: Any) -> None:
        super().__init__(*items, **entries)
        self.__dict__ = self

    def __reduce__(self) -> tuple[Any, ...]:
        return Struct, (dict(self),)


def raised(error: BaseException) -> str:
    """The fault of an agent that has raised `error`."""
    words = f"it raised {type(error).__name__}: {error}".split()
    return " ".join(words)[:MAX_FAULT].rstrip(":")


def load(path: str) -> Callable[..., Any]:
    """Runs the file at `path`, and returns its last function."""
    with open(path, "rb") as file:
        source = file.read()
    is_utf16 = source.startswith((b"\xff\xfe", b"\xfe\xff"))
    code = compile(source.decode("utf-16") if is_utf16 else source, path, "exec", dont_inherit=True)
    module = types.ModuleType(f"kaggle_agent_{len(sys.modules)}")
    module.__file__ = os.path.abspath(path)
    sys.modules[module.__name__] = module
    if b"numpy" in source:
        # Many agents import it only in their first move, which would be too late to seed it.
        with contextlib.suppress(ImportError):
            importlib.import_module("numpy.random")
    exec(code, vars(module))
    for value in reversed(list(vars(module).values())):
        if callable(value) and not isinstance(value, type):
            return value  # type: ignore[no-any-return]
    raise FaultError("its file has no function")


class Caller:
    """Asks `agent` for moves. It may take both arguments, the first, or none."""

    def __init__(self, agent: Callable[..., Any]) -> None:
        self.agent = agent
        # numpy loads this on first use, which must not fall into the time for a move.
        self.numpy_random = getattr(sys.modules.get("numpy"), "random", None)
        self.arity = next((count for count in (2, 1, 0) if self._takes(count)), 2)

    def _takes(self, count: int) -> bool:
        try:
            inspect.signature(self.agent).bind(*[None] * count)
        except (TypeError, ValueError):
            return False
        return True

    def __call__(self, position: str, seed: int, seconds: float, reserve: float) -> int:
        """The agent's legal column in the ConnectX `position`. Seeds `random` and numpy first."""
        state = json.loads(position)
        cells, columns = state["board"], state["columns"]
        observation = Struct(
            board=list(cells),
            mark=state["mark"],
            step=len(cells) - cells.count(0),
            remainingOverageTime=reserve,
        )
        configuration = Struct(
            rows=state["rows"],
            columns=columns,
            inarow=state["inarow"],
            actTimeout=seconds,
            timeout=seconds,
            episodeSteps=1000,
        )
        random.seed(seed)
        if self.numpy_random is not None:
            self.numpy_random.seed(seed % 2**32)

        answer = self.agent(*[observation, configuration][: self.arity])
        try:
            column = operator.index(answer)
        except TypeError:
            shown = " ".join(repr(answer).split())[:MAX_FAULT]
            raise FaultError(f"it returned {shown}, which is no integer") from None
        if not 0 <= column < columns:
            raise FaultError(f"it returned {column}, but its columns are 0 to {columns - 1}")
        if cells[column] != 0:
            raise FaultError(f"it returned {column}, a full column")
        return column


def serve(path: str) -> None:
    """Answers requests on standard input until they end, or the agent fails."""
    # The agent, and any library or program of its, gets no hold on the two pipes.
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", buffering=1, encoding="utf-8", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout, sys.argv = sys.stderr, [path]
    sys.path = [os.path.dirname(os.path.abspath(path)), *sys.path, os.getcwd()]

    keyword = "loaded"
    try:
        caller = Caller(load(path))
        print(keyword, file=answers)
        keyword = "bestmove"
        for request in requests:
            if not request.startswith("go "):
                return
            _, seed, seconds, reserve, position = request.split(" ", 4)
            print(
                keyword, caller(position, int(seed), float(seconds), float(reserve)), file=answers
            )
    except FaultError as fault:
        print(keyword, fault, file=answers)
    except BaseException as error:
        # The first two frames are this file's.
        frames = error.__traceback__
        for _ in range(2):
            frames = frames and frames.tb_next
        traceback.print_exception(type(error), error, frames)
        print(keyword, raised(error), file=answers)


if __name__ == "__main__":
    serve(sys.argv[1])
