//! Finished work survives a kill, an interruption and a full disk.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

use rstest::{fixture, rstest};
use rustix::process::Signal;
use serde_json::Value;
use tempfile::TempDir;

use crate::program::{Conversation, Run, eventually, finish, json, run, send_signal, shell};

const OLDER: &str = "an older result\n";

/// A folder with one file, `out`, which holds [`OLDER`].
struct Folder(TempDir);

#[fixture]
fn folder() -> Folder {
    let folder = Folder(tempfile::tempdir().unwrap());
    fs::write(folder.out(), OLDER).unwrap();
    folder
}

impl Folder {
    fn out(&self) -> PathBuf {
        self.0.path().join("out")
    }

    fn text(&self) -> String {
        fs::read_to_string(self.out()).unwrap()
    }

    /// The extension and the text of each file besides `out`.
    fn others(&self) -> Vec<(String, String)> {
        let paths = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().path());
        let other = |path: PathBuf| {
            Some((path.extension()?.to_str()?.into(), fs::read_to_string(path).unwrap()))
        };
        paths.filter_map(other).collect()
    }

    /// Runs `arguments` with `out` as the last, on a disk that takes `kilobytes` of a file.
    fn run_on_a_full_disk(&self, kilobytes: usize, arguments: &str) -> Run {
        let limit = format!("trap '' XFSZ; ulimit -f {kilobytes}");
        finish(shell(&format!("{limit}; $PEGDROP {arguments} {}", self.out().display())), "")
    }
}

fn numbers(games: &str) -> Vec<u64> {
    let number = |line| serde_json::from_str::<Value>(line).unwrap()["number"].as_u64().unwrap();
    games.lines().map(number).collect()
}

/// Starts a long match, and returns once it has logged the end of `games` games.
fn long_match(folder: &Folder, entrants: &str, games: usize) -> Conversation {
    let flags =
        format!("--games 1000000 --threads 3 --json --games-file {}", folder.out().display());
    let mut arena = Conversation::start(&format!("-v link4 arena {entrants} {flags}"));
    let log = BufReader::new(arena.child.stderr.take().unwrap()).lines().map_while(Result::ok);
    let mut endings = log.filter(|line| line.contains("game over"));
    endings.nth(games - 1).unwrap();
    std::thread::spawn(move || endings.count());
    arena
}

#[rstest]
fn a_killed_match_leaves_every_finished_game_and_the_older_file(folder: Folder) {
    let mut arena = long_match(&folder, "careful minimax", 300);
    arena.child.kill().unwrap();
    arena.child.wait().unwrap();
    assert!(numbers(&folder.text()).len() >= 300);
    assert_eq!(folder.others(), [("old".into(), OLDER.into())]);
}

#[rstest]
fn a_game_is_on_the_disk_while_an_earlier_one_still_runs(folder: Folder) {
    let engine =
        format!("engine:sh tests/data/square-engine.sh {}/log waits", folder.0.path().display());
    let flags =
        format!("--games 2 --threads 6 --move-time 600000 --games-file {}", folder.out().display());
    // The engine holds up the first four games.
    let mut arena = Conversation::start(&format!("link4 arena '{engine}' random careful {flags}"));
    let on_disk = || {
        Some(fs::read_to_string(folder.out()).ok()?)
            .filter(|games| games.matches("}\n").count() == 2)
    };
    assert_eq!(numbers(&eventually(on_disk).unwrap()).iter().sum::<u64>(), 5 + 6);
    fs::write(folder.0.path().join("log.go"), "").unwrap();
    assert_eq!((arena.exit_code(), numbers(&folder.text())), (Some(0), vec![1, 2, 3, 4, 5, 6]));
}

#[rstest]
fn an_interrupted_match_prints_its_table_and_keeps_its_games_in_little_memory(folder: Folder) {
    let mut arena = long_match(&folder, "random win-block", 60_000);
    #[cfg(target_os = "linux")]
    assert!(arena.peak_megabytes() < 25);
    send_signal(arena.child.id(), Signal::INT);
    let report: Value = serde_json::from_str(&arena.hear("{")).unwrap();
    assert_eq!((arena.exit_code(), &report["complete"]), (Some(130), &false.into()));
    let numbers = numbers(&folder.text());
    assert!(report["games"] == numbers.len() && numbers.is_sorted() && folder.others().is_empty());
}

#[test]
fn a_pipe_gets_the_games_in_order() {
    let output = run(
        "link4 arena minimax random --games 200 --threads 4 --json --games-file /dev/stdout",
        "",
    );
    let (games, _report) = output.stdout.trim_end().rsplit_once('\n').unwrap();
    assert_eq!(numbers(games), (1..=200).collect::<Vec<_>>());
}

#[rstest]
#[case(0, "link4 arena random careful --json --games-file", None)]
#[case(2, "link4 arena random careful --json --games-file", Some("partial"))]
#[case(2, "mastermind optimize --json --tree", None)]
fn on_a_full_disk_the_result_is_printed_and_the_older_file_stays_whole(
    folder: Folder,
    #[case] kilobytes: usize,
    #[case] arguments: &str,
    #[case] leftover: Option<&str>,
) {
    let run = folder.run_on_a_full_disk(kilobytes, arguments);
    assert!(
        serde_json::from_str::<Value>(&run.stdout).is_ok() && run.stderr.contains("cannot write"),
        "{run:?}"
    );
    assert_eq!((run.code, &*folder.text()), (Some(1), OLDER));
    let others = folder.others();
    assert_eq!(
        others.iter().map(|(kind, _)| &**kind).collect::<Vec<_>>(),
        Vec::from_iter(leftover)
    );
    assert!(others.iter().all(|(_, games)| numbers(games).len() > 5));
}

#[rstest]
fn a_replaced_file_keeps_its_link_and_its_permissions(
    folder: Folder,
    #[values("mastermind optimize --json --tree", "link4 arena random random --json --games-file")]
    arguments: &str,
) {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let link = folder.0.path().join("link");
    symlink(folder.out(), &link).unwrap();
    fs::set_permissions(folder.out(), PermissionsExt::from_mode(0o640)).unwrap();
    json(&format!("{arguments} {}", link.display()));
    assert!(link.is_symlink() && folder.text().starts_with('{') && folder.others().is_empty());
    assert_eq!(fs::metadata(folder.out()).unwrap().permissions().mode() & 0o777, 0o640);
}

#[rstest]
#[case("HUP", Signal::HUP)]
#[case("INT", Signal::INT)]
fn a_signal_that_was_ignored_at_the_start_stays_ignored(
    #[case] name: &str,
    #[case] signal: Signal,
) {
    let mut oracle = Conversation::of(shell(&format!("trap '' {name}; exec $PEGDROP link4 solve")));
    oracle.say("4").hear("4");
    send_signal(oracle.child.id(), signal);
    std::thread::sleep(std::time::Duration::from_millis(100));
    assert_eq!(oracle.say("4453").hear(""), "4453 -2");
}

#[rstest]
fn a_log_behind_a_descriptor_is_only_added_to(
    folder: Folder,
    #[values("mastermind optimize --tree", "link4 arena random random --games-file")]
    arguments: &str,
) {
    let script = format!("$PEGDROP {arguments} /dev/fd/3 3>>{}", folder.out().display());
    assert_eq!(finish(shell(&script), "").code, Some(0));
    assert!(folder.text().starts_with(&format!("{OLDER}{{")));
}
