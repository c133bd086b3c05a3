import _thread
import threading

import pytest
from pegdrop import link4, mastermind

HUGE = link4.Board(size=(10, 10))


def first_open(observation):
    return observation.board.index(0)


# Each would take an hour or more.
ENDLESS = {
    "solve": lambda **more: link4.solve(HUGE, **more),
    "analyze_many": lambda **more: link4.analyze_many([HUGE] * 3, **more),
    "review": lambda **more: link4.review(HUGE.play(0), move_time=3600, **more),
    "arena": lambda **more: link4.arena([first_open, "random"], games=10**9, **more),
    "grade": lambda **more: link4.grade("random", [HUGE], move_time=3600, **more),
    "evaluate": lambda **more: mastermind.evaluate("optimal", pegs=8, colors=3, **more),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_other_threads_run_and_ctrl_c_ends_the_work(name):
    # The timer's thread gets to interrupt only if the work releases the lock.
    timer = threading.Timer(0.3, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        ENDLESS[name]()
    assert link4.solve("4453") == -2


@pytest.mark.parametrize("name", ENDLESS)
def test_an_exception_in_the_progress_function_ends_the_work(name):
    with pytest.raises(ZeroDivisionError):
        ENDLESS[name](progress=lambda done, total: 1 / 0)


def test_progress_is_shown_only_on_request(capsys):
    cells = link4.sample(1200, discs=30, seed=1)
    link4.analyze_many(cells)
    assert capsys.readouterr().err == ""
    link4.analyze_many(cells, progress=True)
    assert "1,200 of 1,200 positions" in capsys.readouterr().err
