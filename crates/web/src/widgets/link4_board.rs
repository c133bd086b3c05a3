//! The Link 4 board. Each column is a button, which also tells a screen reader what is in it.

use ai::link4::{Threat, Value};
use core_board::{Board, Cell, Column, Player, VariantGame};
use maud::{Markup, html};
use play::Request;
use play::link4::{Seats, threat_words, words};
use play::text::Tone;

use super::disc_names;
use super::layout::DrawnBoard;
use crate::ui::{Ui, UiAction, tone_class};

/// The room for the numbers under the board, in rows.
const ROWS_BELOW: f32 = 0.5;
/// The room for the hints and the next disc over the board, in rows.
const ROWS_ABOVE: f32 = 0.9;
/// The room over a board that is only looked at, which its rim needs.
const ROWS_FOR_RIM: f32 = 0.25;

/// A Link 4 board that is ready to be drawn. Start from [`Link4Board::new`], and change its fields.
pub struct Link4Board<'a> {
    /// The position, which gives the board's size and the meaning of the `values`.
    pub position: Board,
    /// Whose disc is in a cell. This is separate from `position`, since the editor also shows
    /// discs that make no legal position.
    pub owner: Box<dyn Fn(Cell) -> Option<Player> + 'a>,
    /// Who plays each side, which decides what a screen reader calls the discs.
    pub seats: Seats,
    /// The cell of the latest move.
    pub last_move: Option<Cell>,
    /// The cells that get a ring, such as those of a winning line.
    pub marked: Vec<Cell>,
    /// The threats to mark in empty cells.
    pub threats: Vec<Threat>,
    /// What each column leads to. It is empty if no hint is shown.
    pub values: &'a [Option<Value>],
    /// Whose disc a press would drop, if a move is wanted.
    pub next_disc: Option<Player>,
    /// Whether no disc is ever dropped into it, so that it needs no room above.
    pub is_picture: bool,
}

impl<'a> Link4Board<'a> {
    /// The board at the end of `game`, without a hint.
    pub fn new(game: &VariantGame, seats: Seats) -> Self {
        let position = game.position();
        Self {
            position,
            owner: Box::new(move |cell| position.owner(cell)),
            seats,
            last_move: words::last_cell(game),
            marked: position.winning_cells().collect(),
            threats: Vec::new(),
            values: &[],
            next_disc: position.outcome().is_none().then_some(position.mover()),
            is_picture: false,
        }
    }

    /// Shows the `values` over the columns, once their search has ended.
    pub fn show_values(&mut self, values: &'a Request<Vec<Option<Value>>>) {
        if let Some(values) = values.ready() {
            self.values = values;
        }
    }

    /// Draws the board. `on_press` gives the action of each column, or `None` to disable it.
    pub fn draw(&self, ui: &Ui<'_>, on_press: impl Fn(Column) -> Option<UiAction>) -> DrawnBoard {
        let variant = self.position.variant();
        let (columns, rows) = variant.size();
        let above = if self.is_picture { ROWS_FOR_RIM } else { ROWS_ABOVE };
        let height = above + rows as f32 + ROWS_BELOW;
        let style = format!("--columns:{columns};--height:{height};--above:{above}");
        let markup = html! {
            div.grid role="group" aria-label="The board" data-arrows[!self.is_picture]
                style=(style) {
                @for column in variant.columns() { (self.column(ui, column, on_press(column))) }
            }
        };
        DrawnBoard { markup, aspect: height / columns as f32 }
    }

    fn column(&self, ui: &Ui<'_>, column: Column, action: Option<UiAction>) -> Markup {
        let (action_index, aria_disabled) = match action {
            Some(action) => (Some(ui.register(action)), None),
            None => (None, Some(true)),
        };
        // The tenth column has the key 0.
        let key = column.number() % 10;
        let rows_from_top = self.position.variant().rows().rev();
        html! {
            button.column type="button" data-do=[action_index] data-key=(key)
                aria-disabled=[aria_disabled] {
                span.hidden { (self.column_in_words(column)) }
                span.over aria-hidden="true" { (self.above_column(column)) }
                span.slots aria-hidden="true" {
                    @for (rows_fallen, row) in (1..).zip(rows_from_top) {
                        (self.slot(Cell { column, row }, rows_fallen))
                    }
                }
                span.number aria-hidden="true" { (column) }
            }
        }
    }

    fn value(&self, column: Column) -> Option<Value> {
        *self.values.get(column.index())?
    }

    /// A badge with the value of `column`, or else the disc that appears when it is pointed at.
    fn above_column(&self, column: Column) -> Markup {
        let best_value = self.values.iter().flatten().max();
        html! {
            @if let Some(value) = self.value(column) {
                @let [word, detail] = words::badge(value, self.position);
                @let color = tone_class(words::tone(value));
                span class={ "badge " (color) @if best_value == Some(&value) { " best" } } {
                    (word) small { (detail) }
                }
            } @else if let Some(player) = self.next_disc {
                span class={ "disc ghost " (tone_class(Tone::Disc(player))) } {
                    (disc_names::mark(player))
                }
            }
        }
    }

    /// One cell and its disc. `rows_fallen` sets how far and how long a new disc falls.
    fn slot(&self, cell: Cell, rows_fallen: u32) -> Markup {
        let is_last_move = self.last_move == Some(cell);
        html! {
            span.slot.marked[self.marked.contains(&cell)] {
                @if let Some(player) = (self.owner)(cell) {
                    @let color = tone_class(Tone::Disc(player));
                    span class={ "disc " (color) @if is_last_move { " last" } }
                        style={ "--fall:" (rows_fallen) } {
                        (disc_names::mark(player))
                    }
                }
                @for threat in self.threats.iter().filter(|threat| threat.cell == cell) {
                    @let color = tone_class(Tone::Disc(threat.owner));
                    span class={ "threat " (color) @if threat.is_useless { " useless" } } {
                        (disc_names::mark(threat.owner))
                        small { (threat_words::parity(threat)) }
                    }
                }
            }
        }
    }

    /// What a screen reader says for `column`, such as `Column 4: from the bottom You, Computer`.
    fn column_in_words(&self, column: Column) -> String {
        let rows = self.position.variant().rows();
        let height = rows.len();
        let owners = rows.filter_map(|row| (self.owner)(Cell { column, row }));
        let names: Vec<_> = owners.map(|player| disc_names::name(player, self.seats)).collect();

        let mut contents = if names.is_empty() {
            "empty".into()
        } else if names.len() == height {
            format!("full, from the bottom {}", names.join(", "))
        } else {
            format!("from the bottom {}", names.join(", "))
        };
        for threat in self.threats.iter().filter(|threat| threat.cell.column == column) {
            let owner = disc_names::name(threat.owner, self.seats);
            contents += &format!("; threat for {owner} on {}", threat_words::describe(threat));
        }
        match self.value(column) {
            Some(value) => {
                format!("Column {column}: {contents}; {}", words::prospect(value, self.position))
            }
            None => format!("Column {column}: {contents}"),
        }
    }
}

/// What each column of `position` leads to, in words.
pub fn hint(position: Board, values: &Request<Vec<Option<Value>>>) -> Markup {
    html! {
        div.hint aria-live="polite" {
            @if let Some(values) = values.ready() {
                    h2 { (words::hint_heading(values)) }
                    div.lines {
                        (disc_names::paragraphs(words::hint(position, values), Seats::Neutral))
                    }
            }
        }
    }
}
