//! An import is a merge by identity.

use ai::link4::Opponent;
use play::link4::Command;
use play::stored::Settings;
use proptest::prelude::*;
use rstest::rstest;

use crate::disk::{Disk, START_OF_TESTS, tick};
use crate::front_end::{command, drops, game_against, game_for_two, stored_moves, to_link4};

/// Imports `exports` in both orders and then once more, checks that this makes no difference, and
/// returns the resulting disk.
fn merged(exports: [&String; 2]) -> Disk {
    let [one, other] = exports;
    let disk = Disk::default();
    let expected = disk.importing(&[one, other]).export();
    assert_eq!(Disk::default().importing(&[other, one, other]).export(), expected);
    assert_eq!(Disk::default().importing(&[&format!("{other}{one}")]).export(), expected);
    disk
}

#[rstest]
#[case::moves(drops("12").collect(), "445312")]
#[case::an_undo(vec![Command::Undo], "445")]
#[case::an_undo_and_a_move(vec![Command::Undo, Command::Drop("7".parse().unwrap())], "4457")]
fn of_two_copies_of_a_game_the_later_is_kept(#[case] steps: Vec<Command>, #[case] moves: &str) {
    let disk = Disk::default();
    let mut app = disk.start_with(game_for_two("4453"));
    let earlier = disk.export();
    command(&mut app, steps);
    assert_eq!(stored_moves(&merged([&earlier, &disk.export()]).start()), [moves]);
}

#[test]
fn retries_of_one_game_are_games_of_their_own() {
    let disk = Disk::default();
    command(&mut disk.start_with(game_for_two("12121233")), drops("1"));
    let exports = [5, 7].map(|moves| {
        let device = disk.copy();
        to_link4(&mut device.start_with_newest(), Command::PlayOnFrom(moves));
        device.export()
    });
    let moves = stored_moves(&merged(exports.each_ref()).start());
    assert_eq!(moves, ["121212331", "12121", "1212123"]);
}

#[test]
fn a_game_that_went_two_ways_keeps_both_and_counts_the_first_to_finish() {
    let disk = Disk::default();
    disk.start_with(game_against("careful", "151627"));
    let exports = ["1", "3"].map(|column| {
        let device = disk.copy();
        let mut app = device.start_with_newest();
        // Neither move stops the computer's three in a row.
        to_link4(&mut app, Command::Drop(column.parse().unwrap()));
        device.export()
    });

    let disk = merged(exports.each_ref());
    let memory = disk.memory();
    let [first, second] = memory.items()[..] else { panic!("{:?}", disk.titles()) };
    assert_ne!(first.id, second.id);
    assert_eq!([first.practice_of, second.practice_of], [None, Some(first.id)]);
    assert_eq!(disk.results(), ["loss"]);
}

#[test]
fn a_game_from_the_future_dates_no_other_and_is_not_the_one_to_continue() {
    let year_2100 = 4_102_444_800_000;
    let future = play::stored::StoredGame { record: game_for_two("77"), updated: year_2100 };
    let disk = Disk::default();
    disk.importing(&[&future.to_json()]).start_with(game_for_two("44"));

    let memory = disk.memory();
    let latest = memory.to_continue().unwrap();
    assert_eq!(latest.contents.record(), Some(&game_for_two("44")));
    assert!((START_OF_TESTS..tick()).contains(&latest.updated));
}

#[test]
fn an_import_says_what_it_could_not_store() {
    let source = Disk::default();
    command(&mut source.start_with(game_against("level:1", "112233")), drops("4"));
    source.start_with(game_for_two("44"));

    let full = Disk::default();
    full.changes_left.set(Some(1));
    let mut memory = full.memory();
    assert_eq!(
        memory.import(&source.export()).unwrap().to_string(),
        "Imported 2 games. 1 of them and the settings could not be stored."
    );
    // Once there is room, the same import stores the rest.
    full.changes_left.set(None);
    memory.import(&source.export()).unwrap();
    assert_eq!(full.export(), source.export());

    let newer = r#"{"format": "pegdrop-settings", "version": 99}"#;
    let disk = Disk::with_texts([("settings.json".into(), newer.into())]);
    assert_eq!(
        disk.memory().import(&source.export()).unwrap().to_string(),
        "Imported 2 games. The settings could not be stored."
    );
}

#[test]
fn a_reload_reads_only_what_is_new() {
    let disk = Disk::default();
    for moves in ["1", "2", "3", "4", "5"] {
        disk.start_with(game_for_two(moves));
    }
    let other_window = disk.for_another_program();
    let mut memory = other_window.memory();
    disk.start_with(game_for_two("6"));

    other_window.reads.set(0);
    memory.reload();
    assert_eq!(memory.items().len(), 6);
    assert_eq!(other_window.reads.get(), 2, "the settings and the new game");
}

/// Returns an export with only settings, which were changed at the time `updated`.
fn settings_export((opponent, computer_starts, updated): (&str, bool, u64)) -> String {
    format!(
        r#"{{"format": "pegdrop-settings", "version": 2, "updated": {updated},
            "opponent": "{opponent}", "computer_starts": {computer_starts}}}"#
    )
}

fn level_of(settings: &Settings) -> u32 {
    match settings.computer_opponent() {
        Opponent::Level(level) => level.get(),
        _ => 1,
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn settings_merge_in_any_order_and_never_lower_the_level(
        choices in prop::collection::vec(
            (prop::sample::select(&["level:1", "level:3", "level:7", "perfect", "random"][..]),
                any::<bool>(), 0..3_u64),
            1..5,
        ),
    ) {
        let exports: Vec<String> = choices.into_iter().map(settings_export).collect();
        let mut order: Vec<&String> = exports.iter().collect();
        let disk = Disk::default();
        let merged = disk.importing(&order).export();

        order.reverse();
        prop_assert_eq!(&Disk::default().importing(&order).export(), &merged);
        prop_assert_eq!(&disk.importing(&order).export(), &merged);

        let levels = exports.iter().map(|json| level_of(&Settings::from_json(json).unwrap()));
        prop_assert_eq!(Some(level_of(disk.memory().settings())), levels.max());
    }
}
