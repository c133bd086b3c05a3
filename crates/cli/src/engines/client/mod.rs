//! An outside program as a strategy.

mod kaggle;
mod ugi;

use std::time::{Duration, Instant};

use ai::link4::VariantLink4;
use ai::link4::arena::OUT_OF_TIME;
use ai::{Choice, Context, Strategy, StrategyError};
use core_board::{Column, Variant, VariantGame};
use play::link4::{Opponent, Program};

pub use self::ugi::seems_zero_based;
use super::process::Process;
use crate::system::failure::{self, Failure};

/// Without a clock, a move may be this late.
const GRACE: Duration = Duration::from_secs(1);
const LAST_WORDS_INDENT: &str = "\n  ";

/// Starts an outside `opponent` once, to find a wrong name before any game is played.
pub fn check(opponent: &Opponent) -> failure::Result {
    match opponent {
        Opponent::Outside(Program::Engine(command)) => ugi::launch(command).map(drop),
        Opponent::Outside(Program::Kaggle(path)) => kaggle::check(path),
        _ => Ok(()),
    }
    .map_err(Failure::data)
}

/// The strategy that asks `program`. [`split_fault`] reads its errors.
pub fn start(program: &Program, move_time: Duration) -> Box<dyn Strategy<VariantLink4>> {
    start_within(program, move_time, None)
}

/// [`start`], with another time to get ready than is usual for its kind.
pub fn start_within(
    program: &Program,
    move_time: Duration,
    startup_time: Option<Duration>,
) -> Box<dyn Strategy<VariantLink4>> {
    let program = program.clone();
    Box::new(Outsider { program, move_time, startup_time, process: None, is_new_game: true })
}

/// The cause of a fault, and the last lines of the program's standard error, which follow it.
pub fn split_fault(fault: &str) -> (&str, impl Iterator<Item = &str>) {
    let mut lines = fault.split(LAST_WORDS_INDENT);
    (lines.next().unwrap_or_default(), lines)
}

struct Outsider {
    program: Program,
    move_time: Duration,
    startup_time: Option<Duration>,
    /// Started when first needed, and again after any fault or for another board.
    process: Option<(Process, Variant)>,
    is_new_game: bool,
}

impl Outsider {
    fn ask(&mut self, game: &VariantGame, context: &mut Context) -> Result<Column, String> {
        let until = |deadline: Instant| deadline.saturating_duration_since(Instant::now());
        let share = context.limits.deadline.filter(|_| context.clocks.is_some()).map(until);
        let (variant, stop) = (game.variant(), &context.limits.stop.clone());
        self.process.take_if(|(_, started_for)| *started_for != variant);
        let is_fresh = self.process.is_none();
        let (process, _) = match (&mut self.process, &self.program) {
            (Some(running), _) => running,
            (none, Program::Engine(command)) => none.insert((ugi::launch(command)?, variant)),
            (none, Program::Kaggle(path)) => none.insert((kaggle::launch(path)?, variant)),
        };
        let is_new_game = std::mem::take(&mut self.is_new_game) || is_fresh;
        let startup_time = |usual| is_fresh.then(|| self.startup_time.unwrap_or(usual));
        match self.program {
            Program::Engine(_) => {
                ugi::prepare(process, game, startup_time(ugi::READY_TIME), is_new_game, stop)?;
            }
            Program::Kaggle(_) => kaggle::prepare(process, startup_time(kaggle::LOAD_TIME), stop)?,
        }

        // Getting ready is not on a game's clock, but a deadline of any other kind has come nearer.
        let move_time = share.or(context.limits.deadline.map(until)).unwrap_or(self.move_time);
        let allowed = context.clocks.map_or(move_time + GRACE, |[own, _]| own.time);
        process.send(&match self.program {
            Program::Engine(_) => ugi::request(game, move_time, context),
            Program::Kaggle(_) => kaggle::request(game, move_time, allowed, context.rng.bits()),
        });
        let mut words = process.expect("bestmove", allowed, stop);
        context.time_taken = Some(process.waited());
        let is_late = words.is_err() && process.waited() >= allowed;
        match self.program {
            _ if is_late && context.clocks.is_some() => Err(OUT_OF_TIME.into()),
            Program::Engine(_) => {
                if words.is_err() && stop.is_raised() {
                    words = ugi::hurry(process);
                }
                ugi::column(game, &words?)
            }
            Program::Kaggle(_) if is_late => Err(kaggle::too_slow(allowed)),
            Program::Kaggle(_) => kaggle::column(game, &words?),
        }
    }
}

impl Strategy<VariantLink4> for Outsider {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        if game.position().outcome().is_some() {
            return Err(StrategyError::NoMove);
        }
        self.ask(game, context).map(Choice::estimated).map_err(|cause| {
            let last_words =
                self.process.take().map(|(process, _)| process.last_words()).unwrap_or_default();
            StrategyError::Failed([vec![cause], last_words].concat().join(LAST_WORDS_INDENT))
        })
    }

    fn new_game(&mut self) {
        self.is_new_game = true;
    }
}
