//! The Link 4 board, how its positions are written, and the time that a move on it may take.

use std::time::Duration;

use clap::{Args, value_parser};
use core_board::{Variant, forms};
use play::link4::Link4Record;

use crate::formats::board::parse_connect;
use crate::formats::position;
use crate::system::failure::{Failure, Result, warn};

#[derive(Args)]
pub struct BoardArgs {
    /// The board, with 4 to 10 columns and rows [default: 7x6]
    #[arg(long, value_name = "COLUMNSxROWS", value_parser = Variant::parse_size)]
    size: Option<(u32, u32)>,
    /// How many discs in a row win, 3 to 6 [default: 4]
    #[arg(long, value_name = "N", value_parser = parse_connect, allow_negative_numbers = true)]
    connect: Option<u32>,
}

impl BoardArgs {
    pub fn get(&self) -> Result<Variant> {
        let (width, height) = self.size.unwrap_or(Variant::STANDARD.size());
        Variant::new(width, height, self.connect.unwrap_or(Variant::STANDARD.connect()))
            .map_err(|cause| Failure::usage(format_args!("--connect: {cause}")))
    }
}

/// How to read a position.
#[derive(Args)]
pub struct NotationArgs {
    #[command(flatten)]
    board: BoardArgs,
    /// Read columns as counted from 0; the output counts from 1
    #[arg(long)]
    zero_based: bool,
}

impl NotationArgs {
    pub fn get(&self) -> Result<forms::Options> {
        let mut options = forms::Options::expecting(self.board.get()?);
        options.fixes_size = self.board.size.is_some();
        options.fixes_connect = self.board.connect.is_some();
        options.zero_based = self.zero_based;
        Ok(options)
    }

    /// For an argument that is one game, so that `4 4` is two moves.
    pub fn for_one_game(&self) -> Result<forms::Options> {
        let mut options = self.get()?;
        options.joins_numbers = true;
        Ok(options)
    }

    /// The one game or position in `text`. Prints any notes on how it was read.
    pub fn read_game(&self, text: &str) -> Result<forms::Reading> {
        let reading = forms::read(text, self.for_one_game()?).map_err(|error| {
            Failure::data(format_args!("the position: {}", position::error(&error)))
        })?;
        reading.notes.iter().for_each(|note| warn("note", &position::note(note)));
        Ok(reading)
    }
}

#[derive(Args)]
pub struct MoveTimeArgs {
    /// The milliseconds for each move of an outside engine and, on boards other than the standard
    /// one, of perfect, hints and reviews
    #[arg(long, value_name = "MS", default_value_t = Link4Record::MOVE_TIME.as_millis() as u64, value_parser = value_parser!(u64).range(1..=3_600_000))]
    move_time: u64,
}

impl MoveTimeArgs {
    pub fn get(&self) -> Duration {
        Duration::from_millis(self.move_time)
    }
}
