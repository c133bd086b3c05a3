//! `engine:COMMAND`: an outside program as a strategy.

use std::time::{Duration, Instant};

use ai::link4::Link4;
use ai::{Choice, Context, Limits, StopFlag, Strategy, StrategyError};
use core_board::{Column, Game};

use super::process::{EngineCommand, Process};
use super::{excerpt, move_letter, parse_move};

/// The time for `ugiok` and for `readyok`.
const GREETING_TIME: Duration = Duration::from_secs(5);
/// A move may be this late.
const GRACE: Duration = Duration::from_secs(1);
/// The time for `bestmove` after `stop`. A player may be waiting.
const STOP_TIME: Duration = Duration::from_millis(200);

pub struct OutsideEngine {
    command: EngineCommand,
    move_time: Duration,
    /// Started when first needed, and again after any fault.
    process: Option<Process>,
    is_new_game: bool,
}

impl OutsideEngine {
    pub fn new(command: EngineCommand, move_time: Duration) -> Self {
        Self { command, move_time, process: None, is_new_game: true }
    }

    fn ask(&mut self, game: &Game, limits: &Limits) -> Result<Column, String> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => {
                let mut process = Process::start(&self.command)?;
                process.send("ugi");
                process.expect("ugiok", GREETING_TIME, &limits.stop)?;
                self.is_new_game = true;
                process
            }
        };
        if std::mem::take(&mut self.is_new_game) {
            process.send("uginewgame");
        }
        // This also clears away anything that it printed since its last move.
        process.send("isready");
        process.expect("readyok", GREETING_TIME, &limits.stop)?;

        let time = limits
            .deadline
            .map_or(self.move_time, |deadline| deadline.saturating_duration_since(Instant::now()));
        process.send(&position_request(game));
        process.send(&format!("go movetime {}", time.as_millis().max(1)));
        let mut words = process.expect("bestmove", time + GRACE, &limits.stop);
        if words.is_err() && limits.stop.is_raised() {
            process.send("stop");
            words = process.expect("bestmove", STOP_TIME, &StopFlag::default());
        }
        let words = words?;
        let word = words.first().map_or("", String::as_str);
        let column = parse_move(word)
            .ok_or_else(|| format!("it played an illegal move: {} is no column", excerpt(word)))?;
        game.position()
            .play(column)
            .map_err(|error| format!("it played an illegal move: {error}"))?;
        self.process = Some(process);
        Ok(column)
    }
}

fn position_request(game: &Game) -> String {
    let start = if game.start().disc_count() == 0 {
        "startpos".into()
    } else {
        format!("fen {}", game.start().to_fen())
    };
    let moves: String =
        game.moves().iter().flat_map(|&column| [' ', move_letter(column)]).collect();
    format!("position {start}{}{moves}", if moves.is_empty() { "" } else { " moves" })
}

impl Strategy<Link4> for OutsideEngine {
    fn choose(
        &mut self,
        game: &Game,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        if game.position().outcome().is_some() {
            return Err(StrategyError::NoMove);
        }
        self.ask(game, &context.limits).map(Choice::estimated).map_err(StrategyError::Failed)
    }

    fn new_game(&mut self) {
        self.is_new_game = true;
    }
}
