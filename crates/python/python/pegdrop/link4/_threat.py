"""`Threat`, an empty cell that would complete a line."""

from dataclasses import dataclass
from string import ascii_lowercase


@dataclass(frozen=True)
class Threat:
    """An empty cell where `player`, 1 or 2, would win, whether or not it can be played yet.

    `column` counts from 0, like a move. `row` counts from 1 at the bottom, as players count it. A
    threat is `useless` if a lower one keeps it from ever winning.
    """

    column: int
    row: int
    player: int
    useless: bool

    @property
    def odd(self) -> bool:
        """Whether its row is odd. Those rows tend to fall to the first player."""
        return self.row % 2 == 1

    @property
    def cell(self) -> str:
        """The name of its cell, such as "e3"."""
        return f"{ascii_lowercase[self.column]}{self.row}"
