//! What differs between the kinds of outside program.

use std::time::Duration;

use ai::link4::arena::{ForfeitCause, TimeAllowance};
use ai::{Context, StopFlag};
use core_board::{Column, Variant, VariantGame};
use play::link4::Link4Record;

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

    /// The time for a move that starts now, where `move_time` is what the user has given, if any.
    fn time_for_move(&self, context: &Context, move_time: Option<Duration>) -> TimeAllowance {
        TimeAllowance::starting_now(context, move_time.unwrap_or(Link4Record::MOVE_TIME))
    }

    /// Takes in a `line` that has come while the move was awaited. By default it is ignored.
    fn note_line(&self, _line: &str) {}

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
    /// Whether the process has just been launched, and may still be slow.
    pub is_new_process: bool,
    /// The time allowed for starting.
    pub startup_time: Duration,
    /// A seed for whatever the program draws while it gets ready.
    pub seed: u64,
}
