//! The screen on which the computer breaks the player's code.

use play::crack::{Command, CrackRecord, CrackSession, Event, Phase, words};
use play::mastermind::Ask;
use play::mastermind::words::{example, pegs};
use play::text::{Styled, Tone, is_control};
use play::{Breakdown, Finished, Job, Record, Refusal, Session};
use ratatui::crossterm::event::KeyCode;

use super::coach::{self, ReviewView};
use super::rows::{draw_rows, panel_left};
use crate::tui::paint::Canvas;
use crate::tui::screen::{Action, Input, Screen};

/// Enough for `guess`, eight colours by name, and feedback.
const MAX_TYPED: usize = 80;
/// The end of the typing that fits the status line.
const TYPED_SHOWN: usize = 40;

pub struct CrackScreen {
    session: CrackSession,
    review: ReviewView,
    typed: Vec<char>,
    warning: Option<Styled>,
}

impl CrackScreen {
    pub fn new(record: CrackRecord) -> Self {
        Self {
            session: CrackSession::new(record),
            review: ReviewView::default(),
            typed: Vec::new(),
            warning: None,
        }
    }

    fn order(&mut self, command: Result<Command, Refusal>) -> Action {
        match command
            .and_then(|command| self.session.handle(command))
            .map(|mut events| events.pop())
        {
            Ok(Some(Event::SetAside(record))) => return Action::Keep(record),
            Ok(_) => {}
            Err(Refusal::ClueUnsettled) => {
                self.warning = Some(Styled::warning("correct the clue first, or press u"))
            }
            Err(refusal) => self.warning = Some(Styled::warning(refusal)),
        }
        Action::Stay
    }

    /// Adds `text` to the line, all or nothing. Only Enter sends it.
    fn type_in(&mut self, text: &str) {
        let text = text.replace('\t', " ");
        if text.contains(is_control) || self.typed.len() + text.chars().count() > MAX_TYPED {
            self.warning = Some(Styled::warning("give one short line: feedback, or a guess"));
        } else {
            self.typed.extend(text.chars());
        }
    }

    fn status(&self) -> Styled {
        let question = match self.session.phase() {
            Phase::Asking(_) => "Exact and non-exact pegs, like 1 2:".into(),
            Phase::Conflict(_) => "Number of the wrong clue:".into(),
            Phase::Correcting(index) => format!("Right feedback for clue {}:", index + 1),
            _ => "The computer is thinking...".into(),
        };
        let typed: String =
            self.typed[self.typed.len().saturating_sub(TYPED_SHOWN)..].iter().collect();
        words::ending(&self.session)
            .unwrap_or_else(|| Styled::new(Tone::Strong, question).plain(format_args!(" {typed}_")))
    }

    fn panel(&self, canvas: &Canvas<'_>) -> Vec<Styled> {
        let rules = self.session.history().rules();
        let mut lines = vec![Styled::new(Tone::Strong, "Think of a code"), rules.into(), "".into()];
        let other_guess = format!("guess {}", example(rules));
        lines.extend(["If you played another guess, type it:", &other_guess, ""].map(Styled::from));
        if let Phase::Conflict(indices) = self.session.phase() {
            lines.extend([Styled::warning(words::conflict(indices)), "".into()]);
        }
        lines.extend(self.warning.iter().flat_map(|warning| [warning.clone(), "".into()]));
        lines.extend(coach::advice(canvas, self.session.coach(), rules));
        lines
    }
}

impl Screen for CrackScreen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let history = self.session.history();
        if self.session.coach().review().is_on() {
            return self.review.draw(canvas, self.session.coach(), history.rules());
        }
        canvas.title(
            "Crack my code",
            format_args!("with the strategy {}", self.session.codebreaker()),
        );
        let (current, flagged) = match self.session.phase() {
            Phase::Asking(guess) => (Some(pegs(history.rules(), guess.pegs(), true)), &[][..]),
            Phase::Conflict(indices) => (None, &indices[..]),
            Phase::Correcting(index) => (None, std::slice::from_ref(index)),
            _ => (None, &[][..]),
        };
        draw_rows(canvas, history, current, flagged);
        canvas.put_all(panel_left(history), 2, self.panel(canvas));
        canvas.status(self.status());
        let first: &[_] = if self.session.is_over() {
            &[("n", "play again")]
        } else {
            &[("Enter", "send"), ("fix N", "correct clue N"), ("?", "hint")]
        };
        canvas.keys([first, &[("u", "undo"), ("v", "review"), ("Esc", "menu"), ("q", "quit")]]);
    }

    fn handle(&mut self, input: Input<'_>) -> Action {
        use KeyCode::{Backspace, Char, Enter};
        let (coach, rules) = (self.session.coach(), self.session.history().rules());
        if coach.review().is_on() {
            let ask = self.review.handle(input, coach, rules);
            return ask.map_or(Action::of(input), |ask| self.order(Ok(Command::Coach(ask))));
        }
        self.warning.take_if(|_| matches!(input, Input::Key(_) | Input::Paste(_)));
        // Nothing that can be typed starts with one of the letter keys.
        match (input, self.typed.is_empty(), self.session.is_over()) {
            (Input::Key(Char('u')), true, _) => return self.order(Ok(Command::Undo)),
            (Input::Key(Char('v')), true, _) => return self.order(Ok(Command::Coach(Ask::Review))),
            (Input::Key(Char('?')), _, false) => {
                return self.order(Ok(Command::Coach(coach::toggle_hint(coach))));
            }
            (Input::Key(Char('n')), _, true) => return self.order(Ok(Command::NextGame)),
            (Input::Key(Char('q')), ..) | (_, _, true) => return Action::of(input),
            (Input::Key(Char(symbol)), ..) => self.type_in(&symbol.to_string()),
            (Input::Paste(text), ..) => self.type_in(text.trim()),
            (Input::Key(Backspace), ..) => drop(self.typed.pop()),
            (Input::Key(Enter), false, _) => {
                let line: String = self.typed.drain(..).collect();
                return self.order(self.session.read(&line));
            }
            _ => return Action::of(input),
        }
        Action::Stay
    }

    fn job(&self) -> Option<Job> {
        self.session.job()
    }

    fn accept(&mut self, finished: Finished) -> Result<(), Breakdown> {
        self.session.accept(finished).map(drop)
    }

    fn record(&self) -> Record {
        self.session.record()
    }
}
