//! An outside program as a player in a match, and as a strategy in a game against a person.

use std::time::Duration;

use ai::link4::VariantLink4;
use ai::link4::arena::{Forfeit, ForfeitCause, MatchPlayer};
use ai::{Choice, Context, StopFlag, Strategy, StrategyError};
use core_board::{Column, Variant, VariantGame};
use play::link4::{Link4Record, Opponent, Program};

use super::kaggle::KaggleProtocol;
use super::protocol::{Protocol, Turn};
use super::ugi::UgiProtocol;
use crate::engines::process::Process;
use crate::system::failure::{self, Failure};

/// Starts `opponent` once if it is an outside program, to find a wrong name before any game.
pub fn check(opponent: &Opponent) -> failure::Result {
    match opponent {
        Opponent::Outside(program) => protocol_of(program, None).check().map_err(Failure::data),
        _ => Ok(()),
    }
}

/// The strategy that asks `program` for its moves, and gives it `move_time` for each.
pub fn start(program: &Program, move_time: Duration) -> Box<dyn Strategy<VariantLink4>> {
    // A stored game always has a time, so the usual one stands for none.
    let given_time = Some(move_time).filter(|&time| time != Link4Record::MOVE_TIME);
    Box::new(ExternalPlayer::new(program, given_time, None))
}

fn protocol_of(program: &Program, move_time: Option<Duration>) -> Box<dyn Protocol> {
    match program {
        Program::Engine(command) => Box::new(UgiProtocol { command: command.clone() }),
        Program::Kaggle(path) => Box::new(KaggleProtocol::new(path, move_time.is_some())),
    }
}

/// A player whose moves come from an outside program. The program is started when it is first
/// needed, and again after any fault or for another board.
pub struct ExternalPlayer {
    /// This is dropped before the protocol, whose files the program may have open.
    running: Option<RunningProgram>,
    protocol: Box<dyn Protocol>,
    /// The time that the user has given for a move that has no deadline, if any.
    move_time: Option<Duration>,
    startup_time: Duration,
    /// Whether a new game has begun since the program was last asked for a move.
    is_new_game: bool,
}

/// A process, and the board that it was started for.
struct RunningProgram {
    process: Process,
    variant: Variant,
}

impl ExternalPlayer {
    /// Without a `move_time` or a `startup_time`, the program gets the usual one of its kind.
    pub fn new(
        program: &Program,
        move_time: Option<Duration>,
        startup_time: Option<Duration>,
    ) -> Self {
        let protocol = protocol_of(program, move_time);
        let startup_time = startup_time.unwrap_or(protocol.usual_startup_time());
        Self { protocol, move_time, startup_time, running: None, is_new_game: true }
    }

    fn ask_for_move(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Column, ForfeitCause> {
        let stop = context.limits.stop.clone();
        let has_clock = context.clocks.is_some();

        // With a game clock, getting ready is free, so the allowance from before it holds. Without
        // one, any deadline has come nearer meanwhile, so the allowance is worked out again.
        let mut time = self.protocol.time_for_move(context, self.move_time);
        // The seed is drawn from a copy, so that getting ready changes no seeded game.
        self.get_ready(game, context.rng.clone().bits(), &stop)?;
        if !has_clock {
            time = self.protocol.time_for_move(context, self.move_time);
        }

        let process = &mut self.running.as_mut().expect("the program is ready").process;
        process.send(&self.protocol.go_request(game, time, context));
        let answer =
            process.read_until("bestmove", time.limit, &stop, |line| self.protocol.note_line(line));
        context.time_taken = Some(process.last_wait());

        let words = match answer {
            Ok(words) => words,
            Err(_) if has_clock && process.last_wait() >= time.limit => {
                return Err(ForfeitCause::OutOfTime);
            }
            Err(error) => self.protocol.recover(process, error, time, &stop)?,
        };
        self.protocol.read_move(game, &words)
    }

    /// Starts the program unless it is running for the board of `game`, and prepares it for a move.
    fn get_ready(
        &mut self,
        game: &VariantGame,
        seed: u64,
        stop: &StopFlag,
    ) -> Result<(), ForfeitCause> {
        let variant = game.variant();
        if self.running.as_ref().is_some_and(|running| running.variant != variant) {
            self.running = None;
        }

        let mut turn = Turn {
            game,
            is_new_game: self.is_new_game,
            is_new_process: false,
            startup_time: self.startup_time,
            seed,
        };
        self.is_new_game = false;
        let running = match &mut self.running {
            Some(running) => running,
            None => {
                // The process is stored first, so that its standard error can be reported if the
                // handshake fails.
                let process = self.protocol.launch().map_err(ForfeitCause::Other)?;
                let running = self.running.insert(RunningProgram { process, variant });
                self.protocol.handshake(&mut running.process, variant, self.startup_time, stop)?;
                turn.is_new_game = true;
                turn.is_new_process = true;
                running
            }
        };
        self.protocol.prepare_move(&mut running.process, &turn, stop)
    }
}

impl MatchPlayer for ExternalPlayer {
    fn choose_move(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Column, Forfeit> {
        let mut forfeit = match self.ask_for_move(game, context) {
            Ok(column) => return Ok(column),
            Err(cause) => Forfeit::from(cause),
        };
        // After a fault the program may be in any state, so it is ended.
        if let Some(running) = self.running.take() {
            forfeit.stderr = running.process.into_stderr_tail();
        }
        Err(forfeit)
    }

    fn new_game(&mut self) {
        self.is_new_game = true;
    }
}

impl Strategy<VariantLink4> for ExternalPlayer {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        if game.position().outcome().is_some() {
            return Err(StrategyError::NoMove);
        }
        match self.choose_move(game, context) {
            Ok(column) => Ok(Choice::estimated(column)),
            Err(forfeit) => Err(StrategyError::Failed(forfeit.to_string())),
        }
    }

    fn new_game(&mut self) {
        MatchPlayer::new_game(self);
    }
}
