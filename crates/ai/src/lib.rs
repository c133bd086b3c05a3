//! Computer players, exact solvers, coaching and matches for Link 4 and Mastermind.
//!
//! Every player is a [`Strategy`]. The modules [`link4`] and [`mastermind`] hold the built-in
//! strategies and each game's solver. Nothing here touches the terminal or a file. Unless a
//! function says otherwise, its only side effects are `tracing` events and threads that end before
//! it does.
//!
//! The rules come from [`core_board`] and [`core_scoring`], which are re-exported. The feature
//! `serde` implements `Serialize` and `Deserialize` for their value types and this crate's.
//!
//! ```
//! use ai::link4::{Opponent, Solver, SolverOptions};
//! use ai::{Context, Limits, Rng};
//! use core_board::Game;
//!
//! let game: Game = "4453".parse()?;
//! let solver = Solver::new(&SolverOptions::default())?;
//! assert_eq!(solver.solve(game.position(), &Limits::default())?.value(), -2);
//!
//! let mut minimax = "minimax:6".parse::<Opponent>()?.strategy(&solver);
//! let choice = minimax.choose(&"112233".parse()?, &mut Context::new(Rng::new(7, 0)))?;
//! assert_eq!(choice.play.number(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod kernel;
mod limits;
pub mod link4;
pub mod mastermind;
mod parallel;
mod rng;
mod strategy;

pub use clock::{Clock, ParseClockError};
pub use kernel::Kernel;
pub use limits::{Limits, StopFlag};
pub use rng::Rng;
pub use strategy::{Choice, Context, Game, Outlook, Random, Strategy, StrategyError};
pub use {core_board, core_scoring};
