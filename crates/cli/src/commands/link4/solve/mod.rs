//! `pegdrop link4 solve` and `pegdrop link4 analyze` read positions and print an answer for each.
//!
//! The solver's threads work on several positions at once, and send their replies to the main
//! thread in the order of the input. The main thread prints each reply as soon as it has it, so
//! another program can keep the command open and ask one position after another.

mod answer;
mod checkpoint;
mod question;
mod status;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};

use ai::link4::Solver;
use core_board::Variant;
use core_board::forms::Reading;

use self::answer::{Answer, AnswerFormat};
use self::checkpoint::CheckpointFile;
use self::question::Question;
pub use self::question::Subject;
use self::status::SearchStatus;
use super::input;
use super::input_item::{InputItem, Rejection};
use crate::args::positions::SolveArgs;
use crate::system::console::Console;
use crate::system::failure::{Result, print_diagnostic};
use crate::system::progress;

/// How many replies may wait to be printed. Those that are waiting go out in one write.
const MAX_WAITING_REPLIES: usize = 256;

/// On a board with no more cells than this, any proof takes minutes at most.
const MAX_QUICK_CELLS: u32 = 48;

/// All that is printed for one item of the input.
struct Reply {
    /// The part for standard output. The other two are for standard error.
    answer: Answer,
    notes: Vec<String>,
    rejection: Option<Rejection>,
}

/// Answers each position. After a bad one the command goes on, and fails at its end.
pub fn run(console: &mut Console, subject: Subject, args: &SolveArgs) -> Result {
    let variant = args.positions.notation.options()?.variant;
    let solver = args.solver(variant)?;
    let format = if args.json {
        AnswerFormat::Json
    } else if console.stdout_is_terminal {
        AnswerFormat::Prose
    } else {
        AnswerFormat::Fields
    };
    let question = Question { subject, is_weak: args.weak, format, time_limit: args.time_limit };

    if console.stdout_is_terminal
        && args.time_limit.is_none()
        && variant.cell_count() > MAX_QUICK_CELLS
    {
        print_diagnostic(
            "note",
            "an early position here can take hours or more; see --time-limit and --checkpoint",
        );
    }

    let Some(path) = &args.checkpoint else {
        return answer_all(console, args, question, &solver, None);
    };
    let checkpoint = CheckpointFile::open(path, &solver)?;
    checkpoint.save_during(|| answer_all(console, args, question, &solver, Some(variant)))
}

/// Prints the reply to each item of the input. With `only_board`, a position on any other board is
/// rejected.
fn answer_all(
    console: &mut Console,
    args: &SolveArgs,
    question: Question,
    solver: &Solver,
    only_board: Option<Variant>,
) -> Result {
    let items = input::read_positions(&args.positions, console)?;
    let status = Arc::new(SearchStatus::default());
    let workers_status = Arc::clone(&status);
    let (sender, replies) = mpsc::sync_channel(MAX_WAITING_REPLIES);
    let worker = solver.clone();
    // The thread is not scoped: if the output closes, the program must not wait for a search or for
    // a line of input.
    let answering = std::thread::spawn(move || {
        let send = |reply| match sender.send(reply) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        };
        let reply = |solver: &Solver, (number, item): (usize, Result<InputItem>)| {
            reply_to(item?, question, only_board, |reading| {
                let board = reading.game.position();
                workers_status.track(number, board, || question.ask(solver, reading))
            })
        };
        worker.stream(items.enumerate(), reply, send);
    });

    let mut printer = ReplyPrinter { console, buffer: String::new(), outcome: Ok(()) };
    while let Some(first) = wait_for_reply(&replies, solver, &status, question.subject) {
        printer.print(first)?;
        for reply in replies.try_iter().take(MAX_WAITING_REPLIES) {
            printer.print(reply)?;
        }
        printer.flush()?;
    }

    if let Err(panic) = answering.join() {
        std::panic::resume_unwind(panic);
    }
    printer.outcome
}

/// Makes the reply to `item`. If it is a position that can be answered, `ask` does that.
fn reply_to(
    item: InputItem,
    question: Question,
    only_board: Option<Variant>,
    ask: impl FnOnce(&Reading) -> Result<(Answer, Option<String>)>,
) -> Result<Reply> {
    let place = item.place;
    let mut notes = item.notes();
    let reading = item.into_unfinished().and_then(|reading| match only_board {
        // A search on another board would make the solver forget all that the checkpoint is for.
        Some(board) if board != reading.game.variant() => {
            let other = reading.game.variant();
            let cause =
                format!("the board is {other}, but the checkpoint is for {board}; see --size");
            Err(place.reject(cause, reading.id))
        }
        _ => Ok(reading),
    });
    match reading {
        Ok(reading) => {
            let (answer, mismatch_note) = ask(&reading)?;
            if let Some(note) = mismatch_note {
                notes.push(place.prepend_to(note));
            }
            Ok(Reply { answer, notes, rejection: None })
        }
        Err(rejection) => {
            let answer = Answer::for_rejection(question.format, &rejection);
            Ok(Reply { answer, notes, rejection: Some(rejection) })
        }
    }
}

/// Waits for the next reply, and returns `None` after the last. It shows progress if the wait is
/// for a search, and not for input.
fn wait_for_reply<T>(
    replies: &Receiver<T>,
    solver: &Solver,
    status: &SearchStatus,
    subject: Subject,
) -> Option<T> {
    loop {
        let nodes_before = solver.nodes();
        match replies.recv_timeout(progress::QUIET_TIME) {
            Ok(reply) => return Some(reply),
            Err(RecvTimeoutError::Disconnected) => return None,
            Err(RecvTimeoutError::Timeout) if solver.nodes() == nodes_before => {}
            Err(RecvTimeoutError::Timeout) => {
                return status.show_during(solver, subject, || replies.recv().ok());
            }
        }
    }
}

/// Prints replies, and joins the lines of consecutive answers into one write.
struct ReplyPrinter<'a> {
    console: &'a mut Console,
    /// The lines that have not been written yet.
    buffer: String,
    /// What the command must end with. It is a failure once any item has been rejected.
    outcome: Result,
}

impl ReplyPrinter<'_> {
    /// Prints or buffers `reply`. If that is a failure, it writes the earlier answers and returns
    /// it.
    fn print(&mut self, reply: Result<Reply>) -> Result {
        let uses_stderr = match &reply {
            Ok(reply) => !reply.notes.is_empty() || reply.rejection.is_some(),
            Err(_) => true,
        };
        // If both outputs go to one place, the earlier answers must come first.
        if uses_stderr {
            self.flush()?;
        }

        let reply = reply?;
        for note in &reply.notes {
            print_diagnostic("note", note);
        }
        if let Some(rejection) = reply.rejection {
            self.outcome = Err(rejection.report());
        }
        match reply.answer {
            Answer::Line(line) => self.buffer += &line,
            Answer::Prose(lines) => self.console.print_lines(lines)?,
        }
        Ok(())
    }

    fn flush(&mut self) -> Result {
        self.console.write_text(&std::mem::take(&mut self.buffer))
    }
}
