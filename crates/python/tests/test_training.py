"""`VectorEnv`, the encodings, functions of a `Board`, records and ratings."""

import numpy as np
import pyspiel
import pytest
from kaggle_environments import make
from pegdrop import link4
from pettingzoo.classic import connect_four_v3


def random_columns(env, generator):
    return (generator.random(env.legal.shape) + env.legal).argmax(axis=1)


def test_vector_env_steps_as_pettingzoo_does():
    generator = np.random.default_rng(1)
    env = link4.VectorEnv(4)
    peers = [connect_four_v3.env() for _ in range(len(env))]
    for peer in peers:
        peer.reset()

    finished = 0
    for _ in range(150):
        for planes, legal, peer in zip(env.planes, env.legal, peers, strict=True):
            observation = peer.observe(peer.agent_selection)
            assert (planes == np.moveaxis(observation["observation"], 2, 0)).all()
            assert (legal == observation["action_mask"]).all()

        columns = random_columns(env, generator)
        for column, reward, done, peer in zip(columns, *env.step(columns), peers, strict=True):
            mover = peer.agent_selection
            peer.step(column)
            assert (reward, done) == (peer.rewards[mover], peer.terminations[mover])
            if done:
                peer.reset()
                finished += 1
    assert finished > 15


@pytest.mark.parametrize("size, connect", [((7, 6), 4), ((4, 4), 3), ((10, 9), 5)])
def test_every_form_of_the_boards_has_the_same_planes(size, connect):
    generator = np.random.default_rng(1)
    env = link4.VectorEnv(5, size, connect)
    for _ in range(23):
        env.step(random_columns(env, generator))
    boards = [link4.Board(cells, connect=connect) for cells in env.boards]

    for form in [env.boards, env.planes, boards, np.asarray(boards), env.boards.reshape(5, -1)]:
        assert (link4.planes(form, size, connect) == env.planes).all()
    assert link4.planes(boards[0]).tolist() == env.planes[0].tolist()
    assert link4.Board(env.planes[0], connect=connect) == boards[0]


@pytest.mark.parametrize(
    "columns, error, cause",
    [
        ([1], ValueError, "shape"),
        ([[1, 1]], ValueError, "shape"),
        ([1.0, 1.0], TypeError, "integers"),
        ([True, True], TypeError, "integers"),
        ([1, 7], ValueError, "game 1 has no column 7"),
        ([1, -1], ValueError, "no column -1"),
        ([1, 0], ValueError, "in game 1, column 0 is full"),
    ],
)
def test_a_bad_step_changes_nothing(columns, error, cause):
    env = link4.VectorEnv(2)
    for _ in range(6):
        env.step([0, 0])
    before = env.planes
    with pytest.raises(error, match=cause):
        env.step(columns)
    assert (env.planes == before).all()


@pytest.mark.parametrize("parameters", ["", "rows=5,columns=8"])
def test_openspiels_state_and_tensor_are_the_board(parameters):
    game = pyspiel.load_game(f"connect_four({parameters})")
    state = game.new_initial_state()
    size = link4.Board(state).size
    for column in [3, 3, 4, 2, 0, 3, 3]:
        state.apply_action(column)
        board = link4.Board(state.history(), size)
        tensor = np.reshape(state.observation_tensor(), game.observation_tensor_shape())
        assert link4.Board(state) == link4.Board(tensor) == board
        assert link4.Board(state.observation_tensor(), size) == board


@pytest.mark.parametrize("moves, signs", [("4453", [1]), ("445", [1, -1])])
def test_a_board_of_signs_is_read_from_either_side(moves, signs):
    board = link4.Board(moves)
    for sign in signs:
        cells = sign * np.array([0, 1, -1])[np.asarray(board)]
        assert link4.Board(cells) == link4.Board(cells.ravel()) == board
        assert link4.solve_many(cells[None]).tolist() == [link4.solve(board)]


def test_the_rows_of_one_board_are_not_taken_for_games():
    with pytest.raises(ValueError, match="for one board"):
        link4.solve_many(link4.Board("44532211667").to_numpy().tolist())
    assert len(link4.solve_many([[3, 3, 4, 2]] * 4)) == 4


def test_a_function_of_a_board_plays_anywhere_and_its_games_can_be_reviewed():
    mine = link4.agent(lambda board: board.legal_moves()[len(board.moves) % 2 - 1])
    match = link4.arena({"mine": mine, "old": "mcts:100"}, games=4, seed=1, size=(5, 4), connect=3)
    assert len(match.records) == 4
    for record in match.records:
        assert record.winner == [None, record.first, record.second][record.board.winner or 0]
        assert len(link4.review(record).moves) == len(record.board.moves)
    assert make("connectx").run([mine, "random"])[-1][0].status == "DONE"


def test_a_rating_is_on_the_scale_of_the_levels():
    rating = link4.rate("level:3", games=100, seed=1)
    assert (rating.level, rating.games) == (3, 100)
    assert abs(rating.rating - 700) < rating.margin < 100
    with pytest.raises(ValueError, match="cannot play: it returned 9"):
        link4.rate(link4.agent(lambda board: 9))
