"""Our agents and boards with the real kaggle-environments, PettingZoo and OpenSpiel."""

import pickle
import random

import pyspiel
import pytest
from kaggle_environments import make
from pegdrop import link4
from pettingzoo.classic import connect_four_v3


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("rules", [{}, {"columns": 9, "rows": 7, "inarow": 5}])
def test_our_agent_wins_real_kaggle_games(rules, side):
    # Kaggle's own random agent has no seed.
    players = [link4.agent("perfect", seed=1, move_time=0.1), link4.agent("random", seed=1)]
    environment = make("connectx", rules | {"actTimeout": 60}, debug=True)
    if side == 1:
        players.reverse()
    last_step = environment.run(players)[-1]
    assert last_step[side].status == "DONE"
    assert last_step[side].reward == 1
    assert last_step[1 - side].reward == -1


def test_perfect_beats_kaggles_negamax_after_pickling():
    agent = pickle.loads(pickle.dumps(link4.agent()))
    last_step = make("connectx", {"actTimeout": 60}).run([agent, "negamax"])[-1]
    assert last_step[0].reward == 1


@pytest.mark.parametrize("seed", range(4))
def test_both_pettingzoo_observations_are_the_board_all_through_a_game(seed):
    generator = random.Random(seed)
    board = link4.Board()
    environment = connect_four_v3.env()
    environment.reset()
    while not board.is_over:
        column = generator.choice(board.legal_moves())
        environment.step(column)
        board = board.play(column)
        for name in environment.possible_agents:
            assert link4.Board(environment.observe(name)) == board
    assert environment.rewards[f"player_{board.winner - 1}"] == 1


def test_an_openspiel_state_is_the_board_all_through_a_game():
    state = pyspiel.load_game("connect_four").new_initial_state()
    agent = link4.agent("level:2", seed=1)
    while not state.is_terminal():
        board = link4.Board(state.history())
        assert board.legal_moves() == state.legal_actions()
        assert board == link4.Board(str(state))
        state.apply_action(agent(board))
    assert link4.Board(state.history()).is_over
