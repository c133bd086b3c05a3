//! The list of the past games, with their export and import.

use maud::{Markup, html};
use play::app::{MenuItem, View};
use play::stored::{Memory, StoredGame};

use super::screen_view::{Reaction, ScreenView};
use crate::host;
use crate::ui::{Ui, UiAction};

/// How many games are listed at first, and how many each press of "Show more" adds.
const GAMES_PER_PAGE: usize = 50;

/// Lists the stored games, the latest first.
pub struct HistoryView {
    max_games_listed: usize,
}

impl HistoryView {
    pub fn new() -> Self {
        Self { max_games_listed: GAMES_PER_PAGE }
    }
}

impl View for HistoryView {}

impl ScreenView for HistoryView {
    fn title(&self) -> String {
        MenuItem::History.name().into()
    }

    fn draw(&self, ui: &Ui<'_>) -> Markup {
        let games = ui.memory.history();
        let status = html! {
            @if games.is_empty() { "There are none yet. A game appears here after its first move." }
        };
        html! {
            section.page.card {
                h1 { (self.title()) }
                p.faint {
                    "They stay in this browser. Export them to keep a copy, or to take them to "
                    "another browser or to the terminal."
                }
                // The page's script handles these two controls, since they deal with files.
                div.controls {
                    button type="button" data-export { "Export" }
                    label.button { "Import" input.hidden type="file" multiple; }
                }
                (ui.status_line(status))
                ul.games {
                    @for game in games.iter().rev().take(self.max_games_listed) {
                        li { (game_button(ui, game)) }
                    }
                }
                @if games.len() > self.max_games_listed {
                    div.controls { (ui.button("Show more", UiAction::ShowMoreGames)) }
                }
            }
        }
    }

    fn handle(&mut self, action: UiAction, _: &Memory) -> Reaction {
        if let UiAction::ShowMoreGames = action {
            self.max_games_listed += GAMES_PER_PAGE;
        }
        Reaction::Done
    }
}

/// The button that describes `game` and opens it.
fn game_button(ui: &Ui<'_>, game: &StoredGame) -> Markup {
    let record = &game.record;
    html! {
        button type="button" data-do=(ui.register(UiAction::open(record.clone()))) {
            span { (record.title()) small.faint { (host::date_and_time(game.updated)) } }
            b { @if record.is_over() { "Open" } @else { "Continue" } }
        }
    }
}
