"""Our strategies as Kaggle agents, and Kaggle agents as players in our matches and grades.

An agent is a function from an observation, and perhaps a configuration, to a column.
"""

import contextlib
import random
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from .. import _checks, _kaggle, _native
from . import _reading
from ._agent_modules import AgentModules
from ._board import Position, game_of

Strategy: TypeAlias = str | Callable[..., Any]
"""The name of one of our strategies, "kaggle:FILE", or a Kaggle agent."""

NativePlayer: TypeAlias = str | Callable[[str, int, float, float], int | str]
"""A strategy as the native module takes it: one of ours by its name, or an `AgentPlayer`."""


@dataclass(frozen=True)
class Agent:
    """One of our strategies as a function from an observation to a column. See `agent`."""

    strategy: str
    seed: int | None
    move_time: float

    def __call__(
        self, observation: Position, configuration: Mapping[str, Any] | None = None
    ) -> int:
        """The move in `observation`, which may be any position. Raises ValueError if it is over."""
        if configuration is not None and isinstance(observation, Mapping):
            size = (configuration["columns"], configuration["rows"])
            game = _reading.read(observation["board"], size, configuration["inarow"])
        else:
            game = game_of(observation, None, None)

        move_time = self.move_time
        if configuration and configuration.get("actTimeout"):
            # Using only half of Kaggle's limit leaves room for a busy machine.
            move_time = min(move_time, configuration["actTimeout"] / 2)

        seed = random.getrandbits(64) if self.seed is None else self.seed
        return _native.choose(self.strategy, game, seed, move_time)


def agent(strategy: str = "perfect", *, seed: int | None = None, move_time: float = 1.0) -> Agent:
    """An agent for kaggle-environments, which also takes a `Board`.

    `strategy` is "perfect", "level:1" to "level:10", "minimax:DEPTH", "parity", "careful",
    "win-block" or "random". With a `seed` it always makes the same move in a position; without, it
    draws on the module `random`. On boards other than the standard one, "perfect" thinks for
    `move_time` seconds, or half of Kaggle's `actTimeout` if that is less.

    Raises ValueError if there is no such strategy, or no time.
    """
    if not move_time > 0:
        raise ValueError(f"move_time is a number of seconds above 0, not {move_time}")
    if seed is not None:
        seed = _checks.integer("seed", seed, most=_checks.MAX_SEED)
    return Agent(_native.strategy_name(strategy), seed, move_time)


class AgentPlayer:
    """A Kaggle agent as the native module calls it: it returns a column, or why it forfeits.

    The agent's first exception is shown as a warning. An agent that was loaded from a file runs
    with its own `modules`.
    """

    def __init__(
        self, name: str, function: Callable[..., Any], modules: AgentModules | None = None
    ) -> None:
        self.name = name
        self.caller = _kaggle.AgentCaller(function)
        self.modules = modules
        self.has_warned = False

    def __call__(self, position: str, seed: int, seconds: float, reserve: float) -> int | str:
        try:
            with self.modules.importable() if self.modules else contextlib.nullcontext():
                return self.caller(position, seed, seconds, reserve)
        except _kaggle.FaultError as fault:
            return str(fault)
        except Exception as error:
            if not self.has_warned:
                self.has_warned = True
                warnings.warn(f"{self.name} failed:\n{traceback.format_exc()}", stacklevel=1)
            return _kaggle.fault_of_exception(error)


def native_player(name: str, strategy: Strategy) -> NativePlayer:
    """`strategy` as the native module takes it. Messages about it use `name`."""
    if not isinstance(strategy, str):
        if not callable(strategy):
            raise TypeError(f"a strategy is a name or a Kaggle agent, not {strategy!r:.80}")
        return AgentPlayer(name, strategy)
    if strategy.startswith("engine:"):
        raise ValueError(f"{strategy!r}: only the pegdrop command runs engines")
    if strategy.startswith("kaggle:"):
        return _load_player(name, strategy.removeprefix("kaggle:"))
    return _native.strategy_name(strategy)


def _load_player(name: str, path: str) -> AgentPlayer:
    modules = AgentModules(path)
    try:
        with modules.importable():
            function = _kaggle.load_agent(path)
    except _kaggle.FaultError as fault:
        raise ValueError(f"{name}: {fault}") from None
    return AgentPlayer(name, function, modules)


def default_name(strategy: Strategy) -> str:
    """What `strategy` is called if the user gives it no name."""
    if isinstance(strategy, str):
        return strategy
    if isinstance(strategy, Agent):
        return strategy.strategy
    return getattr(strategy, "__name__", "agent")


def thread_count_for(players: list[NativePlayer], threads: int | None) -> int | None:
    """Checks the argument `threads`. It is 1 if an agent plays, as agents may keep state."""
    threads = _checks.thread_count(threads)
    has_agent = any(callable(player) for player in players)
    return 1 if has_agent else threads


@contextlib.contextmanager
def random_state_preserved() -> Iterator[None]:
    """Restores the state of `random` and of numpy afterwards. Each agent's move seeds them."""
    python_state = random.getstate()
    numpy_state = np.random.get_state()
    try:
        yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)
