//! `pegdrop history` lists the stored games, newest first.

use play::Record;
use play::stored::StoredGame;

use crate::formats::{json, resume};
use crate::line::history;
use crate::system::console::Console;
use crate::system::failure::Result;
use crate::system::{clock, memory};

/// Prints a line for each stored game, for a person or as JSON.
pub fn print_history(console: &mut Console, as_json: bool) -> Result {
    let memory = memory::load_and_print_warnings();
    if as_json {
        let newest_first = memory.history().into_iter().rev();
        return console.write_with(|output| {
            for (number, game) in (1..).zip(newest_first) {
                json::write_line(&mut *output, &to_json(number, game))?;
            }
            Ok(())
        });
    }

    console.print_lines(history::list(&memory, usize::MAX))?;
    if memory.records().next().is_some() {
        console.print_line("Open one with: pegdrop continue NUMBER")?;
    }
    Ok(())
}

fn to_json(number: usize, stored: &StoredGame) -> json::HistoryLine {
    let record = &stored.record;
    let (game, moves) = match record {
        Record::Link4(link4) => ("link4", format!("{:#}", link4.game())),
        Record::Mastermind(mastermind) => ("mastermind", mastermind.guess_list()),
        Record::Crack(crack) => ("crack", crack.clue_list()),
    };
    let opponent = match record {
        Record::Link4(link4) => link4.computer().map(|computer| computer.opponent.to_string()),
        Record::Mastermind(_) => None,
        Record::Crack(crack) => Some(crack.breaker().name().into()),
    };
    let board = match record {
        Record::Link4(link4) => json::BoardFields::unless_standard(link4.game().variant()),
        Record::Mastermind(_) | Record::Crack(_) => None,
    };

    json::HistoryLine {
        number,
        updated: clock::local_time(stored.updated).timestamp().to_string(),
        game,
        opponent,
        moves,
        over: record.is_over(),
        result: record.verdict().map(|verdict| verdict.to_string()),
        command: resume::command(record),
        board,
    }
}
