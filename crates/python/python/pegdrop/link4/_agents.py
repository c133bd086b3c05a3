"""Our strategies, and functions of a `Board`, as Kaggle agents.

An agent is a function from an observation, and perhaps a configuration, to a column.
"""

import operator
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, SupportsIndex, overload

from .. import _checks, _native
from . import _reading
from ._board import Board, Position, board_of, game_of


def _game_to_play(observation: Position, configuration: Mapping[str, Any] | None) -> _native.Game:
    if configuration is not None and isinstance(observation, Mapping):
        size = (configuration["columns"], configuration["rows"])
        return _reading.read(observation["board"], size, configuration["inarow"])
    return game_of(observation, None, None)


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
        game = _game_to_play(observation, configuration)
        move_time = self.move_time
        if configuration and configuration.get("actTimeout"):
            # Using only half of Kaggle's limit leaves room for a busy machine.
            move_time = min(move_time, configuration["actTimeout"] / 2)

        seed = random.getrandbits(64) if self.seed is None else self.seed
        return _native.choose(self.strategy, game, seed, move_time)


@dataclass(frozen=True)
class BoardAgent:
    """A function of a `Board` as a function from an observation to a column. See `agent`."""

    function: Callable[[Board], SupportsIndex]

    def __call__(
        self, observation: Position, configuration: Mapping[str, Any] | None = None
    ) -> int:
        """The function's move in `observation`, which may be any position."""
        return operator.index(self.function(board_of(_game_to_play(observation, configuration))))


@overload
def agent(strategy: str = ..., *, seed: int | None = ..., move_time: float = ...) -> Agent: ...
@overload
def agent(strategy: Callable[[Board], SupportsIndex]) -> BoardAgent: ...
def agent(
    strategy: str | Callable[[Board], SupportsIndex] = "perfect",
    *,
    seed: int | None = None,
    move_time: float = 1.0,
) -> Agent | BoardAgent:
    """An entrant for `arena`, and an agent for kaggle-environments, which also takes a `Board`.

    `strategy` is a function from a `Board` to a column, or one of ours: "perfect", "level:1" to
    "level:10", "minimax:DEPTH", "mcts:PLAYOUTS", "parity", "careful", "win-block" or "random".

    With a `seed`, one of ours always makes the same move in a position; without, it draws on the
    module `random`. On boards other than the standard one, "perfect" thinks for `move_time`
    seconds, or half of Kaggle's `actTimeout` if that is less.

    Raises ValueError if there is no such strategy, or no time.
    """
    if callable(strategy):
        return BoardAgent(strategy)
    if not move_time > 0:
        raise ValueError(f"move_time is a number of seconds above 0, not {move_time}")
    if seed is not None:
        seed = _checks.integer("seed", seed, most=_checks.MAX_SEED)
    return Agent(_native.strategy_name(strategy), seed, move_time)
