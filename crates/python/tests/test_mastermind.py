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


def test_a_review_and_an_explanation_agree_with_a_plain_count():
    clue = ("RRYY", (0, 2))
    parts = Counter(mastermind.score(code, "GGRB") for code in mastermind.codes([clue]))
    split = mastermind.explain([clue], ["GGRB"]).guesses[0]
    assert (split.parts, split.worst) == (parts, max(parts.values()))

    review = mastermind.review("YOBR", ["RRYY", "GGRB", "GGRB", "YOBR"])
    assert review.guesses[1].expected_left == split.expected_left
    assert review.guesses[1].known == [
        "red is not first or second",
        "yellow is not third or fourth",
        "blue, orange and green each appear at most twice",
    ]
    assert review.guesses[2].quality == "wasted"
    assert 0 < review.skill < 0.75


def test_a_hint_names_the_clues_behind_its_deduction():
    hint = mastermind.hint([("RYBB", (1, 1)), ("GGGG", (0, 0))])
    assert (hint.deduction, hint.proved_by) == ("no green", (1,))


def test_hard_mode_and_openings_are_evaluated():
    assert mastermind.evaluate("optimal", preset="classic", hard=True).total == 5660
    assert mastermind.explain(strategy="knuth", preset="classic").guesses[0].guess == "RRYY"

    def first_that_fits(clues):
        return mastermind.codes(clues)[0]

    evaluation = mastermind.evaluate("consistent", opening="GOBB")
    assert evaluation == mastermind.evaluate(first_that_fits, opening="GOBB", hard=True)
    assert evaluation.total < mastermind.evaluate("consistent").total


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
        (lambda: mastermind.review("YOBR", "RRYY"), TypeError, "a list of codes"),
        (lambda: mastermind.review("YOBR", []), ValueError, "no guess"),
        (lambda: mastermind.review("YOBR", ["RRRR", "GGGG"], hard=True), ValueError, "clue 1"),
        (lambda: mastermind.explain([], ["RRY"]), ValueError, r"tried\[0\]"),
        (lambda: mastermind.evaluate("knuth", opening="RR"), ValueError, "opening"),
        (lambda: mastermind.evaluate(lambda clues: "RRRR", hard=True), ValueError, "hard mode"),
        (lambda: mastermind.evaluate("clever"), ValueError, "no such strategy"),
        (lambda: mastermind.evaluate(lambda clues: "RRRR"), ValueError, "within 100 guesses"),
        (lambda: mastermind.evaluate(lambda clues: "RR"), ValueError, "2 pegs"),
        (lambda: mastermind.evaluate(lambda clues: clues[0]), IndexError, "out of range"),
    ],
)
def test_bad_input_names_its_cause(ask, error, cause):
    with pytest.raises(error, match=cause):
        ask()
