//! The JSON of stored games.

use play::Record;
use play::stored::{Settings, StoredError, StoredGame};
use rstest::rstest;

use crate::support::game;

/// These texts are in version 1 of the format, which every later release must read the same way.
#[rstest]
#[case(
    r#""code":{"daily":{"year":2026,"month":12,"day":25}},"guesses":"1122","given_up":true"#,
    "Mastermind of 2026-12-25, lost after 1 guess"
)]
#[case(
    r#""code":{"score":{"codes":3,"points":[9,4]},"secret":null},"guesses":"""#,
    "Mastermind for two at 9-4, left after 0 guesses"
)]
#[case(
    r#""code":{"score":{"codes":3,"points":[9,4]},"secret":"1233"},"guesses":"1111,1233""#,
    "Mastermind for two at 9-6, over after 2 guesses"
)]
#[case(
    r#""code":{"score":{"codes":0,"points":[0,0]},"secret":"1233"},"guesses":"","given_up":true"#,
    "Mastermind for two at 11-0, over after 0 guesses"
)]
fn every_kind_of_mastermind_game_is_stored_whole(#[case] fields: &str, #[case] title: &str) {
    let rules =
        r#"{"pegs":4,"colors":3,"guesses":10,"repeats":true,"alphabet":"letters","symbols":"123"}"#;
    let text = format!(
        r#"{{"format":"pegdrop-game","version":1,"updated":7,"game":"mastermind","rules":{rules},{fields}}}"#
    );

    let stored = StoredGame::from_json(&text).unwrap();
    assert_eq!(stored.record.title(), title);
    assert_eq!(stored.to_json().trim_end(), text);
    assert!(!stored.record.is_blank());
    assert_eq!(stored.record.outside_program(), None);
}

/// Returns a game of each kind. The game of Link 4 starts from a position that was set up.
fn sample_records() -> [Record; 3] {
    let settings = Settings::default();
    let link4 = settings.link4_from(game("7/7/7/7/7/rry4 y moves 45"), u64::MAX);
    [Record::Link4(link4), settings.mastermind(1), settings.crack(2)]
}

#[test]
fn a_stored_game_that_is_cut_or_changed_anywhere_is_refused_or_read_and_never_panics() {
    for record in sample_records() {
        let stored = StoredGame { record, updated: 5 };
        let json = stored.to_json();
        assert_eq!(StoredGame::from_json(&json), Ok(stored));

        for place in 0..json.trim_end().len() {
            let before = &json[..place];
            let after = &json[place + 1..];
            assert!(matches!(StoredGame::from_json(before), Err(StoredError::Damaged(_))));

            for replacement in ["9", "0", "\"", "x", ""] {
                // A changed game may still be valid, and then it must be possible to list it.
                if let Ok(changed) = StoredGame::from_json(&format!("{before}{replacement}{after}"))
                {
                    assert!(!changed.record.title().is_empty());
                }
            }
        }
    }
}
