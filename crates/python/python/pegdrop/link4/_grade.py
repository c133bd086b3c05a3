"""Judging a strategy's move in each of many positions."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from .. import _checks, _native
from .._progress import Progress, reporting
from . import _entrants, _reading
from ._board import Board, Position, board_of, games_of
from ._entrants import Strategy
from ._oracle import sample_request
from ._reading import Size


@dataclass(frozen=True)
class Marks:
    """Positions, counted by the strategy's move: best, slower, a blunder, failed or unproved.

    A slower move keeps the result, but wins later or loses sooner. A blunder gives away a win or a
    draw. Failed means that no legal move came, and unproved that the move was not judged in time.
    `accuracy` is the share of best moves among those that are not unproved.
    """

    positions: int
    best: int
    slower: int
    blunders: int
    failed: int
    unproved: int
    accuracy: float | None


@dataclass(frozen=True)
class Mistake:
    """On `board`, the move `column` gave away a win or a draw. `reason` is as in a review."""

    board: Board
    column: int
    better: int
    reason: str


@dataclass(frozen=True, repr=False)
class Grades(Marks):
    """The result of `grade`. It is shown as a summary."""

    seed: int
    by_discs: dict[int, Marks]
    by_reason: dict[str, int]
    mistakes: list[Mistake]
    first_failure: str | None

    def __repr__(self) -> str:
        counts = f"{self.best} best, {self.slower} slower, {self.blunders} blunders"
        lines = [f"{self.positions} positions, seed {self.seed}: {counts}"]
        for reason, count in self.by_reason.items():
            lines.append(f"  {reason}: {count}")
        if self.unproved:
            lines.append(f"{self.unproved} without a proof in time")
        if self.failed:
            lines.append(f"{self.failed} without a legal move; at first, {self.first_failure}")
        return "\n".join(lines)


def grade(
    strategy: Strategy,
    positions: int | Iterable[Position] = 1000,
    *,
    discs: tuple[int, int] | int | None = None,
    seed: int | None = None,
    size: Size | None = None,
    connect: int | None = None,
    move_time: float | None = None,
    threads: int | None = None,
    progress: Progress = False,
) -> Grades:
    """Asks `strategy` for a move in each of `positions`, and judges it.

    `strategy` is an entrant as in `arena`, and is called as if each position began a game. A number
    of `positions` stands for the `sample` with these `discs` and this `seed`. On boards other than
    the standard one, a move that cannot be judged in `move_time` seconds, or one, is unproved.

    Raises ValueError if a position is illegal or finished, or the strategy fails from the start.
    """
    seed = _checks.seed_or_random(seed)

    games: _native._SampleRequest | list[_native.Game]
    if isinstance(positions, (int, np.integer)):
        count = _checks.integer("positions", positions, least=1)
        games = sample_request(count, _reading.shape_of(size, connect), discs, seed)
    else:
        games = _unfinished_games(positions, size, connect)
        count = len(games)

    named = {_entrants.default_name(strategy): strategy}
    with (
        _entrants.native_players(named) as players,
        reporting(progress, count, "positions") as callback,
    ):
        threads = _entrants.thread_count_for(players, threads)
        report = _native.grade(players[0], games, seed, move_time, threads, callback)

    return Grades(
        **report["total"],
        seed=seed,
        by_discs={discs: Marks(**marks) for discs, marks in report["by_discs"].items()},
        by_reason=report["by_reason"],
        mistakes=[_mistake(**fields) for fields in report["mistakes"]],
        first_failure=report["first_failure"],
    )


def _unfinished_games(
    positions: Iterable[Position], size: Size | None, connect: int | None
) -> list[_native.Game]:
    """Checks all positions before the first is graded, so that an error can name its index."""
    games = games_of("positions", positions, size, connect)
    for index, game in enumerate(games):
        if not game.legal_moves():
            raise ValueError(f"positions[{index}]: the game is over")
    return games


def _mistake(game: _native.Game, column: int, better: int, reason: str) -> Mistake:
    return Mistake(board_of(game), column, better, reason)
