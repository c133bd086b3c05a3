"""What the Python package of the release 7034e16 promised: programs written against it keep
working, and its pickles still load.

This folder is never edited. If a test here fails, a promise is broken, so mend the change. Each
expected value is the release's own answer, and the release wrote the files in `pickles/`.
"""

import copy
import dataclasses
import inspect
import pickle
import random
from pathlib import Path

import numpy as np
import pegdrop
import pytest
from pegdrop import link4, mastermind
from pegdrop.link4 import Board

SUITE = Path(__file__).resolve().parent.parent

# A time in seconds that no search here reaches, so that no answer depends on the machine.
AMPLE_TIME = 600

FEN_4453 = "7/7/7/7/3y3/2yrr2 r 3"
ROWS_4453 = [
    [0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 2, 0, 0, 0],
    [0, 0, 2, 1, 1, 0, 0],
]
CELLS_4453 = [cell for row in ROWS_4453 for cell in row]


def assert_fields(result, /, **expected):
    """Checks the named attributes of `result`, which may have gained others."""
    assert {name: getattr(result, name) for name in expected} == expected


def elo(value):
    """Matches a rating that rounds to `value`."""
    return pytest.approx(value, abs=0.05)


def load_pickle(name):
    return pickle.loads((SUITE / "python" / "pickles" / f"{name}.pickle").read_bytes())


def leftmost(observation):
    """A Kaggle agent that takes no configuration."""
    return observation.board.index(0)


# Names and arguments


@pytest.mark.parametrize(
    ("module", "names"),
    [
        (pegdrop, "__version__ link4 mastermind"),
        (link4, "FULL Agent Board Grades Marks Match Mistake Pair Review ReviewedMove Sprt"),
        (link4, "Standing agent analyze analyze_many arena grade review sample solve solve_many"),
        (mastermind, "Clue Evaluation Hint Rules codes evaluate hint score"),
    ],
)
def test_the_public_names_are_exported(module, names):
    for name in names.split():
        assert name in module.__all__
        assert hasattr(module, name)


def test_the_package_has_a_version_and_type_hints():
    assert isinstance(pegdrop.__version__, str)
    assert (Path(pegdrop.__file__).parent / "py.typed").exists()


@pytest.mark.parametrize(
    ("function", "positional", "keywords"),
    [
        (Board, "position size connect", "zero_based"),
        (Board().play, "column", ""),
        (link4.solve, "position", "size connect weak time_limit progress"),
        (link4.analyze, "position", "size connect weak time_limit progress"),
        (link4.solve_many, "positions", "size connect weak threads progress"),
        (link4.analyze_many, "positions", "size connect weak threads progress"),
        (link4.sample, "count", "discs seed size connect progress"),
        (link4.review, "game", "size connect move_time progress"),
        (link4.agent, "strategy", "seed move_time"),
        (link4.agent(), "observation configuration", ""),
        (link4.arena, "entrants", "games seed openings sprt gauntlet tc size connect"),
        (link4.arena, "entrants", "move_time threads progress"),
        (link4.grade, "strategy positions", "discs seed size connect move_time threads progress"),
        (mastermind.score, "code guess", "preset pegs colors symbols guesses repeats"),
        (mastermind.codes, "clues", "preset pegs colors symbols guesses repeats"),
        (mastermind.hint, "clues", "progress preset pegs colors symbols guesses repeats"),
        (mastermind.evaluate, "strategy", "threads progress preset pegs colors symbols repeats"),
    ],
)
def test_arguments_keep_their_names_and_places(function, positional, keywords):
    signature = inspect.signature(function)
    positional_names = positional.split()
    assert list(signature.parameters)[: len(positional_names)] == positional_names

    # `bind` raises TypeError unless the function can be called in this way.
    signature.bind(*positional_names, **dict.fromkeys(keywords.split()))
    signature.bind(**dict.fromkeys(positional_names + keywords.split()))


# Boards


