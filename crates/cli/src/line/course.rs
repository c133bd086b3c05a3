//! The course at a prompt.

use play::course::{Command, CourseSession, words};
use play::link4::words::last_cell;
use play::link4::{Seats, threat_words};
use play::text::{Styled, Tone};

use super::dialogue::{Dialogue, Reply};
use super::keywords::{Keyword, yes_or_no};
use super::position;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

const HELP: [&str; 6] = [
    "  1 to 7    try that column",
    "  hint      get a nudge, and then a right move",
    "  next      go on, once the exercise is done",
    "  lessons   choose another lesson",
    "  done      leave the course",
    "  quit      leave pegdrop",
];

/// Remembers what it has printed, so that a hint or a wrong move does not repeat it.
#[derive(Default)]
pub struct CourseDialogue {
    /// The heading and the task that were printed last.
    printed_task: Option<(String, &'static str)>,
    /// The number of moves on the board that was printed last.
    printed_moves: usize,
}

impl Dialogue for CourseDialogue {
    type Session = CourseSession;

    fn introduce(&mut self, _: &mut Console, _: &CourseSession) -> Result {
        Ok(())
    }

    fn tell(&mut self, console: &mut Console, session: &CourseSession, changes: Vec<()>) -> Result {
        if changes.is_empty() && self.printed_task.is_some() {
            return Ok(());
        }
        let heading = words::heading(session);
        let task = (heading.clone(), words::task(session));
        let is_new_task =
            self.printed_task.as_ref() != Some(&task) || words::news(session).is_none();
        if is_new_task {
            console.print_lines([Styled::default(), Styled::new(Tone::Strong, heading)])?;
        }
        self.printed_task = Some(task);
        if session.lesson().is_none() {
            return print_lessons(console, session);
        }

        if is_new_task {
            console.print_paragraphs([words::task(session)])?;
        }
        let moves = session.game().moves().len();
        if is_new_task || moves != self.printed_moves {
            self.printed_moves = moves;
            print_board(console, session)?;
        }
        console.print_paragraphs(words::news(session))
    }

    fn ask(&mut self, console: &mut Console, session: &CourseSession) -> Result<Reply<Command>> {
        let question = match session.lesson() {
            None => format!("Which lesson? ({} is next)", session.suggested_lesson().number()),
            Some(_) if session.is_done() => "Go on? (y, n or lessons)".into(),
            Some(_) => "Your move (1-7):".into(),
        };
        let text = console.ask(&question)?.to_ascii_lowercase();

        Ok(match (Keyword::parse(&text), text.as_str(), yes_or_no(&text)) {
            (Some(Keyword::Quit), ..) => return Err(Failure::Quit),
            (Some(Keyword::Help), ..) => {
                console.print_lines(HELP)?;
                Reply::Handled
            }
            (Some(Keyword::Hint), ..) => Reply::Command(Command::Hint),
            (_, "lessons", _) => Reply::Command(Command::ShowLessons),
            (_, "done", _) => Reply::BACK,
            _ if session.lesson().is_none() => Reply::parsed(text.parse().map(Command::Open)),
            (_, "next", _) | (.., Some(true)) => Reply::Command(Command::Next),
            (.., Some(false)) if session.is_done() => Reply::BACK,
            _ => Reply::parsed(
                position::parse_column(session.game().variant(), &text).map(Command::Try),
            ),
        })
    }
}

/// Prints each lesson's number, name and title, and how far the player has come in it.
pub fn print_lessons(console: &mut Console, session: &CourseSession) -> Result {
    for (lesson, remark) in words::list(session) {
        let mut line = Styled::from(format_args!(
            "{:>3}  {:<16}{}",
            lesson.number(),
            lesson.name(),
            lesson.title()
        ));
        if !remark.is_empty() {
            line = line.with(Tone::Good, format_args!(" ({remark})"));
        }
        console.print_line(line)?;
    }
    Ok(())
}

fn print_board(console: &mut Console, session: &CourseSession) -> Result {
    let game = session.game();
    let board = threat_words::board(
        game.position(),
        Seats::Neutral,
        last_cell(game),
        &session.marked(),
        &session.threats(),
    );
    console.print_line("")?;
    console.print_lines(board)?;
    console.print_line("")
}
