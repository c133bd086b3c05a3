//! Tests of `link4 solve --checkpoint`, and of a large `--hash`.

use std::fs;

use rstest::rstest;
use rustix::process::Signal;

use crate::program::{Conversation, Home, eventually, files_in, run, send_signal};

/// A solve that would take days.
const ENDLESS: &str = "link4 solve --size 9x7 --threads 1 start";

#[rstest]
#[case(Signal::INT, Some(130))]
#[case(Signal::KILL, None)]
fn an_interrupted_solve_leaves_a_checkpoint_that_the_next_one_adds_to(
    #[case] signal: Signal,
    #[case] exit_code: Option<i32>,
) {
    let folder = Home::empty();
    let path = folder.path("work");
    let arguments = format!("link4 solve --size 9x7 --threads 1 --checkpoint {}", path.display());
    let mut solve = Conversation::start(&arguments);
    // The first answer shows that a search has been made, and that signals are handled.
    solve.say("4455").say("start").hear("4455 ");
    if signal == Signal::KILL {
        eventually(|| path.exists().then_some(())).expect("no checkpoint was saved");
    }
    send_signal(solve.child.id(), signal);
    assert_eq!(solve.exit_code(), exit_code);

    let first = fs::read(&path).unwrap();
    let resumed = run(&format!("{arguments} --time-limit 0.2 start"), "");
    assert_eq!(resumed.stdout, "start unknown\n");
    assert_ne!(fs::read(&path).unwrap(), first);
    assert_eq!(files_in(folder.0.path()), [path]);
}

#[test]
fn a_finished_solve_is_answered_from_its_checkpoint() {
    let folder = Home::empty();
    let path = folder.path("work");
    fs::write(&path, "").unwrap();
    let arguments = format!("link4 solve --size 8x4 start --checkpoint {}", path.display());
    assert_eq!(run(&arguments, "").stdout, "start -1\n");
    // No search at all fits into this time.
    assert_eq!(run(&format!("{arguments} --time-limit 0.000001"), "").stdout, "start -1\n");
}

#[rstest]
#[case::other_board(|_: &mut Vec<u8>| {}, "it is for the board 6x4, not 9x7")]
#[case::cut(|bytes: &mut Vec<u8>| bytes.truncate(30), "it is damaged or incomplete")]
#[case::changed(|bytes: &mut Vec<u8>| bytes[25] = 9, "it is damaged or incomplete")]
#[case::newer(|bytes: &mut Vec<u8>| bytes[24] = 2, "needs a newer pegdrop")]
#[case::other_file(|bytes: &mut Vec<u8>| *bytes = b"4453 -2\n".into(), "it is not a checkpoint")]
fn an_unusable_checkpoint_is_refused_and_left_alone(
    #[case] change: fn(&mut Vec<u8>),
    #[case] cause: &str,
) {
    let folder = Home::empty();
    let path = folder.path("work");
    run(&format!("link4 solve --size 6x4 start --checkpoint {}", path.display()), "");
    let mut bytes = fs::read(&path).unwrap();
    change(&mut bytes);
    fs::write(&path, &bytes).unwrap();

    run(&format!("{ENDLESS} --checkpoint {}", path.display()), "").assert_fails_with(cause);
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[rstest]
#[case("", "it is not a regular file")]
#[case("missing/work", "cannot write")]
fn a_path_that_cannot_hold_a_checkpoint_fails_at_once(#[case] name: &str, #[case] cause: &str) {
    let folder = Home::empty();
    let arguments = format!("{ENDLESS} --checkpoint {}", folder.path(name).display());
    run(&arguments, "").assert_fails_with(cause);
}

#[test]
fn a_position_on_another_board_is_rejected_and_the_others_are_answered() {
    let folder = Home::empty();
    let arguments = format!("link4 solve --checkpoint {}", folder.path("work").display());
    let solved = run(&arguments, "https://example.org/?pos=33&size=6x4\n4453\n");
    assert_eq!(solved.stdout, "error\n4453 -2\n");
    assert!(solved.stderr.contains("the checkpoint is for 7x6"), "{}", solved.stderr);
}

#[cfg(target_os = "linux")]
#[test]
fn a_large_table_takes_only_the_memory_that_the_search_fills() {
    let mut solve = Conversation::start("link4 solve --hash 3000 --no-book");
    assert_eq!(solve.say("4453623").hear(""), "4453623 -2");
    assert!(solve.peak_megabytes() < 60, "{} MB", solve.peak_megabytes());
}
