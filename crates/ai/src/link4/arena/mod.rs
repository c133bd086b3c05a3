//! Round-robin matches between any strategies, with ratings.
//!
//! ```
//! use ai::link4::arena::{self, Entrant, MatchOptions};
//! use ai::link4::{Opponent, Solver, SolverOptions};
//!
//! let solver = Solver::new(&SolverOptions::default())?;
//! let entrants = [Opponent::Random, Opponent::default()].map(|opponent| {
//!     let solver = solver.clone();
//!     Entrant::new(opponent.to_string(), move || opponent.strategy(&solver))
//! });
//! let games = arena::play(&entrants, &MatchOptions::default(), |_| {});
//! let standings = arena::standings(entrants.len(), &games);
//! assert!(standings[1].elo > standings[0].elo);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod play;
mod rating;
mod standard;
mod standings;

pub use self::play::{Entrant, GameRecord, MatchOptions, VariantRecord, stream};
pub use self::standard::{play, standings};
pub use self::standings::{Blunder, Scoreboard, Standing};
