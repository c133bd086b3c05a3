//! What runs in the worker.

use ai::Limits;
use ai::link4::{BookPart, Solver, SolverOptions};
use core_board::Game;
use play::{Watch, Worker};
use wasm_bindgen::prelude::*;

/// Runs jobs. Nothing can interrupt one, so the page ends the whole worker instead.
#[wasm_bindgen]
pub struct Searcher(Worker);

#[wasm_bindgen]
impl Searcher {
    /// Without the `deep_book`, the answers are the same and some are slower. So a damaged one is
    /// just left out.
    #[wasm_bindgen(constructor)]
    pub fn new(deep_book: Option<Vec<u8>>) -> Result<Self, JsError> {
        let mut options = SolverOptions::default();
        options.book_parts.extend(deep_book.and_then(|bytes| BookPart::from_bytes(bytes).ok()));
        Ok(Self(Worker::new(Solver::new(&options)?)))
    }

    /// From a job as JSON to its result.
    pub fn run(&mut self, job: &str) -> Result<String, JsError> {
        let finished = self.0.run(serde_json::from_str(job)?, &Watch::default());
        Ok(serde_json::to_string(&finished.ok_or(JsError::new("the search was stopped"))?)?)
    }
}

/// The solver without its book, for `cargo xtask bench web`.
#[wasm_bindgen]
pub struct BareSolver(Solver);

#[wasm_bindgen]
impl BareSolver {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        let mut options = SolverOptions::default();
        options.book = false;
        Ok(Self(Solver::new(&options)?))
    }

    pub fn solve(&self, moves: &str) -> Result<i32, JsError> {
        Ok(self.0.solve(moves.parse::<Game>()?.position(), &Limits::default())?.value())
    }

    pub fn nodes(&self) -> f64 {
        self.0.nodes() as f64
    }
}
