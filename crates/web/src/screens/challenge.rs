//! The screen on which the player sets a code for a friend, and gets the link to send.

use core_scoring::{Code, History, Rules};
use maud::{Markup, html};
use play::app::View;
use play::friend::FriendLink;
use play::mastermind::{Draft, words};
use play::stored::Memory;

use super::screen_view::{Reaction, ScreenView};
use crate::ui::{Ui, UiAction};
use crate::widgets::layout::PlayLayout;
use crate::widgets::mastermind_board::{self, MastermindBoard};
use crate::widgets::{draft, sharing};
use crate::{host, link};

/// Holds the code that the player sets. Nothing is stored, since the link has all of the challenge.
pub struct ChallengeView {
    rules: Rules,
    draft: Draft,
    /// The finished code, and the random number that tells this challenge from any other.
    challenge: Option<(Code, u64)>,
}

impl View for ChallengeView {}

impl ScreenView for ChallengeView {
    fn title(&self) -> String {
        Self::TITLE.into()
    }

    fn draw(&self, ui: &Ui<'_>) -> Markup {
        let address = self.link(ui.memory).map(|link| ui.address(&link.query()));
        let (request, secret_holes) = match &self.challenge {
            Some((code, _)) => (
                "Send the link. It does not show the code.",
                mastermind_board::code(self.rules, code),
            ),
            None => {
                ("Set a code for your friend to break.", draft::holes(ui, self.rules, &self.draft))
            }
        };
        let board = MastermindBoard {
            history: &History::new(self.rules),
            secret_holes: Some(secret_holes),
            current_row: None,
            explains_key_pegs: false,
            wrap_key_pegs: &|_, key_pegs| key_pegs,
        };
        let layout = PlayLayout {
            title: self.title(),
            sentences: html! {
                (ui.status_line(html! { span.strong { (request) } }))
                @if address.is_some() { (sharing::name_form(ui)) }
            },
            is_wordy: address.is_some(),
            board: board.draw(),
            tray: self.tray(ui, address.as_deref()),
            panel: html! {
                h2 { (words::rules_summary(self.rules)) }
                p { "Your friend gets these rules. You can change them on the home page." }
                @if let Some(address) = &address { (sharing::text_box("the link", address)) }
            },
            page: None,
        };
        layout.draw(ui)
    }

    fn handle(&mut self, action: UiAction, memory: &Memory) -> Reaction {
        match action {
            UiAction::SubmitText(name) => Reaction::from_action(sharing::rename(&name, memory)),
            UiAction::SubmitDraft => {
                let result = self.draft.code();
                self.challenge = result.as_ref().ok().map(|&code| (code, host::random_seed()));
                Reaction::from_result(result)
            }
            _ => Reaction::from_result(draft::edit(&mut self.draft, &action)),
        }
    }

    fn query(&self) -> Option<String> {
        Some(link::write::new_challenge())
    }
}

impl ChallengeView {
    pub const TITLE: &str = "Challenge a friend";

    pub fn new(rules: Rules) -> Self {
        Self { rules, draft: Draft::new(rules), challenge: None }
    }

    fn link(&self, memory: &Memory) -> Option<FriendLink> {
        let (code, seed) = self.challenge?;
        FriendLink::challenge(self.rules, code, memory.settings().name.clone(), seed).ok()
    }

    fn tray(&self, ui: &Ui<'_>, address: Option<&str>) -> Markup {
        let done_button = ui.button("Make the link", UiAction::SubmitDraft).key("Enter");
        html! {
            @if let Some(address) = address {
                div.controls {
                    a.button href=(link::write::new_challenge()) { "Another code" }
                    (sharing::button("Send the link", address, true))
                }
            } @else {
                (draft::color_buttons(ui, self.rules, &[], UiAction::PutPeg, None))
                div.controls {
                    (draft::edit_buttons(ui, self.rules, &self.draft))
                    (done_button.enabled(self.draft.code().is_ok()).primary())
                }
                p.hidden role="status" { (draft::in_words(self.rules, &self.draft)) }
            }
        }
    }
}
