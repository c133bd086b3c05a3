//! Solves the positions that a draft of the book lacks.

use core_board::{Cell, Column, Player, Position, Row};

use super::draft::Draft;
use crate::Limits;
use crate::link4::{SolveError, Solver};

impl Draft {
    /// Those of `positions` that have no score yet, in an order that makes solving them fast.
    pub fn missing(&self, positions: impl IntoIterator<Item = Position>) -> Vec<Position> {
        let mut missing: Vec<Position> =
            positions.into_iter().filter(|&position| self.get(position).is_none()).collect();
        missing.sort_by_cached_key(|&position| similarity_key(position));
        missing
    }

    /// Solves `positions` with `solver`, and stores their scores.
    ///
    /// # Errors
    /// If the solver cannot answer. The scores before that one have been stored.
    pub fn solve(&mut self, positions: &[Position], solver: &Solver) -> Result<(), SolveError> {
        let scores = solver.solve_all(positions, &Limits::default());
        for (&position, score) in positions.iter().zip(scores) {
            self.set(position, score?);
        }
        Ok(())
    }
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
    use super::*;
    use crate::link4::generate::book::{MOST_DISCS, PartKind, layer};
    use crate::link4::{Score, SolverOptions};

    #[test]
    fn a_run_goes_on_from_a_partly_filled_book() {
        let positions: Vec<_> = layer(MOST_DISCS).step_by(5000).take(20).collect();
        let solver = Solver::new(&SolverOptions::default()).unwrap();

        let mut first = Draft::open(Vec::new(), Vec::new()).unwrap();
        // A score that the solver would correct shows that the position is not solved again.
        let marker = Score::new(-14).unwrap();
        assert_ne!(solver.solve(positions[0], &Limits::default()), Ok(marker));
        first.set(positions[0], marker);

        let mut resumed = Draft::open(Vec::new(), first.to_bytes(PartKind::Deep)).unwrap();
        assert_eq!(resumed.get(positions[1]), None);

        resumed.solve(&resumed.missing(positions.iter().copied()), &solver).unwrap();
        assert_eq!(resumed.get(positions[0]), Some(marker));
        for &position in &positions[1..] {
            assert_eq!(resumed.get(position), solver.solve(position, &Limits::default()).ok());
        }
    }
}
