"""Matches between strategies, and their results.

The native module sets up, plays and reports a match, with the same code as the `pegdrop` command.
"""

import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from .. import _checks, _native
from .._progress import Progress, reporting
from . import _entrants, _reading
from ._board import Board, Position, board_of, games_of
from ._entrants import Strategy
from ._reading import Size


@dataclass(frozen=True)
class Standing:
    """An entrant's results. The ratings' mean is 0; `elo_margin` is half the 95% interval."""

    name: str
    wins: int
    draws: int
    losses: int
    elo: float
    elo_margin: float
    ms_per_move: float | None
    forfeits: int
    first_forfeit: str | None


@dataclass(frozen=True)
class Pair:
    """The results of `first` against `second`.

    `stronger` is None if the confidence interval, `elo` +- `elo_margin`, includes 0.
    """

    first: str
    second: str
    wins: int
    draws: int
    losses: int
    elo: float
    elo_margin: float
    stronger: str | None


@dataclass(frozen=True)
class Sprt:
    """The state of a sequential probability ratio test between two Elo differences.

    `llr` is the log-likelihood ratio. The `result` is "H0" (the lower difference) once that falls
    to `lower`, and "H1" (the higher one) once it rises to `upper`.
    """

    llr: float
    lower: float
    upper: float
    result: Literal["H0", "H1"] | None
    conclusion: str


@dataclass(frozen=True)
class Record:
    """One game of a match, in which `first` had the first player's discs. It is a position too.

    `board` has all its moves, of which `opening_moves` were given. `winner` is a name, or None for
    a draw. If the loser forfeited, `forfeit` says why.
    """

    first: str
    second: str
    board: Board
    opening_moves: int
    winner: str | None
    forfeit: str | None


@dataclass(frozen=True, repr=False)
class Match:
    """The result of `arena`, with the strongest entrant first. It is shown as a report."""

    seed: int
    games: int
    repeated_games: int
    entrants: list[Standing]
    pairs: list[Pair]
    sprt: Sprt | None
    records: list[Record] = field(default_factory=list)

    def __repr__(self) -> str:
        lines = [f"{self.games} games, seed {self.seed}"]
        for pair in self.pairs:
            line = (
                f"{pair.first} vs {pair.second}: {pair.wins} won, {pair.draws} drawn, "
                f"{pair.losses} lost, Elo {round(pair.elo):+} +- {pair.elo_margin:.0f}"
            )
            # An interval does not hold for a match that ends when its result looks clear.
            if self.sprt is None:
                line += f"; {pair.stronger} is stronger" if pair.stronger else "; unclear"
            lines.append(line)

        for entrant in self.entrants:
            if entrant.forfeits:
                forfeits = f"{entrant.forfeits}; at first, {entrant.first_forfeit}"
                lines.append(f"{entrant.name} forfeited {forfeits}")
        if self.sprt is not None:
            lines.append(self.sprt.conclusion)
        return "\n".join(lines)


def arena(
    entrants: Mapping[str, Strategy] | Iterable[Strategy],
    *,
    games: int | None = None,
    seed: int | None = None,
    openings: Literal["random", "balanced", "start"] | Iterable[Position] = "random",
    sprt: tuple[float, float] | None = None,
    gauntlet: bool = False,
    tc: str | None = None,
    size: Size | None = None,
    connect: int | None = None,
    move_time: float | None = None,
    threads: int | None = None,
    progress: Progress = False,
) -> Match:
    """Plays each pair of `entrants` from the same openings, each with both colours.

    An entrant is a Kaggle agent, "kaggle:FILE", what `agent` returns, or a name that it takes.
    Agents are called on this thread, one game at a time, with `random` and numpy's generator seeded
    for each move. A file is run anew for each game. An agent that raises or makes an illegal move
    forfeits the game. In a list, a strategy that occurs again gets a number, as in "random (2)".

    - `games`: for each pair. Unless given, 100, or twice each opening of a list.
    - `openings`: "balanced" ones are all different, and proved to be drawn.
    - `sprt`: (elo0, elo1) plays two entrants until it is clear which is nearer to the first one's
      lead, for at most `games` games, or 40,000.
    - `gauntlet`: the first entrant plays all others, and they do not play each other.
    - `tc`: a clock in seconds, like "10+0.1". A late answer forfeits, but is waited for.
    - `move_time`: the seconds for a move if there is no clock. An agent gets it as `actTimeout`,
      and "perfect" thinks for that long on boards other than the standard one. Unless it is
      given, an agent has Kaggle's times, and "perfect" a second.

    Warns if games repeat, or Kaggle would reject an agent. Raises ValueError for an unknown
    strategy or a bad argument.
    """
    named = _name_entrants(entrants)
    seed = _checks.seed_or_random(seed)
    arguments = {
        "games": None if games is None else _checks.integer("games", games, least=1),
        "shape": _reading.shape_of(size, connect),
        "openings": (
            openings if isinstance(openings, str) else games_of("openings", openings, size, connect)
        ),
        "gauntlet": bool(gauntlet),
        "sprt": None if sprt is None else _checked_elos(sprt),
        "tc": None if tc is None else str(tc),
        "seed": seed,
        "move_time": move_time,
    }
    with _entrants.native_players(named) as players, reporting(progress, None, "games") as callback:
        arguments["threads"] = _entrants.thread_count_for(players, threads)
        report = _native.arena(list(named), players, arguments, callback)

    if report["warning"] is not None:
        warnings.warn(report["warning"], stacklevel=2)
    return Match(
        seed=seed,
        games=report["games"],
        repeated_games=report["repeated_games"],
        entrants=[Standing(**standing) for standing in report["entrants"]],
        pairs=[Pair(**pair) for pair in report["pairs"]],
        sprt=None if report["sprt"] is None else Sprt(**report["sprt"]),
        records=[_record(**fields) for fields in report["records"]],
    )


def _record(game: _native.Game, **fields: Any) -> Record:
    return Record(board=board_of(game), **fields)


def _name_entrants(entrants: Mapping[str, Strategy] | Iterable[Strategy]) -> dict[str, Strategy]:
    """The strategies by their names in the match. Raises ValueError unless there are 2 to 32."""
    if isinstance(entrants, Mapping):
        strategies = list(entrants.values())
        names = _native.entrant_names([str(name) for name in entrants], are_chosen=True)
    elif isinstance(entrants, Iterable) and not isinstance(entrants, str):
        strategies = list(entrants)
        requested = [_entrants.default_name(strategy) for strategy in strategies]
        names = _native.entrant_names(requested, are_chosen=False)
    else:
        raise TypeError("entrants is a list of strategies, or a dictionary from names to them")
    return dict(zip(names, strategies, strict=True))


def _checked_elos(sprt: tuple[float, float]) -> tuple[float, float]:
    try:
        low, high = sprt
        return float(low), float(high)
    except (TypeError, ValueError):
        raise ValueError(f"sprt is two Elo differences like (0, 20), not {sprt!r:.80}") from None
