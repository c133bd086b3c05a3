//! The screen on which the computer breaks the player's code.

use play::crack::{Command, CrackRecord, CrackSession, Event, Phase, words};
use play::mastermind::Ask;
use play::mastermind::words::{example, legend};
use play::text::{Styled, Tone, is_control};
use play::{Breakdown, Finished, Job, Record, Refusal, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::board::{Board, Current};
use super::coach::{self, ReviewView};
use super::keys::{self, Shortcut};
use crate::tui::list::{self, Scroll};
use crate::tui::paint::Canvas;
use crate::tui::screen::{Action, Input, Screen};
use crate::tui::spot::Spot;

/// Enough for `guess`, eight colours by name, and feedback.
const MAX_TYPED: usize = 200;
/// The end of the typing that fits the status line.
const TYPED_SHOWN: usize = 34;

pub struct CrackScreen {
    session: CrackSession,
    review: ReviewView,
    /// Up from the current row.
    scroll: Scroll,
    typed: Vec<char>,
    warning: Option<Styled>,
}

impl CrackScreen {
    pub fn new(record: CrackRecord) -> Self {
        Self {
            session: CrackSession::new(record),
            review: ReviewView::default(),
            scroll: Scroll::default(),
            typed: Vec::new(),
            warning: None,
        }
    }

    fn order(&mut self, command: Result<Command, Refusal>) -> Action {
        self.scroll = Scroll::default();
        match command
            .and_then(|command| self.session.handle(command))
            .map(|mut events| events.pop())
        {
            Ok(Some(Event::SetAside(record))) => return Action::Keep(record),
            Ok(_) => {}
            Err(Refusal::ClueUnsettled) => {
                let (undo, _) = Shortcut::Undo.key(self.session.history().rules());
                self.warning =
                    Some(Styled::warning(format_args!("correct the clue first, or press {undo}")))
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
            Phase::Asking(_) => "Exact and non-exact pegs, like 1 2 or bww:".into(),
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
        let mut lines = Vec::new();
        if let Phase::Conflict(indices) = self.session.phase() {
            lines.extend([Styled::warning(words::conflict(indices)), "".into()]);
        }
        lines.extend(self.warning.iter().flat_map(|warning| [warning.clone(), "".into()]));
        lines.extend(coach::advice(canvas, self.session.coach(), rules));
        let other_guess = format!("guess {}", example(rules));
        let tips = [
            "",
            "If you played another guess, type it:",
            &other_guess,
            "To correct clue 2, type: fix 2",
        ];
        lines.extend(tips.map(Styled::from));
        lines
    }
}

impl Screen for CrackScreen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (history, rules) = (self.session.history(), self.session.history().rules());
        if self.session.coach().review().is_on() {
            return self.review.draw(canvas, self.session.coach(), rules);
        }
        canvas.title("Crack my code", format_args!("with the strategy {}", self.session.breaker()));
        let (current, flagged) = match self.session.phase() {
            &Phase::Asking(guess) => (Current::Guess(guess), &[][..]),
            Phase::Conflict(indices) => (Current::Nothing, &indices[..]),
            Phase::Correcting(index) => (Current::Nothing, std::slice::from_ref(index)),
            _ => (Current::Nothing, &[][..]),
        };
        let board = Board::fitting(history, canvas.size());
        board.draw(canvas, current, flagged, self.scroll.up_to(board.rows_above()));
        let left = board.beside();
        let rules_told = [Styled::new(Tone::Strong, "Think of a code"), rules.into()];
        let mut y = canvas.put_all(left, 1, rules_told.into_iter().chain(legend(rules)));
        if !self.session.is_over() {
            for (digit, x) in ('0'..='9').zip((left..).step_by(3)).take(rules.pegs() + 1) {
                let button = Styled::new(Tone::Strong, format_args!("[{digit}]"));
                canvas.button(x, y, button, Spot::Key(KeyCode::Char(digit)));
            }
            y += 1;
        }
        canvas.put_all(left, y + 1, self.panel(canvas));
        canvas.status(self.status());
        // While a line is being typed, letters are part of it.
        let is_typing = !self.typed.is_empty();
        let offer = |key, command| (!is_typing && self.session.allows(command)).then_some(key);
        let keys = [
            is_typing.then_some(("Enter", "send")),
            is_typing.then_some(("Backspace", "erase")),
            offer(("n", "play again"), Command::NextGame),
            offer(("?", "hint"), Command::Coach(Ask::Hint)),
            offer(Shortcut::Undo.key(rules), Command::Undo),
            offer(Shortcut::Redo.key(rules), Command::Redo),
            offer(Shortcut::Review.key(rules), Command::Coach(Ask::Review)),
            (board.rows_above() > 0).then_some(("↑ ↓", "scroll")),
            Some(("Esc", "menu")),
            (!is_typing).then_some(Shortcut::Quit.key(rules)),
        ];
        canvas.just_keys(keys);
    }

    fn handle(&mut self, input: Input<'_>) -> Action {
        use KeyCode::{Backspace, Char, Down, Enter, PageDown, PageUp, Up};
        let (coach, rules) = (self.session.coach(), self.session.history().rules());
        if coach.review().is_on() {
            let ask = self.review.handle(input, rules);
            return ask.map_or(Action::of(input), |ask| self.order(Ok(Command::Coach(ask))));
        }
        self.warning.take_if(|_| input.is_deliberate());
        // Nothing that can be typed starts with one of these keys.
        match Shortcut::of(input, rules).filter(|_| self.typed.is_empty()) {
            Some(Shortcut::Undo) => return self.order(Ok(Command::Undo)),
            Some(Shortcut::Redo) => return self.order(Ok(Command::Redo)),
            Some(Shortcut::Review) => return self.order(Ok(Command::Coach(Ask::Review))),
            Some(Shortcut::Quit) => return Action::Quit,
            Some(Shortcut::GiveUp) | None => {}
        }
        match (input, self.typed.is_empty(), self.session.is_over()) {
            (Input::Key(Up | Down | PageUp | PageDown) | Input::Scroll(_), ..) => {
                self.scroll.by(-list::step(input).unwrap_or(0))
            }
            (Input::Key(Char('?')), _, false) => {
                let ask = if coach.hint().is_on() { Ask::CloseHint } else { Ask::Hint };
                return self.order(Ok(Command::Coach(ask)));
            }
            (Input::Key(Char('n')), _, true) => return self.order(Ok(Command::NextGame)),
            (_, _, true) => return keys::leaving(input, rules),
            (Input::Key(Char(symbol)), ..) => self.type_in(&symbol.to_string()),
            (Input::Paste(text), ..) => self.type_in(text.trim()),
            (Input::Key(Backspace), ..) => drop(self.typed.pop()),
            (Input::Key(Enter), false, _) => {
                let line: String = self.typed.drain(..).collect();
                return self.order(self.session.read(&line));
            }
            _ => return keys::leaving(input, rules),
        }
        Action::Stay
    }

    fn size(&self, window: Size) -> Size {
        let history = self.session.history();
        match self.session.coach().review().is_on() {
            true => ReviewView::size(window, self.session.coach(), history.rules()),
            false => Board::canvas_size(history, window),
        }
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
