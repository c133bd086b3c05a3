"""`check` and the runner of agents, beside the real kaggle-environments."""

import io
import json
import subprocess
import sys
import tarfile
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
from kaggle_environments import make
from pegdrop import link4
from pegdrop._kaggle import check, terms

MOVE = "obs.board.index(0)"
PLAIN = f"def agent(obs, config): return {MOVE}\n"
OBJECT = f"class Bot:\n def __call__(self, PARAMETERS): return {MOVE}\n"


def agent_that(statement):
    return f"def agent(obs, config):\n {statement}\n return {MOVE}\n"


# The source of each agent that plays on Kaggle.
GOOD = {
    "plain": PLAIN,
    "one_argument": f"def agent(obs): return {MOVE}",
    "a_default": f"def agent(obs, config, depth=3): return {MOVE}",
    "int_of_numpy": f"import numpy\ndef agent(obs): return int(numpy.int64({MOVE}))",
    "none_for_column_0": f"def agent(obs): return {MOVE} or None",
    "an_object": OBJECT.replace("PARAMETERS", "obs, config") + "agent = Bot()",
    "a_partial": f"import functools\ndef f(n, obs, c): return {MOVE}\ng = functools.partial(f, 1)",
    "an_early_import": "import neighbour\n" + agent_that("import neighbour"),
    "an_imported_agent": "def helper(): pass\nfrom neighbour import agent",
    "its_own_path": "import sys\nsys.path.append('.')\n" + agent_that("import neighbour"),
    "a_guarded_file": "try: __file__\nexcept NameError: pass\n" + PLAIN,
    "a_script_too": PLAIN + "if __name__ == '__main__': 1 / 0",
    "a_dataclass": "import dataclasses\n@dataclasses.dataclass\nclass A:\n x: int\n" + PLAIN,
    "old_fields": agent_that("assert (config.agentTimeout, config.runTimeout) == (60, 1200)"),
    "a_budget": agent_that("assert len(range(config.timeout - 1)) == 1"),
    "raw_path": agent_that("open(config['__raw_path__']).close()"),
    "a_global": "seen = []\n" + agent_that("seen.append(obs.step); assert seen == sorted(seen)"),
    "slow_once": "import os, time\n"
    + agent_that(
        "p = config['__raw_path__'] + '~'\n if not os.path.exists(p):\n"
        "  os.mkdir(p); time.sleep(2.5)"
    ),
}

# The source of each agent that fails only on Kaggle, with some words of its problem.
EXCUSED = {
    "numpy_int": (f"import numpy\ndef agent(obs): return numpy.int64({MOVE})", "type int64"),
    "a_bool": (f"def agent(obs): return {MOVE} or False", "type bool"),
    "a_class_last": (PLAIN + "class Node: pass", "that is Node"),
    "an_import_last": (PLAIN + "from collections import Counter", "that is Counter"),
    "a_function_imported_last": (PLAIN + "from math import sqrt", "that is sqrt"),
    "file_on_loading": ("HERE = __file__\n" + PLAIN, "__file__"),
    "file_later": (agent_that("if obs.step > 3: __file__"), "__file__"),
    "a_late_import": (agent_that("import neighbour"), "imports neighbour"),
    "star_args": ("def agent(*args): return args[0].board.index(0)", "with no argument"),
    "a_decorator": ("@(lambda f: lambda *args: f(*args))\n" + PLAIN, "with no argument"),
    "a_narrow_object": (OBJECT.replace("PARAMETERS", "obs") + "agent = Bot()", "two arguments"),
    "a_byte_order_mark": ("\ufeff" + PLAIN, "UTF-8"),
    "a_pickle": ("import pickle\nclass A: pass\npickle.dumps(A())\n" + PLAIN, "to be a module"),
}

# The source of each agent that fails everywhere, with some words of its problem.
BROKEN = {
    "no_column": ("def agent(obs): return 7 * (obs.step > 2)", "0 to 6"),
    "a_text": ("def agent(obs): return '3'", "no integer"),
    "a_helper_last": (PLAIN + "def helper(board): return board[0]", "in the function helper"),
    "a_missing_module": ("import not_installed\n" + PLAIN, "Pack that module"),
    "bad_syntax": ("def agent(:", "SyntaxError"),
    "empty": ("", "no function"),
}

SOURCES = GOOD | {name: source for name, (source, _) in (EXCUSED | BROKEN).items()}

# Prints whether each agent in the arguments finishes a game with both colours.
KAGGLES_VERDICTS = """
import json, sys
from kaggle_environments import make

def plays(path, side):
    sys.modules.pop("neighbour", None)
    search_path = list(sys.path)
    players = [lambda obs: max(c for c in range(7) if not obs.board[c])] * 2
    players[side] = path
    status = make("connectx").run(players)[-1][side].status
    sys.path[:] = search_path
    return status == "DONE"

verdicts = [plays(path, 0) and plays(path, 1) for path in sys.argv[1:]]
print("\\n" + json.dumps(verdicts))
"""


def save(folder, source):
    folder.mkdir(exist_ok=True)
    (folder / "neighbour.py").write_text(PLAIN)
    (folder / "main.py").write_text(source, "utf-8")
    return folder / "main.py"


