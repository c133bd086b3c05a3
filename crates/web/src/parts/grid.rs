//! The Link 4 board. Each column is a button, which also tells a screen reader what is in it.

use ai::link4::Value;
use core_board::{Board, Cell, Column, Player, VariantGame};
use maud::{Markup, html};
use play::Request;
use play::link4::{Seats, words};
use play::text::Tone;

use crate::ui::{Action, Ui, class, paragraphs, waiting};

pub struct Grid<'a> {
    /// For the rules and the values. The discs are those of `owner`.
    pub board: Board,
    pub owner: Box<dyn Fn(Cell) -> Option<Player> + 'a>,
    pub seats: Seats,
    pub last: Option<Cell>,
    pub marked: Vec<Cell>,
    pub values: &'a [Option<Value>],
    /// Whose disc a press would drop, if one is wanted.
    pub dropping: Option<Player>,
}

impl Grid<'_> {
    pub fn of(game: &VariantGame, seats: Seats) -> Self {
        let board = game.position();
        Self {
            board,
            owner: Box::new(move |cell| board.owner(cell)),
            seats,
            last: words::last_cell(game),
            marked: board.winning_cells().collect(),
            values: &[],
            dropping: board.outcome().is_none().then_some(board.mover()),
        }
    }

    pub fn view(&self, ui: &Ui<'_>, press: impl Fn(Column) -> Option<Action>) -> Markup {
        let variant = self.board.variant();
        let (columns, rows) = variant.size();
        html! {
            div.grid role="group" aria-label="The board" data-arrows style={ "--columns:" (columns) ";--rows:" (rows) } {
                @for column in variant.columns() {
                    @let action = press(column).map(|action| ui.on(action));
                    button.column type="button" data-do=[action] data-key=(column.number() % 10)
                        aria-disabled=[action.is_none().then_some(true)] {
                        span.hidden { (self.describe(column)) }
                        span.over aria-hidden="true" { (self.over(column)) }
                        span.slots aria-hidden="true" {
                            @for (fall, row) in (1..).zip(variant.rows().rev()) { (self.slot(Cell { column, row }, fall)) }
                        }
                        span.number aria-hidden="true" { (column) }
                    }
                }
            }
        }
    }

    fn value(&self, column: Column) -> Option<Value> {
        self.values.get(column.index()).copied().flatten()
    }

    fn over(&self, column: Column) -> Markup {
        html! {
            @if let Some(value) = self.value(column) {
                @let [word, detail] = words::badge(value, self.board);
                @let is_best = Some(&Some(value)) == self.values.iter().max();
                span class={ "badge " (class(words::tone(value))) @if is_best { " best" } } {
                    (word) small { (detail) }
                }
            } @else if let Some(player) = self.dropping {
                span class={ "disc ghost " (class(Tone::Disc(player))) } { (words::letter(player, self.seats)) }
            }
        }
    }

    fn slot(&self, cell: Cell, fall: u32) -> Markup {
        html! {
            span.slot.marked[self.marked.contains(&cell)] {
                @if let Some(player) = (self.owner)(cell) {
                    span class={ "disc " (class(Tone::Disc(player))) @if self.last == Some(cell) { " last" } }
                        style={ "--fall:" (fall) } { (words::letter(player, self.seats)) }
                }
            }
        }
    }

    fn describe(&self, column: Column) -> String {
        let rows = self.board.variant().rows();
        let discs: Vec<_> =
            rows.clone().filter_map(|row| (self.owner)(Cell { column, row })).collect();
        let names: Vec<_> = discs.iter().map(|&player| words::name(player, self.seats)).collect();
        let contents = match discs.len() {
            0 => "empty".into(),
            count if count == rows.len() => format!("full, from the bottom {}", names.join(", ")),
            _ => format!("from the bottom {}", names.join(", ")),
        };
        let prospect =
            self.value(column).map(|value| format!("; {}", words::prospect(value, self.board)));
        format!("Column {column}: {contents}{}", prospect.unwrap_or_default())
    }
}

/// What each column of `board` leads to, in words.
pub fn hint(board: Board, values: &Request<Vec<Option<Value>>>) -> Markup {
    html! {
        div.hint aria-live="polite" {
            @match values {
                Request::Off => {},
                Request::Waiting => p { (waiting("Scoring the columns")) },
                Request::Ready(values) => {
                    h2 { (words::hint_heading(values)) }
                    div.lines { (paragraphs(&words::hint(board, values))) }
                }
            }
        }
    }
}
