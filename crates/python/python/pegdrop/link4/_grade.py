"""Judging a strategy's move in each of many positions."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from .. import _checks, _native
from .._progress import Progress, watched
from . import _agents, _reading
from ._agents import Strategy
from ._board import Board, Position, games_of, wrap
from ._oracle import disc_range
from ._reading import Size


@dataclass(frozen=True)
class Marks:
    """Positions by what the strategy did: each is best, slower, a blunder, failed or unproved.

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
        lines += [f"  {reason}: {count}" for reason, count in self.by_reason.items()]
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
    move_time: float = 1.0,
    threads: int | None = None,
    progress: Progress = False,
) -> Grades:
    """Asks `strategy` for a move in each of `positions`, and judges it.

    `strategy` is an entrant as in `arena`, and is called in the same way. A number of `positions`
    stands for the `sample` with these `discs` and this `seed`. On boards other than the standard
    one, a move that cannot be judged in `move_time` seconds is unproved.

    Raises ValueError if a position is illegal or finished, or the strategy fails from the start.
    """
    player, seed = _agents.player(_agents.name_of(strategy), strategy), _checks.seed(seed)
    games: tuple[int, tuple[int, int, int], tuple[int, int] | None, int] | list[_native.Game]
    if isinstance(positions, (int, np.integer)):
        count = _checks.whole("positions", positions, 1)
        games = count, _reading.shape(size, connect), disc_range(discs), seed
    else:
        games = games_of("positions", positions, size, connect)
        count = len(games)
        for index, game in enumerate(games):
            if not game.legal_moves():
                raise ValueError(f"positions[{index}]: the game is over")
    limit = _agents.threads_for([player], threads)
    with _agents.randomness_kept():
        found = watched(
            progress,
            count,
            "positions",
            lambda to: _native.grade(player, games, seed, move_time, limit, to),
        )
    return Grades(
        **found["total"],
        seed=seed,
        by_discs={discs: Marks(**marks) for discs, marks in found["by_discs"].items()},
        by_reason=found["by_reason"],
        mistakes=[Mistake(wrap(game), *rest) for game, *rest in found["mistakes"]],
        first_failure=found["first_failure"],
    )
