//! The analysis board at a prompt.

use core_board::Player;
use play::explore::{Command, Edit, ExploreSession, Go, words};
use play::link4::words::{board, hint, last_cell, picture};
use play::link4::{Seats, explain_words};
use play::text::{Styled, Tone};

use super::position;
use super::words::{Word, split};
use crate::formats::resume;
use crate::system::failure::{Failure, Result};

type Table<'a> = super::table::Table<'a, ExploreSession>;

const HELP: [&str; 9] = [
    "  a column        play it; another move than the line's starts a variation",
    "  back, next      go along the line (first and last go to its ends)",
    "  main, line      return to the main line, or go to the next variation",
    "  delete          remove this variation",
    "  explain S       show how the strategy S decides; explain alone stops that",
    "  edit            set up a position",
    "  position 4453   start from a position in any form; alone, it asks for several lines",
    "  done            leave the analysis board",
    "  quit            leave pegdrop",
];

const EDITOR_HELP: [&str; 4] = [
    "  x 4, o 4   drop a disc of that player in column 4",
    "  remove 4   take the top disc from column 4",
    "  clear      take all discs",
    "  done       analyse this position (cancel returns to the one before)",
];

/// The analysis board by itself, which ends with how to return to its position.
pub fn run(table: &mut Table<'_>) -> Result {
    let outcome = visit(table);
    let advice = resume::analysis(&table.session.variations().game());
    outcome.and(advice.map_or(Ok(()), |advice| table.console.say_verbatim(&advice)))
}

/// Runs until the player is done with it.
pub fn visit(table: &mut Table<'_>) -> Result {
    table.console.say(
        Styled::new(Tone::Strong, "Analysis board")
            .plain(". Type a column, or back, next, help or done."),
    )?;
    table.run_jobs()?;
    show(table)?;
    loop {
        let is_editing = table.session.editor().is_some();
        let text = table.console.ask(if is_editing { "Edit:" } else { "Analysis:" })?;
        let variant = table.session.variations().variant();
        let (word, rest) = split(&text);
        let edit = |make: &dyn Fn(_) -> Edit| {
            position::column(variant, rest).map(|column| Command::Edit(make(column)))
        };
        let command = match (Word::of(&text), word.as_str()) {
            (Some(Word::Quit), _) => return Err(Failure::Left),
            (Some(Word::Help), _) => {
                table.console.say_all(if is_editing { &EDITOR_HELP[..] } else { &HELP })?;
                continue;
            }
            (_, "done") if is_editing => Ok(Command::FinishEditing),
            (_, "done") => return Ok(()),
            (Some(Word::Undo), _) | (_, "back") => Ok(Command::Go(Go::By(-1))),
            (Some(Word::Redo), _) | (_, "next") => Ok(Command::Go(Go::By(1))),
            (_, "first") => Ok(Command::Go(Go::By(isize::MIN))),
            (_, "last") => Ok(Command::Go(Go::By(isize::MAX))),
            (_, "main") => Ok(Command::Go(Go::MainLine)),
            (_, "line") => Ok(Command::Go(Go::NextLine)),
            (_, "delete") => Ok(Command::DeleteVariation),
            (_, "explain") if rest.is_empty() => Ok(Command::Explain(None)),
            (_, "explain") => rest
                .parse()
                .map(Some)
                .map(Command::Explain)
                .map_err(|error: ai::link4::ParseOpponentError| error.to_string()),
            (_, "edit") => Ok(Command::BeginEditing),
            (_, "x") => edit(&|column| Edit::Add(column, Player::First)),
            (_, "o") => edit(&|column| Edit::Add(column, Player::Second)),
            (_, "remove") => edit(&Edit::Remove),
            (_, "clear") => Ok(Command::Edit(Edit::Clear)),
            (_, "cancel") => Ok(Command::CancelEditing),
            (_, "position") => match position::ask(table.console, rest, variant)? {
                Some(game) => Ok(Command::Open(game)),
                None => continue,
            },
            _ => position::column(variant, &text).map(Command::Play),
        };
        let begins_editing = command == Ok(Command::BeginEditing);
        let changes = match command {
            Ok(command) => table.order(command)?,
            Err(cause) => table.refuse(cause)?,
        };
        if !changes.is_empty() {
            show(table)?;
            table.console.say_all(EDITOR_HELP.iter().filter(|_| begins_editing))?;
        }
    }
}

fn show(Table { console, session, .. }: &mut Table<'_>) -> Result {
    let game = session.variations().game();
    let position = game.position();
    console.say("")?;
    if let Some(editor) = session.editor() {
        console.say_all(picture(
            game.variant(),
            |cell| editor.owner(cell),
            Seats::Neutral,
            None,
            &[],
        ))?;
        return console.say_all(["".into(), words::editor_status(editor)]);
    }
    console.say_all(match session.explained().zip(session.explanation().ready()) {
        Some((opponent, explanation)) => explain_words::report(opponent, position, explanation),
        None => [
            board(position, Seats::Neutral, last_cell(&game)),
            vec!["".into(), words::status(position)],
        ]
        .concat(),
    })?;
    console.say_all(session.scores().ready().iter().flat_map(|scores| hint(position, scores)))?;
    console.say_all(words::lines(session.variations()))
}