@pytest.mark.parametrize(
    "position",
    [
        "4453",
        "d1 d2 e1 c1",
        "https://example.org/?pos=4453",
        FEN_4453,
        [3, 3, 4, 2],
        np.array([3, 3, 4, 2]),
        ROWS_4453,
        CELLS_4453,
        np.array(ROWS_4453, dtype=np.float32),
        {"board": CELLS_4453, "mark": 1},
        Board("4453"),
    ],
)
def test_each_form_of_a_position_is_read(position):
    assert Board(position).to_fen() == FEN_4453
    assert link4.solve(position) == -2


def test_a_pettingzoo_observation_is_read():
    cells = np.array(ROWS_4453)
    planes = np.stack([cells == 1, cells == 2], axis=2).astype(np.int8)
    assert Board(planes) == Board("4453")
    assert Board({"observation": planes, "action_mask": np.ones(7, np.int8)}) == Board("4453")


def test_text_can_count_from_zero():
    assert Board("3342", zero_based=True) == Board("4453")


def test_a_text_with_two_readings_warns():
    with pytest.warns(UserWarning):
        assert Board("44 53") == Board("4453")


def test_a_board_describes_its_position():
    board = Board("4453")
    assert_fields(board, moves=[3, 3, 4, 2], mover=1, winner=None, is_over=False)
    assert_fields(board, size=(7, 6), connect=4)
    assert board.to_numpy().dtype == np.int8
    assert board.to_numpy().tolist() == ROWS_4453
    assert repr(board) == "Board('4453')"
    assert Board(str(board)) == board
    assert "<svg" in board._repr_svg_()

    assert_fields(Board("444"), mover=2)
    assert_fields(Board("1212121"), winner=1, is_over=True)
    assert Board("444444").legal_moves() == [0, 1, 2, 4, 5, 6]
    assert Board("1212121").legal_moves() == []


def test_a_board_is_an_immutable_value():
    board = Board("4453")
    assert board.play(3).moves == [3, 3, 4, 2, 3]
    assert board.mirrored().moves == [3, 3, 2, 4]
    assert board.moves == [3, 3, 4, 2]
    assert len({board, Board("5344"), copy.deepcopy(board), Board("4453", connect=5)}) == 2
    with pytest.raises(AttributeError):
        board.mover = 2


def test_a_board_has_any_size():
    board = Board("33", size=(5, 4), connect=3)
    assert_fields(board, size=(5, 4), connect=3)
    assert board.to_fen() == "5/5/2y2/2r2 r 2"
    assert board.to_numpy().shape == (4, 5)
    assert repr(board) == "Board('33', size=(5, 4), connect=3)"


# Scores and samples


def test_one_position_is_scored():
    assert link4.solve("4453", time_limit=AMPLE_TIME) == -2
    assert link4.solve("4453", weak=True) == -1
    assert link4.solve("", size=(4, 4), connect=3) == 4
    assert link4.analyze("444444") == [-1, 0, 1, None, 1, 0, -1]
    assert link4.analyze("4453", weak=True) == [-1] * 7
    assert link4.analyze("", size=(4, 4), connect=3) == [1, 4, 4, 1]


@pytest.mark.parametrize("function", [link4.solve, link4.analyze])
def test_a_search_past_its_time_limit_raises(function):
    with pytest.raises(TimeoutError):
        function("", size=(10, 10), time_limit=0.01)


def test_a_batch_is_scored():
    texts = ["4453", "444444"]
    array = np.stack([Board(text).to_numpy() for text in texts])
    assert link4.FULL == -128
    for positions in [texts, [Board(text) for text in texts], array, array.reshape(2, 42)]:
        scores = link4.solve_many(positions)
        labels = link4.analyze_many(positions, threads=2)
        assert scores.dtype == labels.dtype == np.int8
        assert scores.tolist() == [-2, 1]
        assert labels.tolist() == [[-5, -5, -2, -3, -4, -2, -2], [-1, 0, 1, -128, 1, 0, -1]]

    assert link4.solve_many(texts, weak=True, threads=1).tolist() == [-1, 1]
    assert link4.solve_many([""], size=(4, 4), connect=3).tolist() == [4]
    assert link4.analyze_many([""], size=(4, 4), connect=3, weak=True).tolist() == [[1, 1, 1, 1]]


