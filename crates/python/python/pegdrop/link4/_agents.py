"""Our strategies as Kaggle agents, and Kaggle agents as players for us."""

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
from ._board import Position, game_of
from ._neighbours import Neighbours

Strategy: TypeAlias = str | Callable[..., Any]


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
            size = configuration["columns"], configuration["rows"]
            game = _reading.read(observation["board"], size, configuration["inarow"])
        else:
            game = game_of(observation, None, None)
        # Half leaves room for a busy machine.
        allowed = (configuration or {}).get("actTimeout") or float("inf")
        seed = random.getrandbits(64) if self.seed is None else self.seed
        return _native.choose(self.strategy, game, seed, min(self.move_time, allowed / 2))


def agent(strategy: str = "perfect", *, seed: int | None = None, move_time: float = 1.0) -> Agent:
    """An agent for kaggle-environments, which also takes a `Board`.

    `strategy` is "perfect", "level:1" to "level:10", "minimax:DEPTH", "careful", "win-block" or
    "random". With a `seed` it always makes the same move in a position; without, it draws on the
    module `random`. On boards other than the standard one, "perfect" thinks for `move_time`
    seconds, or half of Kaggle's `actTimeout` if that is less.

    Raises ValueError if there is no such strategy, or no time.
    """
    if not move_time > 0:
        raise ValueError(f"move_time is a number of seconds above 0, not {move_time}")
    fixed = None if seed is None else _checks.seed(seed)
    return Agent(_native.strategy_name(strategy), fixed, move_time)


def player(name: str, strategy: Strategy) -> str | Callable[[str, int, float, float], int | str]:
    """`strategy` as the native half takes it. An agent's first exception is shown as a warning."""
    setting: Callable[[], contextlib.AbstractContextManager[None]] = contextlib.nullcontext
    if isinstance(strategy, str):
        if strategy.startswith("engine:"):
            raise ValueError(f"{strategy!r}: only the pegdrop command runs engines")
        if not strategy.startswith("kaggle:"):
            return _native.strategy_name(strategy)
        path = strategy.removeprefix("kaggle:")
        setting = Neighbours(path).importable
        try:
            with setting():
                strategy = _kaggle.load(path)
        except _kaggle.FaultError as fault:
            raise ValueError(f"{name}: {fault}") from None
    if not callable(strategy):
        raise TypeError(f"a strategy is a name or a Kaggle agent, not {strategy!r:.80}")
    caller = _kaggle.Caller(strategy)
    has_warned = False

    def answer(position: str, seed: int, seconds: float, reserve: float) -> int | str:
        nonlocal has_warned
        try:
            with setting():
                return caller(position, seed, seconds, reserve)
        except _kaggle.FaultError as fault:
            return str(fault)
        except Exception as error:
            if not has_warned:
                has_warned = True
                warnings.warn(f"{name} failed:\n{traceback.format_exc()}", stacklevel=1)
            return _kaggle.raised(error)

    return answer


def name_of(strategy: Strategy) -> str:
    if isinstance(strategy, Agent):
        return strategy.strategy
    return strategy if isinstance(strategy, str) else getattr(strategy, "__name__", "agent")


def threads_for(players: list[Any], threads: int | None) -> int | None:
    """An agent may remember its game, so it must play one at a time."""
    checked = _checks.threads(threads)
    return 1 if any(map(callable, players)) else checked


@contextlib.contextmanager
def randomness_kept() -> Iterator[None]:
    """Agents are seeded for each move, which must not outlast the call."""
    plain, numpys = random.getstate(), np.random.get_state()
    try:
        yield
    finally:
        random.setstate(plain)
        np.random.set_state(numpys)
