//! Checking a book against itself and against the solver.

use ai::Limits;
use ai::link4::Solver;
use ai::link4::generate::book::{decode, key};
use anyhow::{Context, Result, ensure};
use core_board::Position;
use rand::seq::IndexedRandom;

use super::{FULL_DEPTH, Scores, score_from_children};

/// Checks that the book is complete to [`FULL_DEPTH`], and that each score follows from the
/// stored children. Returns the entries.
pub fn consistency(bytes: &[u8]) -> Result<Vec<(Position, i32)>> {
    let entries = decode(bytes).context("the book is malformed")?;
    let scores: Scores =
        entries.iter().filter_map(|&(position, score)| Some((key(position)?, score))).collect();
    ensure!(
        entries.first().is_some_and(|(first, _)| first.disc_count() == 0),
        "the empty board is missing"
    );
    for &(position, score) in &entries {
        let (best, complete) = score_from_children(position, &scores);
        let fen = || position.to_fen();
        ensure!(complete || position.disc_count() >= FULL_DEPTH, "a child of {} is missing", fen());
        let follows = if complete { best == Some(score) } else { best <= Some(score) };
        ensure!(follows, "{} has the score {score}, but its children give {best:?}", fen());
    }
    Ok(entries)
}

/// Solves `count` entries again. The shallower ones follow from these by [`consistency`].
pub fn sample(entries: &[(Position, i32)], solver: &Solver, count: usize, seed: u64) -> Result<()> {
    let deep =
        &entries[entries.partition_point(|(position, _)| position.disc_count() < FULL_DEPTH)..];
    let mut rng = ai::Rng::new(seed, 0);
    let (positions, stored): (Vec<_>, Vec<_>) = deep.sample(&mut rng, count).copied().unzip();
    for ((position, stored), solved) in
        positions.iter().zip(stored).zip(solver.solve_all(&positions, &Limits::default()))
    {
        let solved = solved?.value();
        ensure!(
            solved == stored,
            "{} is stored as {stored} but solves to {solved}",
            position.to_fen()
        );
    }
    Ok(())
}
