//! Checks the book against itself and against the solver.
//!
//! Every score above the deepest layer must be the minimax value of its children's scores. A random
//! sample from every layer is also solved again, without the book.

use ai::link4::generate::book::{Draft, MOST_DISCS, layer};
use ai::link4::{Score, Solver};
use ai::{Limits, Rng};
use anyhow::{Context, Result, ensure};
use core_board::{Outcome, Position};

use crate::progress;

/// The book leaves out the positions that end within this many moves.
const OMITTED_MOVES: u32 = 2;
/// A win scores this number less the winner's discs, so a win with the 21st and last disc scores 1.
const WIN_SCORE_BASE: i32 = 22;
/// How many positions are solved between two updates of the progress bar.
const BATCH_SIZE: usize = 100;

/// Checks every layer of `book`, and solves about `sample_size` positions again with `solver`.
pub fn run(book: &Draft, solver: &Solver, sample_size: usize, seed: u64) -> Result<()> {
    let layers: Vec<Vec<Position>> = (0..=MOST_DISCS).map(|discs| layer(discs).collect()).collect();
    // By the square root, the small layers get a share too, although they are by far the slowest.
    let weight = |layer: &Vec<Position>| (layer.len() as f64).sqrt();
    let total_weight: f64 = layers.iter().map(weight).sum();
    let mut rng = Rng::new(seed, 0);

    // The deepest layer comes first, so that the table holds proofs that the next one can use.
    for (discs, positions) in layers.into_iter().enumerate().rev() {
        for &position in &positions {
            if discs < MOST_DISCS {
                check_against_children(book, position)?;
            } else {
                stored_score(book, position)?;
            }
        }

        let layer_size = positions.len();
        let share = (sample_size as f64 * weight(&positions) / total_weight).ceil() as usize;
        let sample = draw_sample(positions, share, &mut rng);
        check_against_solver(book, &sample, solver)?;
        println!("{discs:>2} discs: {layer_size:>7} scores, {:>5} solved again", sample.len());
    }
    println!("no score is missing, and each below {MOST_DISCS} discs follows from its children");
    Ok(())
}

/// Picks up to `count` of `positions`, and mirrors every second one to test that look-up too.
fn draw_sample(mut positions: Vec<Position>, count: usize, rng: &mut Rng) -> Vec<Position> {
    rng.shuffle(&mut positions);
    positions.truncate(count);
    for position in positions.iter_mut().step_by(2) {
        *position = position.mirrored();
    }
    positions
}

/// Returns the book's score for `position`, and fails if it has none.
fn stored_score(book: &Draft, position: Position) -> Result<Score> {
    book.get(position).with_context(|| format!("the book lacks {}", position.to_fen()))
}

fn check_against_children(book: &Draft, position: Position) -> Result<()> {
    let stored = stored_score(book, position)?.value();
    let derived = score_from_children(book, position, OMITTED_MOVES)?;
    ensure!(
        stored == derived,
        "{} has the score {stored}, but its children give {derived}",
        position.to_fen()
    );
    Ok(())
}

/// Returns the negamax score of `position`. A child that the book lacks is searched, up to `depth`
/// moves further. This uses only the rules, and so shares no shortcut with the code that made the book.
fn score_from_children(book: &Draft, position: Position, depth: u32) -> Result<i32> {
    for (_, child) in position.successors() {
        if let Some(Outcome::Win(winner)) = child.outcome() {
            return Ok(WIN_SCORE_BASE - child.bitboard(winner).count_ones() as i32);
        }
    }

    let mut best = i32::MIN;
    for (_, child) in position.successors() {
        let child_score = if book.get(child).is_none() && depth > 0 {
            score_from_children(book, child, depth - 1)?
        } else {
            stored_score(book, child)?.value()
        };
        best = best.max(-child_score);
    }
    Ok(best)
}

fn check_against_solver(book: &Draft, positions: &[Position], solver: &Solver) -> Result<()> {
    let bar = progress::bar("positions", positions.len());
    for batch in positions.chunks(BATCH_SIZE) {
        let scores = solver.solve_all(batch, &Limits::default());
        for (&position, solved) in batch.iter().zip(scores) {
            let stored = stored_score(book, position)?;
            let solved = solved?;
            ensure!(
                solved == stored,
                "{} is stored as {stored} but solves to {solved}",
                position.to_fen()
            );
        }
        bar.inc(batch.len() as u64);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use ai::link4::SolverOptions;

    use super::*;
    use crate::book::files::read_book;
    use crate::workspace;

    #[test]
    fn a_wrong_or_missing_score_fails_each_check() {
        let mut book = read_book(&workspace::path("crates/ai/data")).unwrap();
        let position = "2267445153".parse::<core_board::Game>().unwrap().position();
        let mut options = SolverOptions::default();
        options.book = false;
        let solver = Solver::new(&options).unwrap();
        let checks_passed = |book: &Draft| {
            let by_children = check_against_children(book, position).is_ok();
            let by_solver = check_against_solver(book, &[position], &solver).is_ok();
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
