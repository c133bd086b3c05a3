//! Tests of the opening book, with either of its parts, both or none.

use ai::link4::{BookError, BookPart, Solver, SolverOptions};
use ai::{Kernel, Limits};
use core_board::Position;
use rstest::rstest;

use crate::support::{bookless, careful_games, solver};

const SHALLOW: &[u8] = include_bytes!("../../data/link4-shallow.bin");
const DEEP: &[u8] = include_bytes!("../../data/link4-deep.bin");

/// A solver whose book has only the parts with these bytes.
fn with_parts(parts: &[&'static [u8]]) -> Solver {
    let mut options = SolverOptions::default();
    options.book_parts = parts.iter().map(|&part| BookPart::from_bytes(part).unwrap()).collect();
    Solver::new(&options).unwrap()
}

#[test]
fn the_parts_keep_their_sizes() {
    assert!(SHALLOW.len() < 1_000_000);
    assert!(SHALLOW.len() + DEEP.len() <= 6_000_000);
}

#[rstest]
#[case::embedded(solver(), 0..=12)]
#[case::shallow(with_parts(&[SHALLOW]), 0..=10)]
#[case::deep(with_parts(&[DEEP]), 11..=12)]
fn a_position_and_its_mirror_image_agree_and_need_no_search(
    #[case] solver: Solver,
    #[case] discs: std::ops::RangeInclusive<usize>,
) {
    for game in careful_games(5, discs).take(3000) {
        let score = solver.solve(game.position(), &Limits::default()).unwrap();
        let mirrored = solver.solve(game.position().mirrored(), &Limits::default()).unwrap();
        assert_eq!(score, mirrored, "after {game}");
        assert_eq!(solver.nodes(), 0, "after {game}");
    }
}

#[test]
fn no_choice_of_parts_changes_an_answer() {
    // No order of moves leads to this board, but it can be set up.
    let set_up = Position::from_fen("7/7/7/7/rr1rr1r/yy1yy1y r").unwrap();
    let games = careful_games(6, 8..=12).take(25);
    let positions: Vec<_> = games.map(|game| game.position()).chain([set_up]).collect();

    let expected = bookless(Kernel::default(), 64).solve_all(&positions, &Limits::default());
    for parts in [&[][..], &[SHALLOW], &[DEEP], &[DEEP, SHALLOW]] {
        assert_eq!(with_parts(parts).solve_all(&positions, &Limits::default()), expected);
    }
}

/// A search from one disc past the book never meets a position of the book, so only the bound from
/// the position before can save nodes.
#[rstest]
#[case::deep(DEEP, 13, 200)]
#[case::shallow(SHALLOW, 11, 40)]
fn the_book_bounds_a_position_one_disc_past_it(
    #[case] part: &'static [u8],
    #[case] discs: usize,
    #[case] count: usize,
) {
    let games = careful_games(7, discs..=discs).take(count);
    let positions: Vec<_> = games.map(|game| game.position()).collect();
    let with_book = with_parts(&[part]);
    let without_book = with_parts(&[]);
    let limits = Limits::default();

    let expected = without_book.solve_all(&positions, &limits);
    assert_eq!(with_book.solve_all(&positions, &limits), expected);
    assert!(with_book.nodes() < without_book.nodes(), "{} nodes", with_book.nodes());
}

#[rstest]
#[case::empty(Vec::clear, BookError::Unknown)]
#[case::newer(|bytes: &mut Vec<u8>| bytes[7] += 1, BookError::Unknown)]
#[case::cut(|bytes: &mut Vec<u8>| bytes.truncate(9), BookError::Length(9, DEEP.len()))]
#[case::longer(|bytes: &mut Vec<u8>| bytes.push(0), BookError::Length(DEEP.len() + 1, DEEP.len()))]
#[case::changed(|bytes: &mut Vec<u8>| bytes[3_000_000] ^= 4, BookError::Damaged)]
fn a_spoilt_part_is_refused(#[case] spoil: fn(&mut Vec<u8>), #[case] error: BookError) {
    let mut bytes = DEEP.to_vec();
    spoil(&mut bytes);
    assert_eq!(BookPart::from_bytes(bytes).err(), Some(error));
}