@pytest.mark.parametrize(
    ("options", "fens"),
    [
        ({"seed": 1}, ["5r1/5y1/5r1/2y2r1/yry2yr/rry1yry r 9", "7/7/7/7/1y5/1r1r2y r 3"]),
        (
            {"seed": 1, "discs": (6, 9)},
            ["7/7/5r1/5r1/2y2y1/1ry2r1 y 4", "7/7/7/5y1/5rr/y1rr1yy r 5"],
        ),
        (
            {"seed": 3, "discs": 6, "size": (5, 4), "connect": 3},
            ["5/5/2r2/ryyry r 4", "5/5/r2y1/yrry1 r 4"],
        ),
    ],
)
def test_a_seed_gives_its_sample(options, fens):
    boards = link4.sample(2, **options)
    assert boards.dtype == np.int8
    assert [Board(cells).to_fen() for cells in boards] == fens


def test_progress_is_reported_to_a_function_or_on_standard_error(capsys):
    reports = []
    link4.solve_many(["4453", "44"], progress=lambda done, total: reports.append((done, total)))
    assert reports[-1] == (2, 2)

    link4.solve_many(["4453", "44"], progress=True)
    printed = capsys.readouterr()
    assert printed.err
    assert not printed.out


# Agents


@pytest.mark.parametrize(
    ("strategy", "columns"),
    [
        ("random", [2, 3, 3, 1, 5, 5]),
        ("win-block", [2, 3, 3, 1, 5, 5]),
        ("careful", [2, 3, 3, 1, 5, 5]),
        ("minimax", [3, 5, 5, 5, 3, 3]),
        ("minimax:2", [5, 5, 5, 5, 5, 5]),
        ("level:1", [2, 3, 5, 2, 3, 3]),
        ("level:5", [5, 5, 1, 3, 2, 3]),
        ("level:10", [3, 2, 5, 3, 2, 3]),
        ("perfect", [6, 6, 6, 2, 6, 2]),
    ],
)
def test_a_seeded_agent_makes_its_move(strategy, columns):
    assert [link4.agent(strategy, seed=seed)("4453") for seed in range(1, 7)] == columns


def test_an_agent_tells_its_settings():
    assert isinstance(link4.agent(), link4.Agent)
    assert_fields(link4.agent(), strategy="perfect", seed=None, move_time=1.0)
    assert_fields(link4.agent("easy", seed=1, move_time=2), strategy="level:2", seed=1, move_time=2)


def test_an_agent_takes_a_kaggle_observation_of_any_board():
    cells = Board("5544", size=(5, 4), connect=3).to_numpy().flatten().tolist()
    configuration = {"columns": 5, "rows": 4, "inarow": 3, "actTimeout": AMPLE_TIME}
    column = link4.agent("win-block")({"board": cells, "mark": 1}, configuration)
    assert type(column) is int
    assert column == 2


def test_an_agent_without_a_seed_follows_the_module_random():
    def columns():
        random.seed(1)
        return [link4.agent("random")("") for _ in range(20)]

    assert columns() == columns()
    assert len(set(columns())) > 1


# Results. Each check is used both for a fresh result and for the release's pickle of it.


def check_review(review):
    assert isinstance(review, link4.Review)
    assert_fields(review, accuracy=pytest.approx((1 / 2, 2 / 3)), turning_point=5)
    assert [(move.column, move.quality, move.reason) for move in review.moves] == [
        (3, "best", None),
        (3, "best", None),
        (4, "blunder", "deep"),
        (2, "best", None),
        (5, "best", None),
        (1, "blunder", "missed-block"),
        (2, "slower", "missed-win"),
    ]
    assert isinstance(review.moves[5], link4.ReviewedMove)
    assert_fields(review.moves[5], player=2, score=-18, best=6, best_score=2, proved=True)


