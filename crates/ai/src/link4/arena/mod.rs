//! Matches between any strategies, with ratings and verdicts, and grades for one strategy.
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

mod entrant;
mod grade;
mod head_to_head;
mod openings;
mod options;
mod play;
mod rating;
mod repeats;
mod schedule;
mod scoreboard;
mod sprt;
mod standard;
mod standings;

pub use self::entrant::Entrant;
pub use self::grade::{GradeError, GradeOptions, Grades, Marks, Mistake, grade};
pub use self::head_to_head::HeadToHead;
pub use self::openings::{Opening, OpeningError, Openings};
pub use self::options::MatchOptions;
pub use self::play::{GameRecord, OUT_OF_TIME, VariantRecord, stream};
pub use self::schedule::{Fixture, schedule};
pub use self::scoreboard::Scoreboard;
pub use self::sprt::{Hypothesis, Sprt, SprtError};
pub use self::standard::{play, standings};
pub use self::standings::{Blunder, Standing};
