"""Turning many positions into one array of cells, where they come as arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _encodings, _reading
from ._board import Board
from ._reading import Shape

MAX_ROWS = 10


def is_array(positions: Any) -> bool:
    """Whether `positions` is an array of boards. A single board that is nested lists counts too.

    Its rows would otherwise pass for lists of moves, where the same array is refused.
    """
    if isinstance(positions, Board):
        return False
    if hasattr(positions, "__array__"):
        array = np.asarray(positions)
        return array.ndim in (2, 3) or (array.ndim == 4 and _encodings.is_planes(array.shape))
    return _is_one_board(positions)


def _is_one_board(positions: Any) -> bool:
    has_few_rows = isinstance(positions, (list, tuple)) and 0 < len(positions) <= MAX_ROWS
    if not has_few_rows or not all(isinstance(row, (list, tuple)) for row in positions):
        return False
    try:
        Board(positions)
    except (TypeError, ValueError):
        return False
    return np.ndim(positions) == 2


def stacked_cells(positions: Any, shape: Shape) -> NDArray[np.int8]:
    """The array `positions` as cells of 0, 1 and 2, with the axes (n, rows, columns).

    If it has two axes, each of its rows is a flat board of `shape`.
    """
    cells = _reading.as_int8(positions)
    if cells.ndim == 4:
        return _encodings.cells_of_planes(cells)
    if cells.ndim == 2 and cells.shape[1] != shape.columns * shape.rows:
        raise ValueError(
            f"an array of shape {cells.shape} is not (n, rows, columns), nor (n, cells) for "
            f"the size ({shape.columns}, {shape.rows}); for one board, give array[None]"
        )
    if cells.ndim == 2:
        cells = cells.reshape(-1, shape.rows, shape.columns)
    return _encodings.cells_of_signs(cells)
