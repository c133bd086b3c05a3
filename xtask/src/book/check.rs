//! Checking a book against itself and against the solver.

use ai::link4::Solver;
use ai::link4::generate::book::{decode, key};
use ai::{Limits, Rng};
use anyhow::{Context, Result, ensure};
use core_board::Position;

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
    let mut rng = Rng::new(seed, 0);
    let (positions, stored): (Vec<_>, Vec<_>) = (0..count).filter_map(|_| rng.pick(deep)).unzip();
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

#[cfg(test)]
mod tests {
    use ai::link4::SolverOptions;
    use ai::link4::generate::book::RECORD_BYTES;

    use super::*;

    const BOOK: &[u8] = include_bytes!("../../../crates/ai/data/link4-book.bin");

    #[test]
    fn a_changed_or_missing_record_is_found() {
        let mut changed = BOOK.to_vec();
        changed[2 * RECORD_BYTES - 1] ^= 1;
        assert!(consistency(&changed).unwrap_err().to_string().contains("but its children give"));
        let missing = [&BOOK[..RECORD_BYTES], &BOOK[2 * RECORD_BYTES..]].concat();
        assert!(consistency(&missing).unwrap_err().to_string().contains("is missing"));
    }

    #[test]
    fn a_wrong_score_fails_the_sample() {
        let position = "226744515337".parse::<core_board::Game>().unwrap().position();
        let solver = Solver::new(&SolverOptions::default()).unwrap();
        assert!(sample(&[(position, 7)], &solver, 1, 0).is_ok());
        assert!(sample(&[(position, 6)], &solver, 1, 0).is_err());
    }
}
