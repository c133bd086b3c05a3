"""Link 4 (Connect Four), on boards from 4x4 to 10x10.

Integers count columns from 0, as in Kaggle, PettingZoo and OpenSpiel. Text counts them from 1, so
`Board("4453")` is `Board([3, 3, 4, 2])`. An array has the top row first, with 0 for empty and 1
and 2 for the players. A position is a `Board`, or anything that makes one.

A score is for the player to move. 0 is a draw. A win is 1, and 1 more for each two cells that are
empty after it. A loss is the negative of the opponent's win.

Searches release the interpreter's lock and stop on Ctrl-C. With `progress=True` they show a line
on standard error; a function is called with the work done, and the total or None. What they prove
is remembered in a table of 64 MB, for one size of board at a time.
"""

from ._agents import Agent, BoardAgent, agent
from ._arena import Match, Pair, Record, Sprt, Standing, arena
from ._board import Board
from ._check import Check, check
from ._grade import Grades, Marks, Mistake, grade
from ._oracle import FULL, analyze, analyze_many, sample, solve, solve_many
from ._rate import Rating, rate
from ._review import Review, ReviewedMove, review
from ._threat import Threat
from ._training import VectorEnv, planes

__all__ = [
    "FULL",
    "Agent",
    "Board",
    "BoardAgent",
    "Check",
    "Grades",
    "Marks",
    "Match",
    "Mistake",
    "Pair",
    "Rating",
    "Record",
    "Review",
    "ReviewedMove",
    "Sprt",
    "Standing",
    "Threat",
    "VectorEnv",
    "agent",
    "analyze",
    "analyze_many",
    "arena",
    "check",
    "grade",
    "planes",
    "rate",
    "review",
    "sample",
    "solve",
    "solve_many",
]
