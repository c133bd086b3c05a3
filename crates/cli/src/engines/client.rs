//! `engine:COMMAND`: an outside program as a strategy.

use std::time::{Duration, Instant};

use ai::link4::VariantLink4;
use ai::{Choice, Context, Limits, StopFlag, Strategy, StrategyError};
use core_board::{Column, PlayError, Variant, VariantGame};
use play::link4::Opponent;

use super::notation::{
    BOARD_OPTIONS, board_option_named, board_options, excerpt, move_letter, parse_move,
};
use super::process::Process;
use crate::system::failure::{Failure, Result};

/// The time for `ugiok` and for `readyok`.
const GREETING_TIME: Duration = Duration::from_secs(5);
/// A move may be this late.
const GRACE: Duration = Duration::from_secs(1);
/// The time for `bestmove` after `stop`. A player may be waiting.
const STOP_TIME: Duration = Duration::from_millis(200);

/// Starts an outside `opponent` once, to find a wrong name before any game is played.
pub fn check(opponent: &Opponent) -> Result {
    match opponent {
        Opponent::Outside(command) => Process::start(command).map(drop).map_err(Failure::data),
        _ => Ok(()),
    }
}

/// The strategy that asks the program `command`. [`split_fault`] reads its errors.
pub fn start(command: &str, move_time: Duration) -> Box<dyn Strategy<VariantLink4>> {
    Box::new(OutsideEngine { command: command.into(), move_time, process: None, is_new_game: true })
}

/// The cause of a fault, and the last lines of the program's standard error, which follow it.
pub fn split_fault(fault: &str) -> (&str, impl Iterator<Item = &str>) {
    let mut lines = fault.split(LAST_WORDS_INDENT);
    (lines.next().unwrap_or_default(), lines)
}

/// Whether a program that has forfeited for these `causes` seems to count columns from 0. It then
/// plays one to the left of what it means: a 0, or into columns that are full, but never the last.
pub fn seems_zero_based<'a>(causes: impl Iterator<Item = &'a str>, variant: Variant) -> bool {
    let causes: Vec<&str> = causes.collect();
    let has = |cause: String| causes.contains(&cause.as_str());
    let overfills = |column: &Column| has(illegal(PlayError::ColumnFull(*column)));
    let mut columns = variant.columns();
    // One full column alone is as likely a program that never looks.
    let reaches_last = columns.next_back().is_some_and(|last| overfills(&last));
    !reaches_last && (has(no_column("0")) || columns.filter(overfills).count() > 1)
}

fn no_column(word: &str) -> String {
    illegal(format_args!("{} is no column", excerpt(word)))
}

fn illegal(cause: impl std::fmt::Display) -> String {
    format!("it played an illegal move: {cause}")
}

const LAST_WORDS_INDENT: &str = "\n  ";

struct OutsideEngine {
    command: String,
    move_time: Duration,
    /// Started when first needed, and again after any fault or for another board.
    process: Option<(Process, Variant)>,
    is_new_game: bool,
}

impl OutsideEngine {
    fn ask(&mut self, game: &VariantGame, limits: &Limits) -> std::result::Result<Column, String> {
        self.process.take_if(|(_, variant)| *variant != game.variant());
        let process = match &mut self.process {
            Some((process, _)) => process,
            none => {
                let (process, _) = none.insert((Process::start(&self.command)?, game.variant()));
                greet(process, game.variant(), &limits.stop)?;
                self.is_new_game = true;
                process
            }
        };
        if std::mem::take(&mut self.is_new_game) {
            process.send("uginewgame");
        }
        process.send(&position_request(game));
        // Its clock starts once it has the position. This also clears away earlier output.
        process.send("isready");
        process.expect("readyok", GREETING_TIME, &limits.stop)?;

        let time = limits
            .deadline
            .map_or(self.move_time, |deadline| deadline.saturating_duration_since(Instant::now()));
        process.send(&format!("go movetime {}", time.as_millis().max(1)));
        let mut words = process.expect("bestmove", time + GRACE, &limits.stop);
        if words.is_err() && limits.stop.is_raised() {
            process.send("stop");
            words = process.expect("bestmove", STOP_TIME, &StopFlag::default());
        }
        let words = words?;
        let word = words.first().map_or("", String::as_str);
        let column = parse_move(game.variant(), word).ok_or_else(|| no_column(word))?;
        game.position().play(column).map_err(illegal)?;
        Ok(column)
    }
}

/// Opens the conversation, and sets the board. A program that lacks an option plays its standard
/// value, and must not be left to play another game than ours.
fn greet(
    process: &mut Process,
    variant: Variant,
    stop: &StopFlag,
) -> std::result::Result<(), String> {
    let mut defaults = [None; BOARD_OPTIONS.len()];
    process.send("ugi");
    process.expect_after("ugiok", GREETING_TIME, stop, |line| {
        let words: Vec<_> = line.split_whitespace().collect();
        if let ["option", "name", name, ref rest @ ..] = words[..]
            && let Some(index) = board_option_named(name)
        {
            let default = rest.iter().skip_while(|&&word| word != "default").nth(1);
            defaults[index] = Some(default.and_then(|number| number.parse::<u32>().ok()));
        }
    })?;
    let (wanted, standard) = (board_options(variant), board_options(Variant::STANDARD));
    for (index, name) in BOARD_OPTIONS.into_iter().enumerate() {
        match defaults[index] {
            None if wanted[index] != standard[index] => {
                return Err(format!("it has no option {name}, so it cannot play on {variant}"));
            }
            Some(default) if default != Some(wanted[index]) => {
                process.send(&format!("setoption name {name} value {}", wanted[index]));
            }
            _ => {}
        }
    }
    Ok(())
}

fn position_request(game: &VariantGame) -> String {
    let start = if game.start().disc_count() == 0 {
        "startpos".into()
    } else {
        format!("fen {}", game.start())
    };
    let moves: String =
        game.moves().iter().flat_map(|&column| [' ', move_letter(column)]).collect();
    format!("position {start}{}{moves}", if moves.is_empty() { "" } else { " moves" })
}

impl Strategy<VariantLink4> for OutsideEngine {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> std::result::Result<Choice<Column>, StrategyError> {
        if game.position().outcome().is_some() {
            return Err(StrategyError::NoMove);
        }
        self.ask(game, &context.limits).map(Choice::estimated).map_err(|cause| {
            let last_words =
                self.process.take().map(|(process, _)| process.last_words()).unwrap_or_default();
            StrategyError::Failed([vec![cause], last_words].concat().join(LAST_WORDS_INDENT))
        })
    }

    fn new_game(&mut self) {
        self.is_new_game = true;
    }
}
