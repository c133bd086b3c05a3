//! `link4 arena` with outside engines, good and bad.

use std::fs;
use std::io::{BufRead, BufReader};

use rstest::rstest;
use rustix::process::Signal;
use serde_json::Value;

use crate::program::{BINARY, Conversation, eventually, json, run, send_signal};

fn is_running(process: &str) -> bool {
    // A killed orphan may linger as a zombie until the system collects it.
    match fs::read_to_string(format!("/proc/{process}/stat")) {
        Ok(stat) => !stat.contains(") Z "),
        Err(_) => rustix::process::test_kill_process(
            rustix::process::Pid::from_raw(process.parse().unwrap()).unwrap(),
        )
        .is_ok(),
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
        eventually(|| (!ids.lines().any(is_running)).then_some(())).is_some(),
        "a process was left behind"
    );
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
fn ctrl_c_gives_the_results_so_far_and_the_games_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut arena = Conversation::start(&format!(
        "-v link4 arena minimax:8 careful --games 100000 --json --games-file {}",
        file.path().display()
    ));
    let mut log = BufReader::new(arena.child.stderr.take().unwrap()).lines().map_while(Result::ok);
    log.find(|line| line.contains("game over")).unwrap();
    send_signal(arena.child.id(), Signal::INT);
    std::thread::spawn(move || log.count());
    let report: Value = serde_json::from_str(&arena.hear("{")).unwrap();
    assert_eq!((arena.exit_code(), &report["complete"]), (Some(130), &false.into()));
    assert_eq!(report["games"], fs::read_to_string(file.path()).unwrap().lines().count());
}
