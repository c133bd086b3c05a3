//! What differs between the kinds of outside program.

use std::time::Duration;

use ai::link4::arena::{ForfeitCause, TimeAllowance};
use ai::{Context, StopFlag};
use core_board::{Column, Variant, VariantGame};

use crate::engines::process::{Process, WaitError};

/// How to start one outside program, and how to talk to it.
///
/// A new process gets [`Protocol::handshake`]. Each move then takes [`Protocol::prepare_move`],
/// the line from [`Protocol::go_request`], a wait for `bestmove`, and [`Protocol::read_move`].
pub trait Protocol: Send {
    /// Fails with a message for the user if the program cannot be started at all.
    fn check(&self) -> Result<(), String>;

    /// Starts the program, or fails with a message for the user.
    fn launch(&self) -> Result<Process, String>;

    /// How long a program of this kind gets to start, unless the user says otherwise.
    fn usual_startup_time(&self) -> Duration;

    /// Waits up to `startup_time` until a new process is ready to play on `variant`.
    fn handshake(
        &self,
        process: &mut Process,
        variant: Variant,
        startup_time: Duration,
        stop: &StopFlag,
    ) -> Result<(), ForfeitCause>;

    /// Does whatever must come before the request for a move. Its time is not charged to the move.
    fn prepare_move(
        &self,
        process: &mut Process,
        turn: &Turn<'_>,
        stop: &StopFlag,
    ) -> Result<(), ForfeitCause>;

    /// The line that asks for a move in `game`.
    fn go_request(&self, game: &VariantGame, time: TimeAllowance, context: &mut Context) -> String;

    /// Deals with a wait for `bestmove` that ended in `error`. Returns the words after `bestmove`
    /// if the program can still be made to answer, and otherwise the cause of its forfeit.
    fn recover(
        &self,
        process: &mut Process,
        error: WaitError,
        time: TimeAllowance,
        stop: &StopFlag,
    ) -> Result<Vec<String>, ForfeitCause>;

    /// The legal move in the `words` after `bestmove`.
    fn read_move(&self, game: &VariantGame, words: &[String]) -> Result<Column, ForfeitCause>;
}

/// The move that a program is about to be asked for.
pub struct Turn<'a> {
    pub game: &'a VariantGame,
    /// Whether the process has not been asked about this game before.
    pub is_new_game: bool,
    /// The time allowed for starting, if the process has just been launched and may still be slow.
    pub startup_time: Option<Duration>,
}
