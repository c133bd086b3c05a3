//! `link4 arena`: its report, and matches with outside engines, good and bad.

use std::fs;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::time::Duration;

use rstest::rstest;
use rustix::process::Signal;
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::program::{
    BINARY, Conversation, command, eventually, json, path, run, send_signal, state_of,
};

/// An engine that misbehaves as `fault` says, and adds its process ids to the file `ids`.
fn faulty_engine(fault: &str, ids: impl AsRef<Path>) -> String {
    format!("engine:sh tests/data/faulty-engine.sh {fault} {}", ids.as_ref().display())
}

/// An engine that always answers with the square `d1`, and writes its requests to the file `log`.
fn square_engine(log: impl AsRef<Path>) -> String {
    format!("engine:sh tests/data/square-engine.sh {}", log.as_ref().display())
}

/// Asserts that an engine is the strongest entrant, and that the best two forfeited nothing.
fn assert_engine_wins_without_forfeits(report: &Value) {
    let winner = &report["entrants"][0];
    let runner_up = &report["entrants"][1];
    assert!(winner["name"].as_str().unwrap().starts_with("engine:"), "{report}");
    assert_eq!(winner["forfeits"], serde_json::json!([]));
    assert_eq!(runner_up["forfeits"], serde_json::json!([]));
}

/// Asserts that `actual` has all that `expected` has. Its objects may have more fields.
fn assert_includes(actual: &Value, expected: &Value) {
    match (actual, expected) {
        (_, Value::Object(fields)) => {
            for (name, expected) in fields {
                assert_includes(&actual[name], expected);
            }
        }
        (Value::Array(actual), Value::Array(expected)) => {
            assert_eq!(actual.len(), expected.len());
            for (actual, expected) in actual.iter().zip(expected) {
                assert_includes(actual, expected);
            }
        }
        _ => assert_eq!(actual, expected),
    }
}

/// The Python package's tests hold `link4.arena` to the same file.
#[test]
fn seeded_matches_give_the_same_reports_as_in_python() {
    let text = fs::read_to_string(path("tests/data/seeded-matches.json")).unwrap();
    for seeded in serde_json::from_str::<Vec<Value>>(&text).unwrap() {
        let flags = seeded["flags"].as_str().unwrap();
        assert_includes(&json(&format!("link4 arena {flags} --json")), &seeded["report"]);
    }
}

#[rstest]
#[case("mute", "did not send ugiok in time")]
#[case("crashes", "ended (exit status: 3)")]
#[case("hangs", "did not send bestmove in time")]
#[case("floods", "flooded its output")]
#[case("never-ends-a-line", "flooded its output")]
#[case("plays-nonsense", "illegal move: \"z\" is no column")]
#[case("overfills", "illegal move: column 1 is full")]
fn a_faulty_engine_forfeits_with_the_reason_and_leaves_no_process(
    #[case] fault: &str,
    #[case] reason: &str,
) {
    let ids = NamedTempFile::new().unwrap();
    let engine = faulty_engine(fault, &ids);
    // Only a hang may run out of time.
    let time = if fault == "hangs" { 10 } else { 60_000 };
    let report = json(&format!(
        "link4 arena win-block '{engine}' --games 2 --threads 2 --seed 1 --move-time {time} --json"
    ));

    let loser = &report["entrants"][1];
    assert_eq!(loser["name"], engine);
    assert_eq!(loser["losses"], 2);
    assert!(loser["forfeits"][0]["reason"].as_str().unwrap().contains(reason), "{loser}");

    let ids = fs::read_to_string(&ids).unwrap();
    let all_ended = eventually(|| ids.lines().all(|id| state_of(id).is_none()).then_some(()));
    assert!(all_ended.is_some(), "a process was left behind");
}

#[rstest]
#[case("counts-from-zero", true)]
#[case("overfills", false)]
#[case("plays-nonsense", false)]
fn forfeits_that_fit_counting_from_zero_are_told_so(#[case] fault: &str, #[case] fits: bool) {
    let games = NamedTempFile::new().unwrap();
    let arena = format!(
        "link4 arena random '{}' --games 4 --seed 1 --games-file {}",
        faulty_engine(fault, "/dev/null"),
        games.path().display()
    );
    let table = run(&arena, "").stdout;
    let notes = run(&format!("{arena} --json"), "").stderr;
    // This run plays nothing, so its forfeits all come from the games file.
    let resumed_table = run(&format!("{arena} --resume"), "").stdout;

    for text in [table, notes, resumed_table] {
        assert_eq!(text.contains("count columns from 0"), fits, "{text}");
    }
}

#[test]
fn a_fault_in_a_game_against_a_person_does_not_lose_the_game() {
    let engine = faulty_engine("crashes", "/dev/null");
    let run = run(&format!("link4 --seed 1 --strategy '{engine}'"), "4\n");
    let end_of_resume_command = "crashes /dev/null' --first computer --seed 1 --moves 4\n";
    assert!(run.stdout.ends_with(end_of_resume_command), "{run:?}");
    assert_eq!(run.code, Some(1));
}

#[test]
fn our_engine_plays_our_arena_perfectly() {
    let engine = format!("engine:\"{BINARY}\" link4 engine");
    let report = json(&format!(
        "link4 arena '{engine}' careful --games 4 --seed 1 --move-time 60000 --accuracy --json"
    ));
    assert_engine_wins_without_forfeits(&report);
    assert_eq!(report["entrants"][0]["accuracy"], 1.0);
}

