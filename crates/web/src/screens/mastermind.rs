//! The game of Mastermind in which a person breaks the code.

use core_scoring::{Code, Color};
use maud::{Markup, html};
use play::Session;
use play::app::{DynSession, OpenSession, View};
use play::mastermind::{Command, Draft, Event, Hole, MastermindSession, Origin, Step, words};
use play::stored::Memory;

use super::screen_view::{Reaction, ScreenView};
use crate::ui::{Button, Ui, UiAction};
use crate::widgets::mastermind_board::{self, CurrentRow, MastermindBoard};
use crate::widgets::{coach, draft};
use crate::{host, link};

/// Shows the game, and holds the code that the player is putting together.
pub struct MastermindView {
    session: OpenSession<MastermindSession>,
    /// The next guess, or the secret code while a player sets one.
    draft: Draft,
    /// Whether the latest action was "Give up", which takes two presses in a row.
    is_giving_up: bool,
    /// Whether the next colour that is chosen is to be crossed out or restored.
    is_crossing_out: bool,
}

impl View for MastermindView {
    fn session(&self) -> Option<&dyn DynSession> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut dyn DynSession> {
        Some(&mut self.session)
    }
}

impl ScreenView for MastermindView {
    fn title(&self) -> String {
        words::title(self.session.game())
    }

    fn draw(&self, ui: &Ui<'_>) -> Markup {
        let tip = self.is_crossing_out.then_some("Choose what to cross out, or to restore.");
        html! {
            section.play {
                div.stage {
                    h1 { (self.title()) }
                    (ui.status(&self.session.status(), tip))
                    (self.board(ui))
                    (self.tray(ui))
                }
                div.panel.card { (self.panel(ui)) }
            }
        }
    }

    fn handle(&mut self, action: UiAction, _: &Memory) -> Reaction {
        let was_giving_up = std::mem::take(&mut self.is_giving_up);
        let was_crossing_out = std::mem::take(&mut self.is_crossing_out);
        match action {
            UiAction::Mastermind(command) => return self.send(command),
            UiAction::SubmitDraft => return self.submit_draft(),
            UiAction::GiveUp if was_giving_up => return self.send(Command::GiveUp),
            UiAction::GiveUp => self.is_giving_up = true,
            UiAction::ToggleCrossingOut => self.is_crossing_out = !was_crossing_out,
            _ => return Reaction::from_result(draft::edit(&mut self.draft, &action)),
        }
        Reaction::Done
    }
}

impl MastermindView {
    pub fn new(session: OpenSession<MastermindSession>) -> Self {
        let draft = Draft::new(session.rules());
        Self { session, draft, is_giving_up: false, is_crossing_out: false }
    }

    fn submit_draft(&mut self) -> Reaction {
        match self.draft.code() {
            Ok(code) if self.session.game().awaits_secret() => self.send(Command::SetSecret(code)),
            Ok(code) => self.send(Command::Propose(code)),
            Err(refusal) => Reaction::warning(refusal),
        }
    }

    /// Gives `command` to the session, and keeps the draft in step with what happens.
    fn send(&mut self, command: Command) -> Reaction {
        let events = match self.session.handle(command) {
            Ok(events) => events,
            Err(refusal) => return Reaction::warning(refusal),
        };

        let mut reaction = Reaction::Done;
        for event in events {
            self.draft.follow(&event);
            if let Event::Repeats(index) = event {
                reaction = Reaction::Notice(words::repeat_warning(index));
            }
        }
        reaction
    }

    /// A button that sends `command`, and is dimmed if the session would refuse that.
    fn button<'a>(&self, ui: &Ui<'_>, label: &'a str, command: Command) -> Button<'a> {
        let is_allowed = self.session.allows(command.clone());
        ui.button(label, UiAction::Mastermind(command)).enabled(is_allowed)
    }

    fn board(&self, ui: &Ui<'_>) -> Markup {
        let game = self.session.game();
        let rules = self.session.rules();
        let secret_holes = match game.revealed() {
            Some(secret) => mastermind_board::code(rules, &secret),
            None if game.awaits_secret() => draft::holes(ui, rules, &self.draft),
            None => html! {
                @for _ in 0..rules.pegs() { span.hole.covered aria-hidden="true" { "?" } }
            },
        };
        let current_row = if game.is_over() || game.awaits_secret() {
            None
        } else {
            let key_pegs = mastermind_board::key_pegs(rules, None);
            Some(CurrentRow { holes: draft::holes(ui, rules, &self.draft), key_pegs })
        };

        let board = MastermindBoard {
            history: game.history(),
            secret_holes: Some(secret_holes),
            current_row,
            wrap_key_pegs: &|_, key_pegs| key_pegs,
        };
        board.draw()
    }

