//! Plays the scripts in `replays/` and compares them with `snapshots/`.
//!
//! In a script, a line `$ pegdrop ARGUMENTS` starts a run, and the lines under it are its input. Each
//! script starts with the stored games in `data/home-v1/`.

use std::fs;

use crate::program::{Home, Run, path};

fn transcript(script: &str) -> String {
    let home = Home::of_version_1();
    let play = |part: &str| {
        let (arguments, input) = part.split_once('\n').unwrap_or((part, ""));
        let Run { stdout, stderr, code } = home.run(arguments, input);
        let errors: String = stderr.lines().map(|line| format!("[stderr] {line}\n")).collect();
        format!(
            "$ pegdrop{arguments}\n{stdout}{errors}[exit {}]\n",
            code.expect("no signal was sent")
        )
    };
    script.split("$ pegdrop").skip(1).map(play).collect::<Vec<_>>().join("\n")
}

/// `cargo xtask replay` sets the two variables.
#[test]
fn transcripts_match_their_snapshots() {
    let filter = std::env::var("REPLAY_FILTER").unwrap_or_default();
    let mut scripts: Vec<_> =
        fs::read_dir(path("tests/replays")).unwrap().map(|entry| entry.unwrap().path()).collect();
    scripts.sort();
    let (mut played, mut changed) = (0, Vec::new());
    for script in scripts {
        let name = script.file_stem().unwrap().to_string_lossy().into_owned();
        if !name.contains(&filter) {
            continue;
        }
        played += 1;
        let transcript = transcript(&fs::read_to_string(&script).unwrap());
        assert!(!transcript.is_empty(), "{name} runs nothing");
        if std::env::var_os("REPLAY_SHOW").is_some() {
            println!("=== {name}\n{transcript}");
        }
        let compare = || {
            insta::with_settings!({ snapshot_path => path("tests/snapshots"), prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(name.clone(), transcript);
            });
        };
        // Every difference is shown, not only the first.
        changed.extend(std::panic::catch_unwind(compare).is_err().then_some(name));
    }
    assert!(played > 0, "no script matches {filter:?}");
    assert!(changed.is_empty(), "these transcripts have changed: {changed:?}");
}
