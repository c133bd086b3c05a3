//! `link4 solve` and `link4 analyze`: a stream of positions in, an answer for each out.

mod answer;

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};

use ai::link4::Solver;

pub use self::answer::Subject;
use self::answer::{Answer, Format, Question};
use super::item::{Item, Refused};
use super::source;
use crate::args::link4::OracleArgs;
use crate::system::console::Console;
use crate::system::failure::{Result, warn};
use crate::system::progress;

/// Replies that may wait to be printed. Those that do go out in one write.
const BACKLOG: usize = 256;

/// On a board with no more cells than this, any proof takes minutes at most.
const QUICK_CELLS: u32 = 48;

struct Reply {
    answer: Answer,
    /// For standard error.
    notes: Vec<String>,
    refused: Option<Refused>,
}

pub fn run(console: &mut Console, subject: Subject, args: &OracleArgs) -> Result {
    let variant = args.positions.notation.get()?.variant;
    let solver = args.solver(variant)?;
    let format = match (args.json, console.to_terminal) {
        (true, _) => Format::Json,
        (false, true) => Format::Words,
        (false, false) => Format::Fields,
    };
    let question = Question { subject, is_weak: args.weak, format, time_limit: args.time_limit };
    if console.to_terminal && args.time_limit.is_none() && variant.cell_count() > QUICK_CELLS {
        warn(
            "note",
            "an early position on this board can take hours or more; --time-limit bounds that",
        );
    }
    let (sender, replies) = mpsc::sync_channel(BACKLOG);
    let (items, worker) = (source::positions(&args.positions, console)?, solver.clone());
    // Not scoped: when the output closes, the program must not wait for a search or a line.
    let answering = std::thread::spawn(move || {
        worker.stream(
            items,
            |solver, item| reply(solver, question, item?),
            |reply| sender.send(reply).map_or(ControlFlow::Break(()), ControlFlow::Continue),
        );
    });
    let (mut outcome, mut unwritten) = (Ok(()), String::new());
    while let Some(first) = next_reply(&replies, &solver) {
        for reply in std::iter::once(first).chain(replies.try_iter().take(BACKLOG)) {
            if !reply.as_ref().is_ok_and(|reply| reply.notes.is_empty() && reply.refused.is_none())
            {
                // Where both outputs go to one place, the earlier answers must come first.
                write(console, &mut unwritten)?;
            }
            let Reply { answer, notes, refused } = reply?;
            notes.iter().for_each(|note| warn("note", note));
            if let Some(refused) = refused {
                outcome = Err(refused.report());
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

fn reply(solver: &Solver, question: Question, item: Item) -> Result<Reply> {
    let (place, mut notes) = (item.place, item.notes());
    Ok(match item.unfinished() {
        Ok(reading) => {
            let (answer, doubt) = question.answer(solver, &reading)?;
            notes.extend(doubt.map(|doubt| place.before(doubt)));
            Reply { answer, notes, refused: None }
        }
        Err(refused) => {
            Reply { answer: question.format.error(&refused), notes, refused: Some(refused) }
        }
    })
}
