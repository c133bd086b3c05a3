//! `link4 sample`.

use crate::args::grade::SampleArgs;
use crate::formats::position;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, check_signals};
use crate::system::progress;

pub fn run(console: &mut Console, args: &SampleArgs) -> Result {
    let sample = args.discs.sample(args.board.get()?, args.seed.get())?;
    let games = sample.exactly(args.count).map_err(Failure::usage)?;
    // A program that reads them must not get fewer than it asked for.
    let lines: Result<String> = progress::counting(Some(args.count), "positions", |count_one| {
        let lines = games.map(|game| {
            count_one();
            check_signals()?;
            Ok(position::name(&game.map_err(Failure::data)?) + "\n")
        });
        lines.collect()
    });
    let lines = lines?;
    console.stream(|output| output.write_all(lines.as_bytes()))
}
