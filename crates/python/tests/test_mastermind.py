"""Mastermind: scores, hints, evaluations and errors."""

from collections import Counter

import pytest
from pegdrop import mastermind


def test_scores_are_those_of_a_plain_count():
    codes = mastermind.codes(pegs=3, colors=4)
    assert len(codes) == 64
    for code in codes:
        for guess in codes:
            exact = sum(one == other for one, other in zip(code, guess, strict=True))
            common = (Counter(code) & Counter(guess)).total()
            assert mastermind.score(code, guess) == (exact, common - exact)


@pytest.mark.parametrize("rules", [{}, {"symbols": "1234", "pegs": 3, "repeats": False}])
def test_a_function_is_evaluated_as_our_strategy_is(rules):
    def first_that_fits(clues):
        return mastermind.codes(clues, **rules)[0]

    evaluation = mastermind.evaluate(first_that_fits, **rules)
    assert evaluation == mastermind.evaluate("consistent", **rules)
    assert evaluation.total == sum(
        guesses * count for guesses, count in evaluation.distribution.items()
    )


def test_hints_break_a_code_within_five_guesses():
    secret = "GBOB"
    clues = []
    while (hint := mastermind.hint(clues, preset="classic", guesses=5)).guess != secret:
        assert hint.proved
        assert hint.codes_left == len(mastermind.codes(clues, preset="classic"))
        clues.append((hint.guess, mastermind.score(secret, hint.guess)))
    assert 0 < len(clues) < 5


@pytest.mark.parametrize(
    "ask, error, cause",
    [
        (lambda: mastermind.score("RRY", "RRYY"), ValueError, "3 pegs"),
        (lambda: mastermind.score("RRYY", "RRYP", preset="standard"), ValueError, 'guess: "P"'),
        (lambda: mastermind.hint([("RRYB", (3, 1))]), ValueError, r"clues\[0\]"),
        (lambda: mastermind.hint([("RRRR", (0, 0)), ("RRRR", (1, 0))]), ValueError, "no code fits"),
        (lambda: mastermind.hint(("RRYB", (1, 0))), TypeError, "is not like"),
        (lambda: mastermind.hint(pegs=-1), ValueError, "pegs is at least"),
        (lambda: mastermind.codes(pegs=8, colors=10), ValueError, "a million"),
        (lambda: mastermind.evaluate("clever"), ValueError, "no such strategy"),
        (lambda: mastermind.evaluate(lambda clues: "RRRR"), ValueError, "within 100 guesses"),
        (lambda: mastermind.evaluate(lambda clues: "RR"), ValueError, "2 pegs"),
        (lambda: mastermind.evaluate(lambda clues: clues[0]), IndexError, "out of range"),
    ],
)
def test_bad_input_names_its_cause(ask, error, cause):
    with pytest.raises(error, match=cause):
        ask()
