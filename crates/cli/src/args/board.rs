//! The Link 4 board, and the time that a move on it may take.

use std::time::Duration;

use clap::{Args, value_parser};
use core_board::Variant;
use play::link4::Link4Record;

use crate::formats::board::{Expected, Size, Stated, parse_connect, parse_size};
use crate::system::failure::{Failure, Result};

#[derive(Args)]
pub struct BoardArgs {
    /// The board, with 4 to 10 columns and rows [default: 7x6]
    #[arg(long, value_name = "COLUMNSxROWS", value_parser = parse_size)]
    size: Option<Size>,
    /// How many discs in a row win, 3 to 6 [default: 4]
    #[arg(long, value_name = "N", value_parser = parse_connect, allow_negative_numbers = true)]
    connect: Option<u32>,
}

impl BoardArgs {
    pub fn get(&self) -> Result<Expected> {
        let flags = Stated::new(self.size, self.connect);
        let variant = flags.over(Variant::STANDARD);
        Ok(Expected {
            variant: variant.map_err(|cause| Failure::usage(format_args!("--connect: {cause}")))?,
            flags,
        })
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
