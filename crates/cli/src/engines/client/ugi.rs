//! `engine:COMMAND`: our side of a conversation in the Universal Game Interface.

use std::process::Command;
use std::time::Duration;

use ai::{Context, StopFlag};
use core_board::{Column, PlayError, Player, Variant, VariantGame};

use crate::engines::notation::{
    BOARD_OPTIONS, board_option_named, board_options, excerpt, move_letter, parse_move,
};
use crate::engines::process::Process;
use crate::formats::command_line;

/// The time for `ugiok` and for `readyok`.
pub const READY_TIME: Duration = Duration::from_secs(5);
/// The time for `bestmove` after `stop`. A player may be waiting.
const STOP_TIME: Duration = Duration::from_millis(200);

/// Starts `command`, which is split into words and run without a shell.
pub fn launch(command: &str) -> Result<Process, String> {
    let (program, arguments) = command_line::split(command)?;
    Process::start(Command::new(&program).args(arguments))
        .map_err(|error| format!("cannot start the engine {program:?}: {error}"))
}

/// Hands over the position. An engine that has only just been launched has a `startup_time`.
pub fn prepare(
    process: &mut Process,
    game: &VariantGame,
    startup_time: Option<Duration>,
    is_new_game: bool,
    stop: &StopFlag,
) -> Result<(), String> {
    if let Some(time) = startup_time {
        greet(process, game.variant(), time, stop)?;
    }
    if is_new_game {
        process.send("uginewgame");
    }
    process.send(&position_request(game));
    // Its clock starts once it has the position. This also clears away earlier output.
    process.send("isready");
    process.expect("readyok", startup_time.unwrap_or(READY_TIME), stop).map(drop)
}

pub fn request(game: &VariantGame, move_time: Duration, context: &Context) -> String {
    let Some(mut clocks) = context.clocks else {
        return format!("go movetime {}", move_time.as_millis().max(1));
    };
    if game.position().mover() == Player::Second {
        clocks.reverse();
    }
    let [p1time, p2time] = clocks.map(|clock| clock.time.as_millis().max(1));
    let [p1inc, p2inc] = clocks.map(|clock| clock.increment.as_millis());
    format!("go p1time {p1time} p2time {p2time} p1inc {p1inc} p2inc {p2inc}")
}

/// Asks for the move at once.
pub fn hurry(process: &mut Process) -> Result<Vec<String>, String> {
    process.send("stop");
    process.expect("bestmove", STOP_TIME, &StopFlag::default())
}

/// The legal move in the `words` after `bestmove`.
pub fn column(game: &VariantGame, words: &[String]) -> Result<Column, String> {
    let word = words.first().map_or("", String::as_str);
    let column = parse_move(game.variant(), word).ok_or_else(|| no_column(word))?;
    game.position().play(column).map(|_| column).map_err(illegal)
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

/// Opens the conversation, and sets the board. A program that lacks an option plays its standard
/// value, and must not be left to play another game than ours.
fn greet(
    process: &mut Process,
    variant: Variant,
    time: Duration,
    stop: &StopFlag,
) -> Result<(), String> {
    let mut defaults = [None; BOARD_OPTIONS.len()];
    process.send("ugi");
    process.expect_after("ugiok", time, stop, |line| {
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
