//! The migration of games from version 1 of the format, which had no identities.

use std::sync::Arc;

use ai::mastermind::TreeFile;
use core_scoring::Rules;
use play::Record;
use play::crack::{Breaker, CrackRecord};
use play::link4::Command;
use play::mastermind::MastermindRecord;
use play::stored::{Settings, StoredGame};
use rstest::rstest;

use crate::disk::Disk;
use crate::front_end::{TODAY, command, crack, drops, game_for_two, stored_moves};

fn line(record: Record, updated: u64) -> String {
    StoredGame { record, updated }.to_json()
}

fn folder(lines: &[String]) -> Disk {
    let named = lines.iter().enumerate();
    Disk::with_texts(named.map(|(index, line)| (format!("games/{index}.json"), line.clone())))
}

/// The ids are in players' exports, so no release may derive others.
#[test]
fn a_game_gets_the_same_id_however_its_file_is_laid_out() {
    let json = line(game_for_two("4453"), 5);
    let spaced = serde_json::to_string_pretty(&json.parse::<serde_json::Value>().unwrap()).unwrap();
    for text in [json, spaced] {
        assert_eq!(folder(&[text]).memory().items()[0].id.to_string(), "8a037dcdf313df78");
    }
}

#[test]
fn a_game_keeps_its_id_when_it_goes_on_and_its_old_export_adds_nothing() {
    let old = line(game_for_two("44"), 5);
    let disk = folder(std::slice::from_ref(&old));
    let id = disk.memory().items()[0].id;

    command(&mut disk.start_with_newest(), drops("5"));
    disk.importing(&[&old]);
    assert_eq!(disk.memory().items()[0].id, id);
    assert_eq!(stored_moves(&disk.start()), ["445"]);
    assert_eq!(disk.texts.borrow().len(), 1);
}

/// Each text is a list of games, with their moves and their times.
#[rstest]
#[case::earlier_and_later(&[&[("44", 1), ("4453", 2)][..]], &["4453"])]
#[case::in_two_files(&[&[("44", 1)][..], &[("4453", 2)]], &["4453"])]
#[case::retries(
    &[&[("121212331", 1), ("12121", 2)][..], &[("121212331", 1), ("1212123", 3)]],
    &["121212331", "12121", "1212123"],
)]
fn states_of_one_game_are_recognised_by_their_moves(
    #[case] texts: &[&[(&str, u64)]],
    #[case] expected: &[&str],
) {
    let text = |games: &&[(&str, u64)]| -> String {
        games.iter().map(|&(moves, updated)| line(game_for_two(moves), updated)).collect()
    };
    let texts: Vec<String> = texts.iter().map(text).collect();
    let mut order: Vec<&String> = texts.iter().collect();
    for _ in 0..2 {
        assert_eq!(stored_moves(&Disk::default().importing(&order).start()), expected);
        order.reverse();
    }
}

#[rstest]
#[case::taken_back("44", vec![Command::Undo, Command::Undo], "4453", "44")]
#[case::finished_in_both("1212121", drops("121").collect(), "1212", "1212121")]
fn a_game_that_has_gone_on_here_absorbs_its_states_from_version_1(
    #[case] other_state: &str,
    #[case] steps: Vec<Command>,
    #[case] migrated_state: &str,
    #[case] expected: &str,
) {
    let disk = folder(&[line(game_for_two(migrated_state), 2)]);
    command(&mut disk.start_with_newest(), steps);
    let exports = [&line(game_for_two(other_state), 1), &disk.export()];
    for order in [[exports[0], exports[1]], [exports[1], exports[0]]] {
        assert_eq!(stored_moves(&Disk::default().importing(&order).start()), [expected]);
    }
}

#[test]
fn a_game_that_began_in_version_2_absorbs_none() {
    let other_device = Disk::default();
    other_device.start_with(game_for_two("4453"));
    let disk = folder(&[line(game_for_two("44"), 1)]);
    assert_eq!(stored_moves(&disk.importing(&[&other_device.export()]).start()), ["44", "4453"]);
}

#[test]
fn a_folder_and_its_exports_keep_their_history_and_results() {
    let daily = MastermindRecord::daily(Rules::default(), TODAY).with_guesses("YOOR").unwrap();
    let lines = [
        line(game_for_two("44"), 1),
        line(game_for_two("4453"), 2),
        line(Record::Mastermind(daily.clone()), 3),
        line(Record::Mastermind(daily), 4),
    ];
    let disk = folder(&lines);
    assert_eq!(disk.titles().len(), 4);
    assert_eq!(disk.results(), ["win", "win"]);

    let old_export = Settings::default().to_json() + &lines.concat();
    for export in [old_export, disk.export()] {
        let copy = Disk::default();
        assert_eq!(copy.importing(&[&export, &export]).export(), disk.export());
        assert_eq!(copy.results(), disk.results());
    }
}

/// Returns a folder with two unfinished games that each have the same strategy tree inside.
fn folder_with_trees() -> Disk {
    let json = r#"{"format": "pegdrop-tree", "version": 1,
        "rules": {"pegs": 1, "colors": "RYB", "repeats": true},
        "tree": {"guess": "B", "next": {"0,0": {"guess": "Y", "next": {"0,0": {"guess": "R"}}}}}}"#;
    let file: TreeFile = serde_json::from_str(json).unwrap();
    let breaker = Breaker::Tree(Arc::new(file.tree), "gone.json".into());
    folder(&[1, 2].map(|seed| {
        let record = CrackRecord::new(file.rules, breaker.clone(), seed);
        line(Record::Crack(record.with_clues("B=00").unwrap()), seed)
    }))
}

fn assert_has_games_with_trees(disk: &Disk) {
    assert_eq!(disk.titles(), ["Crack my code, left after 1 guess"; 2]);
    let app = disk.start_with_newest();
    assert!(matches!(crack(&app).breaker(), Breaker::Tree(..)), "{:?}", app.warnings());
}

#[test]
fn a_tree_is_stored_once_read_only_when_needed_and_exported() {
    let disk = folder_with_trees();
    assert_has_games_with_trees(&disk);
    let with_tree = |disk: &Disk| {
        disk.texts.borrow().values().filter(|text| text.contains("pegdrop-tree")).count()
    };
    assert_eq!(with_tree(&disk), 1);

    disk.reads.set(0);
    let mut memory = disk.memory();
    assert_eq!(disk.reads.get(), 3, "the settings and two games");

    assert_eq!(disk.export().matches("pegdrop-tree").count(), 1);
    assert_has_games_with_trees(Disk::default().importing(&[&disk.export()]));

    for trees_left in [1, 0] {
        memory.forget(memory.items()[0].slot).unwrap();
        assert_eq!(with_tree(&disk), trees_left);
    }
}

#[test]
fn a_migration_that_is_interrupted_at_any_step_loses_nothing() {
    let expected = folder_with_trees().export();
    for steps in 0..6 {
        let disk = folder_with_trees();
        disk.changes_left.set(Some(steps));
        assert_has_games_with_trees(&disk);

        let next_run = disk.for_another_program();
        assert_has_games_with_trees(&next_run);
        assert_eq!(next_run.export(), expected);
        assert_eq!(next_run.texts.borrow().len(), 3, "two games and their tree");
    }
}
