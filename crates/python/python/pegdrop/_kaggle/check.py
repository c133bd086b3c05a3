"""Plays some games against an agent on Kaggle's terms, to find all that would fail there.

The agent runs in a process of its own, which can be ended if it hangs.
"""

from __future__ import annotations

import contextlib
import json
import os
import queue
import random
import subprocess
import sys
import threading
from time import monotonic

from . import terms
from .faults import OUT_OF_OVERAGE_TIME, FaultError
from .terms import Position

COLUMNS, ROWS, INAROW = 7, 6, 4
# Every agent plays once with each colour. A quick one gets more games, for up to so many seconds.
MIN_GAMES = 2
MAX_GAMES = 20
ENOUGH_SECONDS = 10
# No answer that takes longer can be in time. The last second is for starting Python.
LONGEST_WAIT_SECONDS = terms.MOVE_SECONDS + terms.BANK_SECONDS + 1

# The remedy for a fault that has these words. The first that fits is given.
REMEDIES = {
    OUT_OF_OVERAGE_TIME: (
        f"Kaggle gives {terms.MOVE_SECONDS} seconds a move, and {terms.BANK_SECONDS} more for the "
        "whole game and for loading. Stop searching before configuration.actTimeout."
    ),
    "/kaggle_simulations": (
        'That folder exists only on Kaggle. Use the folder of configuration["__raw_path__"].'
    ),
    "ModuleNotFoundError": "Pack that module with the agent, or install it here if Kaggle has it.",
    "FileNotFoundError": (
        'Pack that file with the agent, and look for it beside configuration["__raw_path__"].'
    ),
    "its archive": "Make it of plain files, as in: tar -czf submission.tar.gz main.py weights.npy",
    "no function": "End it with a function of (observation, configuration).",
    "it returned": "The last function in the file must return the int of a column that has room.",
    "it ended": "It must return a column, and not end the program.",
    "": "Mend that, and make sure that the agent is the last function in the file.",
}


def main(path: str, scratch_folder: str) -> None:
    """Prints the problems for the `pegdrop` command."""
    for problem in find_problems(path, scratch_folder):
        sys.stdout.buffer.write(f"problem {problem}\n".encode(errors="replace"))
    sys.stdout.buffer.write(b"checked\n")


def find_problems(path: str, scratch_folder: str) -> list[str]:
    """Says what would fail on Kaggle for the agent at `path`, each time with the remedy."""
    agent = AgentProcess(path, scratch_folder)
    started = monotonic()
    try:
        for number in range(MAX_GAMES):
            if number >= MIN_GAMES and monotonic() - started > ENOUGH_SECONDS:
                break
            _play_game(agent, agents_mark=1 + number % 2, generator=random.Random(number))
    except FaultError as error:
        fault = str(error)
        remedy = next(remedy for words, remedy in REMEDIES.items() if words in fault)
        place = f" (at {agent.place})" if agent.place else ""
        return [*agent.problems, f"{fault[0].upper()}{fault[1:].rstrip('.')}{place}. {remedy}"]
    finally:
        agent.end()
    return agent.problems


class AgentProcess:
    """A process that runs `serve`, and what it has told of the agent."""

    def __init__(self, path: str, scratch_folder: str) -> None:
        command = [sys.executable, os.path.dirname(__file__), "serve", path, scratch_folder]
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
            bufsize=1,
        )
        self.problems: list[str] = []
        self.place: str | None = None
        # A thread reads the lines, so that the wait for one can have a limit.
        self.lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(target=self._read_lines, daemon=True).start()

    def _read_lines(self) -> None:
        assert self.process.stdout is not None
        with self.process.stdout as lines:
            for line in lines:
                self.lines.put(line)
        # To `ask`, this is an answer with the keyword "ended" and a fault.
        self.lines.put("ended it ended the program")

    def ask(self, request: str) -> str:
        """Sends `request`, and returns its answer. Raises FaultError if that is a fault."""
        with contextlib.suppress(OSError):
            # If the process has ended, its last line says so.
            print(request, file=self.process.stdin)
        while True:
            try:
                line = self.lines.get(timeout=LONGEST_WAIT_SECONDS)
            except queue.Empty:
                raise FaultError(OUT_OF_OVERAGE_TIME) from None
            keyword, _, text = line.strip().partition(" ")
            if keyword == "problem":
                self.problems.append(text)
            elif keyword == "place":
                self.place = text
            elif text == "" or text.isdigit():
                return text
            else:
                raise FaultError(text)

    def end(self) -> None:
        self.process.kill()
        self.process.wait()
        with contextlib.suppress(OSError):
            assert self.process.stdin is not None
            self.process.stdin.close()


def _play_game(agent: AgentProcess, agents_mark: int, generator: random.Random) -> None:
    agent.ask(f"new {generator.getrandbits(32)}")
    board = [0] * (COLUMNS * ROWS)
    column = COLUMNS // 2
    for step in range(len(board)):
        mark = 1 + step % 2
        if mark == agents_mark:
            position = json.dumps(Position(board, mark, COLUMNS, ROWS, INAROW)._asdict())
            column = int(agent.ask(f"go {generator.getrandbits(32)} kaggle {position}"))
        else:
            column = _prolonging_move(board, mark, column, generator)
        if _wins(board, column, mark):
            return
        board[_landing_cell(board, column)] = mark


def _prolonging_move(board: list[int], mark: int, last_move: int, generator: random.Random) -> int:
    """A move that keeps the game going, since many faults show only when columns are full."""
    columns = [column for column in range(COLUMNS) if board[column] == 0]
    generator.shuffle(columns)
    follows = generator.random() < 0.5

    def preference(column: int) -> tuple[bool, bool, bool]:
        blocks = _wins(board, column, 3 - mark)
        return not _wins(board, column, mark), blocks, follows and column == last_move

    return max(columns, key=preference)


def _landing_cell(board: list[int], column: int) -> int:
    return max(cell for cell in range(column, len(board), COLUMNS) if board[cell] == 0)


def _wins(board: list[int], column: int, mark: int) -> bool:
    """Whether a disc of `mark` in `column` would complete a line."""
    row = _landing_cell(board, column) // COLUMNS

    def discs_towards(down: int, right: int) -> int:
        count = 0
        y, x = row + down, column + right
        while 0 <= y < ROWS and 0 <= x < COLUMNS and board[y * COLUMNS + x] == mark:
            count += 1
            y, x = y + down, x + right
        return count

    return any(
        discs_towards(down, right) + 1 + discs_towards(-down, -right) >= INAROW
        for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)]
    )