def check_match(match):
    assert isinstance(match, link4.Match)
    assert_fields(match, seed=6, games=16, repeated_games=0)

    winner, loser = match.entrants
    assert isinstance(winner, link4.Standing)
    assert_fields(winner, name="new", wins=15, draws=0, losses=1, forfeits=0, first_forfeit=None)
    assert_fields(winner, elo=elo(202.8), elo_margin=elo(145.6))
    assert isinstance(winner.ms_per_move, float)
    assert_fields(loser, name="old", wins=1, losses=15, elo=elo(-202.8))

    (pair,) = match.pairs
    assert isinstance(pair, link4.Pair)
    assert_fields(pair, first="new", second="old", wins=15, draws=0, losses=1, stronger="new")
    assert_fields(pair, elo=elo(405.7), elo_margin=elo(313.4))

    assert isinstance(match.sprt, link4.Sprt)
    assert_fields(match.sprt, result="H1", llr=pytest.approx(3.737915))
    assert_fields(match.sprt, lower=pytest.approx(-2.944439), upper=pytest.approx(2.944439))
    assert isinstance(match.sprt.conclusion, str)


def check_grades(grades):
    assert isinstance(grades, link4.Grades)
    assert isinstance(grades, link4.Marks)
    assert_fields(grades, positions=40, best=30, slower=5, blunders=5, failed=0, unproved=0)
    assert_fields(grades, accuracy=0.75, seed=1, first_failure=None)
    assert grades.by_reason == {"deep": 4, "enables-win": 1}

    assert list(grades.by_discs) == list(range(18, 28))
    marks = grades.by_discs[21]
    assert isinstance(marks, link4.Marks)
    assert_fields(marks, positions=6, best=3, slower=1, blunders=2, failed=0, unproved=0)
    assert marks.accuracy == 0.5

    assert len(grades.mistakes) == 5
    mistake = grades.mistakes[2]
    assert isinstance(mistake, link4.Mistake)
    assert mistake.board == Board("71561747154157756616")
    assert_fields(mistake, column=3, better=1, reason="enables-win")


def check_hint(hint):
    assert isinstance(hint, mastermind.Hint)
    assert_fields(hint, guess="RYBB", proved=True, codes_left=120)
    assert hint.expected_left == pytest.approx(12.883333)
    assert hint.examples == ["RRBB", "RROB", "RRGO", "RYBB", "RYOB"]


def check_evaluation(evaluation):
    assert isinstance(evaluation, mastermind.Evaluation)
    assert_fields(evaluation, secrets=64, total=216, average=3.375, worst=4)
    assert evaluation.distribution == {1: 1, 2: 3, 3: 31, 4: 29}


@pytest.mark.parametrize(
    ("compute", "check"),
    [
        (lambda: link4.review("4453623"), check_review),
        (
            lambda: link4.arena({"new": "level:6", "old": "level:2"}, sprt=(0, 100), seed=6),
            check_match,
        ),
        (lambda: link4.grade("level:2", 40, discs=(18, 27), seed=1), check_grades),
        (lambda: mastermind.hint([("BOGB", (1, 1))]), check_hint),
        (lambda: mastermind.evaluate("knuth", pegs=3, colors=4, threads=2), check_evaluation),
    ],
)
def test_a_result_is_a_dataclass_with_the_released_fields(compute, check):
    result = compute()
    assert dataclasses.is_dataclass(result)
    check(result)
    check(pickle.loads(pickle.dumps(result)))


def test_a_game_on_another_board_is_reviewed():
    review = link4.review("33241", size=(5, 4), connect=3, move_time=AMPLE_TIME)
    assert [move.score for move in review.moves] == [6, -8, 8, -8, 8]
    assert review.moves[1].reason == "allows-double-threat"
    assert_fields(review, accuracy=(1.0, 0.5), turning_point=None)


