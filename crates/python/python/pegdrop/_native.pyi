# The types of the native module, whose source and documentation are in `src`.

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeAlias, TypedDict, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

__all__ = [
    "FULL",
    "VERSION",
    "Batch",
    "Game",
    "Rules",
    "analyze",
    "arena",
    "choose",
    "entrant_names",
    "grade",
    "label",
    "rate",
    "review",
    "sample",
    "score",
    "solve",
    "strategy_name",
]

# The columns, the rows, and the length of a winning line.
_Shape: TypeAlias = tuple[int, int, int]
# The name of one of our strategies, or Python code.
_Player: TypeAlias = str | _FunctionPlayer
# A function that takes the count of the work done.
_Progress: TypeAlias = Callable[[int], object] | None
# Guesses, each with its exact and non-exact pegs.
_Clues: TypeAlias = list[tuple[str, tuple[int, int]]]

# Each method may return why the player forfeits. `time` is the seconds for the move and those in
# reserve, if any are given.
class _FunctionPlayer(Protocol):
    def start_game(self, seed: int) -> str | None: ...
    def move(self, game: Game, seed: int, time: tuple[float, float] | None) -> int | str: ...

class _SampleRequest(TypedDict):
    count: int
    shape: _Shape
    discs: tuple[int, int] | None
    seed: int

FULL: int
VERSION: str

@final
class Game:
    @staticmethod
    def read(
        text: str, shape: _Shape, fixes_size: bool, fixes_connect: bool, zero_based: bool
    ) -> tuple[Game, list[str]]: ...
    @staticmethod
    def from_cells(cells: NDArray[np.int8], connect: int) -> Game: ...
    def play(self, columns: list[int]) -> Game: ...
    def mirrored(self) -> Game: ...
    def legal_moves(self) -> list[int]: ...
    def threats(self) -> list[tuple[int, int, int, bool]]: ...
    def moves(self) -> list[int]: ...
    def cells(self) -> NDArray[np.int8]: ...
    def shape(self) -> _Shape: ...
    def mover(self) -> int: ...
    def winner(self) -> int | None: ...
    def bitboards(self) -> tuple[int, int]: ...
    def text(self) -> str: ...
    def fen(self) -> str: ...
    def grid(self) -> str: ...

def solve(game: Game, weak: bool, time_limit: float | None, progress: _Progress) -> int: ...
def analyze(
    game: Game, weak: bool, time_limit: float | None, progress: _Progress
) -> list[int | None]: ...
def label(
    batch: tuple[NDArray[np.int8], int] | list[Game],
    each_column: bool,
    weak: bool,
    threads: int | None,
    progress: _Progress,
) -> NDArray[np.int8]: ...
def sample(request: _SampleRequest, progress: _Progress) -> NDArray[np.int8]: ...
def review(game: Game, move_time: float, progress: _Progress) -> dict[str, Any]: ...
def strategy_name(name: str) -> str: ...
def choose(name: str, game: Game, seed: int, move_time: float) -> int: ...
def entrant_names(requested: list[str], are_chosen: bool) -> list[str]: ...
def arena(
    names: list[str], players: Sequence[_Player], arguments: dict[str, Any], progress: _Progress
) -> dict[str, Any]: ...
def grade(
    player: _Player,
    positions: _SampleRequest | list[Game],
    seed: int,
    move_time: float | None,
    threads: int | None,
    progress: _Progress,
) -> dict[str, Any]: ...
def rate(
    player: _Player,
    games: int | None,
    seed: int,
    move_time: float | None,
    threads: int | None,
    progress: _Progress,
) -> dict[str, Any]: ...

@final
class Batch:
    def __new__(cls, shape: _Shape, count: int) -> Self: ...
    def step(self, columns: NDArray[np.int64]) -> tuple[NDArray[np.float32], NDArray[np.bool_]]: ...
    def planes(self) -> NDArray[np.int8]: ...
    def marks(self) -> NDArray[np.int8]: ...
    def legal(self) -> NDArray[np.bool_]: ...

@final
class Rules:
    def __new__(
        cls,
        *,
        preset: str | None = None,
        pegs: int | None = None,
        colors: int | None = None,
        symbols: str | None = None,
        guesses: int | None = None,
        repeats: bool | None = None,
        hard: bool | None = None,
    ) -> Self: ...
    def code_count(self) -> int: ...
    def codes(self, clues: _Clues) -> list[str]: ...
    def hint(self, clues: _Clues, progress: _Progress) -> dict[str, Any]: ...
    def review(
        self, secret: str, guesses: list[str], progress: _Progress
    ) -> list[dict[str, Any]]: ...
    def explain(
        self, clues: _Clues, guesses: list[str], strategy: str | None, progress: _Progress
    ) -> dict[str, Any]: ...
    def evaluate(
        self,
        strategy: str | Callable[[_Clues], str],
        opening: str | None,
        threads: int | None,
        progress: _Progress,
    ) -> dict[str, Any]: ...

def score(code: str, guess: str, rules: Rules | None) -> tuple[int, int]: ...
