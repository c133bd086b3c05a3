"""Judging the moves of a game."""

from dataclasses import dataclass
from typing import Literal

from .. import _native
from .._progress import Progress, reporting
from ._board import Position, game_of
from ._oracle import SEARCH_UNIT
from ._reading import Size


@dataclass(frozen=True)
class ReviewedMove:
    """A move and a best one in its place. Scores are for its player, and None if not proved.

    A "slower" move keeps the result, and a "blunder" gives away a win or a draw. Either has a
    `reason`: "missed-win", "missed-block", "enables-win", "allows-double-threat" or "deep".
    The last means that none of the others applies, and only a search shows what is wrong.
    """

    player: int
    column: int
    quality: Literal["best", "slower", "blunder"]
    score: int | None
    best: int
    best_score: int | None
    reason: str | None
    proved: bool


@dataclass(frozen=True)
class Review:
    """The moves, each player's share of best ones, and the index of the last blunder."""

    moves: list[ReviewedMove]
    accuracy: tuple[float | None, float | None]
    turning_point: int | None


def review(
    game: Position,
    *,
    size: Size | None = None,
    connect: int | None = None,
    move_time: float = 1.0,
    progress: Progress = False,
) -> Review:
    """Judges every move of `game`, which may be finished.

    On the standard board all is exact. On others, a move gets `move_time` seconds, and what is not
    proved by then is estimated. Raises ValueError if the game is illegal.
    """
    native_game = game_of(game, size, connect)
    with reporting(progress, None, SEARCH_UNIT) as callback:
        report = _native.review(native_game, move_time, callback)
    return Review(
        moves=[ReviewedMove(**move) for move in report["moves"]],
        accuracy=report["accuracy"],
        turning_point=report["turning_point"],
    )
