//! The course: the list of lessons, or an exercise of the open one.

use maud::{Markup, html};
use play::app::{DynSession, OpenSession, View};
use play::course::{Command, CourseSession, words};
use play::link4::Seats;
use play::stored::Memory;

use super::screen_view::{Reaction, ScreenView};
use crate::link;
use crate::ui::{Ui, UiAction};
use crate::widgets::disc_names;
use crate::widgets::layout::PlayLayout;
use crate::widgets::link4_board::Link4Board;

/// Shows the open lesson, or else all of them.
pub struct CourseView {
    pub session: OpenSession<CourseSession>,
}

impl View for CourseView {
    fn session(&self) -> Option<&dyn DynSession> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut dyn DynSession> {
        Some(&mut self.session)
    }
}

impl ScreenView for CourseView {
    fn title(&self) -> String {
        words::heading(&self.session)
    }

    fn draw(&self, ui: &Ui<'_>) -> Markup {
        if self.session.lesson().is_some() { self.exercise(ui) } else { self.lesson_list(ui) }
    }

    fn handle(&mut self, action: UiAction, _: &Memory) -> Reaction {
        let UiAction::Course(command) = action else { return Reaction::Done };
        Reaction::from_result(self.session.handle(command))
    }

    fn query(&self) -> Option<String> {
        Some(link::write::lesson(self.session.lesson()))
    }
}

impl CourseView {
    fn lesson_list(&self, ui: &Ui<'_>) -> Markup {
        let suggested = self.session.suggested_lesson();
        html! {
            section.page.card {
                h1 { (self.title()) }
                (ui.status_line(html! { (words::INTRODUCTION) }))
                ol.games {
                    @for (lesson, remark) in words::list(&self.session) {
                        li {
                            a.button.open.primary[lesson == suggested]
                                href=(link::write::lesson(Some(lesson))) {
                                (lesson.number()) ". " (lesson.title())
                                @if !remark.is_empty() { " " small { (remark) } }
                            }
                        }
                    }
                }
            }
        }
    }

    fn exercise(&self, ui: &Ui<'_>) -> Markup {
        let session = &self.session;
        let mut board = Link4Board::new(session.game(), Seats::Neutral);
        board.marked = session.marked();
        board.threats = session.threats();
        if !session.wants_move() {
            board.next_disc = None;
        }
        let try_column =
            |column| session.wants_move().then_some(UiAction::Course(Command::Try(column)));
        let button = |label, key, command| ui.button(label, UiAction::Course(command)).key(key);
        let status = disc_names::status(session.status(), Seats::Neutral);
        let task = disc_names::sentence(words::task(session), Seats::Neutral);
        // If there is no room for both, news about a move matters more than the task.
        let has_news = words::news(session).is_some();
        let layout = PlayLayout {
            title: self.title(),
            sentences: html! {
                div aria-live="polite" { p { (task) } }
                div data-follow[has_news] { (ui.status(&status, None)) }
            },
            is_wordy: true,
            board: board.draw(ui, try_column),
            tray: html! {
                div.controls {
                    a.button href=(link::write::lesson(None)) data-key="l" { "All lessons" }
                    @if session.is_done() {
                        (button("Go on", "n", Command::Next).primary())
                    } @else {
                        (button("Hint", "?", Command::Hint))
                    }
                }
            },
            panel: html! { p { (words::INTRODUCTION) } },
            page: None,
        };
        layout.draw(ui)
    }
}
