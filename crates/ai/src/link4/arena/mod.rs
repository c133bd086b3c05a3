//! Matches between any strategies, with ratings and verdicts, and grades for one strategy.
//!
//! A strategy takes part as an [`Entrant`]. A [`Match`] plays entrants against each other on a
//! board of any size, and gives a [`MatchReport`]; its documentation has an example. It is built
//! from [`schedule`], [`stream`] and [`Scoreboard`], which can also be used alone. [`grade`] judges
//! one entrant's moves in many positions, and [`rate`] puts one on the scale of the levels.
//!
//! For the standard board, [`play`] keeps all games in memory, and [`standings`] adds them up:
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
mod forfeit;
mod grade;
mod grades;
mod head_to_head;
mod match_error;
mod names;
mod openings;
mod options;
mod play_games;
mod rate;
mod rating;
mod record;
mod repeats;
mod report;
mod runner;
mod schedule;
mod scoreboard;
mod sprt;
mod standard;
mod standings;
mod time_allowance;

pub use self::entrant::{Entrant, MatchPlayer};
pub use self::forfeit::{Forfeit, ForfeitCause, OUT_OF_TIME};
pub use self::grade::{GradeError, GradeOptions, grade};
pub use self::grades::{Grades, Marks, Mistake};
pub use self::head_to_head::HeadToHead;
pub use self::match_error::MatchError;
pub use self::names::{EntrantName, entrant_names};
pub use self::openings::{Opening, OpeningError, Openings};
pub use self::options::MatchOptions;
pub use self::play_games::stream;
pub use self::rate::{LevelRating, LevelResults, RateError, RateOptions, rate};
pub use self::record::{Blunder, GameRecord, VariantRecord};
pub use self::report::{EntrantReport, ForfeitCount, MatchReport, SprtReport};
pub use self::runner::{Match, MatchLength};
pub use self::schedule::{Fixture, schedule};
pub use self::scoreboard::Scoreboard;
pub use self::sprt::{Hypothesis, Sprt, SprtError};
pub use self::standard::{play, standings};
pub use self::standings::Standing;
pub use self::time_allowance::TimeAllowance;
