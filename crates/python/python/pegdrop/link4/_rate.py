"""Putting a strategy on the fixed scale of the levels."""

from dataclasses import dataclass

from .. import _checks, _native
from .._progress import Progress, reporting
from . import _entrants
from ._entrants import Strategy

MAX_GAMES = 1_000_000


@dataclass(frozen=True, repr=False)
class Rating:
    """The result of `rate`. `margin` is half the 95% interval, and `level` the nearest one."""

    rating: int
    margin: int
    games: int
    level: int
    seed: int
    forfeits: int
    first_forfeit: str | None

    def __repr__(self) -> str:
        text = f"{self.rating} +- {self.margin}, nearest to level {self.level}"
        text += f" ({self.games} games, seed {self.seed})"
        if self.forfeits:
            text += f"\nIt forfeited {self.forfeits}; at first, {self.first_forfeit}"
        return text


def rate(
    strategy: Strategy,
    *,
    games: int | None = None,
    seed: int | None = None,
    move_time: float | None = None,
    threads: int | None = None,
    progress: Progress = False,
) -> Rating:
    """Plays `strategy` against the levels nearest to its strength, and rates it on their scale.

    `strategy` is an entrant as in `arena`. It plays 200 `games` on the standard board unless told
    otherwise. Raises ValueError if it forfeits its first four.
    """
    if games is not None:
        games = _checks.integer("games", games, 1, MAX_GAMES)
    seed = _checks.seed_or_random(seed)

    named = {_entrants.default_name(strategy): strategy}
    with (
        _entrants.native_players(named) as players,
        reporting(progress, games, "games") as callback,
    ):
        threads = _entrants.thread_count_for(players, threads)
        return Rating(
            seed=seed, **_native.rate(players[0], games, seed, move_time, threads, callback)
        )
