"""Long work releases the interpreter's lock, stops on an exception, and reports its progress."""

import _thread
import signal
import threading

import pytest
from pegdrop import link4, mastermind

LARGEST_BOARD = link4.Board(size=(10, 10))


def first_open(observation):
    return observation.board.index(0)


# Each of these would take an hour or more.
ENDLESS_WORK = {
    "solve": lambda **options: link4.solve(LARGEST_BOARD, **options),
    "analyze_many": lambda **options: link4.analyze_many([LARGEST_BOARD] * 3, **options),
    "review": lambda **options: link4.review(LARGEST_BOARD.play(0), move_time=3600, **options),
    "arena": lambda **options: link4.arena([first_open, "random"], games=10**9, **options),
    "grade": lambda **options: link4.grade("random", [LARGEST_BOARD], move_time=3600, **options),
    "evaluate": lambda **options: mastermind.evaluate("optimal", pegs=8, colors=3, **options),
}


@pytest.fixture
def ctrl_c_raises():
    """A shell starts a background job with Ctrl-C ignored, and the work would then never end."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous)


@pytest.mark.usefixtures("ctrl_c_raises")
@pytest.mark.parametrize("name", ENDLESS_WORK)
def test_other_threads_run_and_ctrl_c_ends_the_work(name):
    # The timer's thread gets to interrupt only if the work releases the lock.
    timer = threading.Timer(0.3, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        ENDLESS_WORK[name]()
    # The shared solver still works afterwards.
    assert link4.solve("4453") == -2


@pytest.mark.parametrize("name", ENDLESS_WORK)
def test_an_exception_in_the_progress_function_ends_the_work(name):
    with pytest.raises(ZeroDivisionError):
        ENDLESS_WORK[name](progress=lambda done, total: 1 / 0)


def test_progress_is_shown_only_on_request(capsys):
    cells = link4.sample(1200, discs=30, seed=1)
    link4.analyze_many(cells)
    assert capsys.readouterr().err == ""
    link4.analyze_many(cells, progress=True)
    assert "1,200 of 1,200 positions" in capsys.readouterr().err
