//! The searches, which run in a web worker so that the page stays responsive.

use ai::Limits;
use ai::link4::{BookPart, Solver, SolverOptions};
use core_board::Game;
use js_sys::Uint8Array;
use play::{JobHandle, Worker};
use wasm_bindgen::prelude::*;

/// Runs the jobs that the page names. Nothing can interrupt a job, so the page stops one by ending
/// the whole web worker.
#[wasm_bindgen]
pub struct Searcher(Worker);

#[wasm_bindgen]
impl Searcher {
    /// A searcher that uses `book_parts`, the files of the opening book that have arrived. Without
    /// one the answers are the same and some are slower, so a damaged one is just left out.
    ///
    /// # Errors
    /// If there is no memory for the solver's table.
    #[wasm_bindgen(constructor)]
    pub fn new(book_parts: Vec<Uint8Array>) -> Result<Self, JsError> {
        let parts = book_parts.iter().filter_map(|bytes| BookPart::from_bytes(bytes.to_vec()).ok());
        let options = SolverOptions::with_book_parts(parts.collect());
        let solver = Solver::new(&options)?;
        Ok(Self(Worker::new(solver)))
    }

    /// Runs `job` to its end, and returns the result. Both are JSON.
    ///
    /// # Errors
    /// If the text is no job.
    pub fn run(&mut self, job: &str) -> Result<String, JsError> {
        let job = serde_json::from_str(job)?;
        let Some(finished) = self.0.run(job, &JobHandle::default()) else {
            return Err(JsError::new("the search was stopped"));
        };
        Ok(serde_json::to_string(&finished)?)
    }
}

/// The Link 4 solver without its opening book, which `cargo xtask bench web` measures.
#[wasm_bindgen]
pub struct BenchmarkSolver(Solver);

#[wasm_bindgen]
impl BenchmarkSolver {
    /// A solver with an empty table.
    ///
    /// # Errors
    /// If there is no memory for the table.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        let mut options = SolverOptions::with_book_parts(Vec::new());
        options.book = false;
        Ok(Self(Solver::new(&options)?))
    }

    /// The exact score of the position after `moves`, such as `4453`.
    ///
    /// # Errors
    /// If `moves` is no game on the standard board, or the solver refuses its position.
    pub fn solve(&self, moves: &str) -> Result<i32, JsError> {
        let game: Game = moves.parse()?;
        let score = self.0.solve(game.position(), &Limits::default())?;
        Ok(score.value())
    }

    /// How many nodes all searches so far have visited, as a JavaScript number.
    pub fn nodes(&self) -> f64 {
        self.0.nodes() as f64
    }
}
