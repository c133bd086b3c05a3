//! Crack my code: the game of Mastermind in which the computer guesses, and the player answers.

use core_scoring::{Feedback, Rules};
use maud::{Markup, html};
use play::app::{DynSession, MenuItem, OpenSession, View};
use play::crack::{Command, CrackSession, Phase};
use play::mastermind::words::rules_summary;
use play::mastermind::{Ask, Draft};
use play::stored::Memory;
use play::{Refusal, Session};

use super::screen_view::{Reaction, ScreenView};
use crate::ui::{Button, Ui, UiAction};
use crate::widgets::layout::{DrawnBoard, PlayLayout};
use crate::widgets::mastermind_board::{self, CurrentRow, MastermindBoard};
use crate::widgets::{coach, draft};

/// Shows the computer's guesses, and holds the answer that the player is putting together.
pub struct CrackView {
    session: OpenSession<CrackSession>,
    answer: AnswerDraft,
    /// The guess that the player makes in place of the computer's, while it is being put together.
    own_guess: Option<Draft>,
}

/// The numbers that the player has marked so far.
#[derive(Default)]
struct AnswerDraft {
    exact: usize,
    non_exact: usize,
    /// Whether the next digit key sets the non-exact pegs. The keys set the two numbers in turn.
    is_exact_set: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum KeyPeg {
    Exact,
    NonExact,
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
        let coach = self.session.coach();
        let close_page = UiAction::Crack(Command::Coach(Ask::ClosePage));
        let layout = PlayLayout {
            title: self.title(),
            sentences: self.sentences(ui),
            is_wordy: coach.hint().is_on() || self.session.history().clues().is_empty(),
            board: self.board(ui),
            tray: self.tray(ui),
            panel: self.panel(ui),
            page: coach::open_page(coach, self.rules(), close_page),
        };
        layout.draw(ui)
    }

    fn handle(&mut self, action: UiAction, _: &Memory) -> Reaction {
        let result = match action {
            UiAction::Crack(command) => self.send(command),
            UiAction::SubmitAnswer => self.answer().and_then(|it| self.send(Command::Answer(it))),
            UiAction::SubmitDraft => self.submit_own_guess(),
            _ => self.edit(&action),
        };
        Reaction::from_result(result)
    }
}

impl CrackView {
    pub fn new(session: OpenSession<CrackSession>) -> Self {
        Self { session, answer: AnswerDraft::default(), own_guess: None }
    }

    fn rules(&self) -> Rules {
        self.session.history().rules()
    }

    /// The player's answer as it stands, unless no guess can get such feedback.
    fn answer(&self) -> Result<Feedback, Refusal> {
        Ok(self.rules().feedback(self.answer.exact, self.answer.non_exact)?)
    }

    /// Carries out an `action` that changes only the player's answer or own guess.
    fn edit(&mut self, action: &UiAction) -> Result<(), Refusal> {
        match (action, &mut self.own_guess) {
            (&UiAction::SetExact(exact), _) => {
                self.answer = AnswerDraft { exact, is_exact_set: true, ..self.answer };
            }
            (&UiAction::SetNonExact(non_exact), _) => {
                self.answer = AnswerDraft { non_exact, is_exact_set: false, ..self.answer };
            }
            (UiAction::ToggleOwnGuess, None) => self.own_guess = Some(Draft::new(self.rules())),
            (UiAction::ToggleOwnGuess, Some(_)) => self.own_guess = None,
            (_, Some(own_guess)) => draft::edit(own_guess, action)?,
            (_, None) => {}
        }
        Ok(())
    }

    fn submit_own_guess(&mut self) -> Result<(), Refusal> {
        let Some(own_guess) = &self.own_guess else { return Ok(()) };
        self.send(Command::Played(own_guess.code()?, None))
    }

    /// Gives `command` to the session. Unless it only asks for advice, the answer starts afresh, or
    /// from the feedback that is being corrected.
    fn send(&mut self, command: Command) -> Result<(), Refusal> {
        let changes_game = !matches!(command, Command::Coach(_));
        self.session.handle(command)?;
        if changes_game {
            self.own_guess = None;
            self.answer = AnswerDraft::default();
            if let Phase::Correcting(index) = *self.session.phase() {
                let feedback = self.session.history().clues()[index].feedback;
                self.answer.exact = feedback.exact();
                self.answer.non_exact = feedback.non_exact();
            }
        }
        Ok(())
    }

    /// A button that sends `command`, and is dimmed if the session would refuse that.
    fn button<'a>(&self, ui: &Ui<'_>, label: &'a str, command: Command) -> Button<'a> {
        let is_allowed = self.session.allows(command.clone());
        ui.button(label, UiAction::Crack(command)).enabled(is_allowed)
    }

