"""The solver's exact scores for one position or many, and random positions to score."""

from collections.abc import Iterable
from typing import Final

import numpy as np
from numpy.typing import NDArray

from .. import _checks, _native
from .._progress import Progress, reporting
from . import _batches, _reading
from ._board import Position, game_of, games_of
from ._reading import Shape, Size

FULL: Final[int] = _native.FULL
"""The label of a full column, -128. It is under every score, so `argmax` never picks it."""

# What the progress of a search counts.
SEARCH_UNIT = "positions searched"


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
    with reporting(progress, None, SEARCH_UNIT) as callback:
        return _native.solve(game, weak, time_limit, callback)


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
    with reporting(progress, None, SEARCH_UNIT) as callback:
        return _native.analyze(game, weak, time_limit, callback)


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
    return _label(positions, size, connect, weak, threads, progress, each_column=False)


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

    A full column has `FULL`. `positions` is an array of shape (n, rows, columns), (n, cells) or
    (n, planes, rows, columns), or any positions with the same rules. The work runs on all cores,
    unless `threads` is given.

    Raises ValueError, with the index and before any search, if one is illegal or finished.
    """
    return _label(positions, size, connect, weak, threads, progress, each_column=True)


def _label(
    positions: Iterable[Position],
    size: Size | None,
    connect: int | None,
    weak: bool,
    threads: int | None,
    progress: Progress,
    *,
    each_column: bool,
) -> NDArray[np.int8]:
    """One score for each position, or with `each_column` a row of scores for each."""
    shape = _reading.shape_of(size, connect)
    columns = shape.columns

    batch: tuple[NDArray[np.int8], int] | list[_native.Game]
    if _batches.is_array(positions):
        # An array goes to the native module whole, which is much faster than board by board.
        cells = _batches.stacked_cells(positions, shape)
        _reading.check_size(cells, size)
        batch = (cells, shape.connect)
        count, _, columns = cells.shape
    else:
        batch = _games_with_same_rules(positions, size, connect)
        count = len(batch)
        if batch:
            columns, _, _ = batch[0].shape()

    threads = _checks.thread_count(threads)
    with reporting(progress, count, "positions") as callback:
        labels = _native.label(batch, each_column, weak, threads, callback)
    return labels.reshape(count, columns) if each_column else labels


def _games_with_same_rules(
    positions: Iterable[Position], size: Size | None, connect: int | None
) -> list[_native.Game]:
    games = games_of("positions", positions, size, connect)
    for index, game in enumerate(games):
        if game.shape() != games[0].shape():
            raise ValueError(f"positions[{index}] has other rules than positions[0]")
    return games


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
    shape = _reading.shape_of(size, connect)
    count = _checks.integer("count", count)
    request = sample_request(count, shape, discs, _checks.seed_or_random(seed))
    with reporting(progress, count, "positions") as callback:
        cells = _native.sample(request, callback)
    return cells.reshape(count, shape.rows, shape.columns)


def sample_request(
    count: int, shape: Shape, discs: tuple[int, int] | int | None, seed: int
) -> "_native._SampleRequest":
    """The arguments of a sample as the native module takes them. This checks `discs`."""
    disc_range = None
    if discs is not None:
        ends = (discs, discs) if np.isscalar(discs) else discs
        disc_range = _checks.integer_pair("discs", ends, "(8, 20)")
    return {"count": count, "shape": shape, "discs": disc_range, "seed": seed}
