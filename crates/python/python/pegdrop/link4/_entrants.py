"""Turns each kind of strategy into a player of the native module's matches, grades and ratings."""

import contextlib
import random
import tempfile
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

import numpy as np

from .. import _checks, _native
from .._kaggle import faults, player, terms
from .._kaggle.submission import Submission
from ._agents import Agent, BoardAgent
from ._board import board_of

Strategy: TypeAlias = str | Callable[..., Any]
"""The name of one of our strategies, "kaggle:FILE", a Kaggle agent, or what `agent` returns."""


class FunctionPlayer:
    """Python code as the native module calls it. Its first exception is shown as a warning."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.has_warned = False

    def start_game(self, seed: int) -> str | None:
        """Gets ready for a game, or returns why it forfeits."""
        return None

    def move(self, game: _native.Game, seed: int, time: tuple[float, float] | None) -> int | str:
        """Returns a legal column, or why it forfeits."""
        try:
            return self._choose(game, seed, None if time is None else terms.Time(*time))
        except Exception as error:
            return self._fault(error)

    def _choose(self, game: _native.Game, seed: int, time: terms.Time | None) -> int:
        raise NotImplementedError

    def _fault(self, error: Exception) -> str:
        if not isinstance(error, faults.FaultError) and not self.has_warned:
            self.has_warned = True
            warnings.warn(f"{self.name} failed:\n{traceback.format_exc()}", stacklevel=1)
        return faults.fault_of_exception(error)


class BoardPlayer(FunctionPlayer):
    """A function of a `Board`, which gets the moves of the game too."""

    def __init__(self, name: str, agent: BoardAgent) -> None:
        super().__init__(name)
        self.function = agent.function

    def _choose(self, game: _native.Game, seed: int, time: terms.Time | None) -> int:
        player.seed_generators(seed)
        return player.checked_column(self.function(board_of(game)), game.cells()[0].tolist())


class KagglePlayer(FunctionPlayer):
    """A Kaggle agent, which is a function or a submission."""

    def __init__(self, name: str, source: Submission | Callable[..., Any]) -> None:
        super().__init__(name)
        self.player = player.Player(source)

    def start_game(self, seed: int) -> str | None:
        try:
            self.player.start_game(seed)
        except Exception as error:
            return self._fault(error)
        return None

    def _choose(self, game: _native.Game, seed: int, time: terms.Time | None) -> int:
        position = terms.Position(game.cells().ravel().tolist(), game.mover(), *game.shape())
        return self.player.move(position, seed, time)


NativePlayer: TypeAlias = str | FunctionPlayer
"""A strategy as the native module takes it: one of ours by its name, or Python code."""


@contextlib.contextmanager
def native_players(strategies: Mapping[str, Strategy]) -> Iterator[list[NativePlayer]]:
    """Gives a player for each of the named `strategies`, for use inside this context.

    Afterwards, it warns once of each agent that Kaggle would reject.
    """
    with _random_state_preserved(), contextlib.ExitStack() as cleanups:
        players = [_native_player(name, it, cleanups) for name, it in strategies.items()]
        yield players

    for entrant in players:
        if isinstance(entrant, KagglePlayer) and entrant.player.problems():
            problems = " ".join(entrant.player.problems())
            # The stack level points the warning at the user's call of `arena`, `grade` or `rate`.
            warnings.warn(f"Kaggle would reject {entrant.name}. {problems}", stacklevel=4)


def _native_player(name: str, strategy: Strategy, cleanups: contextlib.ExitStack) -> NativePlayer:
    if isinstance(strategy, BoardAgent):
        return BoardPlayer(name, strategy)
    if not isinstance(strategy, str):
        if not callable(strategy):
            raise TypeError(f"a strategy is a name or a Kaggle agent, not {strategy!r:.80}")
        return KagglePlayer(name, strategy)
    if strategy.startswith("engine:"):
        raise ValueError(f"{strategy!r}: only the pegdrop command runs engines")
    if not strategy.startswith("kaggle:"):
        return _native.strategy_name(strategy)

    scratch_folder = cleanups.enter_context(tempfile.TemporaryDirectory(prefix="pegdrop-"))
    try:
        loaded = KagglePlayer(name, Submission(strategy.removeprefix("kaggle:"), scratch_folder))
        # A file that cannot be loaded at all is an error, and no series of forfeits.
        loaded.player.start_game(seed=0)
    except faults.FaultError as fault:
        raise ValueError(f"{name}: {fault}") from None
    return loaded


def default_name(strategy: Strategy) -> str:
    """What `strategy` is called if the user gives it no name."""
    if isinstance(strategy, str):
        return strategy
    if isinstance(strategy, Agent):
        return strategy.strategy
    function = strategy.function if isinstance(strategy, BoardAgent) else strategy
    return getattr(function, "__name__", "agent")


def thread_count_for(players: list[NativePlayer], threads: int | None) -> int | None:
    """Checks the argument `threads`. It is 1 if Python code plays, as that may keep state."""
    threads = _checks.thread_count(threads)
    return 1 if any(isinstance(entrant, FunctionPlayer) for entrant in players) else threads


@contextlib.contextmanager
def _random_state_preserved() -> Iterator[None]:
    """Restores the state of `random` and of numpy afterwards. Each agent's move seeds them."""
    python_state = random.getstate()
    numpy_state = np.random.get_state()
    try:
        yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)
