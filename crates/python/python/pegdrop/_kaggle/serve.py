"""Plays an agent for another process, with which it exchanges these lines:

    > new SEED
    < loaded [FAULT]
    > go SEED TIME {"board": [...], "mark": 1, "columns": 7, "rows": 6, "inarow": 4}
    < bestmove COLUMN | FAULT

TIME is SECONDS+RESERVE, or `kaggle` for Kaggle's own times. COLUMN counts from 0. A FAULT says why
the agent forfeits, and ends the program. Before an answer, `problem SENTENCE` tells of each new
problem, and `place TEXT` says where in the agent an exception was raised.
"""

from __future__ import annotations

import json
import os
import sys
import traceback
from typing import TextIO

from .faults import FaultError, fault_of_exception, one_short_line
from .player import Player
from .submission import Submission
from .terms import Position, Time

OWN_FOLDER = os.path.dirname(os.path.abspath(__file__))


def main(path: str, scratch_folder: str) -> None:
    """Plays the agent at `path` until the requests end, or the agent fails."""
    requests, answers = _take_over_standard_streams()
    sys.argv = [path]
    player: Player | None = None
    problems_told = 0

    for request in requests:
        if not request.startswith(("new ", "go ")):
            return
        command, seed, *rest = request.split(" ", 3)
        keyword = "loaded" if command == "new" else "bestmove"
        has_failed = False
        try:
            player = player or Player(Submission(path, scratch_folder))
            answer = _answer(player, int(seed), rest)
        except BaseException as error:
            has_failed = True
            answer = fault_of_exception(error)
            if not isinstance(error, FaultError):
                _report_traceback(error, answers)

        for problem in (player.problems() if player else [])[problems_told:]:
            print("problem", problem, file=answers)
            problems_told += 1
        print(keyword, answer, file=answers)
        if has_failed:
            return


def _answer(player: Player, seed: int, time_and_position: list[str]) -> str:
    """Makes a move if there is a position, and otherwise starts a game."""
    if not time_and_position:
        player.start_game(seed)
        return ""
    time_text, position_text = time_and_position
    time = None if time_text == "kaggle" else Time(*map(float, time_text.split("+")))
    fields = json.loads(position_text)
    position = Position(*(fields[name] for name in Position._fields))
    return str(player.move(position, seed, time))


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


def _report_traceback(error: BaseException, answers: TextIO) -> None:
    """Prints the agent's part of the traceback, and tells its first place."""
    frames = error.__traceback__
    while frames and os.path.dirname(frames.tb_frame.f_code.co_filename) == OWN_FOLDER:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
    if frames:
        code = frames.tb_frame.f_code
        function = "" if code.co_name == "<module>" else f", in the function {code.co_name}"
        place = f"line {frames.tb_lineno} of {os.path.basename(code.co_filename)}{function}"
        print("place", one_short_line(place), file=answers)
