"""Scores every column of the same positions with pegdrop and BitBully, each on one thread.

`cargo xtask bench labels` runs this script. A band is a range of disc counts. BitBully's boards are
made before the clock starts, while pegdrop's time for a band includes reading its array.
"""

import time
from collections.abc import Callable
from typing import TypeVar

import bitbully
import numpy as np
from numpy.typing import NDArray
from pegdrop import link4

T = TypeVar("T")

# The number of positions in each band, chosen so that BitBully takes a minute at most.
BANDS = {(4, 7): 2000, (8, 11): 50_000, (12, 15): 200, (16, 23): 2000, (24, 36): 50_000}
# These positions are solved almost at once, so they show the cost of a call itself.
LATE_DISCS = (32, 36)
LATE_CALLS = 20_000


def timed(work: Callable[[], T]) -> tuple[T, float]:
    """Returns the result of `work`, and the seconds that it took."""
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def peer_labels(peer: bitbully.BitBully, cells: NDArray[np.int8]) -> tuple[list[list[int]], float]:
    """Returns BitBully's scores for each position in pegdrop's layout, and its seconds."""
    boards = [bitbully.Board(rows) for rows in cells.tolist()]
    labels, seconds = timed(lambda: [peer.score_all_moves(board) for board in boards])
    return [[row.get(column, link4.FULL) for column in range(7)] for row in labels], seconds


def compare_band(peer: bitbully.BitBully, discs: tuple[int, int], count: int) -> None:
    """Checks that both agree on `count` positions of one band, and prints the table's row."""
    cells = link4.sample(count, discs=discs, seed=1)
    ours, our_time = timed(lambda: link4.analyze_many(cells, threads=1))
    theirs, peer_time = peer_labels(peer, cells)
    if ours.tolist() != theirs:
        raise SystemExit(f"the scores differ with {discs} discs")
    rates = f"{count / peer_time:,.1f} | {count / our_time:,.0f}"
    print(f"| {discs[0]}-{discs[1]} | {count:,} | {rates} | {peer_time / our_time:.1f}x |")


def compare_calls(peer: bitbully.BitBully) -> None:
    """Prints the time of one call from Python, with one position in each call."""
    cells = link4.sample(LATE_CALLS, discs=LATE_DISCS, seed=2)
    boards = [link4.Board(rows) for rows in cells]
    ours, our_time = timed(lambda: [link4.analyze(board) for board in boards])
    theirs, peer_time = peer_labels(peer, cells)
    if [[link4.FULL if score is None else score for score in row] for row in ours] != theirs:
        raise SystemExit("the scores of single calls differ")
    peer_us = 1e6 * peer_time / LATE_CALLS
    our_us = 1e6 * our_time / LATE_CALLS
    print(f"\nOne call with 32 to 36 discs: BitBully {peer_us:.1f} us, pegdrop {our_us:.1f} us")


def main() -> None:
    # This is BitBully's opening book of the positions with 12 discs, with the distance to the end.
    peer = bitbully.BitBully("12-ply-dist")
    # Neither is charged for the first touch of its memory.
    warm_up = link4.sample(20, discs=14, seed=0)
    link4.analyze_many(warm_up, threads=1)
    peer_labels(peer, warm_up)

    print("| Discs | Positions | BitBully (a second) | pegdrop | Ratio |\n|---|---|---|---|---|")
    for discs, count in BANDS.items():
        compare_band(peer, discs, count)
    compare_calls(peer)


if __name__ == "__main__":
    main()
