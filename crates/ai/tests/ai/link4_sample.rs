//! Tests of `Sample`, which draws random positions without repeats.

use std::collections::HashSet;

use ai::link4::{Sample, SampleError};
use core_board::{Board, Variant};
use rstest::rstest;

#[rstest]
#[case("7x6", 4)]
#[case("4x4 connect 3", 5)]
fn a_sample_can_reach_every_unfinished_position_once(#[case] variant: Variant, #[case] discs: u32) {
    let mut unseen = HashSet::from([Board::empty(variant)]);
    for _ in 0..discs {
        let next = unseen.into_iter().flat_map(Board::successors).map(|(_, board)| board);
        unseen = next.filter(|board| board.outcome().is_none()).collect();
    }

    for game in Sample::new(variant, discs..=discs, 1).unwrap() {
        let board = game.position();
        assert!(unseen.remove(&board), "{game} is a repeat");
        unseen.remove(&board.mirrored());
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[rstest]
fn every_number_of_discs_turns_up(#[values("7x6", "4x4", "10x10 connect 5")] variant: Variant) {
    let discs = Sample::usual_discs(variant);
    let games = Sample::new(variant, discs.clone(), 1).unwrap().take(1500);
    let found: HashSet<_> = games.map(|game| game.position().disc_count()).collect();
    assert_eq!(found, discs.collect());
}

/// Training sets are named by their seed.
#[test]
fn a_seed_always_gives_the_same_games() {
    let games = Sample::new(Variant::STANDARD, 4..=36, 1).unwrap().map(|game| game.to_string());
    assert!(games.take(2).eq(["6663632776112563", "2247"]));
}

#[test]
fn too_few_positions_end_with_one_error() {
    // There are five: the empty board, and four first moves that are not mirror images.
    let games = Sample::new(Variant::STANDARD, 0..=1, 1).unwrap().exactly(9).unwrap();
    assert!(games.skip(5).eq([Err(SampleError::RanOut(5))]));
}