def test_check_agrees_with_kaggle_and_names_the_problem(tmp_path):
    ours = [save(tmp_path / name, source) for name, source in SOURCES.items()]
    kaggles = [save(tmp_path / f"{name}_too", source) for name, source in SOURCES.items()]
    with ThreadPoolExecutor(2) as pool:
        command = [sys.executable, "-c", KAGGLES_VERDICTS, *kaggles]
        output = pool.submit(subprocess.check_output, command, cwd=tmp_path)
        checks = dict(zip(SOURCES, pool.map(link4.check, ours), strict=True))
    verdicts = dict(zip(SOURCES, json.loads(output.result().splitlines()[-1]), strict=True))

    assert {name: result.ok for name, result in checks.items()} == verdicts
    assert [name for name, plays in verdicts.items() if plays] == list(GOOD)
    for name, (_, words) in (EXCUSED | BROKEN).items():
        (problem,) = checks[name].problems
        assert words in problem, name


@pytest.mark.parametrize("name", [name for name in GOOD | EXCUSED if name != "slow_once"])
def test_an_agent_plays_here_and_is_warned_once_if_kaggle_rejects_it(tmp_path, name):
    entrants = {"mine": f"kaggle:{save(tmp_path, SOURCES[name])}", "other": "careful"}
    with warnings.catch_warnings(record=True) as shown:
        warnings.simplefilter("always")
        match = link4.arena(entrants, games=4, seed=1)
    assert not any(record.forfeit for record in match.records)
    assert sum("Kaggle would reject" in str(it.message) for it in shown) == (name in EXCUSED)


@pytest.mark.parametrize("rules", [{}, {"columns": 9, "rows": 7, "inarow": 5}])
def test_the_same_moves_give_the_same_arguments(tmp_path, rules):
    log = tmp_path / "log"
    spy = agent_that(
        f"print(sorted(obs.items()), sorted(config.items()), file=open({str(log)!r}, 'a'))"
    )
    path = str(save(tmp_path, spy))
    make("connectx", rules).run([path, path])
    seen_on_kaggle = log.read_text()
    log.unlink()

    shape = {
        "size": (rules.get("columns", 7), rules.get("rows", 6)),
        "connect": rules.get("inarow"),
    }
    link4.arena([f"kaggle:{path}"] * 2, games=2, openings="start", **shape)
    assert log.read_text() == 2 * seen_on_kaggle


def test_each_graded_position_has_a_fresh_state(tmp_path):
    source = "calls = []\n" + agent_that("calls.append(1); assert len(calls) == 1")
    assert link4.grade(f"kaggle:{save(tmp_path, source)}", 5, discs=30, seed=1).failed == 0


def test_slow_moves_drain_a_bank_that_each_game_refills(monkeypatch):
    clock = [0]
    banks = []
    monkeypatch.setattr("pegdrop._kaggle.player.perf_counter", lambda: clock[0])

    def slow(obs):
        banks.append(obs.remainingOverageTime)
        clock[0] += terms.MOVE_SECONDS + 25
        return obs.board.index(0)

    match = link4.arena([slow, "parity"], games=2, openings="start")
    assert banks == [60, 35, 10] * 2
    assert {record.forfeit for record in match.records} == {"it used up its overage time"}


@pytest.mark.parametrize(
    "statement, words", [("while True: pass", "overage time"), ("os._exit(3)", "end the program")]
)
def test_check_survives_an_agent_that_never_answers(tmp_path, monkeypatch, statement, words):
    monkeypatch.setattr(check, "LONGEST_WAIT_SECONDS", 2 if "while" in statement else 60)
    (problem,) = link4.check(save(tmp_path, "import os\n" + agent_that(statement))).problems
    assert words in problem


def pack(path, members):
    """Writes an archive whose `members` are texts by their names. None stands for a link."""
    with tarfile.open(path, "w:gz") as archive:
        for name, text in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(text or "")
            if text is None:
                member.type, member.linkname = tarfile.SYMTYPE, ".."
            archive.addfile(member, io.BytesIO((text or "").encode()))
    return path


def test_an_archive_brings_its_modules_and_its_data(tmp_path):
    main = "import neighbour, os\n" + agent_that(
        "open(os.path.dirname(config['__raw_path__']) + '/data/weights').close()"
    )
    members = {"./main.py": main, "neighbour.py": "", "data/weights": "1"}
    path = pack(tmp_path / "submission.tar.gz", members)
    assert link4.check(path).ok
    assert link4.rate(f"kaggle:{path}", games=4, seed=1).forfeits == 0


@pytest.mark.parametrize(
    "members, words",
    [
        ({"main.py": PLAIN, "../escaped": ""}, "no plain file"),
        ({"main.py": PLAIN, "TMP/escaped": ""}, "no plain file"),
        ({"main.py": PLAIN, "link": None, "link/escaped": ""}, "no plain file"),
        ({"agent/main.py": PLAIN}, "no main.py at its top"),
    ],
)
def test_a_bad_archive_is_refused(tmp_path, members, words):
    members = {name.replace("TMP", str(tmp_path)): text for name, text in members.items()}
    path = pack(tmp_path / "submission.tar.gz", members)
    with pytest.raises(ValueError, match=words):
        link4.grade(f"kaggle:{path}")
    assert not (tmp_path / "escaped").exists()


def test_a_cut_archive_is_refused(tmp_path):
    path = pack(tmp_path / "submission.tar.gz", {"main.py": PLAIN})
    path.write_bytes(path.read_bytes()[:60])
    assert "cannot be unpacked" in link4.check(path).problems[0]
