"""From the shapes in which Python holds a position to a native game."""

import json
import warnings
from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .. import _checks
from .._native import Game

Size: TypeAlias = tuple[int, int]

STANDARD = (7, 6, 4)
SMALLEST_BOARD = 16


def shape(size: Size | None, connect: int | None) -> tuple[int, int, int]:
    """Columns, rows and the length of a line, each the standard one unless given."""
    columns, rows = STANDARD[:2] if size is None else _checks.two("size", size, "(7, 6)")
    return columns, rows, STANDARD[2] if connect is None else _checks.whole("connect", connect)


def read(position: Any, size: Size | None, connect: int | None, zero_based: bool = False) -> Game:
    if isinstance(position, str):
        fixed = size is not None, connect is not None
        game, notes = Game.read(position, shape(size, connect), *fixed, zero_based)
        for note in notes:
            warnings.warn(note, stacklevel=3)
        return game
    if isinstance(position, Mapping):
        if "action_mask" in position and "observation" in position:
            is_mover = bool(np.any(position["action_mask"]))
            return read(_merged(integers(position["observation"]), is_mover), size, connect)
        text = json.dumps(dict(position), default=lambda value: np.asarray(value).tolist())
        return read(text, size, connect, zero_based)

    array = integers(position)
    if array.ndim == 1:
        return _from_row(array, size, connect)
    if array.ndim == 3 and array.shape[2] == 2:
        array = _merged(array, is_mover=True)
    if array.ndim != 2:
        raise ValueError(f"a board is an array of rows and columns, not of shape {array.shape}")
    check_size(array, size)
    return Game.from_cells(array, shape(size, connect)[2])


def integers(values: Any) -> NDArray[np.int8]:
    """`values` as int8, unless that would change any."""
    array = np.asarray(values)
    if array.ndim == 0 or array.dtype.kind not in "biuf":
        raise TypeError(
            f"a position is a Board, a text, a list of columns, an array or an observation, "
            f"not {values!r:.80}"
        )
    with np.errstate(invalid="ignore"):
        narrowed = array.astype(np.int8)
    changed = array[narrowed != array]
    if changed.size > 0:
        raise ValueError(f"{changed[0]} is neither a cell nor a column")
    return narrowed


def check_size(cells: NDArray[np.int8], size: Size | None) -> None:
    rows, columns = cells.shape[-2:]
    if size is not None and shape(size, None)[:2] != (columns, rows):
        raise ValueError(f"the array has {columns} columns and {rows} rows, but size is {size}")


def _from_row(row: NDArray[np.int8], size: Size | None, connect: int | None) -> Game:
    """Cells or moves. No game fills a board from three columns, so they cannot be confused."""
    columns, rows, _ = shape(size, connect)
    may_be_cells = len(row) >= SMALLEST_BOARD and row.max() <= 2
    if may_be_cells and len(row) == columns * rows:
        return read(row.reshape(rows, columns), size, connect)
    empty = read("", size, connect)
    try:
        return empty.play(row.tolist())
    except ValueError as error:
        advice = f"; if these are {len(row)} cells and no moves, give size" if may_be_cells else ""
        raise ValueError(f"in the list of moves, {error}{advice}") from None


def _merged(planes: NDArray[np.int8], is_mover: bool) -> NDArray[np.int8]:
    """The cells of PettingZoo's two planes, which have the observer's discs and the other's."""
    if planes.ndim != 3 or planes.shape[2] != 2 or planes.min() < 0 or planes.sum(2).max() > 1:
        raise ValueError("an observation has two planes of 0 and 1, and no cell set in both")
    own, other = planes[..., 0], planes[..., 1]
    lead = own.sum() - other.sum()
    is_first = lead > 0 or (lead == 0 and is_mover)
    return (own + 2 * other if is_first else 2 * own + other).astype(np.int8)
