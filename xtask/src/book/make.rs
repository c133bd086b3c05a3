//! Solves the book's deepest layer, from which the others follow.

use ai::Limits;
use ai::link4::Solver;
use ai::link4::generate::book::Draft;
use anyhow::Result;
use core_board::{Cell, Column, Player, Position, Row};

use crate::progress;

/// How many positions are solved between two saves. That is some seconds of work.
const BATCH_SIZE: usize = 20_000;

/// Solves those of `positions` that `draft` lacks. After each batch, it calls `save` with the draft
/// and the number of positions that are left.
pub fn solve_missing(
    draft: &mut Draft,
    positions: impl Iterator<Item = Position>,
    solver: &Solver,
    mut save: impl FnMut(&Draft, usize) -> Result<()>,
) -> Result<()> {
    let mut missing: Vec<Position> =
        positions.filter(|&position| draft.get(position).is_none()).collect();
    missing.sort_by_cached_key(|&position| similarity_key(position));

    let bar = progress::bar("positions", missing.len());
    let mut left = missing.len();
    for batch in missing.chunks(BATCH_SIZE) {
        let scores = solver.solve_all(batch, &Limits::default());
        for (&position, score) in batch.iter().zip(scores) {
            draft.set(position, score?);
        }
        left -= batch.len();
        save(draft, left)?;
        bar.inc(batch.len() as u64);
    }
    Ok(())
}

/// Returns a key that sorts positions by their lowest discs, and is the same for a mirror image.
///
/// Positions that differ only on top have descendants in common. So if they are solved close
/// together, they share proofs through the transposition table.
fn similarity_key(position: Position) -> u128 {
    let [a, b, c, d, e, f, g] = Column::ALL;
    let centre_first = cells_in_base_3(position, [d, c, e, b, f, a, g]);
    let mirrored = cells_in_base_3(position, [d, e, c, f, b, g, a]);
    centre_first.min(mirrored)
}

/// Reads the cells as the digits of a number: from the bottom row up, in the order of `columns`.
fn cells_in_base_3(position: Position, columns: [Column; 7]) -> u128 {
    let mut number = 0;
    for row in Row::ALL {
        for column in columns {
            // An empty cell can become either disc, so it sorts between them.
            let digit = match position.owner(Cell { column, row }) {
                Some(Player::First) => 0,
                None => 1,
                Some(Player::Second) => 2,
            };
            number = 3 * number + digit;
        }
    }
    number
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

        solve_missing(&mut resumed, positions.iter().copied(), &solver, |_, _| Ok(())).unwrap();
        assert_eq!(resumed.get(positions[0]), Some(marker));
        for &position in &positions[1..] {
            assert_eq!(resumed.get(position), solver.solve(position, &Limits::default()).ok());
        }
    }
}
