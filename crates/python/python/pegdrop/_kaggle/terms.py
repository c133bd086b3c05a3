"""What Kaggle tells an agent, and how much time it gives."""

from __future__ import annotations

from typing import Any, NamedTuple

# On Kaggle, a move may take this many seconds. Any more are taken from a bank for the whole game.
MOVE_SECONDS = 2
BANK_SECONDS = 60
# Kaggle's limits on a whole game, which no game of ConnectX reaches.
EPISODE_STEPS = 1000
RUN_SECONDS = 1200


class Position(NamedTuple):
    """A position with the names of ConnectX. `board` has the top row first."""

    board: list[int]
    mark: int
    columns: int
    rows: int
    inarow: int


class Time(NamedTuple):
    """The seconds for a move, and those that the agent may take beyond that."""

    seconds: float
    reserve: float


class Struct(dict):  # type: ignore[type-arg]
    """A dictionary whose keys are its attributes too, as in what Kaggle passes to an agent."""

    def __init__(self, *items: Any, **entries: Any) -> None:
        super().__init__(*items, **entries)
        self.__dict__ = self

    def __reduce__(self) -> tuple[Any, ...]:
        # A copy or an unpickled one must go through `__init__`, which ties keys to attributes.
        return Struct, (dict(self),)


def arguments(position: Position, time: Time, path: str | None) -> list[Struct]:
    """The observation and the configuration. Only an agent that is a file has a `path`."""
    observation = Struct(
        remainingOverageTime=_as_int_if_whole(time.reserve),
        step=len(position.board) - position.board.count(0),
        board=list(position.board),
        mark=position.mark,
    )
    configuration = Struct(
        episodeSteps=EPISODE_STEPS,
        actTimeout=_as_int_if_whole(time.seconds),
        runTimeout=RUN_SECONDS,
        columns=position.columns,
        rows=position.rows,
        inarow=position.inarow,
        agentTimeout=BANK_SECONDS,
        # Kaggle has an integer here, but 0 would leave an agent no time to find any move.
        timeout=int(time.seconds) or time.seconds,
    )
    if path is not None:
        configuration["__raw_path__"] = path
    return [observation, configuration]


def _as_int_if_whole(number: float) -> float:
    return int(number) if number == int(number) else number
