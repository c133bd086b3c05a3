//! `pegdrop link4 sample` prints random unfinished positions, all different.

use crate::args::grade::SampleArgs;
use crate::formats::position;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, check_signals};
use crate::system::progress;

pub fn run(console: &mut Console, args: &SampleArgs) -> Result {
    let sample = args.discs.sample(args.board.variant()?, args.seed.given_or_random())?;
    let games = sample.exactly(args.count).map_err(Failure::usage)?;

    // Nothing is printed until all are found, so that a program never gets fewer than it asked for.
    let mut lines = String::new();
    progress::show_count_during(Some(args.count), "positions", |count_one| -> Result {
        for game in games {
            count_one();
            check_signals()?;
            lines += &position::to_text(&game.map_err(Failure::data)?);
            lines.push('\n');
        }
        Ok(())
    })?;
    console.write_text(&lines)
}
