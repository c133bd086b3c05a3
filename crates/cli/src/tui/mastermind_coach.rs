//! What both Mastermind screens show: the rows of clues, the hint and the review.

use ai::mastermind::{self, SearchError, SearchOptions};
use core_scoring::{Clue, History};
use ratatui::crossterm::event::KeyCode;

use super::job::{Task, Workshop};
use super::paint::{BODY_ROWS, Canvas};
use super::screen::{Action, Input};
use crate::styled::{Styled, Tone, sentence};
use crate::view::mastermind as view;

/// Where the side panel starts, beside the rows of `history`.
pub fn panel_left(history: &History) -> u16 {
    (13 + 5 * history.rules().pegs() as u16).max(36)
}

/// A row for each guess of the game: the clues, then `current`, then the unused ones. Returns the
/// screen row of `current`.
pub fn draw_rows(
    canvas: &mut Canvas<'_>,
    history: &History,
    current: Option<Styled>,
    flagged: &[usize],
) -> u16 {
    let (rules, clues) = (history.rules(), history.clues());
    let spacing = if 2 * rules.guesses() <= BODY_ROWS { 2 } else { 1 };
    let visible = BODY_ROWS / spacing - (spacing % 2);
    let first = (clues.len() + 1).min(rules.guesses()).saturating_sub(visible);
    let row_of = |index: usize| (2 + (index - first) * spacing) as u16;
    for index in (first..rules.guesses()).take(visible) {
        let (pointer, body) = match (clues.get(index), &current) {
            (Some(clue), _) => {
                (if flagged.contains(&index) { '!' } else { ' ' }, clue_row(history, clue))
            }
            (None, Some(current)) if index == clues.len() => ('▶', current.clone()),
            (None, _) => (' ', Styled::new(Tone::Faint, " ·  ".repeat(rules.pegs()))),
        };
        canvas.put(
            1,
            row_of(index),
            Styled::new(Tone::Strong, pointer).plain(format_args!("{:>3} ", index + 1)).then(body),
        );
    }
    row_of(clues.len())
}

fn clue_row(history: &History, Clue { guess, feedback }: &Clue) -> Styled {
    view::pegs(history.rules(), guess.pegs(), true)
        .plain("  ")
        .with(Tone::Good, "●".repeat(feedback.exact()))
        .with(Tone::Fair, "○".repeat(feedback.non_exact()))
        .with(Tone::Faint, "·".repeat(guess.pegs().len() - feedback.exact() - feedback.non_exact()))
        .plain(format_args!(" {} {}", feedback.exact(), feedback.non_exact()))
}

fn legend() -> [Styled; 2] {
    [
        Styled::new(Tone::Good, "●").plain(" exact: the right place"),
        Styled::new(Tone::Fair, "○").plain(" non-exact: another place"),
    ]
}

type Text = Task<Result<Vec<Styled>, SearchError>>;

pub struct Coach {
    workshop: Workshop,
    hint: Text,
    review: Text,
    scroll: usize,
}

impl Coach {
    pub fn new(workshop: Workshop) -> Self {
        Self { workshop, hint: Task::Idle, review: Task::Idle, scroll: 0 }
    }

    fn start(
        &self,
        history: &History,
        work: fn(&History, &SearchOptions) -> Result<Vec<Styled>, SearchError>,
    ) -> Text {
        let history = history.clone();
        self.workshop.start(move |stop| {
            let mut options = SearchOptions::default();
            options.stop = stop.clone();
            work(&history, &options)
        })
    }

    pub fn toggle_hint(&mut self, history: &History) {
        self.hint = match self.hint {
            Task::Idle => self.start(history, |history, options| {
                Ok(view::hint(history.rules(), &mastermind::hint(history, options)?))
            }),
            _ => Task::Idle,
        };
    }

    /// Call this whenever the clues change.
    pub fn forget_hint(&mut self) {
        self.hint = Task::Idle;
    }

    pub fn open_review(&mut self, history: &History) -> Result<(), String> {
        history.clues().first().ok_or("there is no guess to review")?;
        self.scroll = 0;
        self.review = self.start(history, |history, options| {
            Ok(view::review(history.rules(), &mastermind::review(history, options)?))
        });
        Ok(())
    }

    pub fn update(&mut self) {
        self.hint.poll();
        self.review.poll();
    }

    /// The hint if one was asked for, and else what the feedback's marks mean.
    pub fn advice(&self) -> Vec<Styled> {
        if self.hint.is_idle() { legend().into() } else { lines(&self.hint) }
    }

    pub fn is_reviewing(&self) -> bool {
        !self.review.is_idle()
    }

    pub fn draw_review(&self, canvas: &mut Canvas<'_>) {
        canvas.title("Review", "the codes that fitted before and after each guess");
        for (y, line) in
            (2..).zip(lines(&self.review).into_iter().skip(self.scroll).take(BODY_ROWS - 1))
        {
            canvas.put(0, y, line);
        }
        canvas.keys([&[("↑ ↓", "scroll")], &[("Esc", "back to the game"), ("q", "quit")]]);
    }

    pub fn handle_review(&mut self, input: Input) -> Action {
        use KeyCode::{Char, Down, Enter, Esc, Up};
        match input {
            Input::Key(Esc | Enter | Char('v')) => self.review = Task::Idle,
            Input::Key(Up | Char('k')) => self.scroll = self.scroll.saturating_sub(1),
            Input::Key(Down | Char('j')) => {
                self.scroll =
                    (self.scroll + 1).min(lines(&self.review).len().saturating_sub(BODY_ROWS - 1))
            }
            _ => return Action::of(input),
        }
        Action::Stay
    }
}

fn lines(text: &Text) -> Vec<Styled> {
    match text {
        Task::Idle => Vec::new(),
        Task::Running(_) => vec![Styled::new(Tone::Faint, "Working it out...")],
        Task::Done(Ok(lines)) => lines.clone(),
        Task::Done(Err(error)) => vec![Styled::new(Tone::Fair, sentence(error))],
    }
}
