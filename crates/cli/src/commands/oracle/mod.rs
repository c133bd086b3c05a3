//! `link4 solve` and `link4 analyze`: a stream of positions in, an answer for each out.

mod answer;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};

use ai::link4::Solver;

pub use self::answer::Question;
use self::answer::{Format, answer};
use crate::args::link4::OracleArgs;
use crate::console::Console;
use crate::failure::{Failure, Result, warn};
use crate::input::Input;
use crate::position_text;
use crate::progress;
use crate::styled::Styled;

/// How far the workers may run ahead of the output, which bounds the memory.
const MAX_AHEAD: usize = 1024;

/// The text of a position or the reason that it has none, and where it stood.
struct Request {
    place: String,
    text: std::result::Result<String, String>,
}

enum Reply {
    Answer { lines: Vec<Styled>, note: Option<String> },
    Bad(String),
}

type Requests = Box<dyn Iterator<Item = Result<Request>> + Send>;

/// The requests, and a receiver for each one's reply, in the same order.
struct Queue {
    requests: Requests,
    replies: SyncSender<Receiver<Result<Reply>>>,
}

struct Pool {
    queue: Mutex<Queue>,
    solver: Solver,
    question: Question,
    format: Format,
    threads: NonZeroUsize,
    busy: AtomicUsize,
}

pub fn run(console: &mut Console, question: Question, args: &OracleArgs) -> Result {
    let solver = args.solver()?;
    let format = match (args.json, console.to_terminal) {
        (true, _) => Format::Json,
        (false, true) => Format::Words,
        (false, false) => Format::Fields,
    };
    if args.positions.is_empty() && console.is_interactive() {
        warn("note", "type a position on each line, like 4453; end the input to leave");
    }
    let (sender, replies) = mpsc::sync_channel(MAX_AHEAD);
    let queue = Mutex::new(Queue { requests: requests(args.positions.clone()), replies: sender });
    let threads = args.threads.count();
    let pool = Pool {
        queue,
        solver: solver.clone(),
        question,
        format,
        threads,
        busy: AtomicUsize::new(0),
    };
    // Not scoped: when the output closes, the program must not wait for them.
    for pool in std::iter::repeat_n(Arc::new(pool), threads.get()) {
        std::thread::spawn(move || while pool.serve_one().is_some() {});
    }
    let mut outcome = Ok(());
    for pending in replies {
        let reply = pending
            .recv_timeout(progress::QUIET_TIME)
            .or_else(|_| progress::solving(&solver, || pending.recv()));
        match reply.map_err(|_| Failure::data("a solver thread has failed"))?? {
            Reply::Answer { lines, note } => {
                note.inspect(|note| warn("note", note));
                console.say_all(lines)?;
            }
            Reply::Bad(cause) => {
                warn("error", &cause);
                console.say_all(format.error(&cause))?;
                outcome = Err(Failure::BadDataReported);
            }
        }
    }
    outcome
}

fn requests(arguments: Vec<String>) -> Requests {
    if !arguments.is_empty() {
        let request =
            |(number, text)| Ok(Request { place: format!("position {number}"), text: Ok(text) });
        return Box::new((1_usize..).zip(arguments).map(request));
    }
    let mut input = Input::from_stdin();
    let lines = std::iter::from_fn(move || input.next_line().transpose());
    let request = |number: usize, text| Request { place: format!("line {number}"), text };
    Box::new(lines.filter_map(move |line| match line {
        Ok(Ok(line)) if line.content().is_empty() => None,
        Ok(Ok(line)) => Some(Ok(request(line.number, Ok(line.text)))),
        Ok(Err(bad)) => Some(Ok(request(bad.number, Err(bad.cause)))),
        Err(failure) => Some(Err(failure)),
    }))
}

impl Pool {
    /// Answers the next request, or gives `None` when there is nothing more to do.
    fn serve_one(&self) -> Option<()> {
        let (sender, receiver) = mpsc::sync_channel(1);
        let request = {
            let mut queue = self.queue.lock().ok()?;
            let request = queue.requests.next()?;
            queue.replies.send(receiver).ok()?;
            request
        };
        // A position that is alone gets every thread; in a batch, each gets one.
        let is_alone = self.busy.fetch_add(1, Relaxed) == 0;
        let solver =
            self.solver.with_threads(if is_alone { self.threads } else { NonZeroUsize::MIN });
        let reply = request.and_then(|request| self.reply(&solver, request));
        self.busy.fetch_sub(1, Relaxed);
        sender.send(reply).ok()
    }

    fn reply(&self, solver: &Solver, Request { place, text }: Request) -> Result<Reply> {
        Ok(match text.and_then(|text| position_text::parse(&text)) {
            Err(cause) => Reply::Bad(format!("{place}: {cause}")),
            Ok(named) => Reply::Answer {
                lines: answer(solver, self.question, self.format, &named)?,
                note: named.note.map(|note| format!("{place}: {note}")),
            },
        })
    }
}
