//! Checks a score of the book against its children's scores, and against the solver.

use core_board::{Outcome, Position};

use super::draft::Draft;
use crate::Limits;
use crate::link4::{Score, SolveError, Solver};

/// The book leaves out the positions that end within this many moves.
const OMITTED_MOVES: u32 = 2;
/// A win scores this number less the winner's discs, so a win with the 21st and last disc scores 1.
const WIN_SCORE_BASE: i32 = 22;

/// What a check has found wrong with the book.
#[derive(Clone, Debug, thiserror::Error)]
pub enum BookFault {
    /// This position has no score.
    #[error("the book lacks {}", .0.to_fen())]
    Missing(Position),
    /// The position has the first score, but its children give the second.
    #[error("{fen} has the score {1}, but its children give {2}", fen = .0.to_fen())]
    DiffersFromChildren(Position, Score, i32),
    /// The position has the first score, but the solver gives the second.
    #[error("{fen} is stored as {1} but solves to {2}", fen = .0.to_fen())]
    DiffersFromSolver(Position, Score, Score),
    /// The solver cannot answer.
    #[error(transparent)]
    Unsolved(#[from] SolveError),
}

impl Draft {
    /// The stored score of `position`.
    ///
    /// # Errors
    /// If it has none.
    pub fn required_score(&self, position: Position) -> Result<Score, BookFault> {
        self.get(position).ok_or(BookFault::Missing(position))
    }

    /// Checks that the score of `position` is the minimax value of its children's scores.
    ///
    /// # Errors
    /// If it is not, or a score is missing.
    pub fn check_against_children(&self, position: Position) -> Result<(), BookFault> {
        let stored = self.required_score(position)?;
        let derived = self.score_from_children(position, OMITTED_MOVES)?;
        if stored.value() != derived {
            return Err(BookFault::DiffersFromChildren(position, stored, derived));
        }
        Ok(())
    }

    /// Checks the scores of `positions` by solving them with `solver`, which should have no book.
    ///
    /// # Errors
    /// If a score is wrong or missing, or the solver cannot answer.
    pub fn check_against_solver(
        &self,
        positions: &[Position],
        solver: &Solver,
    ) -> Result<(), BookFault> {
        let scores = solver.solve_all(positions, &Limits::default());
        for (&position, solved) in positions.iter().zip(scores) {
            let stored = self.required_score(position)?;
            let solved = solved?;
            if solved != stored {
                return Err(BookFault::DiffersFromSolver(position, stored, solved));
            }
        }
        Ok(())
    }

    /// The negamax score of `position`. A child that the book lacks is searched, up to `depth`
    /// moves further. This uses only the rules, and so shares no shortcut with the code that made
    /// the book.
    fn score_from_children(&self, position: Position, depth: u32) -> Result<i32, BookFault> {
        for (_, child) in position.successors() {
            if let Some(Outcome::Win(winner)) = child.outcome() {
                return Ok(WIN_SCORE_BASE - child.bitboard(winner).count_ones() as i32);
            }
        }

        let mut best = i32::MIN;
        for (_, child) in position.successors() {
            let child_score = if self.get(child).is_none() && depth > 0 {
                self.score_from_children(child, depth - 1)?
            } else {
                self.required_score(child)?.value()
            };
            best = best.max(-child_score);
        }
        Ok(best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link4::SolverOptions;

    fn data_file(name: &str) -> Vec<u8> {
        std::fs::read(format!("{}/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    }

    #[test]
    fn a_wrong_or_missing_score_fails_each_check() {
        let mut book =
            Draft::open(data_file("link4-shallow.bin"), data_file("link4-deep.bin")).unwrap();
        let position = "2267445153".parse::<core_board::Game>().unwrap().position();
        let solver = Solver::new(&SolverOptions { book: false, ..Default::default() }).unwrap();
        let checks_passed = |book: &Draft| {
            let by_children = book.check_against_children(position).is_ok();
            let by_solver = book.check_against_solver(&[position], &solver).is_ok();
            [by_children, by_solver]
        };
        assert_eq!(checks_passed(&book), [true; 2]);

        let wrong_score = Score::new(book.get(position).unwrap().value() - 1).unwrap();
        book.set(position, wrong_score);
        assert_eq!(checks_passed(&book), [false; 2]);

        let empty_book = Draft::open(Vec::new(), Vec::new()).unwrap();
        assert_eq!(checks_passed(&empty_book), [false; 2]);
    }
}
