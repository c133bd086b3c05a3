//! `pegdrop link4 puzzle` opens puzzles to solve, or prints one with its solution as JSON.

use play::puzzle::{PuzzleSession, Source, words};

use crate::args::puzzle::PuzzleArgs;
use crate::commands::interface::{Interface, job_runner};
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::memory;

pub fn run(console: &mut Console, interface: Interface, args: &PuzzleArgs) -> Result {
    let source = args.source();
    // Puzzles from the player's blunders need the stored games, also in a script.
    let mut memory = if source == Source::Blunders {
        memory::load()
    } else {
        memory::for_play(console.is_interactive())
    };
    let session = PuzzleSession::for_player(&memory, source, args.difficulty(), args.theme);

    if args.json {
        memory::print_warnings(&mut memory);
        print_first_puzzle(console, session)
    } else {
        interface.open(console, memory, Some(session.into()))
    }
}

fn print_first_puzzle(console: &mut Console, session: PuzzleSession) -> Result {
    let session = job_runner()?.finish_jobs(session)?;
    let Some(puzzle) = session.puzzle() else {
        return Err(Failure::data(words::NO_BLUNDER));
    };
    let puzzle = json::PuzzleOutput {
        position: format!("{:#}", puzzle.game),
        goal: puzzle.goal.to_string(),
        difficulty: puzzle.difficulty.get(),
        solution: json::column_numbers(&puzzle.solution),
        theme: puzzle.theme().map(|theme| theme.name()),
    };
    console.write_with(|output| json::write_line(output, &puzzle))
}
