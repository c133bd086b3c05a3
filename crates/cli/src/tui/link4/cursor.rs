//! Aiming at a column and choosing it, which works the same in every view of Link 4.

use core_board::{Column, Variant};
use play::Refusal;
use play::link4::words::numbered_column;
use ratatui::crossterm::event::KeyCode;

use crate::tui::footer::Footer;
use crate::tui::input::Input;
use crate::tui::list::cycle;

/// The column that the player aims at. It starts in the centre.
#[derive(Default)]
pub struct Cursor {
    column: Option<Column>,
}

impl Cursor {
    /// The column on a board of this `variant`, which may be narrower than the one last aimed at.
    pub fn column(&self, variant: Variant) -> Column {
        let aimed_at = self.column.and_then(|column| variant.column(column.index()));
        let centre = Column::ALL[(variant.columns().len() - 1) / 2];
        aimed_at.unwrap_or(centre)
    }

    /// Moves the cursor as `input` says, and returns the column if the input also chooses it. A
    /// number that the board has no column for is refused.
    pub fn handle(
        &mut self,
        input: Input<'_>,
        variant: Variant,
    ) -> Result<Option<Column>, Refusal> {
        use KeyCode::{Char, Enter, Left, Right};
        let current = self.column(variant);
        let numbered = |number: &str| {
            numbered_column(variant, number).ok_or(Refusal::NoSuchColumn(variant.width()))
        };
        let (column, is_chosen) = match (input, input.cell()) {
            (_, Some(cell)) => (cell.column, input.is_deliberate()),
            (Input::Key(Left | Char('h')), _) => (cycle(variant.columns(), current, -1), false),
            (Input::Key(Right | Char('l')), _) => (cycle(variant.columns(), current, 1), false),
            (Input::Key(Enter | Char(' ')), _) => (current, true),
            (Input::Key(Char('0')), _) => (numbered("10")?, true),
            (Input::Key(Char(digit @ '1'..='9')), _) => (numbered(&digit.to_string())?, true),
            // Any other pasted text may be a whole position, which is the view's business.
            (Input::Paste(text), _) if numbered(text).is_ok() => (numbered(text)?, true),
            _ => return Ok(None),
        };
        self.column = Some(column);
        Ok(is_chosen.then_some(column))
    }

    /// Adds the cursor's keys to `footer`. `effect` says what choosing a column does.
    pub fn add_keys(footer: &mut Footer, variant: Variant, effect: &str) {
        footer.add("← →", "aim");
        match variant.width() {
            10 => footer.add("1-9 0 Enter", effect),
            width => footer.add(&format!("1-{width} Enter"), effect),
        }
    }
}
