//! Checks the book against itself and against the solver.
//!
//! Every score above the deepest layer must be the minimax value of its children's scores. A random
//! sample from every layer is also solved again, without the book.

use ai::Rng;
use ai::link4::Solver;
use ai::link4::generate::book::{Draft, MOST_DISCS, layer};
use anyhow::Result;
use core_board::Position;

use crate::progress;

/// How many positions are solved between two updates of the progress bar.
const BATCH_SIZE: usize = 100;

/// Checks every layer of `book`, and solves about `sample_size` positions again with `solver`.
pub fn run(book: &Draft, solver: &Solver, sample_size: usize, seed: u64) -> Result<()> {
    let layers: Vec<Vec<Position>> = (0..=MOST_DISCS).map(|discs| layer(discs).collect()).collect();
    // The sample is shared out by the square root of each layer's size, so that the small layers
    // get a part too, although their positions are by far the slowest to solve.
    let weight = |layer: &Vec<Position>| (layer.len() as f64).sqrt();
    let total_weight: f64 = layers.iter().map(weight).sum();
    let mut rng = Rng::new(seed, 0);

    // The deepest layer comes first, so that the next can reuse its transposition table entries.
    for (discs, positions) in layers.into_iter().enumerate().rev() {
        for &position in &positions {
            if discs < MOST_DISCS {
                book.check_against_children(position)?;
            } else {
                book.required_score(position)?;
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

fn check_against_solver(book: &Draft, positions: &[Position], solver: &Solver) -> Result<()> {
    let bar = progress::bar("positions", positions.len());
    for batch in positions.chunks(BATCH_SIZE) {
        book.check_against_solver(batch, solver)?;
        bar.inc(batch.len() as u64);
    }
    Ok(())
}
