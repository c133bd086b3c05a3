//! `link4 arena` with outside engines, good and bad.

use std::fs;
use std::os::unix::process::CommandExt;
use std::time::Duration;

use rstest::rstest;
use rustix::process::Signal;
use serde_json::Value;

use crate::program::{BINARY, Conversation, command, eventually, json, run, send_signal, state_of};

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
    let ids = tempfile::NamedTempFile::new().unwrap();
    let engine = format!("engine:sh tests/data/faulty-engine.sh {fault} {}", ids.path().display());
    // Only a hang may run out of time.
    let time = if fault == "hangs" { 10 } else { 60_000 };
    let report = json(&format!(
        "link4 arena win-block '{engine}' --games 2 --threads 2 --seed 1 --move-time {time} --json"
    ));
    let loser = &report["entrants"][1];
    assert_eq!((&loser["name"], &loser["losses"]), (&engine.into(), &2.into()));
    assert!(loser["forfeits"][0]["reason"].as_str().unwrap().contains(reason), "{loser}");
    let ids = fs::read_to_string(ids.path()).unwrap();
    assert!(
        eventually(|| ids.lines().all(|id| state_of(id).is_none()).then_some(())).is_some(),
        "a process was left behind"
    );
}

#[rstest]
#[case("counts-from-zero", true)]
#[case("overfills", false)]
#[case("plays-nonsense", false)]
fn forfeits_that_fit_counting_from_zero_are_told_so(#[case] fault: &str, #[case] fits: bool) {
    let arena = format!(
        "link4 arena random 'engine:sh tests/data/faulty-engine.sh {fault} /dev/null' --games 4 --seed 1"
    );
    let (table, notes) = (run(&arena, "").stdout, run(&format!("{arena} --json"), "").stderr);
    assert_eq!([table, notes].map(|text| text.contains("count columns from 0")), [fits; 2]);
}

#[test]
fn a_fault_in_a_game_against_a_person_does_not_lose_the_game() {
    let run = run(
        "link4 --seed 1 --strategy 'engine:sh tests/data/faulty-engine.sh crashes /dev/null'",
        "4\n",
    );
    assert!(
        run.stdout.ends_with("crashes /dev/null' --first computer --seed 1 --moves 4\n"),
        "{run:?}"
    );
    assert_eq!(run.code, Some(1));
}

fn assert_wins_without_forfeits(report: &Value) {
    let [winner, loser] = [0, 1].map(|rank| &report["entrants"][rank]);
    assert!(winner["name"].as_str().unwrap().starts_with("engine:"), "{report}");
    assert_eq!([&winner["forfeits"], &loser["forfeits"]], [&Value::Array(Vec::new()); 2]);
}

#[test]
fn our_engine_plays_our_arena_perfectly() {
    let report = json(&format!(
        "link4 arena 'engine:\"{BINARY}\" link4 engine' careful --games 4 --seed 1 --move-time 60000 --accuracy --json"
    ));
    assert_wins_without_forfeits(&report);
    assert_eq!(report["entrants"][0]["accuracy"], 1.0);
}

#[test]
#[ignore = "needs python3"]
fn the_python_bot_beats_random() {
    assert_wins_without_forfeits(&json(
        "link4 arena 'engine:python3 examples/bot.py' random --games 20 --seed 1 --move-time 60000 --json",
    ));
}

#[test]
fn a_square_is_a_move_and_the_position_comes_before_isready() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let engine = format!("engine:sh tests/data/square-engine.sh {}", log.path().display());
    assert!(
        run(&format!("link4 --strategy '{engine}'"), "1\n").stdout.contains("Computer plays 4")
    );
    let requests = fs::read_to_string(log.path()).unwrap();
    assert!(
        requests.contains("uginewgame\nposition startpos moves a\nisready\ngo movetime"),
        "{requests}"
    );
}

