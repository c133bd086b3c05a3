"""Self-play: many games in step, and the planes that a network takes."""

from collections.abc import Iterable
from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _checks, _native
from . import _batches, _reading
from ._board import Board, Position, games_of
from ._reading import Size

MAX_GAMES = 1_000_000


class VectorEnv:
    """So many games at once, for self-play. Each step makes a move in all of them.

    `size` and `connect` are as for a `Board`. Each property gives a new array, which later steps do
    not change.
    """

    def __init__(self, count: int, size: Size | None = None, connect: int | None = None) -> None:
        self._count = _checks.integer("count", count, 1, MAX_GAMES)
        self._shape = _reading.shape_of(size, connect)
        self.reset()

    def __len__(self) -> int:
        return self._count

    def reset(self) -> None:
        """Starts every game again."""
        self._batch = _native.Batch(self._shape, self._count)

    @property
    def planes(self) -> NDArray[np.int8]:
        """The mover's discs and then the opponent's, as 0 and 1, in (n, 2, rows, columns)."""
        return self._batch.planes().reshape(-1, 2, self._shape.rows, self._shape.columns)

    @property
    def legal(self) -> NDArray[np.bool_]:
        """Whether each column has room, in (n, columns)."""
        return self._batch.legal().reshape(-1, self._shape.columns)

    @property
    def boards(self) -> NDArray[np.int8]:
        """The cells as `analyze_many` takes them, in (n, rows, columns)."""
        return self._batch.marks().reshape(-1, self._shape.rows, self._shape.columns)

    def step(self, columns: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Drops a disc into each game's column, and returns the arrays `reward` and `done`.

        The reward is for whoever moved: 1 for a win, and otherwise 0. A game that is done has
        already started again.

        Raises TypeError unless `columns` are integers, and ValueError unless there is a legal one
        for each game. No game has then changed.
        """
        array = np.asarray(columns)
        if array.shape != (self._count,):
            raise ValueError(f"columns has the shape {array.shape}, not ({self._count},)")
        if array.dtype.kind not in "iu":
            raise TypeError(f"columns are integers, not {array.dtype}")
        return self._batch.step(np.ascontiguousarray(array, np.int64))


def planes(
    boards: Position | Iterable[Position], size: Size | None = None, connect: int | None = None
) -> NDArray[np.int8]:
    """The encoding of `VectorEnv.planes`, for one position or for many.

    The shape is (2, rows, columns) for a `Board`, a text or an array of rows and columns, and
    (n, 2, rows, columns) for a list of positions or an array that `analyze_many` takes.

    Raises ValueError if a board has other marks than 0, 1 and 2, or the wrong numbers of discs.
    """
    cells = _cells_of(boards, size, connect)
    axes = (-2, -1)
    first, second = cells == 1, cells == 2
    lead = first.sum(axis=axes, keepdims=True) - second.sum(axis=axes, keepdims=True)
    if not np.isin(cells, (0, 1, 2)).all() or not np.isin(lead, (0, 1)).all():
        raise ValueError("a board has 0, 1 and 2, and player 1 has as many discs as 2, or one more")
    sides = [np.where(lead == 0, first, second), np.where(lead == 0, second, first)]
    return np.stack(sides, axis=-3).astype(np.int8)


def _cells_of(boards: Any, size: Size | None, connect: int | None) -> NDArray[np.int8]:
    """The cells of one board, or of many with a further axis in front."""
    shape = _reading.shape_of(size, connect)
    if _batches.is_array(boards):
        array = np.asarray(boards)
        is_flat_stack = array.ndim == 2 and array.shape[1] == shape.columns * shape.rows
        if array.ndim > 2 or is_flat_stack:
            return _batches.stacked_cells(array, shape)
        return Board(array, size, connect).to_numpy()
    # A list of numbers is one position, since those are its moves or its cells.
    if isinstance(boards, (list, tuple)) and not all(isinstance(it, Number) for it in boards):
        return np.stack([game.cells() for game in games_of("boards", boards, size, connect)])
    return Board(boards, size, connect).to_numpy()
