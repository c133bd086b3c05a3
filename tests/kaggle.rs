//! Tests the strategy `kaggle:FILE`, which runs a Python agent written for Kaggle's ConnectX.
//!
//! The tests that need Python are ignored by default. `cargo test -- --ignored python` runs them,
//! so each has that word in its name.

use std::fs;

use rstest::rstest;
use serde_json::Value;

use crate::program::{Run, command, finish, utf16};

/// A Python expression for a legal move. It takes the place of `MOVE` in the agents below.
const FIRST_OPEN_COLUMN: &str = "next(c for c in range(config.columns) if not obs.board[c])";

/// Runs `pegdrop` in a folder that has `source` as `agent.py`, and a module `neighbour` that the
/// agent can import.
fn run_with_agent(source: impl AsRef<[u8]>, arguments: &str, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("agent.py"), source).unwrap();
    fs::write(folder.path().join("neighbour.py"), "VALUE = 1").unwrap();
    let mut command = command(arguments);
    command.current_dir(&folder);
    finish(command, input)
}

/// Plays two games between the agent in `source` and a built-in strategy, and returns the agent's
/// list of forfeits from the report.
fn forfeits_in_match(source: &str, flags: &str) -> Value {
    let arguments =
        format!("link4 arena mine=kaggle:agent.py careful --games 2 --seed 1 {flags} --json");
    let run = run_with_agent(source, &arguments, "");

    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let entrants = report["entrants"].as_array().unwrap();
    let agent = entrants.iter().find(|entrant| entrant["name"] == "mine").unwrap();
    agent["forfeits"].clone()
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
    let source = source.replace("MOVE", FIRST_OPEN_COLUMN);
    let forfeits = forfeits_in_match(&source, "--size 8x5 --connect 5 --move-time 60000");
    assert_eq!(forfeits, Value::Array(Vec::new()));
}

#[rstest]
#[case("def agent(obs): return 7", "", "it returned 7, but its columns are 0 to 6")]
#[case("def agent(obs): return -1", "", "it returned -1, but")]
#[case("def agent(obs): return '3'", "", "it returned '3', which is no integer")]
#[case("def agent(obs): return 3.0", "", "it returned 3.0, which is no integer")]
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
    let forfeits = &forfeits_in_match(source, flags)[0];
    assert!(forfeits["reason"].as_str().unwrap().contains(reason), "{forfeits}");
    assert_eq!(forfeits["games"], 2);
}

#[test]
#[ignore = "needs python3"]
fn a_seed_fixes_a_random_python_agent_however_its_file_was_saved() {
    let source = "import random # é\ndef agent(obs):\n return random.choice([c for c in range(7) if not obs.board[c]])";
    let saved_on_windows = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    let grade = |source: &[u8], threads: usize| {
        let flags = "--positions 40 --discs 24-30 --seed 1 --move-time 60000";
        let arguments = format!("link4 grade kaggle:agent.py {flags} --threads {threads}");
        run_with_agent(source, &arguments, "")
    };

    let expected = grade(source.as_bytes(), 1);
    assert_eq!(expected.code, Some(0), "{expected:?}");
    assert_eq!(grade(saved_on_windows.as_bytes(), 2).stdout, expected.stdout);
    assert_eq!(grade(&utf16(&saved_on_windows), 3).stdout, expected.stdout);
}

#[test]
#[ignore = "needs python3"]
fn a_person_can_play_a_python_agent() {
    let source = "def agent(obs): return 6";
    let run = run_with_agent(source, "link4 --strategy kaggle:agent.py --seed 1", "4\n");

    // Kaggle numbers the columns from 0.
    assert!(run.stdout.contains("Computer plays 7"), "{run:?}");
    assert!(run.resume_arguments().contains("--strategy kaggle:agent.py"), "{run:?}");
}

#[rstest]
#[case::kaggles_times("", "(2, 60)")]
#[case::a_given_time("--move-time 3000", "(3, 1)")]
#[ignore = "needs python3"]
fn a_python_agent_starts_each_game_afresh(#[case] flags: &str, #[case] times: &str) {
    let source = format!(
        "import neighbour
steps = []
def agent(obs, config):
    steps.append(obs.step)
    neighbour.VALUE += 1
    assert steps == sorted(steps) and neighbour.VALUE == len(steps) + 1
    assert (config.timeout, obs.remainingOverageTime) == {times}
    return {FIRST_OPEN_COLUMN}"
    );
    let forfeits = forfeits_in_match(&source, &format!("--threads 1 {flags}"));
    assert_eq!(forfeits, Value::Array(Vec::new()));
}

#[rstest]
#[case("link4 arena kaggle:agent.py random --games 4 --threads 2 --json")]
#[case("link4 grade kaggle:agent.py --positions 4 --discs 30 --threads 2")]
#[case("link4 rate kaggle:agent.py --games 8 --threads 2")]
#[ignore = "needs python3"]
fn each_report_warns_once_of_a_python_agent_that_kaggle_rejects(#[case] arguments: &str) {
    let run = run_with_agent("__file__\ndef agent(obs): return obs.board.index(0)", arguments, "");
    assert_eq!(run.code, Some(0), "{run:?}");
    assert_eq!(run.stderr.matches("Kaggle would reject").count(), 1, "{run:?}");
    assert!(run.stderr.contains("__file__") && !run.stdout.contains("forfeited"), "{run:?}");
}

#[rstest]
#[case("def agent(obs): return obs.board.index(0)", 0)]
#[case("\u{feff}def agent(obs):\n import neighbour\n return obs.board.index(0)\nclass A: 0", 3)]
#[ignore = "needs python3"]
fn check_lists_the_problems_of_a_python_agent(#[case] source: &str, #[case] count: usize) {
    let run = run_with_agent(source, "link4 check agent.py --json", "");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(report["problems"].as_array().unwrap().len(), count, "{run:?}");
    assert_eq!((&report["ok"], run.code), (&Value::Bool(count == 0), Some(i32::from(count > 0))));
}

#[test]
fn a_missing_interpreter_is_named_before_any_game() {
    let mut command = command("link4 arena kaggle:examples/bot.py random");
    command.env("PEGDROP_PYTHON", "no-such-interpreter");
    let run = finish(command, "");

    run.assert_fails_with("\"no-such-interpreter\"");
    assert!(run.stderr.contains("PEGDROP_PYTHON"), "{run:?}");
    assert_eq!(run.stdout, "");
}
