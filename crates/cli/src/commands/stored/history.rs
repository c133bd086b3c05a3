//! `pegdrop history` lists the stored games and analyses, newest first.

use play::Record;
use play::stored::{Contents, HistoryItem};

use crate::formats::{json, resume};
use crate::line::history;
use crate::system::console::Console;
use crate::system::failure::Result;
use crate::system::{clock, memory};

/// Prints a line for each stored game and analysis, for a person or as JSON.
pub fn print_history(console: &mut Console, as_json: bool) -> Result {
    let memory = memory::load_and_print_warnings();
    let items = memory.items();
    if as_json {
        return console.write_with(|output| {
            for (number, item) in (1..).zip(items.iter().rev()) {
                json::write_line(&mut *output, &to_json(number, item))?;
            }
            Ok(())
        });
    }

    console.print_lines(history::list(&items, usize::MAX))?;
    if !items.is_empty() {
        console.print_line("Open one with: pegdrop continue NUMBER")?;
        console.print_line("Delete one with: pegdrop forget NUMBER")?;
    }
    Ok(())
}

fn to_json(number: usize, item: &HistoryItem<'_>) -> json::HistoryLine {
    let mut line = json::HistoryLine {
        number,
        updated: clock::moment(item.updated).to_string(),
        game: "analysis",
        opponent: None,
        moves: String::new(),
        over: item.contents.is_over(),
        result: item.result().map(|verdict| verdict.to_string()),
        command: resume::stored_command(item),
        board: None,
        id: item.id,
        assisted: !item.assistance.is_none(),
        assistance: json::AssistanceFields {
            hints: item.assistance.hints,
            undos: item.assistance.undos,
            given_start: item.assistance.given_start,
        },
        practice_of: item.practice_of,
    };

    match item.contents {
        Contents::Game(Record::Link4(link4)) => {
            line.game = "link4";
            line.opponent = link4.computer().map(|computer| computer.opponent.to_string());
            line.moves = format!("{:#}", link4.game());
            line.board = json::BoardFields::unless_standard(link4.game().variant());
        }
        Contents::Game(Record::Mastermind(mastermind)) => {
            line.game = "mastermind";
            line.moves = mastermind.guess_list();
        }
        Contents::Game(Record::Crack(crack)) => {
            line.game = "crack";
            line.opponent = Some(crack.breaker().name().into());
            line.moves = crack.clue_list();
        }
        Contents::Analysis(variations) => {
            line.moves = format!("{:#}", variations.main_line());
            line.board = json::BoardFields::unless_standard(variations.variant());
        }
        // The history lists nothing else.
        _ => {}
    }
    line
}