    fn sentences(&self, ui: &Ui<'_>) -> Markup {
        let rules = self.rules();
        let has_conflict = matches!(self.session.phase(), Phase::Conflict(_));
        let tip = has_conflict.then_some("Press its key pegs.");
        html! {
            @if self.own_guess.is_some() {
                (ui.status_line(html! { "Which guess did you make instead?" }))
            } @else {
                (ui.status(&self.session.status(), tip))
            }
            (coach::hint(self.session.coach(), rules))
            // The player needs the colours to think of a code.
            @if self.session.history().clues().is_empty() { (palette(rules)) }
        }
    }

    fn board(&self, ui: &Ui<'_>) -> DrawnBoard {
        let current_row = match (&self.own_guess, self.session.phase()) {
            (Some(own_guess), _) => Some(CurrentRow {
                holes: draft::holes(ui, self.rules(), own_guess),
                key_pegs: mastermind_board::key_pegs(self.rules(), None),
            }),
            (None, Phase::Asking(guess)) => Some(CurrentRow {
                holes: mastermind_board::code(self.rules(), guess),
                key_pegs: mastermind_board::key_pegs(self.rules(), self.answer().ok()),
            }),
            _ => None,
        };
        let board = MastermindBoard {
            history: self.session.history(),
            secret_holes: None,
            current_row,
            explains_key_pegs: false,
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

    /// The controls below the board.
    fn tray(&self, ui: &Ui<'_>) -> Markup {
        if let Some(own_guess) = &self.own_guess {
            return self.own_guess_tray(ui, own_guess);
        }
        let is_over = self.session.is_over();
        let is_asking = matches!(self.session.phase(), Phase::Asking(_));
        let can_answer =
            self.answer().is_ok_and(|answer| self.session.allows(Command::Answer(answer)));
        let main_button = if is_over {
            self.button(ui, "Play again", Command::NextGame).key("n")
        } else {
            ui.button("Answer", UiAction::SubmitAnswer).key("Enter").enabled(can_answer)
        };
        html! {
            @if !is_over {
                (self.counter(ui, KeyPeg::Exact))
                (self.counter(ui, KeyPeg::NonExact))
            }
            div.controls {
                (self.button(ui, "Undo", Command::Undo).key("u"))
                @if is_asking { (ui.button("Other guess", UiAction::ToggleOwnGuess).key("g")) }
                (main_button.primary())
            }
        }
    }

    /// The controls with which the player puts `own_guess` together.
    fn own_guess_tray(&self, ui: &Ui<'_>, own_guess: &Draft) -> Markup {
        let use_button =
            ui.button("Use it", UiAction::SubmitDraft).enabled(own_guess.code().is_ok());
        html! {
            p.hidden role="status" { (draft::in_words(self.rules(), own_guess)) }
            (draft::color_buttons(ui, self.rules(), &[], UiAction::PutPeg, None))
            div.controls {
                (ui.button("Cancel", UiAction::ToggleOwnGuess).key("Escape"))
                (draft::edit_buttons(ui, self.rules(), own_guess))
                (use_button.key("Enter").primary())
            }
        }
    }

    /// A row of buttons, with one for each number of key pegs of this `kind`.
    fn counter(&self, ui: &Ui<'_>, kind: KeyPeg) -> Markup {
        let (label, class, chosen_number) = match kind {
            KeyPeg::Exact => ("Exact", "exact", self.answer.exact),
            KeyPeg::NonExact => ("Non-exact", "near", self.answer.non_exact),
        };
        let choose = if kind == KeyPeg::Exact { UiAction::SetExact } else { UiAction::SetNonExact };
        let has_digit_keys = self.answer.is_exact_set == (kind == KeyPeg::NonExact);
        html! {
            div.counter role="group" aria-label=(label) data-arrows {
                span.legend { span class={ "key " (class) } {} " " (label) }
                @for number in 0..=self.rules().pegs() {
                    @let digit = number.to_string();
                    @let is_chosen = number == chosen_number;
                    @let button = ui.button(&digit, choose(number)).pressed(is_chosen);
                    @if has_digit_keys { (button.key(&digit)) } @else { (button) }
                }
            }
        }
    }

    /// The coach, and the rules.
    fn panel(&self, ui: &Ui<'_>) -> Markup {
        let rules = self.rules();
        let coach = self.session.coach();
        let coach_button = |label, ask| self.button(ui, label, Command::Coach(ask));
        html! {
            div.controls {
                (coach::hint_button(coach, coach_button))
                (coach::review_button(coach, coach_button))
                (coach::page_buttons(None, coach_button))
            }
            h2 { "Your code: " (rules_summary(rules)) }
            (palette(rules))
            (mastermind_board::legend(rules))
            p.faint { "No peg counts twice. To correct an answer, choose its key pegs." }
        }
    }
}

/// A peg of each colour that a code may have.
fn palette(rules: Rules) -> Markup {
    html! {
        p.palette {
            span.faint { "Choose from" }
            @for &color in rules.colors() { (mastermind_board::peg(rules, color)) }
        }
    }
}
