//! `kaggle:FILE`.

use std::fs;

use rstest::rstest;
use serde_json::Value;

use crate::program::{Run, command, finish};

const FIRST_OPEN: &str = "next(c for c in range(config.columns) if not obs.board[c])";

/// Runs `arguments` in a folder that has `source` as `agent.py`, and a neighbour for it.
fn with_agent(source: impl AsRef<[u8]>, arguments: &str, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("agent.py"), source).unwrap();
    fs::write(folder.path().join("neighbour.py"), "VALUE = 1").unwrap();
    let mut command = command(arguments);
    command.current_dir(&folder);
    finish(command, input)
}

fn entrant(source: impl AsRef<[u8]>, flags: &str) -> Value {
    let arena =
        format!("link4 arena mine=kaggle:agent.py careful --games 2 --seed 1 {flags} --json");
    let run = with_agent(source, &arena, "");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    report["entrants"]
        .as_array()
        .unwrap()
        .iter()
        .find(|entrant| entrant["name"] == "mine")
        .unwrap()
        .clone()
}

#[rstest]
#[case::both_ways_to_read("def agent(obs, config):
    assert obs['board'] == obs.board and len(obs.board) == 40 and config['rows'] == 5 == config.inarow
    assert obs.step == 40 - obs.board.count(0) and obs.mark == 1 + obs.step % 2
    assert config.actTimeout == 60 and obs.remainingOverageTime == 1
    return MOVE")]
#[case::one_argument("def agent(obs): return obs.board.index(0)")]
#[case::the_last_function(
    "def agent(): return 99\ndef act(obs, config): return MOVE\nclass Later: pass"
)]
#[case::an_object("class A:\n def __call__(self, obs, config): return MOVE\nagent = A()")]
#[case::a_script_too(
    "import neighbour\ndef agent(obs, config): return MOVE\nif __name__ == '__main__': 1 / 0"
)]
#[case::noisy(
    "import os, sys
print('loaded no')
def agent(obs, config):
    print('bestmove 99\\n' * 9000, 'é' * 9000, end='')
    os.write(1, b'\\xffbestmove 99\\n')
    assert sys.stdin.read() == ''
    return MOVE"
)]
#[ignore = "needs python3"]
fn a_python_agent_plays_as_it_would_on_kaggle(#[case] source: &str) {
    let entrant =
        entrant(source.replace("MOVE", FIRST_OPEN), "--size 8x5 --connect 5 --move-time 60000");
    assert_eq!(entrant["forfeits"], Value::Array(Vec::new()), "{entrant}");
}

#[rstest]
#[case("def agent(obs): return 7", "", "it returned 7, but its columns are 0 to 6")]
#[case("def agent(obs): return -1", "", "it returned -1, but")]
#[case("def agent(obs): return '3'", "", "it returned '3', which is no integer")]
#[case("def agent(obs): pass", "", "it returned None")]
#[case("def agent(obs): raise ValueError('a\\nb')", "", "it raised ValueError: a b")]
#[case("def agent(obs): raise SystemExit", "", "it raised SystemExit")]
#[case("import os\ndef agent(obs): os._exit(3)", "", "it ended")]
#[case("import not_installed", "", "No module named 'not_installed'")]
#[case("def agent(:", "", "SyntaxError")]
#[case("", "", "its file has no function")]
#[case("while True: pass", "--startup-time 0.2", "it did not load within 0.2 s")]
#[case("def agent(obs):\n while True: pass", "--move-time 100", "it took over 1.1 s")]
#[case("def agent(obs):\n while True: pass", "--tc 0.2+0", "it ran out of time")]
#[ignore = "needs python3"]
fn a_faulty_python_agent_forfeits_with_the_reason(
    #[case] source: &str,
    #[case] flags: &str,
    #[case] reason: &str,
) {
    let forfeits = &entrant(source, flags)["forfeits"][0];
    assert!(forfeits["reason"].as_str().unwrap().contains(reason), "{forfeits}");
    assert_eq!(forfeits["games"], 2);
}

#[test]
#[ignore = "needs python3"]
fn a_seed_fixes_a_random_python_agent_however_its_file_was_saved() {
    let source = "import random # é\ndef agent(obs):\n return random.choice([c for c in range(7) if not obs.board[c]])";
    let windows = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let grades = [(source.into(), 1), (windows.into_bytes(), 2), (wide, 3)].map(
        |(source, threads): (Vec<u8>, _)| {
            let flags = format!(
                "--positions 40 --discs 24-30 --seed 1 --move-time 60000 --threads {threads}"
            );
            with_agent(source, &format!("link4 grade kaggle:agent.py {flags}"), "")
        },
    );
    assert!(grades[0].code == Some(0) && grades.iter().all(|run| *run == grades[0]), "{grades:?}");
}

#[test]
#[ignore = "needs python3"]
fn a_person_can_play_a_python_agent() {
    let run =
        with_agent("def agent(obs): return 6", "link4 --strategy kaggle:agent.py --seed 1", "4\n");
    assert!(
        run.stdout.contains("Computer plays 7")
            && run.stdout.contains("--strategy kaggle:agent.py"),
        "{run:?}"
    );
}

#[test]
fn a_missing_interpreter_is_named_before_any_game() {
    let mut command = command("link4 arena kaggle:examples/bot.py random");
    command.env("PEGDROP_PYTHON", "no-such-interpreter");
    let run = finish(command, "");
    assert!(
        run.stderr.contains("\"no-such-interpreter\"") && run.stderr.contains("PEGDROP_PYTHON")
    );
    assert_eq!((run.code, &*run.stdout), (Some(1), ""));
}
