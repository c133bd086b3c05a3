//! Tests the clocks and the start-up time that `link4 arena` gives to outside engines.

use std::fs;

use rstest::rstest;

use crate::program::{BINARY, json, run};

#[test]
fn an_engine_is_told_both_clocks_and_repeated_games_get_a_warning() {
    // This engine logs its requests. It always plays the same column, so its games repeat.
    let log = tempfile::NamedTempFile::new().unwrap();
    let engine = format!("'engine:sh tests/data/square-engine.sh {}'", log.path().display());
    let flags = "--openings start --games 6 --tc 600+2 --threads 1";
    let run = run(&format!("link4 arena a={engine} b={engine} {flags}"), "");

    let requests = fs::read_to_string(log.path()).unwrap();
    let first_request = "go p1time 600000 p2time 600000 p1inc 2000 p2inc 2000\n";
    assert!(requests.contains(first_request), "{requests}");
    // After its move, the first player's clock has gained most of the increment.
    assert!(requests.contains("go p1time 601"), "{requests}");
    assert!(requests.contains(" p2time 600000 p1inc"), "{requests}");
    assert!(run.stderr.starts_with("warning: 4 of 6 games repeat"), "{run:?}");
}

#[rstest]
#[case("hangs", "--tc 0.2+0 --move-time 600000", "it ran out of time")]
#[case("mute", "--startup-time 0.1", "it did not send ugiok in time")]
fn an_engine_is_not_waited_for_past_its_time(
    #[case] fault: &str,
    #[case] flags: &str,
    #[case] reason: &str,
) {
    let engine = format!("'engine:sh tests/data/faulty-engine.sh {fault} /dev/null'");
    let report = json(&format!("link4 arena random {engine} --games 2 {flags} --json"));
    assert_eq!(report["entrants"][1]["forfeits"][0]["reason"], reason, "{report}");
}

#[test]
fn a_slow_start_within_the_allowance_is_not_on_the_clock() {
    // The engine takes six seconds to start, and its clock has only five.
    let engine =
        format!(r#"'engine:sh -c "sleep 6; exec {BINARY} link4 engine --strategy minimax"'"#);
    let flags = "--games 2 --threads 1 --seed 1 --tc 5 --startup-time 60 --json";
    let report = json(&format!("link4 arena {engine} random {flags}"));
    assert_eq!(report["pairs"][0]["wins"], 2, "{report}");
}
