//! Checking the book against itself and against the solver.

use ai::link4::generate::book::{Draft, MOST_DISCS, layer};
use ai::link4::{Score, Solver};
use ai::{Limits, Rng};
use anyhow::{Context, Result, ensure};
use core_board::{Outcome, Position};

use crate::progress;

/// Checks every layer of `book`, and solves about `sample` positions again with `solver`.
pub fn run(book: &Draft, solver: &Solver, sample: usize, seed: u64) -> Result<()> {
    let layers: Vec<Vec<Position>> = (0..=MOST_DISCS).map(|discs| layer(discs).collect()).collect();
    // The small layers are by far the slowest to solve, and still get their share.
    let weight = |layer: &Vec<Position>| (layer.len() as f64).sqrt();
    let total_weight: f64 = layers.iter().map(weight).sum();
    let mut rng = Rng::new(seed, 0);
    // Deepest first, so that the table holds proofs that the next layer can use.
    for (discs, mut positions) in layers.into_iter().enumerate().rev() {
        for &position in &positions {
            if discs < MOST_DISCS {
                follows_from_children(book, position)?;
            } else {
                stored(book, position)?;
            }
        }
        let share = (sample as f64 * weight(&positions) / total_weight).ceil() as usize;
        let count = positions.len();
        rng.shuffle(&mut positions);
        positions.truncate(share);
        positions.iter_mut().step_by(2).for_each(|position| *position = position.mirrored());
        solve_again(book, &positions, solver)?;
        println!("{discs:>2} discs: {count:>7} scores, {:>5} solved again", positions.len());
    }
    println!("no score is missing, and each below {MOST_DISCS} discs follows from its children");
    Ok(())
}

fn stored(book: &Draft, position: Position) -> Result<Score> {
    book.get(position).with_context(|| format!("the book lacks {}", position.to_fen()))
}

/// The rules' own account of a score, which shares no shortcut with the book's.
fn follows_from_children(book: &Draft, position: Position) -> Result<()> {
    let (score, best) = (stored(book, position)?.value(), best_move(book, position, 2)?);
    ensure!(
        score == best,
        "{} has the score {score}, but its children give {best}",
        position.to_fen()
    );
    Ok(())
}

/// The score of the best move. The book leaves out the positions that end within two moves, so
/// those are played out.
fn best_move(book: &Draft, position: Position, moves_ahead: u32) -> Result<i32> {
    let win = |(_, child): (_, Position)| match child.outcome()? {
        Outcome::Win(winner) => Some(22 - child.bitboard(winner).count_ones() as i32),
        Outcome::Draw => None,
    };
    if let Some(score) = position.successors().find_map(win) {
        return Ok(score);
    }
    position.successors().try_fold(i32::MIN, |best, (_, child)| {
        let score = match (book.get(child), moves_ahead.checked_sub(1)) {
            (None, Some(moves_ahead)) => best_move(book, child, moves_ahead)?,
            _ => stored(book, child)?.value(),
        };
        Ok(best.max(-score))
    })
}

fn solve_again(book: &Draft, positions: &[Position], solver: &Solver) -> Result<()> {
    let bar = progress::bar("positions".into(), positions.len());
    for batch in positions.chunks(100) {
        for (&position, solved) in batch.iter().zip(solver.solve_all(batch, &Limits::default())) {
            let (stored, solved) = (stored(book, position)?, solved?);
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
    use crate::book::open;
    use crate::workspace;

    #[test]
    fn a_wrong_or_missing_score_fails_each_check() {
        let mut book = open(&workspace::path("crates/ai/data")).unwrap();
        let position = "2267445153".parse::<core_board::Game>().unwrap().position();
        let mut options = SolverOptions::default();
        options.book = false;
        let solver = Solver::new(&options).unwrap();
        let passes = |book: &Draft| {
            [follows_from_children(book, position), solve_again(book, &[position], &solver)]
                .map(|check| check.is_ok())
        };
        assert_eq!(passes(&book), [true; 2]);
        book.set(position, Score::new(book.get(position).unwrap().value() - 1).unwrap());
        assert_eq!(passes(&book), [false; 2]);
        assert_eq!(passes(&Draft::open(Vec::new(), Vec::new()).unwrap()), [false; 2]);
    }
}
