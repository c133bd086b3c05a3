"""Matches."""

import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from .. import _checks, _native
from .._progress import Progress, watched
from . import _agents, _reading
from ._agents import Strategy
from ._board import Position, games_of
from ._reading import Size

MAX_ENTRANTS = 32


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
    """The results of `first` against `second`. `stronger` is None if the interval holds 0."""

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
    """The test's log-likelihood ratio, its bounds, and its answer if it has reached one."""

    llr: float
    lower: float
    upper: float
    result: Literal["H0", "H1"] | None
    conclusion: str


@dataclass(frozen=True, repr=False)
class Match:
    """The result of `arena`, with the strongest entrant first. It is shown as a report."""

    seed: int
    games: int
    repeated_games: int
    entrants: list[Standing]
    pairs: list[Pair]
    sprt: Sprt | None

    def __repr__(self) -> str:
        lines = [f"{self.games} games, seed {self.seed}"]
        for pair in self.pairs:
            verdict = f"{pair.stronger} is stronger" if pair.stronger else "unclear"
            lines.append(
                f"{pair.first} vs {pair.second}: {pair.wins} won, {pair.draws} drawn, "
                f"{pair.losses} lost, Elo {round(pair.elo):+} +- {pair.elo_margin:.0f}"
                + ("" if self.sprt else f"; {verdict}")
            )
        lines += [
            f"{entrant.name} forfeited {entrant.forfeits}; at first, {entrant.first_forfeit}"
            for entrant in self.entrants
            if entrant.forfeits
        ]
        return "\n".join(lines + ([self.sprt.conclusion] if self.sprt else []))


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
    move_time: float = 1.0,
    threads: int | None = None,
    progress: Progress = False,
) -> Match:
    """Plays each pair of `entrants` from the same openings, each with both colours.

    An entrant is a Kaggle agent, "kaggle:FILE", or a name that `agent` takes. Agents are called on
    this thread, one game at a time, with `random` and numpy's generator seeded for each move. One
    that raises or makes an illegal move forfeits the game.

    - `games`: for each pair. Unless given, 100, or twice each opening of a list.
    - `openings`: "balanced" ones are all different, and proved to be drawn.
    - `sprt`: (elo0, elo1) plays two entrants until it is clear which is nearer to the first one's
      lead, for at most `games` games, or 40,000.
    - `gauntlet`: the first entrant plays all others, and they do not play each other.
    - `tc`: a clock in seconds, like "10+0.1". A late answer forfeits, but is waited for.
    - `move_time`: without a clock, an agent's `actTimeout`, and on other boards the time of
      "perfect".

    Warns if games repeat. Raises ValueError for an unknown strategy or a bad argument.
    """
    named = _named(entrants)
    if not 2 <= len(named) <= MAX_ENTRANTS:
        raise ValueError(f"a match has 2 to {MAX_ENTRANTS} entrants, not {len(named)}")
    if sprt is not None and len(named) != 2:
        raise ValueError(f"sprt compares two entrants, not {len(named)}")
    players = [_agents.player(name, strategy) for name, strategy in named.items()]
    seed = _checks.seed(seed)
    games = None if games is None else _checks.whole("games", games, 1)
    terms = {
        "shape": _reading.shape(size, connect),
        "games": games,
        "openings": (
            openings if isinstance(openings, str) else games_of("openings", openings, size, connect)
        ),
        "gauntlet": bool(gauntlet),
        "sprt": None if sprt is None else _elos(sprt),
        "tc": None if tc is None else str(tc),
        "seed": seed,
        "move_time": move_time,
        "threads": _agents.threads_for(players, threads),
    }
    with _agents.randomness_kept():
        found = watched(
            progress, None, "games", lambda to: _native.arena(list(named), players, terms, to)
        )

    standings = [Standing(**standing) for standing in found["entrants"]]
    match = Match(
        seed=seed,
        games=found["games"],
        repeated_games=found["repeated_games"],
        entrants=sorted(standings, key=lambda standing: -standing.elo),
        pairs=[Pair(**pair) for pair in found["pairs"]],
        sprt=found["sprt"] and Sprt(**found["sprt"]),
    )
    if match.repeated_games:
        repeats = f"{match.repeated_games} of {match.games} games repeat earlier ones"
        warnings.warn(f"{repeats}, and narrow no interval", stacklevel=2)
    return match


def _named(entrants: Mapping[str, Strategy] | Iterable[Strategy]) -> dict[str, Strategy]:
    """A name that occurs again gets a number."""
    if isinstance(entrants, Mapping):
        return {str(name): strategy for name, strategy in entrants.items()}
    if isinstance(entrants, str) or not isinstance(entrants, Iterable):
        raise TypeError("entrants is a list of strategies, or a dictionary from names to them")
    named: dict[str, Strategy] = {}
    for place, strategy in enumerate(entrants, 1):
        name = _agents.name_of(strategy)
        named[f"{name} ({place})" if name in named else name] = strategy
    return named


def _elos(sprt: tuple[float, float]) -> tuple[float, float]:
    try:
        low, high = sprt
        return float(low), float(high)
    except (TypeError, ValueError):
        raise ValueError(f"sprt is two Elo differences like (0, 20), not {sprt!r:.80}") from None
