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
    last = environment.run(players[::-1] if side else players)[-1]
    assert (last[side].status, last[side].reward, last[1 - side].reward) == ("DONE", 1, -1)


def test_perfect_beats_kaggles_negamax_after_pickling():
    agent = pickle.loads(pickle.dumps(link4.agent()))
    assert make("connectx", {"actTimeout": 60}).run([agent, "negamax"])[-1][0].reward == 1


def test_an_agent_is_given_what_kaggle_gives_it():
    given = []

    def spy(observation, configuration):
        given.append((set(observation), set(configuration), observation.mark, observation.step))
        return observation.board.index(0)

    make("connectx").run([spy, "random"])
    kaggles = given[1]
    given.clear()
    link4.grade(spy, ["44"])
    ours = given[0]
    assert (ours[0], ours[2:]) == (kaggles[0], kaggles[2:]) and ours[1] <= kaggles[1]


@pytest.mark.parametrize("seed", range(4))
def test_both_pettingzoo_observations_are_the_board_all_through_a_game(seed):
    environment, board, generator = connect_four_v3.env(), link4.Board(), random.Random(seed)
    environment.reset()
    while not board.is_over:
        column = generator.choice(board.legal_moves())
        environment.step(column)
        board = board.play(column)
        assert [link4.Board(environment.observe(name)) for name in environment.agents] == [
            board
        ] * 2
    assert environment.rewards[f"player_{board.winner - 1}"] == 1


def test_an_openspiel_state_is_the_board_all_through_a_game():
    state, agent = (
        pyspiel.load_game("connect_four").new_initial_state(),
        link4.agent("level:2", seed=1),
    )
    while not state.is_terminal():
        board = link4.Board(state.history())
        assert board.legal_moves() == state.legal_actions() and board == link4.Board(str(state))
        state.apply_action(agent(board))
    assert link4.Board(state.history()).is_over
