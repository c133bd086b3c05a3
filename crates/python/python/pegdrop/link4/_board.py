"""`Board`, an immutable Link 4 position, and getting the native game out of any position."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Protocol, TypeAlias, Union

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from .. import _checks
from .._native import Game
from . import _reading
from ._drawing import svg
from ._reading import Size
from ._threat import Threat


class HasBoard(Protocol):
    """A game of a match, or a mistake of a grade."""

    @property
    def board(self) -> Board: ...


Position: TypeAlias = Union["Board", HasBoard, str, Mapping[str, Any], ArrayLike]
"""A `Board`, or anything that makes one."""


class Board:
    """An immutable position. Boards are equal if their rules and discs are, whatever their moves.

    `position` is text in any form that pegdrop reads (moves from 1, a FEN, a grid, ...), a list of
    columns from 0, an array of cells or planes, an observation of Kaggle or PettingZoo, or a state
    of OpenSpiel. A text with two readings gives a warning. With `zero_based`, a text's digits count
    from 0.

    `size` is (columns, rows), and `connect` the length of a winning line. Unless they are given or
    the position tells them, they are (7, 6) and 4.

    Raises ValueError if the position is illegal, or contradicts `size` or `connect`.
    """

    __slots__ = ("_game",)
    _game: Game

    def __init__(
        self,
        position: Position = "",
        size: Size | None = None,
        connect: int | None = None,
        *,
        zero_based: bool = False,
    ) -> None:
        position = _unwrapped(position)
        if not isinstance(position, Board):
            self._game = _reading.read(position, size, connect, zero_based)
            return

        wanted_shape = _reading.shape_of(size or position.size, connect or position.connect)
        if position._game.shape() != wanted_shape:
            raise ValueError(f"{position!r} does not have the size and connect that are given")
        self._game = position._game

    def play(self, column: int) -> Board:
        """The board after a disc in `column`. Raises ValueError if that move is illegal."""
        return board_of(self._game.play([_checks.integer("column", column)]))

    def mirrored(self) -> Board:
        """The board with left and right swapped."""
        return board_of(self._game.mirrored())

    def legal_moves(self) -> list[int]:
        """The columns that can be played; none once the game is over."""
        return self._game.legal_moves()

    def threats(self) -> list[Threat]:
        """Both players' threats, column by column from the bottom; none once the game is over."""
        return [Threat(*fields) for fields in self._game.threats()]

    def to_numpy(self) -> NDArray[np.int8]:
        """A new array of shape (rows, columns)."""
        return self._game.cells()

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.asarray(self.to_numpy(), dtype)

    def to_fen(self) -> str:
        """The position as one line of text, which the `pegdrop` command reads too."""
        return self._game.fen()

    @property
    def moves(self) -> list[int]:
        """The columns played, from the empty board or from the cells that it was made of."""
        return self._game.moves()

    @property
    def mover(self) -> int:
        """The player to move, 1 or 2."""
        return self._game.mover()

    @property
    def winner(self) -> int | None:
        """1 or 2, or None if the game goes on or is drawn."""
        return self._game.winner()

    @property
    def is_over(self) -> bool:
        """Whether the game is won or drawn."""
        return not self._game.legal_moves()

    @property
    def size(self) -> Size:
        """The columns and the rows."""
        columns, rows, _ = self._game.shape()
        return columns, rows

    @property
    def connect(self) -> int:
        """The length of a winning line."""
        _, _, connect = self._game.shape()
        return connect

    def _key(self) -> tuple[object, ...]:
        """What equal boards have in common: their rules and their discs."""
        return self._game.shape(), self._game.bitboards()

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[Any, ...]:
        return Board, (self._game.text(), self.size, self.connect)

    def __repr__(self) -> str:
        is_standard = self._game.shape() == _reading.STANDARD_SHAPE
        rules = "" if is_standard else f", size={self.size}, connect={self.connect}"
        return f"Board({self._game.text()!r}{rules})"

    def __str__(self) -> str:
        return self._game.grid()

    def _repr_svg_(self) -> str:
        """The picture that a Jupyter notebook shows."""
        return svg(self.to_numpy().tolist())


# A pickle names its class by module, and only the public module is sure to stay.
Board.__module__ = "pegdrop.link4"


def _unwrapped(position: Position) -> Position:
    """The board of `position` if that has one, and otherwise `position` itself."""
    board = getattr(position, "board", None)
    return board if isinstance(board, Board) else position


def board_of(game: Game) -> Board:
    """The board of a native game, which needs no reading or checking."""
    board = object.__new__(Board)
    board._game = game
    return board


def game_of(position: Position, size: Size | None, connect: int | None) -> Game:
    """The native game of `position`. Raises as `Board` does."""
    position = _unwrapped(position)
    if not isinstance(position, Board):
        return _reading.read(position, size, connect)
    if size is None and connect is None:
        return position._game
    return Board(position, size, connect)._game


def games_of(
    name: str, positions: Iterable[Position], size: Size | None, connect: int | None
) -> list[Game]:
    """The native games of the argument `name`. An error names the argument and the index."""
    if isinstance(positions, (str, Mapping, Board)):
        raise TypeError(f"{name} is a list of positions; put a single one in [ ]")
    games = []
    for index, position in enumerate(positions):
        try:
            games.append(game_of(position, size, connect))
        except (TypeError, ValueError) as error:
            raise type(error)(f"{name}[{index}]: {error}") from None
    return games
