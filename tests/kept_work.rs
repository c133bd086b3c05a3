//! Tests that finished work, such as the games of a match, survives a kill, an interruption and a
//! full disk.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;

use rstest::{fixture, rstest};
use rustix::process::Signal;
use serde_json::Value;
use tempfile::TempDir;

use crate::program::{
    Conversation, Run, eventually, files_in, finish, json, json_lines, run, send_signal, shell,
};

/// The contents of the output file before the program runs.
const OLDER_RESULT: &str = "an older result\n";

/// A folder with one file, `out`, which the program is told to write.
struct OutputFolder(TempDir);

/// A file that the program has left beside its output file.
#[derive(Debug, PartialEq)]
struct Leftover {
    extension: String,
    text: String,
}

#[fixture]
fn folder() -> OutputFolder {
    let folder = OutputFolder(tempfile::tempdir().unwrap());
    fs::write(folder.output_path(), OLDER_RESULT).unwrap();
    folder
}

impl OutputFolder {
    fn output_path(&self) -> PathBuf {
        self.0.path().join("out")
    }

    fn output_text(&self) -> String {
        fs::read_to_string(self.output_path()).unwrap()
    }

    /// Returns the files that have an extension, which the output file has not.
    fn leftovers(&self) -> Vec<Leftover> {
        let mut leftovers = Vec::new();
        for path in files_in(self.0.path()) {
            let Some(extension) = path.extension() else { continue };
            leftovers.push(Leftover {
                extension: extension.to_string_lossy().into(),
                text: fs::read_to_string(&path).unwrap(),
            });
        }
        leftovers
    }

    /// Runs `arguments` with the output file as the last one. Writing fails once a file has
    /// `kilobytes`, as on a full disk.
    fn run_on_a_full_disk(&self, kilobytes: usize, arguments: &str) -> Run {
        // With the signal ignored, a write past the limit is an error and does not end the program.
        let limit = format!("trap '' XFSZ; ulimit -f {kilobytes}");
        let script = format!("{limit}; $PEGDROP {arguments} {}", self.output_path().display());
        finish(shell(&script), "")
    }
}

/// Returns the number of each game in the text of a games file.
fn game_numbers(games: &str) -> Vec<u64> {
    json_lines(games).iter().map(|game| game["number"].as_u64().unwrap()).collect()
}

/// Starts a very long match, and returns once it has logged the end of `games` games.
fn start_long_match(folder: &OutputFolder, entrants: &str, games: usize) -> Conversation {
    let file = folder.output_path();
    let flags = format!("--games 1000000 --threads 3 --json --games-file {}", file.display());
    let mut arena = Conversation::start(&format!("-v link4 arena {entrants} {flags}"));

    let log = BufReader::new(arena.child.stderr.take().unwrap()).lines().map_while(Result::ok);
    let mut endings = log.filter(|line| line.contains("game over"));
    endings.nth(games - 1).unwrap();

    // The rest of the log must be read too, or the match would block on a full pipe.
    std::thread::spawn(move || endings.count());
    arena
}

#[rstest]
fn a_killed_match_leaves_every_finished_game_and_the_older_file(folder: OutputFolder) {
    let mut arena = start_long_match(&folder, "careful minimax", 300);
    arena.child.kill().unwrap();
    arena.child.wait().unwrap();

    assert!(game_numbers(&folder.output_text()).len() >= 300);
    let older_file = Leftover { extension: "old".into(), text: OLDER_RESULT.into() };
    assert_eq!(folder.leftovers(), [older_file]);
}

#[rstest]
fn a_game_is_on_the_disk_while_an_earlier_one_still_runs(folder: OutputFolder) {
    // The engine plays in the first four of six games, and holds them up until `log.go` exists.
    let engine =
        format!("engine:sh tests/data/square-engine.sh {}/log waits", folder.0.path().display());
    let file = folder.output_path();
    let flags = format!("--games 2 --threads 6 --move-time 600000 --games-file {}", file.display());
    let mut arena = Conversation::start(&format!("link4 arena '{engine}' random careful {flags}"));

    let two_games = eventually(|| {
        let games = fs::read_to_string(&file).ok()?;
        let whole_games = games.matches("}\n").count();
        (whole_games == 2).then_some(games)
    });
    let mut numbers = game_numbers(&two_games.unwrap());
    numbers.sort();
    assert_eq!(numbers, [5, 6]);

    fs::write(folder.0.path().join("log.go"), "").unwrap();
    assert_eq!(arena.exit_code(), Some(0));
    assert_eq!(game_numbers(&folder.output_text()), [1, 2, 3, 4, 5, 6]);
}

