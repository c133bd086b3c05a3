//! `link4 puzzle`.

use play::Activity;
use play::puzzle::{PuzzleSession, Source};

use crate::args::study::PuzzleArgs;
use crate::commands::play::{Interface, searcher};
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::memory;

pub fn run(console: &mut Console, interface: Interface, args: &PuzzleArgs) -> Result {
    let (source, difficulty) = args.source();
    let mut memory = if source == Source::Blunders {
        memory::load()
    } else {
        memory::for_play(console.is_interactive())
    };
    let session = PuzzleSession::new(source, difficulty, memory.records());
    if !args.json {
        return interface.open(console, memory, Some(Activity::Puzzles(session)));
    }
    memory::print_troubles(&mut memory);
    let session = searcher()?.settle(session)?;
    let puzzle =
        session.puzzle().ok_or(Failure::data("your latest games have no blunder to learn from"))?;
    let puzzle = json::Puzzle {
        position: format!("{:#}", puzzle.game),
        goal: puzzle.goal.to_string(),
        difficulty: puzzle.difficulty.get(),
        solution: json::numbers(&puzzle.solution),
    };
    console.stream(|output| json::write_line(output, &puzzle))
}
