"""Mastermind. A code is a text like "YOBR", and feedback is (exact, non_exact).

Each function takes the `Rules` as keywords. Searches release the interpreter's lock, stop on
Ctrl-C, and take `progress` as those of `pegdrop.link4` do.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict

from . import _checks, _native
from ._progress import Progress, reporting

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Clue", "Evaluation", "Hint", "Rules", "codes", "evaluate", "hint", "score"]

Clue: TypeAlias = tuple[str, tuple[int, int]]
"""A guess and its feedback."""

_MAX_LISTED_CODES = 1_000_000


class Rules(TypedDict, total=False):
    """A `preset`, and what differs from it. The standard game has 4 pegs from R Y B O G.

    The presets are "standard", "classic", "super" and "bulls-and-cows". There are up to 8 `pegs`
    and 10 `colors`. `symbols` are colours of your own, like "123456" or "red,green,blue".
    """

    preset: str
    pegs: int
    colors: int
    symbols: str
    guesses: int
    repeats: bool


@dataclass(frozen=True)
class Hint:
    """The best guess found, and how many codes fit the clues: now, and on average after it.

    If `proved`, no guess finds more codes within the guesses left, or as many in fewer guesses.
    `examples` are some of the codes that fit.
    """

    guess: str
    proved: bool
    codes_left: int
    expected_left: float
    examples: list[str]


@dataclass(frozen=True)
class Evaluation:
    """The guesses that a strategy takes over all `secrets`: their `total`, `average` and `worst`.

    `distribution` maps a number of guesses to the number of secrets that take so many.
    """

    secrets: int
    total: int
    average: float
    worst: int
    distribution: dict[int, int]


def score(code: str, guess: str, **rules: Unpack[Rules]) -> tuple[int, int]:
    """The exact and the non-exact pegs of `guess`, none counted twice.

    Without rules, it takes any length and any colours. Raises ValueError for a bad code.
    """
    return _native.score(code, guess, _native_rules(rules) if rules else None)


def codes(clues: Iterable[Clue] = (), **rules: Unpack[Rules]) -> list[str]:
    """The codes that fit all `clues`, in colour order.

    Raises ValueError for a bad clue, or rules with over a million codes.
    """
    native_rules = _native_rules(rules)
    count = native_rules.code_count()
    if count > _MAX_LISTED_CODES:
        raise ValueError(f"these rules have {count} codes, and the limit is a million")
    return native_rules.codes(_checked_clues(clues))


def hint(clues: Iterable[Clue] = (), *, progress: Progress = False, **rules: Unpack[Rules]) -> Hint:
    """The guess to make after `clues`. Raises ValueError if one is bad, or no code fits them."""
    native_rules = _native_rules(rules)
    checked_clues = _checked_clues(clues)
    with reporting(progress, None, "steps") as callback:
        return Hint(**native_rules.hint(checked_clues, callback))


def evaluate(
    strategy: str | Callable[[list[Clue]], str],
    *,
    threads: int | None = None,
    progress: Progress = False,
    **rules: Unpack[Rules],
) -> Evaluation:
    """Plays `strategy` against every secret, for up to 300,000 codes.

    It is "knuth", "most-parts", "expected-size", "entropy", "optimal", "consistent", "random", or
    a function from the clues to a guess. That is called once for each list of clues that can arise,
    and its exceptions pass through.

    Raises ValueError if the rules are too large, or a guess is illegal or leads nowhere.
    """
    if not isinstance(strategy, str) and not callable(strategy):
        raise TypeError(f"a strategy is a name or a function, not {strategy!r:.80}")
    native_rules = _native_rules(rules)
    threads = _checks.thread_count(threads)

    if strategy == "optimal":
        # Its search counts sets of codes, and cannot tell how many there will be.
        progress_report = reporting(progress, None, "sets")
    else:
        progress_report = reporting(progress, native_rules.code_count(), "secrets")
    with progress_report as callback:
        fields = native_rules.evaluate(strategy, threads, callback)

    counts = fields.pop("counts")
    distribution = {guesses: count for guesses, count in enumerate(counts, start=1) if count}
    return Evaluation(**fields, distribution=distribution)


def _native_rules(rules: Rules) -> _native.Rules:
    keywords: dict[str, Any] = dict(rules)
    for name in ("pegs", "colors", "guesses"):
        if name in keywords:
            keywords[name] = _checks.integer(name, keywords[name])
    return _native.Rules(**keywords)


def _checked_clues(clues: Iterable[Clue]) -> list[Clue]:
    checked = []
    for index, clue in enumerate(clues):
        if not isinstance(clue, (tuple, list)) or len(clue) != 2 or not isinstance(clue[0], str):
            raise TypeError(f'clues[{index}] is not like ("RRYB", (1, 0)): {clue!r:.80}')
        guess, feedback = clue
        feedback = _checks.integer_pair(f"the feedback of clues[{index}]", feedback, "(1, 0)")
        checked.append((guess, feedback))
    return checked
