//! The flags that most Link 4 commands share: the board, the notation of positions, and the time
//! for a move.

use std::time::Duration;

use clap::{Args, value_parser};
use core_board::{Variant, forms};
use play::link4::Link4Record;

use crate::formats::board::parse_connect;
use crate::formats::position;
use crate::system::failure::{Failure, Result, print_diagnostic};

/// The longest time for a move, which is an hour.
const MAX_MOVE_MILLISECONDS: u64 = 3_600_000;

/// The flags that choose the variant: the size of the board, and the length of a winning line.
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
    /// Returns the variant. Fails if `--connect` does not suit the size.
    pub fn variant(&self) -> Result<Variant> {
        let (width, height) = self.size.unwrap_or(Variant::STANDARD.size());
        let connect = self.connect.unwrap_or(Variant::STANDARD.connect());
        Variant::new(width, height, connect)
            .map_err(|cause| Failure::usage(format_args!("--connect: {cause}")))
    }
}

/// The flags that say how to read a position.
#[derive(Args)]
pub struct NotationArgs {
    #[command(flatten)]
    board: BoardArgs,
    /// Read columns as counted from 0; the output counts from 1
    #[arg(long)]
    zero_based: bool,
}

impl NotationArgs {
    /// Returns the options for the reader of positions. A text may name its own board, unless a
    /// flag has fixed it.
    pub fn options(&self) -> Result<forms::Options> {
        let mut options = forms::Options::expecting(self.board.variant()?);
        options.fixes_size = self.board.size.is_some();
        options.fixes_connect = self.board.connect.is_some();
        options.zero_based = self.zero_based;
        Ok(options)
    }

    /// Returns the options for a text that is known to be one game. There `4 4` is two moves, and
    /// not a position with its score.
    pub fn for_one_game(&self) -> Result<forms::Options> {
        let mut options = self.options()?;
        options.joins_numbers = true;
        Ok(options)
    }

    /// Reads the one game or position in `text`, and prints any notes on how it was read.
    pub fn read_game(&self, text: &str) -> Result<forms::Reading> {
        let reading = forms::read(text, self.for_one_game()?).map_err(|error| {
            Failure::data(format_args!("the position: {}", position::describe_error(&error)))
        })?;
        for note in &reading.notes {
            print_diagnostic("note", &position::describe_note(note));
        }
        Ok(reading)
    }
}

/// The flag `--move-time`.
#[derive(Args)]
pub struct MoveTimeArgs {
    /// The milliseconds for each move of an outside engine and, on boards other than the standard
    /// one, of perfect, hints and reviews [default: 1000, and Kaggle's times for a Kaggle agent]
    #[arg(
        long,
        value_name = "MS",
        value_parser = value_parser!(u64).range(1..=MAX_MOVE_MILLISECONDS)
    )]
    move_time: Option<u64>,
}

impl MoveTimeArgs {
    /// The time that the user has given, or else the usual one.
    pub fn duration(&self) -> Duration {
        self.given().unwrap_or(Link4Record::MOVE_TIME)
    }

    pub fn given(&self) -> Option<Duration> {
        self.move_time.map(Duration::from_millis)
    }
}