#[test]
fn the_end_of_a_failing_engines_standard_error_is_shown() {
    let engine = r#"'engine:sh -c "seq 100 >&2; echo No module named torch >&2; exit 1"'"#;
    let arena = format!("link4 arena random {engine} --games 2");
    let stderr = ["96", "97", "98", "99", "100", "No module named torch"];
    assert_eq!(
        json(&format!("{arena} --json"))["entrants"][1]["forfeits"][0]["stderr"],
        serde_json::json!(stderr)
    );
    assert!(run(&arena, "").stdout.ends_with("    100\n    No module named torch\n"));
    assert!(
        run(&format!("link4 --strategy {engine}"), "4\n")
            .stderr
            .ends_with("  No module named torch\n")
    );
}

/// A match with one thread, whose engine waits in its first move until the file `NAME.go` exists.
fn match_with_a_waiting_engine(folder: &tempfile::TempDir) -> (Conversation, u32) {
    let log = folder.path().join("log");
    let engine = format!("engine:sh tests/data/square-engine.sh {} waits", log.display());
    let mut command = command(&format!(
        "link4 arena random '{engine}' --games 2 --threads 1 --move-time 500 --json"
    ));
    // SIGTSTP stops only a group that has a parent outside it.
    command.process_group(0);
    let arena = Conversation::of(command);
    let id =
        eventually(|| fs::read_to_string(folder.path().join("log.id")).ok()?.trim().parse().ok());
    (arena, id.unwrap())
}

#[rstest]
#[case::with_the_engine(Signal::TSTP, true)]
#[case::alone(Signal::STOP, false)]
fn time_spent_suspended_is_not_the_engines(#[case] signal: Signal, #[case] engine_stops: bool) {
    let folder = tempfile::tempdir().unwrap();
    let (mut arena, engine) = match_with_a_waiting_engine(&folder);
    send_signal(arena.child.id(), signal);
    eventually(|| (state_of(arena.child.id()) == Some('T')).then_some(())).unwrap();
    fs::write(folder.path().join("log.go"), "").unwrap();
    // Longer than the move's time and its grace.
    std::thread::sleep(Duration::from_secs(2));
    assert_eq!(state_of(engine) == Some('T'), engine_stops);
    send_signal(arena.child.id(), Signal::CONT);
    assert!(!arena.hear("entrants").contains("in time"));
}

#[test]
fn sigquit_ends_a_match_with_its_table_and_leaves_no_engine() {
    let folder = tempfile::tempdir().unwrap();
    let (mut arena, engine) = match_with_a_waiting_engine(&folder);
    send_signal(arena.child.id(), Signal::QUIT);
    assert!(arena.hear("entrants").contains(r#""complete":false"#));
    assert_eq!((arena.exit_code(), state_of(engine)), (Some(131), None));
}

#[test]
fn too_many_entrants_are_told_the_limit() {
    let run = run(&format!("link4 arena {}", "random ".repeat(33)), "");
    assert_eq!(
        (&*run.stderr, run.code),
        ("error: that is 33 entrants, and a match has at most 32\n", Some(2))
    );
}

#[test]
fn an_engine_is_told_the_board_and_one_that_has_no_such_options_forfeits() {
    let [log, games] = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
    let ours = format!("'engine:{BINARY} link4 engine --strategy minimax --size 5x4'");
    let other = format!("'engine:sh tests/data/square-engine.sh {}'", log.path().display());
    let report = json(&format!(
        "link4 arena {ours} random {other} --size 10x5 --connect 5 --games 4 --seed 1 --json --games-file {}",
        games.path().display()
    ));
    assert_wins_without_forfeits(&report);
    assert_eq!((&report["size"], &report["connect"]), (&"10x5".into(), &5.into()));
    let forfeits = &report["entrants"][2]["forfeits"][0];
    assert_eq!(forfeits["reason"], "it has no option Columns, so it cannot play on 10x5 connect 5");
    assert_eq!(forfeits["games"], 8);
    let first: Value =
        serde_json::from_str(fs::read_to_string(games.path()).unwrap().lines().next().unwrap())
            .unwrap();
    assert_eq!(first["size"], "10x5");
    let replayed = run(&format!("link4 solve --size 10x5 --connect 5 {}", first["moves"]), "");
    assert!(replayed.stderr.contains("the game is over"), "{replayed:?}");
}
