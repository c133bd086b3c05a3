//! The analysis board's editor, in which the player sets up a position disc by disc.

use core_board::{Column, Player};
use play::explore::{Command, Edit, Editor};
use play::link4::Seats;
use play::text::{Styled, Tone};
use ratatui::crossterm::event::KeyCode;

use super::board::{BoardLayout, PANEL_TOP, Picture};
use crate::tui::canvas::Canvas;
use crate::tui::footer::Footer;
use crate::tui::input::Input;
use crate::tui::target::Target;

const INSTRUCTIONS: [&str; 3] = [
    "Press x or o to drop a disc. X moves first, so it has as many discs as O, or one more.",
    "A click adds a disc, turns it over, and takes it away.",
    "Or paste moves, a FEN, a grid or any other form.",
];

/// The command that `input` stands for, with the cursor on `column`.
pub fn command_for(input: Input<'_>, column: Column) -> Option<Command> {
    use KeyCode::{Backspace, Char, Delete, Enter, Esc};
    Some(match input {
        Input::Key(Char('x')) => Command::Edit(Edit::Add(column, Player::First)),
        Input::Key(Char('o')) => Command::Edit(Edit::Add(column, Player::Second)),
        Input::Key(Backspace | Delete) => Command::Edit(Edit::Remove(column)),
        Input::Key(Char('c')) => Command::Edit(Edit::Clear),
        Input::Click(Target::Cell(cell)) => Command::Edit(Edit::Cycle(cell)),
        Input::Key(Enter) => Command::FinishEditing,
        Input::Key(Esc) => Command::CancelEditing,
        _ => return None,
    })
}

/// Draws the editor's board with the `cursor`, and beside it the instructions and the `status`.
pub fn draw(
    canvas: &mut Canvas<'_>,
    layout: BoardLayout,
    editor: &Editor,
    cursor: Column,
    status: Styled,
) {
    let mover = editor.board().map_or(Player::First, |board| board.mover());
    let picture = Picture {
        owner: Box::new(|cell| editor.owner(cell)),
        seats: Seats::Neutral,
        last_move: None,
        marked: Vec::new(),
        is_won: false,
        threats: Vec::new(),
    };
    layout.draw_numbers(canvas, Some((cursor, mover)));
    layout.draw(canvas, &picture);

    let mut paragraphs = vec![Styled::new(Tone::Strong, "Set up a position")];
    for instruction in INSTRUCTIONS {
        paragraphs.extend([instruction.into(), Styled::default()]);
    }
    paragraphs.push(status);
    canvas.paragraphs(layout.panel_left(canvas), PANEL_TOP, paragraphs);
}

pub fn footer(editor: &Editor) -> Footer {
    let mut footer = Footer::default();
    footer.add("← →", "aim");
    footer.add("x", "drop X");
    footer.add("o", "drop O");
    footer.add("Backspace", "take");
    footer.add("c", "clear");
    footer.add_if(editor.board().is_ok(), "Enter", "analyse");
    footer.add_exits("cancel");
    footer
}