#[cfg(target_os = "linux")]
#[rstest]
fn a_long_match_needs_little_memory(folder: OutputFolder) {
    let arena = start_long_match(&folder, "random win-block", 60_000);
    assert!(arena.peak_megabytes() < 25);
}

#[rstest]
fn an_interrupted_match_prints_its_table_and_keeps_its_games(folder: OutputFolder) {
    // A busy machine could not sort many more games in the time that an interrupt allows.
    let mut arena = start_long_match(&folder, "random win-block", 2000);
    send_signal(arena.child.id(), Signal::INT);
    let report: Value = serde_json::from_str(&arena.hear("{")).unwrap();
    assert_eq!(arena.exit_code(), Some(130));
    assert_eq!(report["complete"], false);

    let numbers = game_numbers(&folder.output_text());
    assert_eq!(report["games"], numbers.len());
    assert!(numbers.is_sorted());
    assert_eq!(folder.leftovers(), []);
}

#[test]
fn a_pipe_gets_the_games_in_order() {
    let flags = "--games 200 --threads 4 --json --games-file /dev/stdout";
    let output = run(&format!("link4 arena minimax random {flags}"), "").stdout;
    let (games, _report) = output.trim_end().rsplit_once('\n').unwrap();
    assert_eq!(game_numbers(games), (1..=200).collect::<Vec<_>>());
}

#[rstest]
#[case(0, "link4 arena random careful --json --games-file", None)]
#[case(2, "link4 arena random careful --json --games-file", Some("partial"))]
#[case(2, "mastermind optimize --json --tree", None)]
fn on_a_full_disk_the_result_is_printed_and_the_older_file_stays_whole(
    folder: OutputFolder,
    #[case] kilobytes: usize,
    #[case] arguments: &str,
    #[case] leftover_extension: Option<&str>,
) {
    let run = folder.run_on_a_full_disk(kilobytes, arguments);
    run.assert_fails_with("cannot write");
    assert!(serde_json::from_str::<Value>(&run.stdout).is_ok(), "{run:?}");
    assert_eq!(folder.output_text(), OLDER_RESULT);

    // The games that did fit on the disk are kept beside the older file.
    let leftovers = folder.leftovers();
    let extensions: Vec<_> = leftovers.iter().map(|file| file.extension.as_str()).collect();
    assert_eq!(extensions, leftover_extension.as_slice());
    for file in &leftovers {
        assert!(game_numbers(&file.text).len() > 5);
    }
}

#[rstest]
fn a_replaced_file_keeps_its_link_and_its_permissions(
    folder: OutputFolder,
    #[values("mastermind optimize --json --tree", "link4 arena random random --json --games-file")]
    arguments: &str,
) {
    let link = folder.0.path().join("link");
    symlink(folder.output_path(), &link).unwrap();
    fs::set_permissions(folder.output_path(), PermissionsExt::from_mode(0o640)).unwrap();

    json(&format!("{arguments} {}", link.display()));
    assert!(link.is_symlink());
    assert!(folder.output_text().starts_with('{'));
    assert_eq!(folder.leftovers(), []);
    assert_eq!(fs::metadata(folder.output_path()).unwrap().permissions().mode() & 0o777, 0o640);
}

#[rstest]
#[case("HUP", Signal::HUP)]
#[case("INT", Signal::INT)]
fn a_signal_that_was_ignored_at_the_start_stays_ignored(
    #[case] name: &str,
    #[case] signal: Signal,
) {
    let mut solver = Conversation::of(shell(&format!("trap '' {name}; exec $PEGDROP link4 solve")));
    solver.say("4").hear("4");

    // The pause gives the signal time to end the program, if it wrongly does.
    send_signal(solver.child.id(), signal);
    std::thread::sleep(std::time::Duration::from_millis(100));
    assert_eq!(solver.say("4453").hear(""), "4453 -2");
}

#[rstest]
fn a_log_behind_a_descriptor_is_only_added_to(
    folder: OutputFolder,
    #[values("mastermind optimize --tree", "link4 arena random random --games-file")]
    arguments: &str,
) {
    let script = format!("$PEGDROP {arguments} /dev/fd/3 3>>{}", folder.output_path().display());
    assert_eq!(finish(shell(&script), "").code, Some(0));
    assert!(folder.output_text().starts_with(&format!("{OLDER_RESULT}{{")));
}
