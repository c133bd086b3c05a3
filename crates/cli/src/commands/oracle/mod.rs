//! `link4 solve` and `link4 analyze`: a stream of positions in, an answer for each out.

mod answer;

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};

use ai::link4::Solver;

pub use self::answer::Subject;
use self::answer::{Answer, Format, Question};
use crate::args::link4::OracleArgs;
use crate::formats::board::Expected;
use crate::formats::position;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, warn};
use crate::system::input::Input;
use crate::system::progress;

/// Replies that may wait to be printed. Those that do go out in one write.
const BACKLOG: usize = 256;

/// On a board with no more cells than this, any proof takes minutes at most.
const QUICK_CELLS: u32 = 48;

/// The text of a position or the reason that it has none, and where it stood.
struct Request {
    place: Place,
    text: std::result::Result<String, String>,
}

/// `line` or `position`, and its number.
type Place = (&'static str, usize);

struct Reply {
    answer: Answer,
    remark: Option<Remark>,
}

/// What goes to standard error.
enum Remark {
    Note(String),
    Error(String),
}

pub fn run(console: &mut Console, subject: Subject, args: &OracleArgs) -> Result {
    let expected = args.board.get()?;
    let solver = args.solver(expected.variant)?;
    let format = match (args.json, console.to_terminal) {
        (true, _) => Format::Json,
        (false, true) => Format::Words,
        (false, false) => Format::Fields,
    };
    let question = Question { subject, is_weak: args.weak, format, time_limit: args.time_limit };
    if args.positions.is_empty() && console.is_interactive() {
        warn("note", "type a position on each line, like 4453; end the input to leave");
    }
    if console.to_terminal
        && args.time_limit.is_none()
        && expected.variant.cell_count() > QUICK_CELLS
    {
        warn(
            "note",
            "an early position on this board can take hours or more; --time-limit bounds that",
        );
    }
    let (sender, replies) = mpsc::sync_channel(BACKLOG);
    let (requests, worker) = (requests(args.positions.clone()), solver.clone());
    // Not scoped: when the output closes, the program must not wait for a search or a line.
    let answering = std::thread::spawn(move || {
        worker.stream(
            requests,
            |solver, request| reply(solver, question, expected, request?),
            |reply| sender.send(reply).map_or(ControlFlow::Break(()), ControlFlow::Continue),
        );
    });
    let (mut outcome, mut unwritten) = (Ok(()), String::new());
    while let Some(first) = next_reply(&replies, &solver) {
        for reply in std::iter::once(first).chain(replies.try_iter().take(BACKLOG)) {
            if !reply.as_ref().is_ok_and(|reply| reply.remark.is_none()) {
                // Where both outputs go to one place, the earlier answers must come first.
                write(console, &mut unwritten)?;
            }
            let Reply { answer, remark } = reply?;
            match remark {
                None => {}
                Some(Remark::Note(note)) => warn("note", &note),
                Some(Remark::Error(cause)) => {
                    warn("error", &cause);
                    outcome = Err(Failure::BadDataReported);
                }
            }
            match answer {
                Answer::Line(line) => unwritten += &line,
                Answer::Words(lines) => console.say_all(lines)?,
            }
        }
        write(console, &mut unwritten)?;
    }
    answering.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    outcome
}

fn write(console: &mut Console, lines: &mut String) -> Result {
    console.stream(|output| output.write_all(std::mem::take(lines).as_bytes()))
}

/// Waits for a reply, and shows progress if the wait is for a search and not for input.
fn next_reply<T>(replies: &Receiver<T>, solver: &Solver) -> Option<T> {
    loop {
        let nodes = solver.nodes();
        match replies.recv_timeout(progress::QUIET_TIME) {
            Err(RecvTimeoutError::Timeout) if solver.nodes() == nodes => {}
            Err(RecvTimeoutError::Timeout) => {
                return progress::solving(solver, || replies.recv().ok());
            }
            reply => return reply.ok(),
        }
    }
}

fn requests(arguments: Vec<String>) -> Box<dyn Iterator<Item = Result<Request>> + Send> {
    if !arguments.is_empty() {
        let request = |(number, text)| Ok(Request { place: ("position", number), text: Ok(text) });
        return Box::new((1..).zip(arguments).map(request));
    }
    let mut input = Input::from_stdin();
    let lines = std::iter::from_fn(move || input.next_line().transpose());
    let request = |number, text| Request { place: ("line", number), text };
    Box::new(lines.filter_map(move |line| match line {
        Ok(Ok(line)) if line.content().is_empty() => None,
        Ok(Ok(line)) => Some(Ok(request(line.number, Ok(line.text)))),
        Ok(Err(bad)) => Some(Ok(request(bad.number, Err(bad.cause)))),
        Err(failure) => Some(Err(failure)),
    }))
}

fn reply(
    solver: &Solver,
    question: Question,
    expected: Expected,
    request: Request,
) -> Result<Reply> {
    let Request { place: (unit, number), text } = request;
    let placed = |remark: &str| format!("{unit} {number}: {remark}");
    Ok(match text.and_then(|text| position::parse(&text, expected)) {
        Ok(named) => Reply {
            answer: question.answer(solver, &named)?,
            remark: named.note.map(|note| Remark::Note(placed(&note))),
        },
        Err(cause) => {
            let cause = placed(&cause);
            Reply { answer: question.format.error(&cause), remark: Some(Remark::Error(cause)) }
        }
    })
}
