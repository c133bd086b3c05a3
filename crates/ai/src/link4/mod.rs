//! Link 4: the opponents, the exact solver, game reviews, puzzles, samples and matches.
//!
//! Most things come in two forms: a general one for a board of any variant, and an adapter for the
//! standard board of seven columns and six rows.
//!
//! | Task | On any board | On the standard board |
//! |---|---|---|
//! | Solve a position | [`Solver::query`] | [`Solver::solve`] |
//! | Value each column | [`Solver::hint`] | [`Solver::analyze`] |
//! | Review a game | [`Solver::review_variant`] | [`Solver::review`] |
//! | Make a computer player | [`Opponent::variant_strategy`] | [`Opponent::strategy`] |
//! | Write a strategy | [`VariantLink4`] | [`Link4`] |
//! | Play a match | [`arena::stream`] | [`arena::play`] |
//!
//! Throughout, the *mover* is the player whose turn it is, and a *threat* is an empty cell that
//! would complete a line of one player.

// The folders, of which each builds on those before it:
//
// - `bits` has the bitboard operations that all searches share.
// - `solver` finds exact scores, and estimates where the time is too short for that.
// - `strategies` has the computer players.
// - `coach` reviews games, explains wins and finds puzzles.
// - `arena` plays matches between strategies.
// - `engine` plays a strategy for another program.
// - `generate` makes the data that the solver embeds.
pub mod arena;
mod batch;
mod bits;
mod coach;
mod column_order;
pub mod engine;
mod game;
#[cfg(feature = "generators")]
#[doc(hidden)]
pub mod generate;
mod sample;
mod score;
mod solver;
mod strategies;
mod threats;
mod value;
mod winning_line;

pub use self::batch::{BatchError, BoardBatch};
pub use self::coach::difficulty::Difficulty;
pub use self::coach::lesson::{Lesson, Reason};
pub use self::coach::move_coaching::MoveCoaching;
pub use self::coach::plan::{Ending, Plan};
pub use self::coach::puzzle::{Goal, Puzzle};
pub use self::coach::review::{JudgedMove, Quality, Review, ReviewedMove, VariantReview};
pub use self::coach::theme::Theme;
pub use self::game::{Link4, VariantLink4};
pub use self::sample::{Sample, SampleError};
pub use self::score::{Score, ScoreError, Verdict};
pub use self::solver::book::{BookError, BookPart};
pub use self::solver::checkpoint::CheckpointError;
pub use self::solver::error::{SolveError, TableError};
pub use self::solver::interface::{Solver, SolverOptions};
pub use self::solver::query::Query;
pub use self::solver::timed::share_of_clock;
pub use self::strategies::explanation::{Explanation, Rule};
pub use self::strategies::level::Level;
pub use self::strategies::mcts::Playouts;
pub use self::strategies::minimax::Depth;
pub use self::strategies::opponent::{Opponent, ParseOpponentError};
pub use self::threats::Threat;
pub use self::value::Value;
pub use self::winning_line::Direction;
