"""Finding out whether a submission would play on Kaggle."""

import os
import tempfile
from dataclasses import dataclass

from .._kaggle.check import find_problems


@dataclass(frozen=True, repr=False)
class Check:
    """The result of `check`. Each of the `problems` says what would fail, and gives the remedy."""

    problems: list[str]

    @property
    def ok(self) -> bool:
        """Whether the agent would play."""
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        if self.ok:
            return "It would play on Kaggle."
        return "\n- ".join(["It would fail on Kaggle:", *self.problems])


def check(path: str | os.PathLike[str]) -> Check:
    """Runs the agent in a Python file or a `submission.tar.gz` as Kaggle would, for some games.

    It runs in a process of its own. Raises OSError if the file cannot be read.
    """
    path = os.fspath(path).removeprefix("kaggle:")
    with open(path, "rb"), tempfile.TemporaryDirectory(prefix="pegdrop-") as scratch_folder:
        return Check(find_problems(path, scratch_folder))
