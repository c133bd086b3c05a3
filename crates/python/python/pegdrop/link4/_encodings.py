"""The arrays in which other tools hold a board, turned into cells of 0, 1 and 2.

Each function works on the last axes, so it takes one board or a stack of them.
"""

import numpy as np
from numpy.typing import NDArray

MIN_SIDE = 4


def is_planes(shape: tuple[int, ...]) -> bool:
    """Whether the last three axes are planes, rows and columns. No board has so few rows."""
    return len(shape) >= 3 and shape[-3] in (2, 3) and min(shape[-2:]) >= MIN_SIDE


def cells_of_planes(planes: NDArray[np.int8]) -> NDArray[np.int8]:
    """The cells of two planes of discs, or of OpenSpiel's three, whose last has the empty cells.

    OpenSpiel has the bottom row first. If the discs are as many, the first plane has started.
    """
    discs_per_cell = planes.sum(axis=-3)
    is_openspiel = planes.shape[-3] == 3
    if (
        (planes < 0).any()
        or (discs_per_cell > 1).any()
        or (is_openspiel and not discs_per_cell.all())
    ):
        raise ValueError(
            "planes are 0 and 1, and no cell is set in two; a third plane has the empty cells"
        )
    if is_openspiel:
        # Others have the same planes the right way up, so the empty cells must show which it is.
        empty_cells = planes[..., 2, :, :].sum(axis=-1)
        is_upside_down = empty_cells[..., 0] <= empty_cells[..., -1]
        planes = np.where(is_upside_down[..., None, None, None], planes[..., ::-1, :], planes)
    return _cells_of_sides(planes[..., 0, :, :], planes[..., 1, :, :])


def cells_of_signs(cells: NDArray[np.int8]) -> NDArray[np.int8]:
    """`cells` with 1 and 2 if they have 1 and -1. With equal numbers of discs, 1 starts."""
    if cells.size == 0 or cells.min() != -1 or cells.max() > 1:
        return cells
    return _cells_of_sides(cells == 1, cells == -1)


def _cells_of_sides(one: NDArray[np.int8], other: NDArray[np.int8]) -> NDArray[np.int8]:
    """The side with more discs has started, or else `one` has."""
    axes = (-2, -1)
    one_has_started = one.sum(axis=axes, keepdims=True) >= other.sum(axis=axes, keepdims=True)
    return np.where(one_has_started, one + 2 * other, 2 * one + other).astype(np.int8)
