"""The Link 4 solver's scores, labels, samples and reviews."""

import numpy as np
import pytest
from pegdrop import link4
from pegdrop.link4 import Board


def plain_scores(board):
    """The score of each column, or None if it is full, by negamax with no pruning."""
    legal = board.legal_moves()
    columns, _ = board.size
    return [plain_score(board, column) if column in legal else None for column in range(columns)]


def plain_score(board, column):
    child = board.play(column)
    if child.winner:
        empty_cells = int((child.to_numpy() == 0).sum())
        return 1 + empty_cells // 2
    if child.is_over:
        return 0
    return -max(plain_score(child, reply) for reply in child.legal_moves())


@pytest.mark.parametrize(
    "size, connect, discs", [((7, 6), 4, 35), ((5, 4), 3, 13), ((10, 7), 6, 64)]
)
def test_all_ways_to_ask_agree_with_a_plain_search(size, connect, discs):
    cells = link4.sample(20, discs=discs, seed=1, size=size, connect=connect)
    boards = [Board(rows, connect=connect) for rows in cells]
    scores = [plain_scores(board) for board in boards]
    labels = np.array([[link4.FULL if score is None else score for score in row] for row in scores])

    assert [link4.analyze(board) for board in boards] == scores
    assert [link4.solve(board) for board in boards] == labels.max(1).tolist()
    for positions in [cells, cells.astype(float), cells.reshape(20, -1), boards, iter(cells)]:
        found = link4.analyze_many(positions, size=size, connect=connect)
        assert found.dtype == np.int8
        assert np.array_equal(found, labels)

    # Every second board, mirrored, is an array whose cells are not next to each other in memory.
    mirrored_labels = link4.analyze_many(cells[::2, :, ::-1], connect=connect)
    assert np.array_equal(mirrored_labels, labels[::2, ::-1])
    assert np.array_equal(link4.solve_many(boards, weak=True, threads=1), np.sign(labels.max(1)))


def test_a_sample_is_seeded_and_distinct_up_to_mirroring():
    cells = link4.sample(3000, discs=(4, 7), seed=1)
    assert cells.shape == (3000, 6, 7)
    assert cells.dtype == np.int8
    assert np.array_equal(cells[:10], link4.sample(10, discs=(4, 7), seed=1))
    assert set((cells > 0).sum((1, 2))) == {4, 5, 6, 7}
    assert len({frozenset([Board(rows), Board(rows[:, ::-1])]) for rows in cells}) == 3000


def test_nothing_to_label_is_no_error():
    assert link4.analyze_many(link4.sample(0)).shape == link4.analyze_many([]).shape == (0, 7)


def test_a_review_counts_columns_and_moves_from_zero():
    review = link4.review("1212127")
    last = review.moves[-1]
    assert last.player == 1
    assert last.column == 6
    assert last.best == 0
    assert last.reason == "missed-win"
    assert review.turning_point == 6
    assert review == link4.review([0, 1, 0, 1, 0, 1, 6])


@pytest.mark.parametrize(
    "ask, error, cause",
    [
        (lambda: link4.solve("1212121"), ValueError, "the game is over"),
        (lambda: link4.solve("", size=(10, 10), time_limit=0.05), TimeoutError, "time_limit"),
        (lambda: link4.solve("", time_limit=0), ValueError, "above 0"),
        (lambda: link4.analyze_many(["4", "1212121"]), ValueError, r"\[1\]: the game is over"),
        (lambda: link4.analyze_many(["4", "9"]), ValueError, r"positions\[1\]"),
        (lambda: link4.analyze_many(np.ones((2, 6, 7))), ValueError, r"\[0\]: wrong disc counts"),
        (lambda: link4.analyze_many(np.zeros((6, 7))), ValueError, "for one board"),
        (lambda: link4.analyze_many("4453"), TypeError, "a list of positions"),
        (lambda: link4.analyze_many([Board(), Board(connect=5)]), ValueError, "other rules"),
        (lambda: link4.analyze_many(["4"], threads=0), ValueError, "threads is at least 1"),
        (lambda: link4.sample(5, discs=1), ValueError, "only 4 different"),
        (lambda: link4.sample(5, discs=(4, 42)), ValueError, "at most 41 discs"),
        (lambda: link4.sample(10**7), ValueError, "at most 1000000"),
        (lambda: link4.sample(5, seed=-1), ValueError, "seed is at least 0"),
    ],
)
def test_bad_input_names_its_cause(ask, error, cause):
    with pytest.raises(error, match=cause):
        ask()
