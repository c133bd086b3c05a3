//! Plays the scripts in `replays/`, and compares their transcripts with those in `snapshots/`.
//!
//! In a script, a line `$ pegdrop ARGUMENTS` starts a run, and the lines under it are its input.
//! Each script starts with the stored games in `data/home-v1/`.

use std::{env, fs, panic};

use crate::program::{Home, Run, files_in, path};

/// Plays `script`, and returns each of its commands with its output, errors and exit code.
fn transcript(script: &str) -> String {
    let home = Home::of_version_1();
    let mut runs = Vec::new();
    for command_and_input in script.split("$ pegdrop").skip(1) {
        let (arguments, input) =
            command_and_input.split_once('\n').unwrap_or((command_and_input, ""));
        let Run { stdout, stderr, code } = home.run(arguments, input);

        let mut stdout = without_random_ids(&stdout);
        if cfg!(windows) {
            // The snapshots have the commands in JSON as a POSIX shell quotes them.
            stdout = stdout.replace("\\\"", "'");
        }
        let errors: String = stderr.lines().map(|line| format!("[stderr] {line}\n")).collect();
        let code = code.expect("no signal was sent");
        runs.push(format!("$ pegdrop{arguments}\n{stdout}{errors}[exit {code}]\n"));
    }
    runs.join("\n")
}

/// Replaces the id in each line that says how to return to an analysis, since that is random.
fn without_random_ids(output: &str) -> String {
    const ADVICE: &str = "Return to it with: pegdrop continue";
    let masked = |line: &str| match line.split_once(ADVICE) {
        Some((title, _)) => format!("{title}{ADVICE} ID\n"),
        None => line.into(),
    };
    output.split_inclusive('\n').map(masked).collect()
}

/// Returns whether `transcript` equals the snapshot called `name`, and prints any difference.
///
/// The panic of the comparison is caught, so that one run of the test shows every difference.
fn matches_snapshot(name: &str, transcript: &str) -> bool {
    let compare = || {
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(path("tests/snapshots"));
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.bind(|| insta::assert_snapshot!(name, transcript));
    };
    panic::catch_unwind(compare).is_ok()
}

/// `cargo xtask replay` runs this test by its name. It sets `REPLAY_FILTER` to play only the
/// scripts whose names contain a text, and `REPLAY_SHOW` to print their transcripts.
#[test]
fn transcripts_match_their_snapshots() {
    let filter = env::var("REPLAY_FILTER").unwrap_or_default();
    let shows_transcripts = env::var_os("REPLAY_SHOW").is_some();

    let mut played = 0;
    let mut changed = Vec::new();
    for script in files_in(&path("tests/replays")) {
        let name = script.file_stem().unwrap().to_string_lossy().into_owned();
        if !name.contains(&filter) {
            continue;
        }
        played += 1;

        let transcript = transcript(&fs::read_to_string(&script).unwrap());
        assert!(!transcript.is_empty(), "{name} runs nothing");
        if shows_transcripts {
            println!("=== {name}\n{transcript}");
        }
        if !matches_snapshot(&name, &transcript) {
            changed.push(name);
        }
    }

    assert!(played > 0, "no script matches {filter:?}");
    assert!(changed.is_empty(), "these transcripts have changed: {changed:?}");
}
