//! Tests of what a long search has proved so far, and of checkpoints.

use ai::Limits;
use ai::link4::{CheckpointError, SolveError, Solver, SolverOptions};
use core_board::{Board, Variant};
use rstest::rstest;

use crate::support::threads;

/// The second player wins on this board with the last disc. The proof takes about a million nodes.
const BOARD: &str = "8x4";

fn solver_for(variant: &str, table_megabytes: usize) -> Solver {
    let mut options = SolverOptions::default();
    options.variant = variant.parse().unwrap();
    options.table_megabytes = table_megabytes;
    Solver::new(&options).unwrap()
}

fn empty_board(variant: &str) -> Board {
    Board::empty(variant.parse::<Variant>().unwrap())
}

fn solve(solver: &Solver, variant: &str, nodes: Option<u64>) -> Result<i32, SolveError> {
    let mut limits = Limits::default();
    limits.nodes = nodes;
    solver.query(&limits).score(empty_board(variant)).map(|score| score.value())
}

fn checkpoint_of(solver: &Solver) -> Vec<u8> {
    let mut bytes = Vec::new();
    solver.save_checkpoint(&mut bytes).unwrap();
    bytes
}

#[test]
fn a_search_in_four_parts_costs_little_more_than_in_one() {
    let whole = solver_for(BOARD, 64);
    assert_eq!(solve(&whole, BOARD, None), Ok(-1));

    let mut checkpoint = checkpoint_of(&solver_for(BOARD, 64));
    let mut nodes = 0;
    for (part, megabytes) in [(1, 64), (2, 3), (3, 3000), (4, 16)] {
        let solver = solver_for(BOARD, megabytes);
        solver.load_checkpoint(&checkpoint[..]).unwrap();
        let limit = (part < 4).then_some(whole.nodes() / 4);
        let expected = if part < 4 { Err(SolveError::Stopped) } else { Ok(-1) };
        assert_eq!(solve(&solver, BOARD, limit), expected);
        nodes += solver.nodes();
        checkpoint = checkpoint_of(&solver);
    }
    assert!(nodes < whole.nodes() * 13 / 10, "{nodes} against {}", whole.nodes());
}

#[rstest]
fn the_proved_scores_hold_the_score_and_survive_a_checkpoint(#[values(1, 2)] thread_count: usize) {
    let board = empty_board("9x4");
    let solver = solver_for("9x4", 64).with_threads(threads(thread_count));
    assert_eq!(solver.proved_scores(board), None);

    assert_eq!(solve(&solver, "9x4", Some(400_000)), Err(SolveError::Stopped));
    let scores = solver.proved_scores(board).unwrap();
    let (lowest, highest) = (scores.start().value(), scores.end().value());
    assert!((-12..=-1).contains(&lowest) && (-1..=12).contains(&highest), "{scores:?}");

    let other = solver_for("9x4", 1);
    other.load_checkpoint(&checkpoint_of(&solver)[..]).unwrap();
    assert_eq!(other.proved_scores(board), Some(scores));
    assert_eq!(other.proved_scores(empty_board("9x5")), None);
    other.reset();
    assert_eq!(other.proved_scores(board), None);
}

/// The file is that of `pegdrop link4 solve --size 7x4 --threads 1 --checkpoint FILE start`. If the
/// keys or their hashes change, its entries are no longer found, and the format needs a new
/// version.
#[test]
fn a_checkpoint_of_version_1_spares_the_search() {
    let solver = solver_for("7x4", 1);
    solver.load_checkpoint(&include_bytes!("../data/7x4-version-1.checkpoint")[..]).unwrap();
    assert_eq!(solve(&solver, "7x4", None), Ok(0));

    let fresh = solver_for("7x4", 1);
    assert_eq!(solve(&fresh, "7x4", None), Ok(0));
    assert!(solver.nodes() * 15 < fresh.nodes(), "{} against {}", solver.nodes(), fresh.nodes());
}

#[test]
fn every_cut_and_every_changed_byte_is_refused_and_changes_nothing() {
    let solver = solver_for("7x4", 1);
    assert_eq!(solve(&solver, "7x4", Some(10_000)), Err(SolveError::Stopped));
    let whole = checkpoint_of(&solver);
    let other = solver_for("7x4", 1);
    let empty = checkpoint_of(&other);
    assert!(whole.len() > empty.len());

    for place in 0..whole.len() {
        let mut changed = whole.clone();
        changed[place] ^= 1 << (place % 8);
        assert!(other.load_checkpoint(&changed[..]).is_err(), "byte {place}");
        assert!(other.load_checkpoint(&whole[..place]).is_err(), "{place} bytes");
    }
    assert!(other.load_checkpoint(std::io::Read::chain(&whole[..], std::io::repeat(0))).is_err());
    assert_eq!(checkpoint_of(&other), empty);
}

#[rstest]
fn a_checkpoint_of_another_board_is_refused(#[values("4x7", "7x4 connect 5")] variant: &str) {
    let checkpoint = checkpoint_of(&solver_for("7x4", 1));
    let error = solver_for(variant, 1).load_checkpoint(&checkpoint[..]).unwrap_err();
    assert!(matches!(error, CheckpointError::OtherBoard(..)), "{error}");
}
