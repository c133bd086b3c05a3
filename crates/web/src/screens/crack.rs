//! Crack my code: the game of Mastermind in which the computer guesses, and the player answers.

use core_scoring::{Feedback, Rules};
use maud::{Markup, html};
use play::app::{DynSession, MenuItem, OpenSession, View};
use play::crack::{Command, CrackSession, Phase};
use play::mastermind::words::rules_summary;
use play::stored::Memory;
use play::{Refusal, Session};

use super::screen_view::{Reaction, ScreenView};
use crate::ui::{Button, Ui, UiAction};
use crate::widgets::coach;
use crate::widgets::mastermind_board::{self, CurrentRow, MastermindBoard};

/// Shows the computer's guesses, and holds the answer that the player is putting together.
pub struct CrackView {
    session: OpenSession<CrackSession>,
    /// How many pegs of the guess the player has marked as being in the right place.
    exact: usize,
    /// How many more pegs the player has marked as belonging elsewhere.
    non_exact: usize,
}

impl View for CrackView {
    fn session(&self) -> Option<&dyn DynSession> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut dyn DynSession> {
        Some(&mut self.session)
    }
}

impl ScreenView for CrackView {
    fn title(&self) -> String {
        MenuItem::Crack.name().into()
    }

    fn draw(&self, ui: &Ui<'_>) -> Markup {
        let has_conflict = matches!(self.session.phase(), Phase::Conflict(_));
        let tip = has_conflict.then_some("Press its key pegs.");
        html! {
            section.play.crack {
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
        match action {
            UiAction::Crack(command) => return Reaction::from_result(self.session.handle(command)),
            UiAction::SubmitAnswer => return Reaction::from_result(self.submit_answer()),
            UiAction::SetExact(number) => self.exact = number,
            UiAction::SetNonExact(number) => self.non_exact = number,
            _ => {}
        }
        Reaction::Done
    }
}

impl CrackView {
    pub fn new(session: OpenSession<CrackSession>) -> Self {
        Self { session, exact: 0, non_exact: 0 }
    }

    fn rules(&self) -> Rules {
        self.session.history().rules()
    }

    /// The player's answer as it stands, unless no guess can get such feedback.
    fn answer(&self) -> Result<Feedback, Refusal> {
        Ok(self.rules().feedback(self.exact, self.non_exact)?)
    }

    fn submit_answer(&mut self) -> Result<(), Refusal> {
        let answer = self.answer()?;
        self.session.handle(Command::Answer(answer))?;
        self.exact = 0;
        self.non_exact = 0;
        Ok(())
    }

    /// A button that sends `command`, and is dimmed if the session would refuse that.
    fn button<'a>(&self, ui: &Ui<'_>, label: &'a str, command: Command) -> Button<'a> {
        let is_allowed = self.session.allows(command.clone());
        ui.button(label, UiAction::Crack(command)).enabled(is_allowed)
    }

    fn board(&self, ui: &Ui<'_>) -> Markup {
        let current_row = match self.session.phase() {
            Phase::Asking(guess) => Some(CurrentRow {
                holes: mastermind_board::code(self.rules(), guess),
                key_pegs: mastermind_board::key_pegs(self.rules(), self.answer().ok()),
            }),
            _ => None,
        };
        let board = MastermindBoard {
            history: self.session.history(),
            secret_holes: None,
            current_row,
            wrap_key_pegs: &|index, key_pegs| self.correction_button(ui, index, key_pegs),
        };
        board.draw()
    }

    /// The `key_pegs` of the clue at `index`, as a button that lets the player answer it again.
    fn correction_button(&self, ui: &Ui<'_>, index: usize, key_pegs: Markup) -> Markup {
        let is_doubted = match self.session.phase() {
            Phase::Conflict(indices) => indices.contains(&index),
            phase => *phase == Phase::Correcting(index),
        };
        let feedback = self.session.history().clues()[index].feedback;
        let action_index = ui.register(UiAction::Crack(Command::Correct(index, None)));
        html! {
            button.correct.doubted[is_doubted] type="button" data-do=(action_index)
                aria-label={ (feedback) "; correct clue " (index + 1) } {
                (key_pegs)
            }
        }
    }

    /// The controls that stay in view below the board.
    fn tray(&self, ui: &Ui<'_>) -> Markup {
        let is_over = self.session.is_over();
        let can_answer =
            self.answer().is_ok_and(|answer| self.session.allows(Command::Answer(answer)));
        let main_button = if is_over {
            self.button(ui, "Play again", Command::NextGame).key("n")
        } else {
            ui.button("Answer", UiAction::SubmitAnswer).key("Enter").enabled(can_answer)
        };
        html! {
            div.tray {
                @if !is_over {
                    (self.counter(ui, "Exact", "exact", self.exact, UiAction::SetExact))
                    (self.counter(ui, "Non-exact", "near", self.non_exact, UiAction::SetNonExact))
                }
                div.controls {
                    (self.button(ui, "Undo", Command::Undo).key("u"))
                    (main_button.primary())
                }
            }
        }
    }

    /// A row of buttons, with one for each number of key pegs of the CSS class `key_class`.
    fn counter(
        &self,
        ui: &Ui<'_>,
        label: &str,
        key_class: &str,
        chosen_number: usize,
        choose: fn(usize) -> UiAction,
    ) -> Markup {
        html! {
            div.counter role="group" aria-label=(label) data-arrows {
                span.legend { span class={ "key " (key_class) } {} " " (label) }
                @for number in 0..=self.rules().pegs() {
                    @let is_chosen = number == chosen_number;
                    (ui.button(&number.to_string(), choose(number)).pressed(is_chosen))
                }
            }
        }
    }

    /// The card beside the board: the rules, and the coach.
    fn panel(&self, ui: &Ui<'_>) -> Markup {
        let rules = self.rules();
        let coach_button = |label, ask| self.button(ui, label, Command::Coach(ask));
        html! {
            h2 { "Your code: " (rules_summary(rules)) }
            p.palette { @for &color in rules.colors() { (mastermind_board::peg(rules, color)) } }
            (mastermind_board::legend())
            p.faint { "No peg counts twice. To correct an answer, choose its key pegs." }
            div.controls { (coach::buttons(self.session.coach(), coach_button)) }
            (coach::advice(self.session.coach(), rules))
        }
    }
}
