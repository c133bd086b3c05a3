//! The view in which the computer breaks the player's code.
//!
//! The player types each feedback on the status line, in any form that the line interface takes.

use core_scoring::Rules;
use play::app::{DynSession, OpenSession, View};
use play::crack::words::better_strategy;
use play::crack::{Command, CrackSession, Phase};
use play::mastermind::Ask;
use play::mastermind::words::{example, legend};
use play::stored::Memory;
use play::text::{Styled, Tone, is_control};
use play::{Refusal, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::board::{BoardLayout, CurrentRow};
use super::coach::{self, CoachPage};
use super::shortcut::{Shortcut, default_response};
use crate::tui::canvas::Canvas;
use crate::tui::footer::Footer;
use crate::tui::input::Input;
use crate::tui::list::{self, Scroll};
use crate::tui::target::Target;
use crate::tui::view::{Response, ScreenView, session_accessors};

/// The most characters in a typed line. That is enough for `guess`, eight colours by name, and a
/// feedback.
const MAX_TYPED: usize = 200;
/// How many of the last typed characters fit on the status line.
const TYPED_SHOWN: usize = 30;

pub struct CrackView {
    session: OpenSession<CrackSession>,
    page: CoachPage,
    /// How far the board is scrolled up from the current row.
    scroll: Scroll,
    /// The line that the player is typing. Enter sends it.
    typed: Vec<char>,
    /// Why the latest input was refused.
    warning: Option<Styled>,
}

impl CrackView {
    pub fn new(session: OpenSession<CrackSession>) -> Self {
        Self {
            session,
            page: CoachPage::default(),
            scroll: Scroll::default(),
            typed: Vec::new(),
            warning: None,
        }
    }

    fn rules(&self) -> Rules {
        self.session.history().rules()
    }

    /// Gives `command` to the session, and shows any refusal.
    fn send(&mut self, command: Command) {
        self.scroll = Scroll::default();
        if let Err(refusal) = self.session.handle(command) {
            self.show_refusal(refusal);
        }
    }

    /// Shows `refusal` as a warning in the panel.
    fn show_refusal(&mut self, refusal: Refusal) {
        self.warning = Some(match refusal {
            // The refusal itself says to type `undo`, which is a key here.
            Refusal::ClueUnsettled => {
                let undo = Shortcut::Undo.key_name(self.rules());
                Styled::warning(format_args!("correct the clue first, or press {undo}"))
            }
            _ => Styled::warning(refusal),
        });
    }

    /// Adds all of `text` to the typed line, or none of it.
    fn type_in(&mut self, text: &str) {
        let text = text.replace('\t', " ");
        if text.contains(is_control) || self.typed.len() + text.chars().count() > MAX_TYPED {
            self.warning = Some(Styled::warning("give one short line: feedback, or a guess"));
        } else {
            self.typed.extend(text.chars());
        }
    }

    fn send_typed_line(&mut self) {
        let line: String = self.typed.drain(..).collect();
        match self.session.read(&line) {
            Ok(command) => self.send(command),
            Err(refusal) => self.show_refusal(refusal),
        }
    }

    /// Carries out an `input` that is no shortcut.
    fn handle_other(&mut self, input: Input<'_>) -> Response {
        use KeyCode::{Backspace, Char, Down, Enter, PageDown, PageUp, Up};
        let is_over = self.session.is_over();
        match input {
            Input::Key(Up | Down | PageUp | PageDown) | Input::Scroll(_) => {
                // The scroll counts upwards from the current row.
                self.scroll.move_by(-list::movement(input).unwrap_or(0));
            }
            Input::Key(Char('n')) if is_over => self.send(Command::NextGame),
            _ if is_over => return default_response(input, self.rules()),
            Input::Key(Char('?')) => {
                let has_hint = self.session.coach().hint().is_on();
                self.send(Command::Coach(if has_hint { Ask::CloseHint } else { Ask::Hint }));
            }
            Input::Key(Char(character)) => self.type_in(&character.to_string()),
            Input::Paste(text) => self.type_in(text.trim()),
            Input::Key(Backspace) => {
                self.typed.pop();
            }
            Input::Key(Enter) if !self.typed.is_empty() => self.send_typed_line(),
            _ => return default_response(input, self.rules()),
        }
        Response::Stay
    }

    /// The question, with a tip on how to answer it and the end of the typed line. The board shows
    /// the guess that it is about.
    fn status_line(&self) -> Styled {
        let status = self.session.status();
        if self.session.is_over() {
            return status.line();
        }
        let question = match self.session.phase() {
            Phase::Asking(_) => status.state.plain(" Exact and non-exact, like 1 2:"),
            Phase::Conflict(_) => status.state.plain(" Type the number of that clue:"),
            _ => status.line(),
        };
        let first_shown = self.typed.len().saturating_sub(TYPED_SHOWN);
        let typed: String = self.typed[first_shown..].iter().collect();
        question.plain(format_args!(" {typed}_"))
    }

    /// Draws the rules, a button for each digit of a feedback, and under them the remarks.
    fn draw_panel(&self, canvas: &mut Canvas<'_>, left: u16) {
        let rules = self.rules();
        let mut heading = vec![Styled::new(Tone::Strong, "Think of a code"), rules.into()];
        if let Some(legend) = legend(rules) {
            heading.push(legend);
        }
        let mut y = canvas.paragraphs(left, 1, heading);

        if !self.session.is_over() {
            let mut x = left;
            for digit in ('0'..='9').take(rules.pegs() + 1) {
                let label = Styled::new(Tone::Strong, format_args!("[{digit}]"));
                x = canvas.button(x, y, label, Target::Key(KeyCode::Char(digit)));
            }
            y += 1;
        }
        canvas.paragraphs(left, y + 1, self.remarks(canvas));
    }

    /// Any conflict and any warning, the hint or a legend, and what else can be typed.
    fn remarks(&self, canvas: &Canvas<'_>) -> Vec<Styled> {
        let mut remarks = Vec::new();
        if let (Phase::Conflict(_), Some(conflict)) =
            (self.session.phase(), self.session.status().event)
        {
            remarks.extend([conflict, Styled::default()]);
        }
        if let Some(warning) = &self.warning {
            remarks.extend([warning.clone(), Styled::default()]);
        }
        remarks.extend(coach::hint_or_legend(canvas, self.session.coach(), self.rules()));
        remarks.extend([
            Styled::default(),
            "If you played another guess, type it:".into(),
            format!("guess {}", example(self.rules())).into(),
            "To correct clue 2, type: fix 2".into(),
        ]);
        if let Some(tip) = better_strategy(self.session.breaker(), self.rules()) {
            remarks.push(Styled::new(Tone::Faint, tip));
        }
        remarks
    }

    fn footer(&self, can_scroll: bool) -> Footer {
        let session = &self.session;
        let rules = self.rules();
        // While a line is being typed, letters are part of it and no shortcuts.
        let is_typing = !self.typed.is_empty();
        let works = |command: Command| !is_typing && session.allows(command);

        let mut footer = Footer::default();
        footer.add_if(is_typing, "Enter", "send");
        footer.add_if(is_typing, "Backspace", "erase");
        footer.add_if(works(Command::NextGame), "n", "play again");
        footer.add_if(works(Command::Coach(Ask::Hint)), "?", "hint");
        Shortcut::Undo.add_if(works(Command::Undo), &mut footer, rules);
        Shortcut::Redo.add_if(works(Command::Redo), &mut footer, rules);
        Shortcut::Review.add_if(works(Command::Coach(Ask::Review)), &mut footer, rules);
        for shortcut in [Shortcut::ListCodes, Shortcut::Explain] {
            shortcut.add_if(works(Command::Coach(Ask::ListCodes)), &mut footer, rules);
        }
        footer.add_if(can_scroll, "↑ ↓", "scroll");
        footer.add("Esc", "menu");
        Shortcut::Quit.add_if(!is_typing, &mut footer, rules);
        footer
    }
}

impl View for CrackView {
    session_accessors!();
}

impl ScreenView for CrackView {
    fn draw(&self, canvas: &mut Canvas<'_>, _: &Memory) {
        if self.session.coach().page().is_some() {
            return self.page.draw(canvas, self.session.coach(), self.rules());
        }
        let current = match self.session.phase() {
            &Phase::Asking(guess) => CurrentRow::Guess(guess),
            _ => CurrentRow::Empty,
        };
        let flagged_clues = match self.session.phase() {
            Phase::Conflict(indices) => indices.clone(),
            &Phase::Correcting(index) => vec![index],
            _ => Vec::new(),
        };
        let layout = BoardLayout::fitting(self.session.history(), canvas.size());
        let scrolled = self.scroll.offset_within(layout.hidden_rows());

        canvas.title("Crack my code", format_args!("with the strategy {}", self.session.breaker()));
        layout.draw(canvas, current, &flagged_clues, scrolled);
        self.draw_panel(canvas, layout.panel_left());
        canvas.status(self.status_line());
        self.footer(layout.hidden_rows() > 0).draw(canvas);
    }

    fn handle(&mut self, input: Input<'_>, _: &Memory) -> Response {
        let rules = self.rules();
        if self.session.coach().page().is_some() {
            let Some(request) = self.page.handle(input, rules) else {
                return Response::default_for(input);
            };
            self.send(Command::Coach(request));
            return Response::Stay;
        }

        if input.is_deliberate() {
            self.warning = None;
        }
        // No line starts with the letter of a shortcut, so it counts as one only at the start.
        let shortcut = if self.typed.is_empty() { Shortcut::of(input, rules) } else { None };
        match shortcut {
            Some(Shortcut::Undo) => self.send(Command::Undo),
            Some(Shortcut::Redo) => self.send(Command::Redo),
            Some(Shortcut::Review) => self.send(Command::Coach(Ask::Review)),
            Some(Shortcut::ListCodes) => self.send(Command::Coach(Ask::ListCodes)),
            Some(Shortcut::Explain) => self.send(Command::Coach(Ask::Explain(None))),
            Some(Shortcut::Quit) => return Response::Quit,
            Some(Shortcut::GiveUp) | None => return self.handle_other(input),
        }
        Response::Stay
    }

    fn size(&self, window: Size) -> Size {
        if self.session.coach().page().is_some() {
            CoachPage::size(window, self.session.coach(), self.rules())
        } else {
            BoardLayout::canvas_size(self.session.history(), window)
        }
    }
}
