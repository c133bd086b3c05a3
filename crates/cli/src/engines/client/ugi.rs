//! `engine:COMMAND`: the client's side of a conversation in the Universal Game Interface.

use std::process::Command;
use std::time::Duration;

use ai::link4::arena::{ForfeitCause, ForfeitCount, TimeAllowance};
use ai::link4::engine::notation::{
    BOARD_OPTIONS, board_option_index, board_option_values, excerpt, move_letter, parse_move,
};
use ai::{Context, StopFlag};
use core_board::{Column, PlayError, Player, Variant, VariantGame};

use super::protocol::{Protocol, Turn};
use crate::engines::process::{Process, WaitError};
use crate::formats::command_line;

/// The time for `ugiok` and for `readyok`.
const READY_TIME: Duration = Duration::from_secs(5);
/// The time for `bestmove` after `stop`. It is short because a person may be waiting.
const STOP_TIME: Duration = Duration::from_millis(200);

/// The Universal Game Interface, for the engine that `command` starts.
pub struct UgiProtocol {
    /// A command line, which is split into words and run without a shell.
    pub command: String,
}

/// What an engine has said about one of the options that choose the board.
#[derive(Clone, Copy)]
enum OptionSupport {
    Missing,
    /// The engine has the option, with this default if it gave one that is a number.
    Declared {
        default: Option<u32>,
    },
}

impl Protocol for UgiProtocol {
    fn check(&self) -> Result<(), String> {
        self.launch()?;
        Ok(())
    }

    fn launch(&self) -> Result<Process, String> {
        let (program, arguments) = command_line::split(&self.command)?;
        Process::start(Command::new(&program).args(arguments))
            .map_err(|error| format!("cannot start the engine {program:?}: {error}"))
    }

    fn usual_startup_time(&self) -> Duration {
        READY_TIME
    }

    /// Opens the conversation, and sets the board. An engine that lacks a board option is taken
    /// to use its standard value, so it forfeits if `variant` needs another.
    fn handshake(
        &self,
        process: &mut Process,
        variant: Variant,
        startup_time: Duration,
        stop: &StopFlag,
    ) -> Result<(), ForfeitCause> {
        let mut support = [OptionSupport::Missing; BOARD_OPTIONS.len()];
        process.send("ugi");
        process.read_until("ugiok", startup_time, stop, |line| {
            if let Some((index, declared)) = parse_board_option(line) {
                support[index] = declared;
            }
        })?;

        let wanted = board_option_values(variant);
        let standard = board_option_values(Variant::STANDARD);
        for (index, name) in BOARD_OPTIONS.into_iter().enumerate() {
            match support[index] {
                OptionSupport::Missing if wanted[index] != standard[index] => {
                    let message =
                        format!("it has no option {name}, so it cannot play on {variant}");
                    return Err(ForfeitCause::Other(message));
                }
                OptionSupport::Declared { default } if default != Some(wanted[index]) => {
                    process.send(&format!("setoption name {name} value {}", wanted[index]));
                }
                OptionSupport::Missing | OptionSupport::Declared { .. } => {}
            }
        }
        Ok(())
    }

    /// Hands over the position, and waits until the engine has taken it in.
    fn prepare_move(
        &self,
        process: &mut Process,
        turn: &Turn<'_>,
        stop: &StopFlag,
    ) -> Result<(), ForfeitCause> {
        if turn.is_new_game {
            process.send("uginewgame");
        }
        process.send(&position_request(turn.game));

        // The engine's clock starts once it has the position. This also clears away earlier output.
        process.send("isready");
        let time_limit = if turn.is_new_process { turn.startup_time } else { READY_TIME };
        process.wait_for("readyok", time_limit, stop)?;
        Ok(())
    }

    fn go_request(&self, game: &VariantGame, time: TimeAllowance, context: &mut Context) -> String {
        let Some(mut clocks) = context.clocks else {
            return format!("go movetime {}", time.target.as_millis().max(1));
        };
        // The context has the mover's clock first, and the protocol the first player's.
        if game.position().mover() == Player::Second {
            clocks.reverse();
        }
        let [p1time, p2time] = clocks.map(|clock| clock.time.as_millis().max(1));
        let [p1inc, p2inc] = clocks.map(|clock| clock.increment.as_millis());
        format!("go p1time {p1time} p2time {p2time} p1inc {p1inc} p2inc {p2inc}")
    }

    /// If our stop flag ended the wait, the engine is asked for its best move so far.
    fn recover(
        &self,
        process: &mut Process,
        error: WaitError,
        _: TimeAllowance,
        stop: &StopFlag,
    ) -> Result<Vec<String>, ForfeitCause> {
        if !stop.is_raised() {
            return Err(error.into());
        }
        process.send("stop");
        Ok(process.wait_for("bestmove", STOP_TIME, &StopFlag::default())?)
    }

    fn read_move(&self, game: &VariantGame, words: &[String]) -> Result<Column, ForfeitCause> {
        let word = words.first().map_or("", String::as_str);
        let Some(column) = parse_move(game.variant(), word) else {
            return Err(ForfeitCause::NotAColumn(excerpt(word)));
        };
        game.position().play(column).map_err(ForfeitCause::IllegalMove)?;
        Ok(column)
    }
}

/// Whether an engine with these `forfeits` seems to count columns from 0. It then plays one to the
/// left of what it means: it answers 0, or overfills columns, but never the last one.
pub fn seems_zero_based(forfeits: &[ForfeitCount], variant: Variant) -> bool {
    let mut answered_zero = false;
    let mut overfilled = Vec::new();
    for forfeit in forfeits {
        match &forfeit.cause {
            ForfeitCause::NotAColumn(word) if word == "0" => answered_zero = true,
            ForfeitCause::IllegalMove(PlayError::ColumnFull(column)) => overfilled.push(*column),
            _ => {}
        }
    }

    let overfilled_last =
        variant.columns().next_back().is_some_and(|last| overfilled.contains(&last));
    // One overfilled column alone is as likely from an engine that never looks at the board.
    !overfilled_last && (answered_zero || overfilled.len() > 1)
}

/// If `line` declares one of the [`BOARD_OPTIONS`], returns its index there and what is declared.
fn parse_board_option(line: &str) -> Option<(usize, OptionSupport)> {
    let words: Vec<_> = line.split_whitespace().collect();
    let ["option", "name", name, ref details @ ..] = words[..] else { return None };
    let index = board_option_index(name)?;

    let word_after_default = details.iter().skip_while(|&&word| word != "default").nth(1);
    let default = word_after_default.and_then(|number| number.parse().ok());
    Some((index, OptionSupport::Declared { default }))
}

/// The `position` line for `game`: where it starts, and then its moves.
fn position_request(game: &VariantGame) -> String {
    let mut request = if game.start().disc_count() == 0 {
        "position startpos".to_owned()
    } else {
        format!("position fen {}", game.start())
    };
    if !game.moves().is_empty() {
        request.push_str(" moves");
    }
    for &column in game.moves() {
        request.push(' ');
        request.push(move_letter(column));
    }
    request
}
