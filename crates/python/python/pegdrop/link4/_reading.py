"""Turning each form in which Python may hold a position into a native game."""

import json
import warnings
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .. import _checks
from .._native import Game
from . import _encodings

Size: TypeAlias = tuple[int, int]
"""The columns and the rows of a board."""


class Shape(NamedTuple):
    """The rules of a board. `connect` is the length of a winning line."""

    columns: int
    rows: int
    connect: int


STANDARD_SHAPE = Shape(columns=7, rows=6, connect=4)
CELLS_OF_SMALLEST_BOARD = 16


def shape_of(size: Size | None, connect: int | None) -> Shape:
    """The shape that these arguments give. A part that is None is that of the standard board."""
    shape = STANDARD_SHAPE
    if size is not None:
        columns, rows = _checks.integer_pair("size", size, "(7, 6)")
        shape = shape._replace(columns=columns, rows=rows)
    if connect is not None:
        shape = shape._replace(connect=_checks.integer("connect", connect))
    return shape


def read(position: Any, size: Size | None, connect: int | None, zero_based: bool = False) -> Game:
    """The game in `position`, which has any of the forms that `Board` takes, except a `Board`."""
    if isinstance(position, str):
        return _from_text(position, size, connect, zero_based)
    if hasattr(position, "get_game") and hasattr(position, "history"):
        return _from_openspiel(position, size, connect)
    if not isinstance(position, Mapping):
        return _from_array(as_int8(position), size, connect)

    if "action_mask" in position and "observation" in position:
        # PettingZoo shows legal actions only to the player who is to move.
        observer_is_mover = bool(np.any(position["action_mask"]))
        cells = _merge_planes(as_int8(position["observation"]), observer_is_mover)
        return _from_array(cells, size, connect)

    # Any other mapping is a Kaggle observation, which the native parser reads as JSON.
    text = json.dumps(dict(position), default=lambda value: np.asarray(value).tolist())
    return _from_text(text, size, connect, zero_based)


def as_int8(values: Any) -> NDArray[np.int8]:
    """`values` as an array of int8. Raises unless they are numbers that it holds exactly."""
    array = np.asarray(values)
    # These kinds are booleans, signed and unsigned integers, and floats.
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
    """Raises ValueError if `size` is given, and is not that of the last two axes of `cells`."""
    if size is None:
        return
    rows, columns = cells.shape[-2:]
    wanted = shape_of(size, None)
    if wanted.columns != columns or wanted.rows != rows:
        raise ValueError(f"the array has {columns} columns and {rows} rows, but size is {size}")


def _from_text(text: str, size: Size | None, connect: int | None, zero_based: bool) -> Game:
    game, notes = Game.read(
        text,
        shape_of(size, connect),
        fixes_size=size is not None,
        fixes_connect=connect is not None,
        zero_based=zero_based,
    )
    for note in notes:
        # The stack level points the warning at the user's line that called `Board`.
        warnings.warn(note, stacklevel=4)
    return game


def _from_openspiel(state: Any, size: Size | None, connect: int | None) -> Game:
    game = state.get_game()
    if game.get_type().short_name != "connect_four":
        raise ValueError(f"the state is one of {game}, not of connect_four")
    names = ("columns", "rows", "x_in_row")
    shape = Shape(*map(game.get_parameters().get, names, STANDARD_SHAPE))
    own_size = (shape.columns, shape.rows)
    if shape_of(size or own_size, connect or shape.connect) != shape:
        raise ValueError(f"{game} does not have the size and connect that are given")
    return read("", own_size, shape.connect).play(state.history())


def _from_array(array: NDArray[np.int8], size: Size | None, connect: int | None) -> Game:
    if array.ndim == 1:
        return _from_flat_array(array, size, connect)
    if array.ndim == 3 and array.shape[2] == 2:
        array = _merge_planes(array, observer_is_mover=True)
    elif array.ndim == 3 and _encodings.is_planes(array.shape):
        array = _encodings.cells_of_planes(array)
    if array.ndim != 2:
        raise ValueError(f"a board is an array of rows and columns, not of shape {array.shape}")
    check_size(array, size)
    return Game.from_cells(_encodings.cells_of_signs(array), shape_of(size, connect).connect)


def _from_flat_array(array: NDArray[np.int8], size: Size | None, connect: int | None) -> Game:
    """Reads all the cells or all the planes of a board, or else a list of moves.

    The two cannot be confused: cells are at most 2, and no game fills a board from three columns.
    """
    shape = shape_of(size, connect)
    may_be_cells = len(array) >= CELLS_OF_SMALLEST_BOARD and array.max() <= 2
    plane_count, extra_cells = divmod(len(array), shape.columns * shape.rows)
    if may_be_cells and extra_cells == 0 and plane_count in (1, 3):
        planes = array.reshape(plane_count, shape.rows, shape.columns)
        return _from_array(planes[0] if plane_count == 1 else planes, size, connect)

    empty_game = read("", size, connect)
    try:
        return empty_game.play(array.tolist())
    except ValueError as error:
        message = f"in the list of moves, {error}"
        if may_be_cells:
            message += f"; if these are {len(array)} cells and no moves, give size"
        raise ValueError(message) from None


def _merge_planes(planes: NDArray[np.int8], observer_is_mover: bool) -> NDArray[np.int8]:
    """The cells of PettingZoo's two planes, which have the observer's discs and the other's."""
    if planes.ndim != 3 or planes.shape[2] != 2 or planes.min() < 0 or planes.sum(2).max() > 1:
        raise ValueError("an observation has two planes of 0 and 1, and no cell set in both")

    own = planes[..., 0]
    other = planes[..., 1]
    # The first player has one disc more, or as many and the move.
    extra_discs = own.sum() - other.sum()
    observer_is_first = extra_discs > 0 or (extra_discs == 0 and observer_is_mover)
    cells = own + 2 * other if observer_is_first else 2 * own + other
    return cells.astype(np.int8)
