//! The list of the past games and analyses, with their export and import.

use maud::{Markup, html};
use play::app::{Action, MenuItem, View};
use play::stored::{HistoryItem, Memory, Slot};

use super::screen_view::{Reaction, ScreenView};
use crate::host;
use crate::ui::{Ui, UiAction};

/// How many games are listed at first, and how many each press of "Show more" adds.
const GAMES_PER_PAGE: usize = 50;

/// Lists the stored games, the latest first.
pub struct HistoryView {
    max_games_listed: usize,
    /// The game about which the player is being asked whether to delete it.
    to_delete: Option<Slot>,
}

impl HistoryView {
    pub fn new() -> Self {
        Self { max_games_listed: GAMES_PER_PAGE, to_delete: None }
    }
}

impl View for HistoryView {}

impl ScreenView for HistoryView {
    fn title(&self) -> String {
        MenuItem::History.name().into()
    }

    fn draw(&self, ui: &Ui<'_>) -> Markup {
        let games = ui.memory.items();
        let status = html! {
            @if games.is_empty() { "There are none yet. A game appears here after its first move." }
        };
        html! {
            section.page.card {
                h1 { (self.title()) }
                p.faint {
                    "They are kept only in this browser, which may clear them. Safari does so "
                    "after seven days without a visit, unless you add this site to your Home "
                    "Screen. Export them to keep a copy, or to take them elsewhere."
                }
                // The page's script handles these two controls, since they deal with files.
                div.controls {
                    button type="button" data-export { "Export" }
                    label.button { "Import" input.hidden type="file" multiple; }
                }
                (ui.status_line(status))
                ul.games {
                    @for game in games.iter().rev().take(self.max_games_listed) {
                        @if self.to_delete == Some(game.slot) {
                            (delete_question(ui, game))
                        } @else {
                            (game_row(ui, game))
                        }
                    }
                }
                @if games.len() > self.max_games_listed {
                    div.controls { (ui.button("Show more", UiAction::ShowMoreGames)) }
                }
            }
        }
    }

    fn handle(&mut self, action: UiAction, _: &Memory) -> Reaction {
        match action {
            UiAction::ShowMoreGames => self.max_games_listed += GAMES_PER_PAGE,
            UiAction::AskToDelete(slot) => self.to_delete = slot,
            _ => {}
        }
        Reaction::Done
    }
}

/// The button that describes `game` and opens it, and the one that deletes it.
fn game_row(ui: &Ui<'_>, game: &HistoryItem<'_>) -> Markup {
    let title = game.title();
    let can_continue = game.contents.record().is_some_and(|record| !record.is_over());
    html! {
        li {
            button.open type="button" data-do=(ui.register(UiAction::open(game.slot))) {
                span { (title) }
                small.faint {
                    (host::date_and_time(game.updated)) " "
                    b { @if can_continue { "Continue" } @else { "Open" } }
                }
            }
            button.delete type="button" title="Delete" aria-label={ "Delete " (title) }
                data-do=(ui.register(UiAction::AskToDelete(Some(game.slot)))) { "×" }
        }
    }
}

/// The row that asks whether to delete `game`. Keep takes the place of the button that asked, and
/// so gets the focus.
fn delete_question(ui: &Ui<'_>, game: &HistoryItem<'_>) -> Markup {
    html! {
        li.question data-follow {
            (ui.button("Delete", UiAction::App(Action::Forget(game.slot))))
            span role="alert" { "Delete this for good?" small.faint { (game.title()) } }
            (ui.button("Keep", UiAction::AskToDelete(None)))
        }
    }
}
