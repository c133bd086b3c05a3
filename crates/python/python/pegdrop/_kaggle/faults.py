"""What can go wrong with an agent.

A *fault* forfeits a game here as on Kaggle. A *problem* fails only on Kaggle: here the agent is
excused and plays on, and its author is warned.
"""

from __future__ import annotations

from enum import Enum

# A fault quotes at most this many characters of an agent's exception or answer.
MAX_QUOTED_LENGTH = 200
OUT_OF_OVERAGE_TIME = "it used up its overage time"


class FaultError(Exception):
    """Why an agent forfeits, as a phrase that starts with "it"."""


class Problem(Enum):
    """Each value says what fails on Kaggle, and then gives the remedy. Some take a name."""

    ENCODING = "Its file is not plain UTF-8. Save it as UTF-8 without a byte-order mark."
    LAST_CALLABLE = (
        "Kaggle takes the last callable in the file as the agent, and that is {}. "
        "Move the agent to the end of the file."
    )
    FILE_NAME = (
        "It uses __file__, which Kaggle does not set. "
        'Take the path from configuration["__raw_path__"] instead.'
    )
    LATE_IMPORT = (
        "It imports {} where Kaggle cannot find it, since Kaggle looks beside the agent only while "
        "it loads the file. Put the module there, and import it at the top of the file."
    )
    NO_MODULE = (
        "It needs its file to be a module, as pickle does for its classes, and Kaggle makes none. "
        "Move those classes to a file beside it, and import them."
    )
    ARGUMENTS = (
        "Kaggle calls it with {}, since it counts only the named parameters of a plain function. "
        "End the file with a function of (observation, configuration) that calls it."
    )
    RETURN_TYPE = "It returns a value of the type {}, which Kaggle refuses. Return int(column)."


def fault_of_exception(error: BaseException) -> str:
    """The fault of an agent that has raised `error`."""
    if isinstance(error, FaultError):
        return str(error)
    return one_short_line(f"it raised {type(error).__name__}: {error}").rstrip(":")


def one_short_line(text: str) -> str:
    return " ".join(text.split())[:MAX_QUOTED_LENGTH]
