//! The stored games.

use maud::{Markup, html};
use play::Activity;
use play::stored::{Memory, StoredGame};

use super::{Reaction, Screen};
use crate::host;
use crate::ui::{Action, Ui};

const GAMES_TO_A_PAGE: usize = 50;

#[derive(Default)]
pub struct Games {
    further_pages: usize,
}

impl Screen for Games {
    fn title(&self) -> String {
        "Your games".into()
    }

    fn view(&self, ui: &Ui<'_>) -> Markup {
        let (games, shown) = (ui.memory.history(), GAMES_TO_A_PAGE * (1 + self.further_pages));
        html! {
            section.page.card {
                h1 { (self.title()) }
                p.faint { "They stay in this browser. Export them to keep a copy, or to take them to another browser or to the terminal." }
                div.controls {
                    button type="button" data-export { "Export" }
                    label.button { "Import" input.hidden type="file" multiple; }
                }
                (ui.status(html! { @if games.is_empty() { "There are none yet. A game appears here after its first move." } }))
                ul.games {
                    @for StoredGame { record, updated } in games.iter().rev().take(shown) {
                        li {
                            button type="button" data-do=(ui.on(Action::open(Activity::Game(record.clone())))) {
                                span { (record.title()) small.faint { (host::date_and_time(*updated)) } }
                                b { @if record.is_over() { "Open" } @else { "Continue" } }
                            }
                        }
                    }
                }
                @if games.len() > shown { div.controls { (ui.button("Show more", Action::ShowMore)) } }
            }
        }
    }

    fn act(&mut self, action: Action, _: &mut Memory) -> Reaction {
        self.further_pages += usize::from(matches!(action, Action::ShowMore));
        Reaction::Done
    }
}