    /// The controls that stay in view below the board.
    fn tray(&self, ui: &Ui<'_>) -> Markup {
        let game = self.session.game();
        let is_for_two = game.score().is_some();
        html! {
            div.tray {
                p.hidden role="status" {
                    // A code that is being set must stay secret.
                    @if !game.awaits_secret() { (draft::in_words(self.session.rules(), &self.draft)) }
                }
                @if game.is_over() {
                    @let label = if is_for_two { "Swap and go on" } else { "Play again" };
                    @let next_game = Command::NextGame(host::random_seed());
                    div.controls { (self.button(ui, label, next_game).key("n").primary()) }
                } @else {
                    (self.color_buttons(ui))
                    (self.draft_controls(ui))
                }
            }
        }
    }

    fn color_buttons(&self, ui: &Ui<'_>) -> Markup {
        let choose = |color: Color| {
            if self.is_crossing_out {
                UiAction::Mastermind(Command::CrossOut(vec![color]))
            } else {
                UiAction::PutPeg(color)
            }
        };
        draft::color_buttons(ui, self.session.rules(), self.session.crossed_out(), choose)
    }

    /// The buttons that change the draft and play it.
    fn draft_controls(&self, ui: &Ui<'_>) -> Markup {
        let is_setting_secret = self.session.game().awaits_secret();
        let hole_to_hold = self.draft.place_to_hold().map(|place| self.draft.holes()[place]);
        let hold_button = ui
            .button("Hold", UiAction::ToggleHold)
            .enabled(hole_to_hold.is_some())
            .pressed(hole_to_hold.is_some_and(Hole::is_held));
        let submit_label = if is_setting_secret { "Hide the code" } else { "Guess" };
        let submit_button =
            ui.button(submit_label, UiAction::SubmitDraft).enabled(self.draft.code().is_ok());
        html! {
            div.controls {
                (draft::edit_buttons(ui, self.session.rules(), &self.draft))
                @if !is_setting_secret { (hold_button.key("h")) }
                (submit_button.key("Enter").primary())
            }
        }
    }

    /// The card beside the board: the coach, the score, the rules and the link to share.
    fn panel(&self, ui: &Ui<'_>) -> Markup {
        let session = &self.session;
        let game = session.game();
        let coach_button = |label, ask| self.button(ui, label, Command::Coach(ask));
        let give_up_label = if self.is_giving_up { "Really give up" } else { "Give up" };
        html! {
            div.controls {
                (coach::buttons(session.coach(), self.draft.code().ok(), coach_button))
                @if session.allows(Command::CrossOut(Vec::new())) {
                    (ui.button("Cross out", UiAction::ToggleCrossingOut).key("-").pressed(self.is_crossing_out))
                }
                @if matches!(game.origin(), Origin::Seed(_)) {
                    (self.button(ui, "Undo", Command::Undo).key("u"))
                }
                @if session.allows(Command::GiveUp) { (ui.button(give_up_label, UiAction::GiveUp)) }
            }
            (coach::advice(session.coach(), session.rules()))
            div.controls {
                @if let Some(guess) = self.hinted_guess() {
                    (ui.button("Take that guess", UiAction::FillDraft(guess)).key("t"))
                }
            }
            div {
                @if let Some(score) = game.score() {
                    h2 { "Score" }
                    p { (words::score(score)) }
                    p.faint { (words::SCORING) }
                }
            }
            h2 { (words::rules_summary(session.rules())) }
            (mastermind_board::legend(session.rules()))
            p.faint { "Hold keeps a peg for the next guess. Fill repeats the last peg." }
            (self.share_box(ui))
        }
    }

    /// The guess that the hint names, once the player has asked for that much of it.
    fn hinted_guess(&self) -> Option<Code> {
        let coach = self.session.coach();
        let hint = coach.hint().ready()?;
        (coach.step() == Step::Guess).then_some(hint.best.play)
    }

    /// The link to this game's code, with the player's result if there is one to share.
    fn share_box(&self, ui: &Ui<'_>) -> Markup {
        let game = self.session.game();
        let Some(query) = link::write::same_code(game) else { return html! {} };
        match self.session.share().split_first() {
            Some((_heading, result)) => ui.share_box("your result", result, &query),
            None => ui.share_box("this code", &[], &query),
        }
    }
}
