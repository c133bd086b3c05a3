//! Solving the book's deepest layer, from which the others follow.

use ai::Limits;
use ai::link4::Solver;
use ai::link4::generate::book::Draft;
use anyhow::Result;
use core_board::{Cell, Column, Player, Position, Row};

use crate::progress;

/// Positions solved between two saves: some seconds of work.
const BATCH: usize = 20_000;

/// Solves those of `positions` that `draft` lacks, and calls `save` after each batch.
pub fn fill(
    draft: &mut Draft,
    positions: impl Iterator<Item = Position>,
    solver: &Solver,
    mut save: impl FnMut(&Draft, usize) -> Result<()>,
) -> Result<()> {
    let mut gaps: Vec<Position> = positions.filter(|&gap| draft.get(gap).is_none()).collect();
    gaps.sort_by_cached_key(|&gap| neighbourhood(gap));
    let bar = progress::bar("positions".into(), gaps.len());
    let mut left = gaps.len();
    for batch in gaps.chunks(BATCH) {
        for (&position, score) in batch.iter().zip(solver.solve_all(batch, &Limits::default())) {
            draft.set(position, score?);
        }
        left -= batch.len();
        save(draft, left)?;
        bar.inc(batch.len() as u64);
    }
    Ok(())
}

/// Sorts positions by their lowest discs. Those that differ only on top have descendants in
/// common, so they share proofs through the table if they are solved close together.
fn neighbourhood(position: Position) -> u128 {
    let [a, b, c, d, e, f, g] = Column::ALL;
    let seen_from = |columns: [Column; 7]| {
        let cells = Row::ALL.into_iter().flat_map(|row| columns.map(|column| (column, row)));
        cells.fold(0, |key, (column, row)| {
            // An empty cell can become either disc, so it sorts between them.
            let digit = match position.owner(Cell { column, row }) {
                Some(Player::First) => 0,
                None => 1,
                Some(Player::Second) => 2,
            };
            3 * key + digit
        })
    };
    seen_from([d, c, e, b, f, a, g]).min(seen_from([d, e, c, f, b, g, a]))
}

#[cfg(test)]
mod tests {
    use ai::link4::generate::book::{Depth, MOST_DISCS, layer};
    use ai::link4::{Score, SolverOptions};

    use super::*;

    #[test]
    fn a_run_goes_on_from_a_partly_filled_book() {
        let positions: Vec<_> = layer(MOST_DISCS).step_by(5000).take(20).collect();
        let solver = Solver::new(&SolverOptions::default()).unwrap();
        let mut first = Draft::open(Vec::new(), Vec::new()).unwrap();
        // A score that the solver would correct shows that the position is not solved again.
        let marker = Score::new(-14).unwrap();
        assert_ne!(solver.solve(positions[0], &Limits::default()), Ok(marker));
        first.set(positions[0], marker);

        let mut resumed = Draft::open(Vec::new(), first.to_bytes(Depth::Deep)).unwrap();
        assert_eq!(resumed.get(positions[1]), None);
        fill(&mut resumed, positions.iter().copied(), &solver, |_, _| Ok(())).unwrap();
        assert_eq!(resumed.get(positions[0]), Some(marker));
        for &position in &positions[1..] {
            assert_eq!(resumed.get(position), solver.solve(position, &Limits::default()).ok());
        }
    }
}
