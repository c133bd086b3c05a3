//! The analysis board at a prompt.

use core_board::{Column, Player};
use play::explore::{Command, Edit, Editor, ExploreSession, Go, words};
use play::link4::words::{hint, last_cell, picture};
use play::link4::{Seats, explain_words, threat_words};
use play::text::{Styled, Tone};

use super::dialogue::{Dialogue, Reply};
use super::keywords::{Keyword, split_first_word};
use super::position;
use crate::formats::resume;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

const HELP: [&str; 10] = [
    "  a column        play it; another move than the line's starts a variation",
    "  back, next      go along the line (first and last go to its ends)",
    "  main, line      return to the main line, or go to the next variation",
    "  delete          remove this variation",
    "  explain S       show how the strategy S decides; explain alone stops that",
    "  threats         mark the cells that would complete a line, or stop that",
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

#[derive(Default)]
pub struct ExploreDialogue {
    /// Whether the board has been printed at all.
    has_shown_board: bool,
    /// Whether the editor was open at the last question. Its help is printed when it opens.
    was_editing: bool,
}

impl Dialogue for ExploreDialogue {
    type Session = ExploreSession;

    fn introduce(&mut self, console: &mut Console, _: &ExploreSession) -> Result {
        let title = Styled::new(Tone::Strong, "Analysis board");
        console.print_line(title.plain(". Type a column, or back, next, help or done."))
    }

    fn tell(
        &mut self,
        console: &mut Console,
        session: &ExploreSession,
        changes: Vec<()>,
    ) -> Result {
        if self.has_shown_board && changes.is_empty() {
            return Ok(());
        }
        self.has_shown_board = true;

        console.print_line("")?;
        let Some(editor) = session.editor() else { return print_analysis(console, session) };
        print_editor(console, session, editor)?;
        if !self.was_editing {
            console.print_lines(EDITOR_HELP)?;
        }
        Ok(())
    }

    fn ask(&mut self, console: &mut Console, session: &ExploreSession) -> Result<Reply<Command>> {
        let is_editing = session.editor().is_some();
        self.was_editing = is_editing;
        let text = console.ask(if is_editing { "Edit:" } else { "Analysis:" })?;

        let variant = session.variations().variant();
        let (word, rest) = split_first_word(&text);
        let go = |place: Go| Reply::Command(Command::Go(place));
        let edit_column = |edit: fn(Column) -> Edit| {
            Reply::parsed(position::parse_column(variant, rest).map(edit).map(Command::Edit))
        };
        Ok(match (Keyword::parse(&text), word.as_str()) {
            (Some(Keyword::Quit), _) => return Err(Failure::Quit),
            (Some(Keyword::Help), _) => {
                console.print_lines(if is_editing { &EDITOR_HELP[..] } else { &HELP })?;
                Reply::Handled
            }
            (_, "done") if is_editing => Reply::Command(Command::FinishEditing),
            (_, "done") => Reply::BACK,
            (Some(Keyword::Undo), _) | (_, "back") => go(Go::By(-1)),
            (Some(Keyword::Redo), _) | (_, "next") => go(Go::By(1)),
            (_, "first") => go(Go::By(isize::MIN)),
            (_, "last") => go(Go::By(isize::MAX)),
            (_, "main") => go(Go::MainLine),
            (_, "line") => go(Go::NextLine),
            (_, "delete") => Reply::Command(Command::DeleteVariation),
            (_, "explain") if rest.is_empty() => Reply::Command(Command::Explain(None)),
            (_, "explain") => {
                Reply::parsed(rest.parse().map(|opponent| Command::Explain(Some(opponent))))
            }
            (_, "threats") => Reply::Command(Command::ShowThreats(!session.shows_threats())),
            (_, "edit") => Reply::Command(Command::BeginEditing),
            (_, "x") => edit_column(|column| Edit::Add(column, Player::First)),
            (_, "o") => edit_column(|column| Edit::Add(column, Player::Second)),
            (_, "remove") => edit_column(Edit::Remove),
            (_, "clear") => Reply::Command(Command::Edit(Edit::Clear)),
            (_, "cancel") => Reply::Command(Command::CancelEditing),
            (_, "position") => match position::read_game(console, rest, variant)? {
                Some(game) => Reply::Command(Command::Open(game)),
                None => Reply::Handled,
            },
            _ => Reply::parsed(position::parse_column(variant, &text).map(Command::Play)),
        })
    }

    fn resume_advice(&self, session: &ExploreSession) -> Option<String> {
        resume::analysis_advice(&session.variations().game())
    }
}

fn print_editor(console: &mut Console, session: &ExploreSession, editor: &Editor) -> Result {
    let variant = session.variations().variant();
    console.print_lines(picture(variant, |cell| editor.owner(cell), Seats::Neutral, None, &[]))?;
    console.print_line("")?;
    console.print_line(words::editor_status(editor))
}

/// Prints the position with its scores or its explanation, and then the lines of play.
fn print_analysis(console: &mut Console, session: &ExploreSession) -> Result {
    let game = session.variations().game();
    let position = game.position();
    if let (Some(opponent), Some(explanation)) =
        (session.explained(), session.explanation().ready())
    {
        console.print_lines(explain_words::report(opponent, position, explanation))?;
    } else {
        let winning: Vec<_> = position.winning_cells().collect();
        let last = last_cell(&game);
        console.print_lines(threat_words::board(
            position,
            Seats::Neutral,
            last,
            &winning,
            &session.threats(),
        ))?;
        console.print_line("")?;
        console.print_line(words::status(position))?;
    }
    if session.shows_threats() {
        console.print_lines(threat_words::list(&session.threats(), Seats::Neutral))?;
    }
    if let Some(values) = session.scores().ready() {
        console.print_lines(hint(position, values))?;
    }
    console.print_lines(words::lines(session.variations()))
}
