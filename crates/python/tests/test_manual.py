"""The Python examples in the manual run, and print what they show."""

import doctest
import re
import tarfile
from pathlib import Path

from kaggle_environments import make

DOCS = Path(__file__).parents[3] / "docs"


def code_blocks(page):
    """The language and the text of each fenced block of the manual's `page`."""
    return re.findall(r"```(\w+)\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_sessions_in_the_reference_are_real():
    text = "\n".join(block for language, block in code_blocks("python.md") if language == "pycon")
    test = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert results.attempted > 20
    assert results.failed == 0


def test_the_kaggle_page_runs_and_prints_what_it_shows(capsys, tmp_path, monkeypatch):
    """A block of text on that page is the output of the Python blocks since the last one."""
    monkeypatch.chdir(tmp_path)
    namespace = {}
    outputs_checked = 0
    for language, block in code_blocks("kaggle.md"):
        if language == "python":
            exec(block, namespace)
        elif language == "text":
            printed = capsys.readouterr().out
            assert doctest.OutputChecker().check_output(block, printed, doctest.ELLIPSIS), printed
            outputs_checked += 1
    assert outputs_checked >= 5

    # The finished submission must play on Kaggle from its own files alone.
    with tarfile.open("submission.tar.gz") as archive:
        archive.extractall("unpacked")
    Path("weights.npy").unlink()
    for side in range(2):
        players = [lambda observation: observation.board.index(0)] * 2
        players[side] = str(tmp_path / "unpacked/main.py")
        result = make("connectx").run(players)[-1][side]
        assert (result.status, result.reward) == ("DONE", 1)
