//! Choosing a column, and pasting a position, which work the same on every board.

use core_board::{Column, Variant, VariantGame, forms};
use play::Refusal;
use play::link4::words::numbered_column;
use play::text::Styled;
use ratatui::crossterm::event::KeyCode;

use crate::tui::screen::{Input, cycled};

pub struct Cursor {
    column: Option<Column>,
}

/// What an input means for the cursor.
pub enum Aim {
    Chosen(Column),
    Refused(Refusal),
    /// It has chosen nothing, though the cursor may have moved.
    Other,
}

impl Cursor {
    /// It starts in the centre.
    pub fn new() -> Self {
        Self { column: None }
    }

    /// The board may have changed for a narrower one.
    pub fn on(&self, variant: Variant) -> Column {
        let centre = variant.column((variant.columns().len() - 1) / 2);
        self.column
            .and_then(|column| variant.column(column.index()))
            .or(centre)
            .unwrap_or(Column::ALL[0])
    }

    /// How a footer names the keys that choose a column.
    pub fn keys(variant: Variant) -> String {
        match variant.width() {
            10 => "1-9 0 Enter".into(),
            width => format!("1-{width} Enter"),
        }
    }

    pub fn handle(&mut self, input: Input<'_>, variant: Variant) -> Aim {
        use KeyCode::{Char, Enter, Left, Right};
        let here = self.on(variant);
        let (column, is_chosen) = match (input, input.cell()) {
            (_, Some(cell)) => (Some(cell.column), input.is_deliberate()),
            (Input::Key(Left | Char('h')), _) => (Some(cycled(variant.columns(), here, -1)), false),
            (Input::Key(Right | Char('l')), _) => (Some(cycled(variant.columns(), here, 1)), false),
            (Input::Key(Enter | Char(' ')), _) => (Some(here), true),
            // The key 0 is the tenth column.
            (Input::Key(Char('0')), _) => (numbered_column(variant, "10"), true),
            (Input::Key(Char(digit @ '1'..='9')), _) => {
                (numbered_column(variant, &digit.to_string()), true)
            }
            (Input::Paste(text), _) if numbered_column(variant, text).is_some() => {
                (numbered_column(variant, text), true)
            }
            _ => return Aim::Other,
        };
        self.column = column.or(self.column);
        match column {
            None => Aim::Refused(Refusal::NoSuchColumn(variant.width())),
            Some(column) if is_chosen => Aim::Chosen(column),
            Some(_) => Aim::Other,
        }
    }
}

/// The game in a pasted `text`, and what to say about it.
pub fn pasted(text: &str, variant: Variant) -> (Option<VariantGame>, Option<Styled>) {
    match forms::read(text, forms::Options::expecting(variant)) {
        Ok(reading) => (Some(reading.game), reading.notes.first().map(Styled::warning)),
        Err(error) => (None, Some(Styled::warning(error))),
    }
}
