//! Variations on the analysis board.

use std::time::Duration;

use core_board::Column;
use play::Session;
use play::explore::{Command, ExploreSession, Go};
use rstest::rstest;

use crate::support::game;

/// Translates the shorthand of the test cases. A digit plays that column.
fn command_for(key: char) -> Command {
    match key {
        '<' => Command::Go(Go::By(-1)),
        '>' => Command::Go(Go::By(1)),
        'm' => Command::Go(Go::MainLine),
        'n' => Command::Go(Go::NextLine),
        'd' => Command::DeleteVariation,
        digit => Command::Play(Column::from_digit(digit).unwrap()),
    }
}

fn digits(line: &[Column]) -> String {
    line.iter().map(Column::to_string).collect()
}

/// Each case starts at the end of the main line 4453. It gives the keys, all the lines after them,
/// and the moves that are then on the board.
#[rstest]
#[case("<<12", "4453 4412", "4412")]
#[case("<<12m", "4453 4412", "44")]
#[case("<<12<<5>", "4453 4412", "4453")]
#[case("<<12<3", "4453 4412 4413", "4413")]
#[case("<<1mn", "4453 441", "441")]
#[case("<<12d>", "4453", "445")]
#[case("67<<<<<<7", "445367 7", "7")]
fn variations_keep_the_main_line(#[case] keys: &str, #[case] lines: &str, #[case] place: &str) {
    let mut session = ExploreSession::new(&game("4453"), usize::MAX, 1, Duration::ZERO);
    for key in keys.chars() {
        session.handle(command_for(key)).unwrap();
    }

    let variations = session.variations();
    let found_lines: Vec<_> = variations.lines().iter().map(|line| digits(line)).collect();
    assert_eq!(found_lines.join(" "), lines);
    assert_eq!(variations.game().to_string(), place);
}

#[test]
fn steps_and_deletion_follow_the_highlighted_line() {
    let mut session = ExploreSession::at_end(&game("44536255"), 0);
    session.handle(Command::Go(Go::By(-4))).unwrap();
    for column in ["1", "2"] {
        session.handle(Command::Play(column.parse().unwrap())).unwrap();
    }
    session.handle(Command::Go(Go::By(-2))).unwrap();

    assert_eq!(session.variations().shown_place(), (0, 4));
    assert!(!session.allows(Command::DeleteVariation));
    session.handle(Command::Go(Go::By(1))).unwrap();
    assert_eq!(session.variations().game(), game("44536"));
}
