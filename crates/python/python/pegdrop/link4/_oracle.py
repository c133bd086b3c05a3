"""Exact scores, and positions to score."""

from collections.abc import Iterable
from typing import Final

import numpy as np
from numpy.typing import NDArray

from .. import _checks, _native
from .._progress import Progress, watched
from . import _reading
from ._board import Position, game_of, games_of
from ._reading import Size

FULL: Final[int] = _native.FULL
"""The label of a full column, -128. It is under every score, so `argmax` never picks it."""

SEARCHED = "positions searched"


def solve(
    position: Position,
    *,
    size: Size | None = None,
    connect: int | None = None,
    weak: bool = False,
    time_limit: float | None = None,
    progress: Progress = False,
) -> int:
    """The exact score of `position`, or with `weak` only its sign, which is faster.

    An early position on a large board can take hours. Raises TimeoutError after `time_limit`
    seconds, and ValueError if the position is illegal or finished.
    """
    game = game_of(position, size, connect)
    return watched(progress, None, SEARCHED, lambda to: _native.solve(game, weak, time_limit, to))


def analyze(
    position: Position,
    *,
    size: Size | None = None,
    connect: int | None = None,
    weak: bool = False,
    time_limit: float | None = None,
    progress: Progress = False,
) -> list[int | None]:
    """The mover's score in each column, with None for a full one. All else is as in `solve`."""
    game = game_of(position, size, connect)
    return watched(progress, None, SEARCHED, lambda to: _native.analyze(game, weak, time_limit, to))


def solve_many(
    positions: Iterable[Position],
    *,
    size: Size | None = None,
    connect: int | None = None,
    weak: bool = False,
    threads: int | None = None,
    progress: Progress = False,
) -> NDArray[np.int8]:
    """The score of each position, in an array of shape (n,). All else is as in `analyze_many`."""
    return _label(positions, size, connect, False, weak, threads, progress).reshape(-1)


def analyze_many(
    positions: Iterable[Position],
    *,
    size: Size | None = None,
    connect: int | None = None,
    weak: bool = False,
    threads: int | None = None,
    progress: Progress = False,
) -> NDArray[np.int8]:
    """The score of each column of each position, in an array of shape (n, columns).

    A full column has `FULL`. `positions` is an array of shape (n, rows, columns) or (n, cells), or
    any positions with the same rules. The work runs on all cores, unless `threads` is given.

    Raises ValueError, with the index and before any search, if one is illegal or finished.
    """
    return _label(positions, size, connect, True, weak, threads, progress)


def _label(
    positions: Iterable[Position],
    size: Size | None,
    connect: int | None,
    each_column: bool,
    weak: bool,
    threads: int | None,
    progress: Progress,
) -> NDArray[np.int8]:
    batch: tuple[NDArray[np.int8], int] | list[_native.Game]
    columns, rows, line = _reading.shape(size, connect)
    if hasattr(positions, "__array__") and np.ndim(np.asarray(positions)) in (2, 3):
        cells = _reading.integers(positions)
        if cells.ndim == 2 and cells.shape[1] != columns * rows:
            raise ValueError(
                f"an array of shape {cells.shape} is not (n, rows, columns), nor (n, cells) for "
                f"the size {columns, rows}; for one board, give array[None]"
            )
        cells = cells if cells.ndim == 3 else cells.reshape(-1, rows, columns)
        _reading.check_size(cells, size)
        batch, count, columns = (cells, line), len(cells), cells.shape[2]
    else:
        batch = games_of("positions", positions, size, connect)
        for index, game in enumerate(batch):
            if game.shape() != batch[0].shape():
                raise ValueError(f"positions[{index}] has other rules than positions[0]")
        count, columns = len(batch), batch[0].shape()[0] if batch else columns
    limit = _checks.threads(threads)
    labels = watched(
        progress, count, "positions", lambda to: _native.label(batch, each_column, weak, limit, to)
    )
    return labels.reshape(count, columns if each_column else 1)


def sample(
    count: int,
    *,
    discs: tuple[int, int] | int | None = None,
    seed: int | None = None,
    size: Size | None = None,
    connect: int | None = None,
    progress: Progress = False,
) -> NDArray[np.int8]:
    """Random unfinished positions, in an array of shape (count, rows, columns).

    No two are equal or mirror images. `discs` is the least and the most that each has, or one
    number; on 7x6 it is (4, 36) unless given. A `seed` gives the positions that `pegdrop link4
    sample` prints for it.

    Raises ValueError if `count` is over a million, or there are too few such positions.
    """
    shape, count = _reading.shape(size, connect), _checks.whole("count", count)
    draw = count, shape, disc_range(discs), _checks.seed(seed)
    cells = watched(progress, count, "positions", lambda to: _native.sample(draw, to))
    return cells.reshape(count, shape[1], shape[0])


def disc_range(discs: tuple[int, int] | int | None) -> tuple[int, int] | None:
    if discs is None:
        return None
    return _checks.two("discs", (discs, discs) if np.isscalar(discs) else discs, "(8, 20)")