#[test]
#[ignore = "needs python3"]
fn the_python_bot_beats_random() {
    let engine = "engine:python3 examples/bot.py";
    let report = json(&format!(
        "link4 arena '{engine}' random --games 20 --seed 1 --move-time 60000 --json"
    ));
    assert_engine_wins_without_forfeits(&report);
}

#[test]
fn a_square_is_a_move_and_the_position_comes_before_isready() {
    let log = NamedTempFile::new().unwrap();
    let game = run(&format!("link4 --strategy '{}'", square_engine(&log)), "1\n");
    assert!(game.stdout.contains("Computer plays 4"), "{game:?}");

    let requests = fs::read_to_string(&log).unwrap();
    let expected = "uginewgame\nposition startpos moves a\nisready\ngo movetime";
    assert!(requests.contains(expected), "{requests}");
}

#[test]
fn the_end_of_a_failing_engines_standard_error_is_shown() {
    let engine = r#"'engine:sh -c "seq 100 >&2; echo No module named torch >&2; exit 1"'"#;
    let arena = format!("link4 arena random {engine} --games 2");

    let report = json(&format!("{arena} --json"));
    let last_lines = serde_json::json!(["96", "97", "98", "99", "100", "No module named torch"]);
    assert_eq!(report["entrants"][1]["forfeits"][0]["stderr"], last_lines);

    let table = run(&arena, "").stdout;
    assert!(table.ends_with("    100\n    No module named torch\n"), "{table}");

    let game = run(&format!("link4 --strategy {engine}"), "4\n");
    assert!(game.stderr.ends_with("  No module named torch\n"), "{game:?}");
}

/// A running match whose engine holds back its first move until it is told to go on. The engine has
/// 1.5 s for that move. If it is in time, it wins both games of the match.
struct MatchWithWaitingEngine {
    arena: Conversation,
    engine_id: u32,
    folder: tempfile::TempDir,
}

impl MatchWithWaitingEngine {
    /// Returns once the engine is waiting.
    fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let engine = format!("{} waits", square_engine(folder.path().join("log")));
        let terms = "--games 2 --openings start --seed 1 --threads 1 --tc 1.5+1.5";
        let mut command = command(&format!("link4 arena random '{engine}' {terms} --json"));
        // SIGTSTP stops only a process group that has a parent outside it.
        command.process_group(0);
        let arena = Conversation::of(command);

        let id_file = folder.path().join("log.id");
        let engine_id = eventually(|| fs::read_to_string(&id_file).ok()?.trim().parse().ok());
        Self { arena, engine_id: engine_id.unwrap(), folder }
    }

    fn let_engine_move(&self) {
        fs::write(self.folder.path().join("log.go"), "").unwrap();
    }

    fn wait_for_report(&mut self) -> Value {
        serde_json::from_str(&self.arena.hear("entrants")).unwrap()
    }
}

#[rstest]
#[case::with_the_engine(Signal::TSTP, true)]
#[case::alone(Signal::STOP, false)]
fn time_spent_suspended_is_not_the_engines(#[case] signal: Signal, #[case] engine_stops: bool) {
    let mut running = MatchWithWaitingEngine::start();
    let arena_id = running.arena.child.id();
    let is_suspended = |id| state_of(id) == Some('T');
    send_signal(arena_id, signal);
    eventually(|| is_suspended(arena_id).then_some(())).unwrap();

    running.let_engine_move();
    // This is longer than the engine's clock.
    std::thread::sleep(Duration::from_secs(2));
    assert_eq!(is_suspended(running.engine_id), engine_stops);
    send_signal(arena_id, Signal::CONT);

    let report = running.wait_for_report();
    assert_engine_wins_without_forfeits(&report);
    assert_eq!(report["entrants"][0]["wins"], 2, "{report}");
}

#[test]
fn sigquit_ends_a_match_with_its_table_and_leaves_no_engine() {
    let mut running = MatchWithWaitingEngine::start();
    send_signal(running.arena.child.id(), Signal::QUIT);
    assert_eq!(running.wait_for_report()["complete"], false);
    assert_eq!(running.arena.exit_code(), Some(131));
    assert_eq!(state_of(running.engine_id), None);
}

#[test]
fn too_many_entrants_are_told_the_limit() {
    let run = run(&format!("link4 arena {}", "random ".repeat(33)), "");
    assert_eq!(run.stderr, "error: that is 33 entrants, and a match has at most 32\n");
    assert_eq!(run.code, Some(2));
}

#[test]
fn an_engine_is_told_the_board_and_one_that_has_no_such_options_forfeits() {
    let games = NamedTempFile::new().unwrap();
    let ours = format!("engine:{BINARY} link4 engine --strategy minimax --size 5x4");
    let without_options = square_engine("/dev/null");
    let board = "--size 10x5 --connect 5";
    let terms = format!("{board} --games 4 --seed 1 --games-file {}", games.path().display());
    let report = json(&format!("link4 arena '{ours}' random '{without_options}' {terms} --json"));

    assert_engine_wins_without_forfeits(&report);
    assert_eq!(report["size"], "10x5");
    assert_eq!(report["connect"], 5);
    let forfeits = &report["entrants"][2]["forfeits"][0];
    assert_eq!(forfeits["reason"], "it has no option Columns, so it cannot play on 10x5 connect 5");
    assert_eq!(forfeits["games"], 8);

    let lines = fs::read_to_string(&games).unwrap();
    let first_game: Value = serde_json::from_str(lines.lines().next().unwrap()).unwrap();
    assert_eq!(first_game["size"], "10x5");
    let replayed = run(&format!("link4 solve {board} {}", first_game["moves"]), "");
    assert!(replayed.stderr.contains("the game is over"), "{replayed:?}");
}
