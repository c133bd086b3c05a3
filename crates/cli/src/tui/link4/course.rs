//! The view of the course: the list of lessons, or an exercise of the open one.

use core_board::Variant;
use play::Refusal;
use play::app::{DynSession, OpenSession, View};
use play::course::{Command, CourseSession, Lesson, words};
use play::link4::Seats;
use play::stored::Memory;
use play::text::{Styled, Tone};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::board::{BoardLayout, Picture};
use super::cursor::Cursor;
use crate::tui::canvas::Canvas;
use crate::tui::footer::Footer;
use crate::tui::input::Input;
use crate::tui::list::{self, cycle, selection_mark};
use crate::tui::target::Target;
use crate::tui::view::{Response, ScreenView, send_command, session_accessors};

/// Every lesson is on the standard board.
const VARIANT: Variant = Variant::STANDARD;
const PANEL_TOP: u16 = 2;
/// The rows that the board leaves free, so that it is small enough for a wide panel.
const SPARE_ROWS: u16 = 2;
const TITLE_WIDTH: usize = 34;

pub struct CourseView {
    session: OpenSession<CourseSession>,
    /// The lesson that is selected in the list.
    selected: Lesson,
    cursor: Cursor,
    /// Why the latest input was refused.
    notice: Option<Styled>,
}

impl CourseView {
    pub fn new(session: OpenSession<CourseSession>) -> Self {
        let selected = session.suggested_lesson();
        Self { session, selected, cursor: Cursor::default(), notice: None }
    }

    /// The command that `input` stands for in the list of lessons, if any.
    fn list_command_for(&mut self, input: Input<'_>) -> Option<Command> {
        match input {
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) => {
                return Some(Command::Open(self.selected));
            }
            Input::Click(Target::Item(index)) => return Some(Command::Open(Lesson::ALL[index])),
            Input::Hover(Target::Item(index)) => self.selected = Lesson::ALL[index],
            _ => {
                let steps = list::movement(input)?.signum();
                self.selected = cycle(Lesson::ALL.iter().copied(), self.selected, steps);
            }
        }
        None
    }

    /// The command that `input` stands for in an exercise, if any.
    fn exercise_command_for(&mut self, input: Input<'_>) -> Result<Option<Command>, Refusal> {
        use KeyCode::{Char, Down, Enter, Esc};
        Ok(match input {
            Input::Key(Enter | Char(' ')) if self.session.is_done() => Some(Command::Next),
            Input::Key(Char('n')) => Some(Command::Next),
            Input::Key(Char('?')) => Some(Command::Hint),
            Input::Key(Down) => Some(Command::Try(self.cursor.column(VARIANT))),
            Input::Key(Esc) => Some(Command::ShowLessons),
            _ => self.cursor.handle(input, VARIANT)?.map(Command::Try),
        })
    }

    fn draw_list(&self, canvas: &mut Canvas<'_>, footer: &mut Footer) {
        let top = canvas.paragraphs(1, list::TOP, [words::INTRODUCTION, ""]);
        for (index, (lesson, remark)) in words::list(&self.session).into_iter().enumerate() {
            let (mark, tone) = selection_mark(lesson == self.selected);
            let title = format!("{mark} {:>2}  {:<TITLE_WIDTH$}", lesson.number(), lesson.title());
            let row = Styled::new(tone, title).with(Tone::Faint, remark);
            canvas.button(1, top + index as u16, row, Target::Item(index));
        }
        footer.add("↑ ↓", "choose");
        footer.add("Enter", "start");
        footer.add_exits("menu");
    }

    fn draw_exercise(&self, canvas: &mut Canvas<'_>, footer: &mut Footer) {
        let session = &self.session;
        let game = session.game();
        let layout = BoardLayout::fitting(VARIANT, canvas.size(), SPARE_ROWS);
        let cursor = (self.cursor.column(VARIANT), game.position().mover());
        let picture = Picture {
            marked: session.marked(),
            threats: session.threats(),
            ..Picture::of(game, Seats::Neutral)
        };
        layout.draw_numbers(canvas, session.wants_move().then_some(cursor));
        layout.draw(canvas, &picture);

        let panel = [words::task(session).into(), Styled::default(), session.status().line()];
        canvas.paragraphs(layout.panel_left(canvas), PANEL_TOP, panel);

        if session.is_done() {
            footer.add("Enter", "go on");
        } else {
            Cursor::add_keys(footer, VARIANT, "try");
            footer.add("?", "hint");
        }
        footer.add_exits("lessons");
    }
}

impl View for CourseView {
    session_accessors!();
}

impl ScreenView for CourseView {
    fn draw(&self, canvas: &mut Canvas<'_>, _: &Memory) {
        let mut footer = Footer::default();
        canvas.title(&words::heading(&self.session), "");
        match self.session.lesson() {
            Some(_) => self.draw_exercise(canvas, &mut footer),
            None => self.draw_list(canvas, &mut footer),
        }
        canvas.status(self.notice.clone().unwrap_or_default());
        footer.draw(canvas);
    }

    fn handle(&mut self, input: Input<'_>, _: &Memory) -> Response {
        if input.is_deliberate() {
            self.notice = None;
        }
        let command = match self.session.lesson() {
            Some(lesson) => {
                self.selected = lesson;
                self.exercise_command_for(input)
            }
            None => Ok(self.list_command_for(input)),
        };
        send_command(&mut self.session, command, input, &mut self.notice)
    }

    fn size(&self, window: Size) -> Size {
        BoardLayout::canvas_size(VARIANT, window)
    }
}
