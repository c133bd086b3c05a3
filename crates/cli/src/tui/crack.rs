//! The screen on which the computer breaks the player's code.

use ai::{Choice, StrategyError};
use core_scoring::Code;
use ratatui::crossterm::event::KeyCode;

use super::job::{Task, Workshop};
use super::mastermind_coach::{Coach, draw_rows, panel_left};
use super::paint::Canvas;
use super::screen::{Action, Input, Screen};
use crate::failure::{Failure, Result};
use crate::session::Refusal;
use crate::session::crack::{CrackSession, Phase};
use crate::styled::{Styled, Tone, is_control, sentence};
use crate::view::mastermind as view;

const MAX_TYPED: usize = 40;

pub struct CrackScreen {
    session: CrackSession,
    workshop: Workshop,
    coach: Coach,
    thought: Task<std::result::Result<Choice<Code>, StrategyError>>,
    typed: String,
    refusal: Option<Refusal>,
}

impl CrackScreen {
    pub fn new(session: CrackSession, workshop: Workshop) -> Self {
        let coach = Coach::new(workshop.clone());
        Self { session, workshop, coach, thought: Task::Idle, typed: String::new(), refusal: None }
    }

    /// Changes the game, and drops every search that was about the game as it stood.
    fn change(
        &mut self,
        change: impl FnOnce(&mut CrackSession) -> std::result::Result<(), Refusal>,
    ) {
        self.refusal = change(&mut self.session).err();
        if self.refusal.is_none() {
            self.thought = Task::Idle;
            self.coach.forget_hint();
        }
    }

    fn status(&self) -> Styled {
        let question = match self.session.phase() {
            Phase::Thinking => "The computer is thinking...".into(),
            Phase::Asking(_) => "Exact and non-exact pegs, like 1 2:".into(),
            Phase::Conflict(_) => "Number of the wrong clue:".into(),
            Phase::Correcting(index) => format!("Right feedback for clue {}:", index + 1),
            Phase::Cracked(_) | Phase::OutOfGuesses => {
                return view::crack_ending(&self.session).unwrap_or_default();
            }
        };
        Styled::new(Tone::Strong, question).plain(format_args!(" {}_", self.typed))
    }

    fn panel(&self) -> Vec<Styled> {
        let rules = self.session.history().rules();
        let mut lines = vec![
            Styled::new(Tone::Strong, "Think of a code"),
            format!("{rules}").into(),
            "".into(),
        ];
        lines.extend(
            [
                "If you played another guess, type it:",
                &format!("guess {}", view::example(rules)),
                "",
            ]
            .map(Styled::from),
        );
        let conflict = if let Phase::Conflict(indices) = self.session.phase() {
            Some(view::conflict(indices))
        } else {
            None
        };
        lines.extend(
            conflict
                .iter()
                .chain(&self.refusal)
                .flat_map(|problem| [Styled::new(Tone::Fair, sentence(problem)), "".into()]),
        );
        lines.extend(self.coach.advice());
        lines
    }
}

impl Screen for CrackScreen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        if self.coach.is_reviewing() {
            return self.coach.draw_review(canvas);
        }
        let history = self.session.history();
        canvas.title(
            "Crack my code",
            format_args!("with the strategy {}", self.session.codebreaker()),
        );
        let (current, flagged) = match self.session.phase() {
            Phase::Asking(guess) => {
                (Some(view::pegs(history.rules(), guess.pegs(), true)), &[][..])
            }
            Phase::Conflict(indices) => (None, &indices[..]),
            Phase::Correcting(index) => (None, std::slice::from_ref(index)),
            _ => (None, &[][..]),
        };
        draw_rows(canvas, history, current, flagged);
        canvas.put_all(panel_left(history), 2, self.panel());
        canvas.status(self.status());
        let first: &[_] = if self.session.is_over() {
            &[("n", "play again")]
        } else {
            &[("Enter", "send"), ("fix N", "correct clue N"), ("?", "hint")]
        };
        canvas.keys([first, &[("u", "undo"), ("v", "review"), ("Esc", "menu"), ("q", "quit")]]);
    }

    fn handle(&mut self, input: Input) -> Action {
        use KeyCode::{Backspace, Char, Enter};
        if self.coach.is_reviewing() {
            return self.coach.handle_review(input);
        }
        let Input::Key(key) = input else { return Action::Stay };
        self.refusal = None;
        // Nothing that can be typed starts with one of the letter keys.
        match (key, self.typed.is_empty(), self.session.is_over()) {
            (Char('u'), true, _) => self.change(CrackSession::undo),
            (Char('v'), true, _) => {
                self.refusal = self.coach.open_review(self.session.history()).err()
            }
            (Char('?'), _, false) => self.coach.toggle_hint(self.session.history()),
            (Char('n'), _, true) => self.session = self.session.next_game(),
            (Char('q'), ..) | (_, _, true) => return Action::of(input),
            (Char(symbol), ..) if self.typed.len() < MAX_TYPED && !is_control(symbol) => {
                self.typed.push(symbol)
            }
            (Backspace, ..) => drop(self.typed.pop()),
            (Enter, false, _) => {
                let typed = std::mem::take(&mut self.typed);
                self.change(|session| session.enter(&typed));
            }
            _ => return Action::of(input),
        }
        Action::Stay
    }

    fn update(&mut self) -> Result {
        self.coach.update();
        if let Some(choice) = self.thought.take() {
            self.session.propose(choice.map_err(Failure::data)?.play).map_err(Failure::data)?;
        }
        if *self.session.phase() == Phase::Thinking && self.thought.is_idle() {
            self.thought = self.workshop.start(self.session.thought());
        }
        Ok(())
    }

    fn resume_command(&self) -> Option<String> {
        self.session.resume_command()
    }
}
