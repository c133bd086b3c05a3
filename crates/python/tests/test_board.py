"""`Board`: the forms that it is made from, its round trips, and its errors."""

import copy
import pickle
import random
import xml.etree.ElementTree as ElementTree

import numpy as np
import pytest
from pegdrop.link4 import Board

CELLS = Board("4453").to_numpy()


@pytest.mark.parametrize(
    "position",
    [
        "d1 d2 e1 c1",
        "4 4 5 3",
        "7/7/7/7/3y3/2yrr2 r 3",
        str(Board("4453")),
        [3, 3, 4, 2],
        np.array([4, 2, 3, 3]),
        CELLS,
        CELLS.tolist(),
        CELLS.astype(np.float32),
        CELLS.reshape(-1).tolist(),
        np.asfortranarray(CELLS),
        np.stack([CELLS == 1, CELLS == 2], axis=2),
        {"board": CELLS.reshape(-1), "mark": np.int64(1)},
        Board("5344"),
    ],
)
def test_every_form_gives_the_same_board(position):
    # Comparing sets checks the hashes too.
    assert {Board(position), Board("4453")} == {Board("3342", zero_based=True)}


def test_an_array_has_the_top_row_first():
    assert CELLS.dtype == np.int8
    assert CELLS[-2:].tolist() == [[0, 0, 0, 2, 0, 0, 0], [0, 0, 2, 1, 1, 0, 0]]


@pytest.mark.parametrize("size, connect", [((7, 6), 4), ((4, 4), 3), ((10, 10), 6), ((9, 5), 5)])
def test_a_board_survives_every_round_trip_of_a_game(size, connect):
    generator = random.Random(1)
    board = Board(size=size, connect=connect)
    while not board.is_over:
        before = board
        board = board.play(generator.choice(board.legal_moves()))
        assert board != before
        assert {board.mover, before.mover} == {1, 2}

        without_moves = Board(board.to_numpy(), connect=connect)
        for original in [board, without_moves]:
            for restored in [pickle.loads(pickle.dumps(original)), eval(repr(original))]:
                assert restored == board
                assert hash(restored) == hash(board)
                assert restored.moves == original.moves

        assert Board(board.moves, size, connect) == copy.deepcopy(board)
        assert board.mirrored() == Board(board.to_numpy()[:, ::-1], connect=connect)

    assert board.winner in (before.mover, None)
    assert board.legal_moves() == []


def test_a_pickle_names_only_the_public_class():
    assert pickle.dumps(Board("44"), 0).startswith(b"cpegdrop.link4\nBoard\n")


def test_the_rules_are_part_of_a_board():
    assert Board() != Board(connect=5) != Board(size=(6, 7), connect=5)


def test_a_notebook_gets_a_circle_for_each_cell_and_a_ring_for_the_second_player():
    picture = ElementTree.fromstring(Board("445")._repr_svg_())
    assert len(picture.findall("{*}circle")) == 42 + 1


def test_a_guess_at_the_reading_gives_a_warning():
    with pytest.warns(UserWarning, match="bottom") as shown:
        assert Board(str(CELLS[::-1].tolist())) == Board("4453")
    assert shown[0].filename == __file__


@pytest.mark.parametrize(
    "make, error, cause",
    [
        (lambda: Board("4403"), ValueError, "zero_based=True"),
        (lambda: Board([0] * 7), ValueError, "column 0 is full"),
        (lambda: Board([0] * 20), ValueError, "give size"),
        (lambda: Board().play(7), ValueError, "0 to 6, not 7"),
        (lambda: Board().play(3.0), TypeError, "column is an integer"),
        (lambda: Board("1212121").play(3), ValueError, "the game is over"),
        (lambda: Board(4453), TypeError, "not 4453"),
        (lambda: Board(CELLS[::-1]), ValueError, "floats"),
        (lambda: Board(CELLS.astype(int) + 256), ValueError, "256 is neither"),
        (lambda: Board(CELLS / 2), ValueError, "0.5 is neither"),
        (lambda: Board(-CELLS), ValueError, "not -2"),
        (lambda: Board(CELLS, size=(6, 7)), ValueError, "7 columns and 6 rows"),
        (lambda: Board(Board(), connect=5), ValueError, "size and connect"),
        (lambda: Board(size=(11, 6)), ValueError, "4 to 10 columns"),
        (lambda: Board(size=7), ValueError, "size is two numbers"),
    ],
)
def test_bad_input_names_its_cause(make, error, cause):
    with pytest.raises(error, match=cause):
        make()


def test_threats_name_their_cells_and_rows():
    lower, upper = [t for t in Board("435444447632223325557353").threats() if t.column == 5]
    assert (lower.cell, lower.player, lower.odd, lower.useless) == ("f3", 1, True, False)
    assert (upper.cell, upper.player, upper.odd, upper.useless) == ("f4", 2, False, True)
    assert Board("1122334").threats() == []
