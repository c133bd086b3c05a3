"""Keeps one `pegdrop link4 analyze` process open, and asks it about one position after another.

The process answers each line as soon as it has read it. `pegdrop` must be on the PATH.
"""

from __future__ import annotations

import subprocess


def column_scores(solver: subprocess.Popen[str], moves: str) -> list[int | None]:
    """Returns the exact score of each column after `moves`, with None for a full column."""
    assert solver.stdout is not None, "the output must be a pipe"
    print(moves or "start", file=solver.stdin, flush=True)
    position, *fields = solver.stdout.readline().split()
    if position == "error":
        raise ValueError(f"not an unfinished game: {moves}")
    return [None if field == "-" else int(field) for field in fields]


command = ["pegdrop", "link4", "analyze"]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as solver:
    print(column_scores(solver, ""))
    print(column_scores(solver, "4453"))
