"""Scores the move lists on standard input with BitBully, for `cargo xtask bench labels`.

Prints the seconds that the scoring alone took, then the lines that `link4 analyze` would.
"""

import sys
import time

import bitbully


def main() -> None:
    games = sys.stdin.read().split()
    boards = [bitbully.Board([int(move) - 1 for move in game]) for game in games]
    solver = bitbully.BitBully("12-ply-dist")

    started = time.perf_counter()
    labels = [solver.score_all_moves(board) for board in boards]
    print(time.perf_counter() - started)

    for game, scores in zip(games, labels, strict=True):
        print(game, *(scores.get(column, "-") for column in range(7)))


if __name__ == "__main__":
    main()
