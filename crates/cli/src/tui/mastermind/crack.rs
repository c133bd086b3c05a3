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
use crate::tui::spot::Spot;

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
        let other_guess = format!("guess {}", example(rules));
        let advice = [
            "If you played another guess, type it:",
            &other_guess,
            "To correct clue 2, type: fix 2",
            "",
        ];
        let mut lines = Vec::from(advice.map(Styled::from));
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
        let (left, rules) = (panel_left(history), history.rules());
        let y =
            canvas.put_all(left, 2, [Styled::new(Tone::Strong, "Think of a code"), rules.into()]);
        for (digit, x) in ('0'..='9')
            .zip((left..).step_by(4))
            .take(rules.pegs() + 1)
            .filter(|_| !self.session.is_over())
        {
            canvas.button(
                x,
                y,
                Styled::new(Tone::Strong, format_args!("[{digit}]")),
                Spot::Key(KeyCode::Char(digit)),
            );
        }
        canvas.put_all(left, y + 2, self.panel(canvas));
        canvas.status(self.status());
        // While a line is being typed, letters are part of it.
        let is_typing = !self.typed.is_empty();
        let offer = |key, command| (!is_typing && self.session.allows(command)).then_some(key);
        let keys = [
            is_typing.then_some(("Enter", "send")),
            is_typing.then_some(("Backspace", "erase")),
            offer(("n", "play again"), Command::NextGame),
            offer(("?", "hint"), Command::Coach(Ask::Hint)),
            offer(("u", "undo"), Command::Undo),
            offer(("z", "redo"), Command::Redo),
            offer(("v", "review"), Command::Coach(Ask::Review)),
        ];
        canvas.keys(keys, Some("menu"));
    }

    fn handle(&mut self, input: Input<'_>) -> Action {
        use KeyCode::{Backspace, Char, Enter};
        let (coach, rules) = (self.session.coach(), self.session.history().rules());
        if coach.review().is_on() {
            let ask = self.review.handle(input, coach, rules);
            return ask.map_or(Action::of(input), |ask| self.order(Ok(Command::Coach(ask))));
        }
        self.warning.take_if(|_| input.is_deliberate());
        // Nothing that can be typed starts with one of the letter keys.
        match (input, self.typed.is_empty(), self.session.is_over()) {
            (Input::Key(Char('u')), true, _) => return self.order(Ok(Command::Undo)),
            (Input::Key(Char('z')), true, _) => return self.order(Ok(Command::Redo)),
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

    fn record(&self) -> Option<Record> {
        self.session.record()
    }
}
