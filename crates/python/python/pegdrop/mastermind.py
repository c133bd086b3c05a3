"""Mastermind. A code is a text like "YOBR", and feedback is (exact, non_exact).

Each function takes the `Rules` as keywords. Searches release the interpreter's lock, stop on
Ctrl-C, and take `progress` as those of `pegdrop.link4` do.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict

from . import _checks, _native
from ._progress import Progress, reporting

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Clue",
    "Evaluation",
    "Explanation",
    "Hint",
    "Review",
    "ReviewedGuess",
    "Rules",
    "Split",
    "codes",
    "evaluate",
    "explain",
    "hint",
    "review",
    "score",
]

Clue: TypeAlias = tuple[str, tuple[int, int]]
"""A guess and its feedback."""

_MAX_LISTED_CODES = 1_000_000


class Rules(TypedDict, total=False):
    """A `preset`, and what differs from it. The standard game has 4 pegs from R Y B O G.

    The presets are "standard", "classic", "super" and "bulls-and-cows". There are up to 8 `pegs`
    and 10 `colors`. `symbols` are colours of your own, like "123456" or "red,green,blue".
    With `hard`, every guess must fit all the clues before it.
    """

    preset: str
    pegs: int
    colors: int
    symbols: str
    guesses: int
    repeats: bool
    hard: bool


@dataclass(frozen=True)
class Hint:
    """The best guess found, and how many codes fit the clues: now, and on average after it.

    If `proved`, no guess finds more codes within the guesses left, or as many in fewer guesses.
    `examples` are some of the codes that fit. `deduction` is a phrase like "no orange", or None if
    nothing is certain, and `proved_by` has the indices of the clues that prove it.
    """

    guess: str
    proved: bool
    codes_left: int
    expected_left: float
    examples: list[str]
    deduction: str | None = None
    proved_by: tuple[int, ...] = ()


@dataclass(frozen=True)
class ReviewedGuess:
    """One guess, with the codes that it leaves on average beside those that the `best` leaves.

    `quality` is "best", "good", "weak" or "wasted". `skill` and `luck` are from 0 to 1. `known` has
    a phrase for each fact that was certain before the guess, and `ignored` those that it broke.
    """

    guess: str
    exact: int
    non_exact: int
    codes_before: int
    codes_after: int
    expected_left: float
    best: str
    best_expected_left: float
    proved: bool
    quality: str
    luck: float
    skill: float
    known: list[str]
    ignored: list[str]


@dataclass(frozen=True)
class Review:
    """The verdict on each of a game's `guesses`, and their mean `skill`."""

    guesses: list[ReviewedGuess]
    skill: float


@dataclass(frozen=True)
class Split:
    """How a guess splits the codes that fit. `parts` maps each feedback to its number of codes.

    It `fits` if it can be the secret. `entropy` is in bits.
    """

    guess: str
    fits: bool
    worst: int
    expected_left: float
    entropy: float
    parts: dict[tuple[int, int], int]


@dataclass(frozen=True)
class Explanation:
    """How some `guesses` split the `codes` that fit, and how each strategy ranks the guesses.

    `rankings` maps a strategy to its best few guesses and then the given ones. Each comes with the
    figure by which that strategy judges it, or with None.
    """

    codes: int
    strategy: str
    guesses: list[Split]
    rankings: dict[str, list[tuple[str, float | None]]]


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
        fields = native_rules.hint(checked_clues, callback)
    proved_by = tuple(fields.pop("proved_by"))
    return Hint(**fields, proved_by=proved_by)


def review(
    secret: str, played: Iterable[str], *, progress: Progress = False, **rules: Unpack[Rules]
) -> Review:
    """Judges each guess that was `played` at `secret`, and tells skill from luck.

    Raises ValueError for a bad code, no guess at all, or a guess that the game would refuse.
    """
    native_rules = _native_rules(rules)
    with reporting(progress, None, "steps") as callback:
        all_fields = native_rules.review(secret, _checked_guesses(played), callback)
    if not all_fields:
        raise ValueError("there is no guess to review")
    reviewed = [ReviewedGuess(**fields) for fields in all_fields]
    return Review(reviewed, fmean(guess.skill for guess in reviewed))


def explain(
    clues: Iterable[Clue] = (),
    tried: Iterable[str] = (),
    *,
    strategy: str | None = None,
    progress: Progress = False,
    **rules: Unpack[Rules],
) -> Explanation:
    """Shows how the `tried` guesses, or else the best of `strategy`, split the codes that fit.

    The default strategy is that of the hints. Raises ValueError for a bad clue or guess, if no code
    fits, or if the rules are too large for the strategy.
    """
    native_rules = _native_rules(rules)
    checked_clues = _checked_clues(clues)
    with reporting(progress, None, "steps") as callback:
        fields = native_rules.explain(checked_clues, _checked_guesses(tried), strategy, callback)
    splits = [Split(**split) for split in fields.pop("guesses")]
    return Explanation(**fields, guesses=splits)


def evaluate(
    strategy: str | Callable[[list[Clue]], str],
    *,
    opening: str | None = None,
    threads: int | None = None,
    progress: Progress = False,
    **rules: Unpack[Rules],
) -> Evaluation:
    """Plays `strategy` against every secret, for up to 300,000 codes.

    It is "knuth", "most-parts", "expected-size", "entropy", "optimal", "sampled", "consistent",
    "random", or a function from the clues to a guess. That is called once for each list of clues
    that can arise, and its exceptions pass through. With an `opening`, every game starts with it.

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
        fields = native_rules.evaluate(strategy, opening, threads, callback)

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


def _checked_guesses(guesses: Iterable[str]) -> list[str]:
    if isinstance(guesses, str):
        raise TypeError(f"give the guesses as a list of codes, like [{guesses!r:.80}]")
    return list(guesses)