# Matches and grades


def test_a_gauntlet_plays_balanced_openings_on_a_clock():
    entrants = ["careful", "random", "level:3"]
    match = link4.arena(entrants, games=4, gauntlet=True, openings="balanced", tc="600+1", seed=2)
    assert_fields(match, games=8, sprt=None)
    assert len(match.pairs) == 2
    assert_fields(match.pairs[0], first="careful", second="random", wins=4, stronger=None)
    assert_fields(match.pairs[1], first="careful", second="level:3", wins=2, losses=2)


def test_each_given_opening_is_played_with_both_colours():
    openings = ["44", [2, 3]]
    match = link4.arena(["careful", "random"], openings=openings, size=(6, 5), connect=3, seed=3)
    assert_fields(match.pairs[0], wins=4, draws=0, losses=0)


def test_repeated_games_are_counted_with_a_warning():
    with pytest.warns(UserWarning):
        match = link4.arena({"a": leftmost, "b": leftmost}, games=4, openings="start", seed=1)
    assert_fields(match, games=4, repeated_games=2)


def test_entrants_in_a_list_are_named_after_their_strategies():
    entrants = ["random", "random", leftmost, link4.agent("careful")]
    match = link4.arena(entrants, games=2, seed=1, threads=1, move_time=AMPLE_TIME)
    names = {entrant.name for entrant in match.entrants}
    assert names == {"random", "random (2)", "leftmost", "careful"}


def test_a_function_is_an_entrant():
    entrants = {"mine": leftmost, "old": "level:1"}
    match = link4.arena(entrants, games=6, seed=4, move_time=AMPLE_TIME)
    assert_fields(match.pairs[0], first="mine", wins=2, draws=0, losses=4)


def test_a_kaggle_file_is_an_entrant():
    entrants = {"mine": f"kaggle:{SUITE / 'stored' / 'agent.py'}", "old": "level:2"}
    match = link4.arena(entrants, games=2, seed=1, move_time=AMPLE_TIME)
    assert match.games == 2
    assert [entrant.forfeits for entrant in match.entrants] == [0, 0]


def test_an_agent_that_raises_forfeits_with_a_warning():
    def broken(observation, configuration):
        raise RuntimeError("no move")

    with pytest.warns(UserWarning):
        match = link4.arena([broken, "random"], games=2, seed=1)
    assert_fields(match.entrants[1], name="broken", losses=2, forfeits=2)
    assert isinstance(match.entrants[1].first_forfeit, str)


def test_a_function_is_graded_in_given_positions():
    grades = link4.grade(leftmost, ["4453623", "11223"], seed=1, move_time=AMPLE_TIME)
    assert_fields(grades, positions=2, best=0, slower=1, blunders=1, accuracy=0.0)
    assert_fields(grades.mistakes[0], board=Board("11223"), column=0, better=3)


def test_a_strategy_is_graded_on_another_board():
    grades = link4.grade("careful", 20, size=(5, 4), connect=4, seed=4, move_time=AMPLE_TIME)
    assert_fields(grades, best=17, blunders=3, unproved=0)
    assert grades.mistakes[0].board == Board("3315", size=(5, 4))


# Mastermind


def test_a_guess_is_scored():
    assert mastermind.score("YOBR", "BOGB") == (1, 1)
    assert mastermind.score("RYBOGPW", "YRBOGPP") == (4, 2)
    assert mastermind.score("fade", "feed", symbols="ABCDEF") == (1, 2)


def test_the_rules_are_keywords():
    presets = ["standard", "classic", "super", "bulls-and-cows"]
    assert [len(mastermind.codes(preset=preset)) for preset in presets] == [625, 1296, 32768, 5040]

    rules = mastermind.Rules(pegs=2, colors=3, guesses=5, repeats=False)
    assert mastermind.codes(**rules) == ["RY", "RB", "YR", "YB", "BR", "BY"]

    clues = [("SM", (1, 0))]
    assert mastermind.codes(clues, pegs=2, symbols="sun,moon,star") == ["SS", "ST", "MM", "TM"]


