"""Matches and grades, with our strategies and with Kaggle agents."""

import json
import random
import threading
import time
from pathlib import Path

import numpy as np
import pytest
from pegdrop import link4

# The tests of `pegdrop link4 arena` hold the command to the same file.
SEEDED_MATCHES = Path(__file__).parents[3] / "tests/data/seeded-matches.json"


def open_columns(observation, configuration):
    return [column for column in range(configuration.columns) if not observation.board[column]]


def random_agent(observation, configuration):
    """Draws on both `random` and numpy, and checks that it is called on the main thread."""
    assert threading.current_thread() is threading.main_thread()
    columns = open_columns(observation, configuration)
    return int(np.random.choice([random.choice(columns), random.choice(columns)]))


def leftmost(observation, configuration):
    return open_columns(observation, configuration)[0]


def test_a_seed_fixes_a_match_and_leaves_the_random_state_alone():
    before = random.getstate()
    entrants = {"mine": random_agent, "old": "level:3"}
    one, other = (link4.arena(entrants, games=40, seed=1, size=(8, 5)) for _ in range(2))
    assert one.pairs == other.pairs
    assert random.getstate() == before
    assert [entrant.name for entrant in one.entrants] == ["old", "mine"]
    assert one.games == 40
    assert one.pairs[0].stronger == "old"
    assert one.entrants[1].forfeits == 0


def assert_includes(actual, expected):
    """Asserts that the attributes of `actual` have the values in the JSON `expected`."""
    if isinstance(expected, dict):
        for name, value in expected.items():
            assert_includes(getattr(actual, name), value)
    elif isinstance(expected, list):
        for actual_item, expected_item in zip(actual, expected, strict=True):
            assert_includes(actual_item, expected_item)
    elif isinstance(expected, float):
        # The command rounds ratings to tenths.
        assert round(actual, 1) == expected
    else:
        assert actual == expected


@pytest.mark.parametrize("seeded", json.loads(SEEDED_MATCHES.read_text("utf-8")))
def test_a_seeded_match_gives_the_report_of_the_command(seeded):
    assert_includes(link4.arena(**seeded["keywords"]), seeded["report"])


def test_without_a_clock_an_agent_has_a_second_in_reserve():
    times = set()

    def spy(observation, configuration):
        times.add((configuration.actTimeout, observation.remainingOverageTime))
        return leftmost(observation, configuration)

    link4.arena([spy, "random"], games=2, seed=1, move_time=3)
    assert times == {(3, 1)}


def test_a_test_ends_with_its_verdict():
    match = link4.arena(
        [link4.agent("level:5"), random_agent], sprt=(0, 50), openings="balanced", seed=1
    )
    assert match.sprt.result == "H1"
    assert match.sprt.llr >= match.sprt.upper
    assert match.games < 200
    assert "the lead of level:5 over random_agent" in str(match)


def test_repeats_give_a_warning_and_narrow_no_interval():
    once = link4.arena([leftmost, leftmost], openings=["44", "123"])
    with pytest.warns(UserWarning, match="36 of 40 games repeat"):
        often = link4.arena([leftmost, leftmost], openings=["44", "123"], games=40)
    assert once.games == 4
    assert once.pairs[0].elo_margin == often.pairs[0].elo_margin


def test_a_gauntlet_takes_a_file(tmp_path):
    (tmp_path / "agent.py").write_text("def act(obs): return obs.board.index(0)")
    entrants = {"file": f"kaggle:{tmp_path / 'agent.py'}", "a": "random", "b": "careful"}
    match = link4.arena(entrants, gauntlet=True, games=2, seed=1)
    assert [(pair.first, pair.second) for pair in match.pairs] == [("file", "a"), ("file", "b")]
    assert not any(entrant.forfeits for entrant in match.entrants)


@pytest.mark.parametrize(
    "agent, terms, reason",
    [
        (lambda: 7, {}, "it returned 7, but its columns are 0 to 6"),
        (lambda: time.sleep(0.3) or 0, {"tc": "0.25+0"}, "it ran out of time"),
    ],
)
def test_a_faulty_agent_forfeits(agent, terms, reason):
    loser = link4.arena({"bad": agent, "good": "random"}, games=2, seed=1, **terms).entrants[1]
    assert loser.name == "bad"
    assert loser.forfeits == 2
    assert loser.first_forfeit == reason


def test_an_agents_first_exception_is_shown():
    with pytest.warns(UserWarning, match="ZeroDivisionError") as shown:
        match = link4.arena([lambda: 1 / 0, "random"], games=4, seed=1)
    assert len(shown) == 1
    assert match.entrants[1].forfeits == 4


def test_grades_agree_with_the_labels_of_the_same_sample():
    cells = link4.sample(300, discs=(20, 36), seed=1)
    labels = link4.analyze_many(cells)
    leftmost_open = (labels != link4.FULL).argmax(axis=1)
    chosen = labels[range(300), leftmost_open]
    best = labels.max(axis=1)

    for positions in [300, cells]:
        grades = link4.grade(leftmost, positions, discs=(20, 36), seed=1)
        assert grades.best == (chosen == best).sum()
        assert grades.blunders == (np.sign(chosen) < np.sign(best)).sum() == len(grades.mistakes)
    mistake = grades.mistakes[0]
    assert link4.analyze(mistake.board)[mistake.better] == link4.solve(mistake.board)


@pytest.mark.parametrize(
    "play, cause",
    [
        (lambda: link4.arena(["random"]), "2 to 32 entrants"),
        (lambda: link4.arena(["random"] * 33), "at most 32"),
        (lambda: link4.arena(["random", "clever"]), "no such strategy"),
        (lambda: link4.arena(["random"] * 3, sprt=(0, 5)), "two entrants"),
        (lambda: link4.arena(["random"] * 2, sprt=(5, 0)), "the smaller first"),
        (lambda: link4.arena(["random"] * 2, games=0), "games is at least 1"),
        (lambda: link4.arena(["random"] * 2, tc="fast"), "tc: give the seconds"),
        (lambda: link4.arena(["random"] * 2, openings="4453"), "a list of at least one"),
        (lambda: link4.arena(["random"] * 2, openings=["1212121"]), r"openings\[0\]: the game"),
        (lambda: link4.grade(lambda: "3"), "cannot play: it returned '3'"),
        (lambda: link4.grade("random", ["1212121"]), r"positions\[0\]"),
        (lambda: link4.agent("level:11"), "from 1 to 10"),
        (lambda: link4.agent(move_time=0), "above 0"),
    ],
)
def test_bad_input_names_its_cause(play, cause):
    with pytest.raises(ValueError, match=cause):
        play()


@pytest.mark.parametrize(
    "source",
    [
        "from model.weights import COLUMN\ndef act(): return COLUMN",
        "def act():\n from model.weights import COLUMN\n return COLUMN",
    ],
)
def test_two_versions_each_get_their_own_modules(tmp_path, source):
    # Both columns are off the board, so each version's forfeit tells which module it has read.
    for column in 7, 8:
        (tmp_path / f"v{column}/model").mkdir(parents=True)
        (tmp_path / f"v{column}/model/__init__.py").touch()
        (tmp_path / f"v{column}/model/weights.py").write_text(f"COLUMN = {column}")
        (tmp_path / f"v{column}/main.py").write_text(source)
    entrants = {column: f"kaggle:{tmp_path}/v{column}/main.py" for column in (7, 8)}
    for entrant in link4.arena(entrants, games=2, openings="start").entrants:
        assert entrant.first_forfeit.startswith(f"it returned {entrant.name},")
