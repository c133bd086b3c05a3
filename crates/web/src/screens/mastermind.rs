//! The game of Mastermind in which a person breaks the code.

use core_scoring::{Code, Color};
use maud::{Markup, html};
use play::Session;
use play::app::{DynSession, OpenSession, View};
use play::mastermind::{
    Ask, Command, Draft, Event, Hole, MastermindSession, Origin, Page, Step, words,
};
use play::stored::Memory;

use super::screen_view::{Reaction, ScreenView};
use crate::ui::{Button, Ui, UiAction};
use crate::widgets::layout::{DrawnBoard, PlayLayout};
use crate::widgets::mastermind_board::{self, CurrentRow, MastermindBoard};
use crate::widgets::{coach, draft, sharing};
use crate::{host, link};

/// Shows the game, and holds the code that the player is putting together.
#[derive(Clone)]
pub struct MastermindView {
    session: OpenSession<MastermindSession>,
    /// The next guess, or the secret code while a player sets one.
    draft: Draft,
    /// Whether the player is being asked whether to give up.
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
        let coach = self.session.coach();
        let close_page = UiAction::Mastermind(Command::Coach(Ask::ClosePage));
        let layout = PlayLayout {
            title: self.title(),
            sentences: self.sentences(ui),
            is_wordy: coach.hint().is_on(),
            board: self.board(ui),
            tray: self.tray(ui),
            panel: self.panel(ui),
            page: coach::open_page(coach, self.session.rules(), close_page),
        };
        layout.draw(ui)
    }

    fn handle(&mut self, action: UiAction, _: &Memory) -> Reaction {
        self.is_giving_up = false;
        let was_crossing_out = std::mem::take(&mut self.is_crossing_out);
        match action {
            UiAction::Mastermind(command) => return self.send(command),
            UiAction::SubmitDraft => return self.submit_draft(),
            UiAction::AskToGiveUp(is_asking) => self.is_giving_up = is_asking,
            UiAction::ToggleCrossingOut => self.is_crossing_out = !was_crossing_out,
            _ => return Reaction::from_result(draft::edit(&mut self.draft, &action)),
        }
        Reaction::Done
    }

    fn copy_for(&self, action: &UiAction) -> Option<Box<dyn ScreenView>> {
        let leads_on = matches!(action, UiAction::Mastermind(Command::Coach(Ask::Review)));
        leads_on.then(|| Box::new(self.clone()) as _)
    }

    fn is_closed_by(&self, action: &UiAction) -> bool {
        matches!(action, UiAction::Mastermind(Command::Coach(Ask::ClosePage)))
            && self.session.coach().page() == Some(Page::Review)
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

    fn sentences(&self, ui: &Ui<'_>) -> Markup {
        let session = &self.session;
        let game = session.game();
        let tip = self.is_crossing_out.then_some("Choose what to cross out, or to restore.");
        html! {
            @if self.is_giving_up {
                (ui.status_line(html! { span.strong { "Give up, and see the code?" } }))
            } @else {
                (ui.status(&session.status(), tip))
            }
            (coach::hint(session.coach(), session.rules()))
            @if let Some(guess) = self.hinted_guess() {
                p data-follow {
                    (ui.button("Take that guess", UiAction::FillDraft(guess)).key("t"))
                }
            }
            @if let Some(score) = game.score().filter(|_| game.is_over()) {
                p { (words::score(score)) }
            }
        }
    }

    fn board(&self, ui: &Ui<'_>) -> DrawnBoard {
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
            explains_key_pegs: !game.is_over() && ui.memory.is_new_to_mastermind(),
            wrap_key_pegs: &|_, key_pegs| key_pegs,
        };
        board.draw()
    }

    /// The controls below the board.
    fn tray(&self, ui: &Ui<'_>) -> Markup {
        let game = self.session.game();
        html! {
            p.hidden role="status" {
                // A code that is being set must stay secret.
                @if !game.awaits_secret() { (draft::in_words(self.session.rules(), &self.draft)) }
            }
            @if game.is_over() {
                div.controls { (self.next_steps(ui)) }
            } @else if self.is_giving_up {
                div.controls {
                    (self.button(ui, "Really give up", Command::GiveUp))
                    @let keep_button = ui.button("Keep playing", UiAction::AskToGiveUp(false));
                    (keep_button.key("Escape").primary())
                }
            } @else {
                (self.color_buttons(ui))
                (self.draft_controls(ui))
            }
        }
    }

    /// The buttons that review a finished game, share it and start the next.
    fn next_steps(&self, ui: &Ui<'_>) -> Markup {
        let is_for_two = self.session.game().score().is_some();
        let label = if is_for_two { "Swap and go on" } else { "Play again" };
        html! {
            (coach::review_button(self.session.coach(), self.coach_buttons(ui)))
            @if let Some(text) = self.text_to_share(ui) { (sharing::button("Share", &text, false)) }
            (self.button(ui, label, Command::NextGame(host::random_seed())).key("n").primary())
        }
    }

    fn coach_buttons(&self, ui: &Ui<'_>) -> impl coach::MakeButton {
        move |label, ask| self.button(ui, label, Command::Coach(ask))
    }

    fn color_buttons(&self, ui: &Ui<'_>) -> Markup {
        let choose = |color: Color| {
            if self.is_crossing_out {
                UiAction::Mastermind(Command::CrossOut(vec![color]))
            } else {
                UiAction::PutPeg(color)
            }
        };
        let cross_out_button = self.session.allows(Command::CrossOut(Vec::new())).then(|| {
            ui.button("Cross out", UiAction::ToggleCrossingOut)
                .key("-")
                .pressed(self.is_crossing_out)
        });
        let crossed_out = self.session.crossed_out();
        draft::color_buttons(ui, self.session.rules(), crossed_out, choose, cross_out_button)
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
                @if !is_setting_secret {
                    (coach::hint_button(self.session.coach(), self.coach_buttons(ui)))
                }
                (draft::edit_buttons(ui, self.session.rules(), &self.draft))
                @if !is_setting_secret { (hold_button.key("h")) }
                (submit_button.key("Enter").primary())
            }
        }
    }

    /// The coach's pages, the score, the rules and the link to share.
    fn panel(&self, ui: &Ui<'_>) -> Markup {
        let session = &self.session;
        let game = session.game();
        html! {
            div.controls {
                @if !game.is_over() {
                    (coach::review_button(session.coach(), self.coach_buttons(ui)))
                    (coach::page_buttons(self.draft.code().ok(), self.coach_buttons(ui)))
                }
                @if matches!(game.origin(), Origin::Seed(_)) {
                    (self.button(ui, "Undo", Command::Undo).key("u"))
                }
                @if session.allows(Command::GiveUp) {
                    (ui.button("Give up", UiAction::AskToGiveUp(true)))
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
            @if let Some(text) = self.text_to_share(ui) {
                (sharing::text_box(if game.is_over() { "your result" } else { "this code" }, &text))
            }
        }
    }

    /// The guess that the hint names, once the player has asked for that much of it.
    fn hinted_guess(&self) -> Option<Code> {
        let coach = self.session.coach();
        let hint = coach.hint().ready()?;
        (coach.step() == Step::Guess).then_some(hint.best.play)
    }

    /// The link to this game's code, with the player's result if there is one to share.
    fn text_to_share(&self, ui: &Ui<'_>) -> Option<String> {
        let query = link::write::same_code(self.session.game())?;
        // The link says which game this is, so the result needs no heading.
        let mut lines: Vec<String> = self.session.share().into_iter().skip(1).collect();
        lines.push(ui.address(&query));
        Some(lines.join("\n"))
    }
}
