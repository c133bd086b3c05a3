//! Mastermind: the built-in strategies, their evaluation, the proved optimum, and coaching.
//!
//! | To do this | Use |
//! |---|---|
//! | Choose the next guess | [`Codebreaker`] |
//! | Play a strategy against every secret | [`evaluate`] for a built-in one, [`play_out`] for any |
//! | Find the best strategy | [`optimize`], or [`optimize_for`] with a time limit |
//! | Help a player | [`hint`], [`review`], [`fitting_codes`] and [`conflicting_clues`] |
//! | See how the strategies decide | [`explain`] |
//! | Test a first guess | [`evaluate_opening`] and [`optimize_opening`] |
//!
//! Any [`Strategy`](crate::Strategy) can be played against every secret, and compared with the
//! optimum:
//!
//! ```
//! use ai::mastermind::{Mastermind, SearchOptions, compare, play_out};
//! use ai::{Choice, Context, Rng, Strategy, StrategyError};
//! use core_scoring::{Code, History, Rules};
//!
//! struct LastThatFits;
//!
//! impl Strategy<Mastermind> for LastThatFits {
//!     fn choose(&mut self, clues: &History, _: &mut Context) -> Result<Choice<Code>, StrategyError> {
//!         let last = clues.rules().codes().filter(|code| clues.fits(code)).last();
//!         last.map(Choice::estimated).ok_or(StrategyError::NoMove)
//!     }
//! }
//!
//! let rules = Rules::default();
//! let options = SearchOptions::default();
//! let tree = play_out(&mut LastThatFits, rules, &mut Context::new(Rng::new(0, 0)), &options)?;
//! let comparison = compare(&tree.distribution(), rules, &options)?;
//! assert_eq!(comparison.to_string(), "The total is 723 (29.35%) over the optimum, 2463.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Terms
//!
//! - The *feedback* to a guess counts its *exact* pegs, which have the right colour in the right
//!   place, and its *non-exact* pegs, which have a right colour in a wrong place. The two together
//!   are its *matching* pegs. A *clue* is a guess with its feedback.
//! - The *candidates* are the codes that fit all clues so far. A guess need not be a candidate,
//!   unless the rules are in *hard mode*.
//! - A guess *partitions* the candidates into *parts*, one for each feedback that they would give.
//! - A strategy's *total* is the number of its guesses, summed over all secrets. The *optimum* is
//!   the least total of any strategy.
//! - *Colour order* is the lexicographic order of codes, by the order of the rules' colours.
//!
//! # A map of the source
//!
//! The source has five layers, and each uses only those that are listed before it. Every folder's
//! `mod.rs` explains its own files.
//!
//! 1. The files beside `mod.rs` define what all layers use: the names of the strategies, the
//!    options, progress, errors and size limits of a search. `candidates/` finds the
//!    candidates under rules of any size.
//! 2. `scoring/` partitions candidates quickly, with SIMD and symmetry reduction. `tree/` holds a
//!    whole strategy as a decision tree.
//! 3. `solver/` finds the optimum by branch and bound, or a good strategy by rollouts.
//! 4. `strategies/` implements the built-in strategies, and plays a strategy against every secret.
//! 5. `coach/` gives hints, reviews and explanations.
//!
//! For a first reading, take `scoring/code_space.rs`, then `strategies/heuristic.rs`, and then
//! `solver/mod.rs`. The SIMD code in `scoring/bitsliced/` can be left for last.

mod candidates;
mod coach;
mod codebreaker;
mod error;
mod game;
mod options;
mod progress;
mod scoring;
mod size_limits;
mod solver;
mod strategies;
mod tree;

pub use self::coach::{
    Deduction, FittingCodes, GuessExplanation, GuessVerdict, Hint, Quality, RankedGuess, Ranking,
    ReviewedGuess, Split, SureFact, conflicting_clues, explain, fitting_codes, hint, review, skill,
};
pub use self::codebreaker::{Codebreaker, ParseCodebreakerError};
pub use self::error::SearchError;
pub use self::game::Mastermind;
pub use self::options::SearchOptions;
pub use self::progress::Progress;
pub use self::solver::{
    BestFound, Comparison, compare, optimize, optimize_for, optimize_opening, optimize_opening_for,
};
#[cfg(feature = "generators")]
#[doc(hidden)]
pub use self::strategies::opening_text;
pub use self::strategies::{PlayOutError, evaluate, evaluate_opening, play_out};
#[cfg(feature = "serde")]
pub use self::tree::TreeFile;
pub use self::tree::{Distribution, Tree, TreeError};