def test_a_hint_follows_the_rules():
    hint = mastermind.hint([("RRYB", (1, 0))], preset="classic")
    assert_fields(hint, guess="ROOG", proved=True, codes_left=182)
    assert_fields(mastermind.hint(pegs=2, colors=3, guesses=2), guess="RY", codes_left=9)


@pytest.mark.parametrize(
    ("strategy", "total"),
    [
        ("random", 4462),
        ("consistent", 250),
        ("most-parts", 208),
        ("expected-size", 208),
        ("entropy", 208),
        ("optimal", 206),
    ],
)
def test_a_named_codebreaker_is_evaluated(strategy, total):
    assert mastermind.evaluate(strategy, pegs=3, colors=4).total == total


def test_a_function_is_evaluated():
    def last_fitting_code(clues):
        return mastermind.codes(clues, pegs=3, colors=3)[-1]

    assert mastermind.evaluate(last_fitting_code, pegs=3, colors=3).total == 89


# Errors


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: Board("4444444"), ValueError),
        (lambda: Board([7]), ValueError),
        (lambda: Board(size=(3, 3)), ValueError),
        (lambda: Board(ROWS_4453, size=(8, 7)), ValueError),
        (lambda: Board(None), TypeError),
        (lambda: Board("444444").play(3), ValueError),
        (lambda: link4.solve("1212121"), ValueError),
        (lambda: link4.solve_many("4453"), TypeError),
        (lambda: link4.analyze_many(["44", "1212121"]), ValueError),
        (lambda: link4.sample(100, discs=1), ValueError),
        (lambda: link4.review("4444444"), ValueError),
        (lambda: link4.agent("@"), ValueError),
        (lambda: link4.agent()("1212121"), ValueError),
        (lambda: link4.arena(["random"]), ValueError),
        (lambda: link4.arena(["random", "careful", "minimax"], sprt=(0, 20)), ValueError),
        (lambda: link4.arena(["random", 5]), TypeError),
        (lambda: link4.grade("random", ["1212121"]), ValueError),
        (lambda: mastermind.score("YOBR", "YOB"), ValueError),
        (lambda: mastermind.codes(preset="@"), ValueError),
        (lambda: mastermind.codes(["RRYB"]), TypeError),
        (lambda: mastermind.hint([("RRYB", (0, 0)), ("RRRR", (1, 0))]), ValueError),
        (lambda: mastermind.evaluate("@"), ValueError),
        (lambda: mastermind.evaluate(5), TypeError),
    ],
)
def test_bad_input_raises_the_released_exception(call, error):
    with pytest.raises(error):
        call()


# The release's pickles


@pytest.mark.parametrize("name", ["boards-protocol-2", "boards-protocol-5"])
def test_pickled_boards_load_with_their_rules_and_moves(name):
    expected = [
        Board(),
        Board("4453"),
        Board("1212121"),
        Board("33", size=(5, 4), connect=3),
        Board([9, 0, 9], size=(10, 8), connect=5),
        Board(FEN_4453).play(3),
    ]
    boards = load_pickle(name)
    assert boards == expected
    assert [board.moves for board in boards] == [board.moves for board in expected]
    assert pickle.loads(pickle.dumps(boards)) == expected


def test_a_pickled_agent_plays():
    agent = load_pickle("agent")
    assert_fields(agent, strategy="level:5", seed=3, move_time=2.0)
    assert agent("4453") == 1


@pytest.mark.parametrize(
    ("name", "check"),
    [
        ("review", check_review),
        ("match", check_match),
        ("grades", check_grades),
        ("hint", check_hint),
        ("evaluation", check_evaluation),
    ],
)
def test_a_pickled_result_keeps_its_fields(name, check):
    check(load_pickle(name))
