"""Times `VectorEnv` beside pgx, and `mcts` beside OpenSpiel's C++ bot, on one core.

`cargo xtask bench training` installs the packages and runs this.
"""

import importlib
import os
import statistics
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pegdrop import link4

BOARDS = 4096
STEPS = 200
ROUNDS = 5
TIMED_PLAYOUTS = 20_000
MATCH_PLAYOUTS = 1000
MATCH_GAMES = 400
# This is the usual exploration constant in OpenSpiel's examples.
OPENSPIEL_UCT_C = 2


def seconds_for(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def compare(label: str, count: int, ours: Callable[[], object], peer: Callable[[], object]) -> None:
    """Prints the median speeds of two ways to do `count` things, which take turns."""
    # The first run lets the peer compile its code.
    peer()
    rounds = [(seconds_for(ours), seconds_for(peer)) for _ in range(ROUNDS)]
    our_speed = count / statistics.median(seconds for seconds, _ in rounds)
    peer_speed = count / statistics.median(seconds for _, seconds in rounds)
    print(f"| {label} | {our_speed:,.0f} | {peer_speed:,.0f} | {our_speed / peer_speed:.1f}x |")


def random_steps() -> list[NDArray[np.int64]]:
    """The columns for each step of random games. Drawing them is not timed."""
    generator = np.random.default_rng(1)
    env = link4.VectorEnv(BOARDS)
    steps = []
    for _ in range(STEPS):
        steps.append((generator.random((BOARDS, 7)) + env.legal).argmax(axis=1))
        env.step(steps[-1])
    return steps


def compare_steps() -> None:
    """Both sides give the planes and the legal moves, and start a finished game again."""
    jax = importlib.import_module("jax")
    peer_env = importlib.import_module("pgx").make("connect_four")
    auto_reset = importlib.import_module("pgx.experimental").auto_reset
    keys = jax.random.split(jax.random.PRNGKey(0), BOARDS)
    peer_start = jax.jit(jax.vmap(peer_env.init))(keys)
    peer_step = jax.jit(jax.vmap(auto_reset(peer_env.step, peer_env.init)))
    steps = random_steps()
    peer_steps = [jax.numpy.asarray(columns) for columns in steps]

    def ours() -> None:
        env = link4.VectorEnv(BOARDS)
        for columns in steps:
            env.step(columns)
            _ = env.planes, env.legal

    def peer() -> None:
        state = peer_start
        for columns in peer_steps:
            state = peer_step(state, columns, keys)
        state.observation.block_until_ready()

    compare("Steps of `VectorEnv`, beside pgx", BOARDS * STEPS, ours, peer)


def openspiel_agent(playouts: int, solves: bool) -> Callable[[link4.Board], int]:
    """OpenSpiel's bot. If it `solves`, it also passes proved results up its tree."""
    pyspiel: Any = importlib.import_module("pyspiel")
    game = pyspiel.load_game("connect_four")
    evaluator = pyspiel.RandomRolloutEvaluator(1, 1)
    bot = pyspiel.MCTSBot(game, evaluator, OPENSPIEL_UCT_C, playouts, 1000, solves, 1, False)

    def choose(board: link4.Board) -> int:
        state = game.new_initial_state()
        for column in board.moves:
            state.apply_action(column)
        return int(bot.step(state))

    return choose


def compare_playouts() -> None:
    ours = link4.agent(f"mcts:{TIMED_PLAYOUTS}", seed=1)
    peer = openspiel_agent(TIMED_PLAYOUTS, solves=False)
    empty = link4.Board()
    label = "Playouts of `mcts`, beside OpenSpiel"
    compare(label, TIMED_PLAYOUTS, lambda: ours(empty), lambda: peer(empty))


def compare_strength() -> None:
    entrants: dict[str, Any] = {
        "mcts": f"mcts:{MATCH_PLAYOUTS}",
        "OpenSpiel": link4.agent(openspiel_agent(MATCH_PLAYOUTS, solves=False)),
        "OpenSpiel with its solver": link4.agent(openspiel_agent(MATCH_PLAYOUTS, solves=True)),
    }
    print(link4.arena(entrants, gauntlet=True, games=MATCH_GAMES, seed=1))


if __name__ == "__main__":
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print("| Each second | Ours | Peer | Ratio |\n|---|---|---|---|")
    compare_steps()
    compare_playouts()
    compare_strength()
