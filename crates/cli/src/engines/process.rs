//! A child process that we exchange lines with.
//!
//! Each of its three pipes has a thread of its own, so a program that hangs, floods its output or
//! stops reading can never block us. Every wait has a time limit, and watches a stop flag.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ai::StopFlag;
use ai::link4::arena::ForfeitCause;
use io_codefile::{Line, LineError, Lines};

use crate::system::children::ProcessGroup;
use crate::system::input::MAX_LINE_BYTES;

/// More lines than this before an answer are a flood.
const MAX_LINES_BEFORE_ANSWER: usize = 100_000;
/// How many lines of output are read ahead. A program that writes more then waits for us.
const READ_AHEAD_LINES: usize = 64;
/// How often a wait polls the stop flag.
const STOP_POLL_INTERVAL: Duration = Duration::from_millis(25);
/// The most that one such poll adds to the time waited. If a poll takes longer, we were suspended,
/// and the rest is not the program's time.
const MAX_TIME_PER_POLL: Duration = Duration::from_millis(100);
/// How long a program gets to end by itself.
const EXIT_TIME: Duration = Duration::from_millis(200);
/// How often we check whether it has.
const EXIT_POLL_INTERVAL: Duration = Duration::from_millis(2);
/// How many of the last lines of standard error are kept.
const STDERR_TAIL_LINES: usize = 6;
/// How many characters of each such line are kept.
const STDERR_LINE_CHARS: usize = 200;

/// A running program. Dropping it sends `quit`, and shortly afterwards kills its process group.
pub struct Process {
    group: ProcessGroup,
    /// Lines for the thread that writes the program's standard input.
    requests: Sender<String>,
    /// Lines from the thread that reads its standard output.
    replies: Receiver<Result<Line, LineError>>,
    /// The last lines of its standard error, which `stderr_reader` keeps up to date.
    stderr_tail: Arc<Mutex<VecDeque<String>>>,
    stderr_reader: Option<JoinHandle<()>>,
    last_wait: Duration,
}

/// Why a program did not send the line that starts with an awaited keyword.
#[derive(Debug)]
pub enum WaitError {
    /// It sent too many other lines, or one that is too long.
    Flooded,
    TimedOut {
        keyword: &'static str,
    },
    Exited {
        keyword: &'static str,
        status: ExitStatus,
    },
    /// It closed its standard output, and is still running.
    ClosedOutput {
        keyword: &'static str,
    },
    /// Our own stop flag was raised.
    Stopped,
}

impl fmt::Display for WaitError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flooded => write!(f, "it flooded its output"),
            Self::TimedOut { keyword } => write!(f, "it did not send {keyword} in time"),
            Self::Exited { keyword, status } => {
                write!(f, "it ended ({status}) before it sent {keyword}")
            }
            Self::ClosedOutput { keyword } => {
                write!(f, "it closed its output before it sent {keyword}")
            }
            Self::Stopped => write!(f, "it was stopped"),
        }
    }
}

impl From<WaitError> for ForfeitCause {
    fn from(error: WaitError) -> Self {
        Self::Other(error.to_string())
    }
}

impl Process {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = ProcessGroup::start(command)?;
        let mut stdin = group.0.stdin.take().expect("standard input is piped");
        let stdout = group.0.stdout.take().expect("standard output is piped");
        let stderr = group.0.stderr.take().expect("standard error is piped");

        let (requests, request_queue) = mpsc::channel::<String>();
        thread::spawn(move || {
            request_queue.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });

        let (reply_sender, replies) = mpsc::sync_channel(READ_AHEAD_LINES);
        thread::spawn(move || {
            Lines::new(stdout, MAX_LINE_BYTES).try_for_each(|line| reply_sender.send(line))
        });

        let stderr_tail = Arc::default();
        let shared_tail = Arc::clone(&stderr_tail);
        let stderr_reader = Some(thread::spawn(move || keep_last_lines(stderr, &shared_tail)));

        Ok(Self { group, requests, replies, stderr_tail, stderr_reader, last_wait: Duration::ZERO })
    }

    /// Queues `line` for the program. If the program has gone, the next wait says so.
    pub fn send(&self, line: &str) {
        tracing::trace!(line, "to the engine");
        let _ = self.requests.send(format!("{line}\n"));
    }

    /// How long the latest wait for a keyword took, without any time in which we were suspended.
    pub fn last_wait(&self) -> Duration {
        self.last_wait
    }

    /// Waits up to `time_limit` for a line that starts with `keyword`, and returns the words after
    /// it. Other lines are skipped.
    pub fn wait_for(
        &mut self,
        keyword: &'static str,
        time_limit: Duration,
        stop: &StopFlag,
    ) -> Result<Vec<String>, WaitError> {
        self.read_until(keyword, time_limit, stop, |_| {})
    }

    /// Like [`Process::wait_for`], and shows each line to `on_line`.
    pub fn read_until(
        &mut self,
        keyword: &'static str,
        time_limit: Duration,
        stop: &StopFlag,
        mut on_line: impl FnMut(&str),
    ) -> Result<Vec<String>, WaitError> {
        self.last_wait = Duration::ZERO;
        let mut last_poll = Instant::now();
        let mut line_count = 0;
        while !stop.is_raised() {
            let line = self.poll_line(keyword, time_limit.saturating_sub(self.last_wait))?;
            if line.is_some() && line_count == MAX_LINES_BEFORE_ANSWER {
                return Err(WaitError::Flooded);
            }
            let now = Instant::now();
            self.last_wait += (now - last_poll).min(MAX_TIME_PER_POLL);
            last_poll = now;

            let Some(line) = line else { continue };
            line_count += 1;
            tracing::trace!(line = line.text, "from the engine");
            on_line(&line.text);
            let mut words = line.text.split_whitespace();
            if words.next() == Some(keyword) {
                return Ok(words.map(String::from).collect());
            }
        }
        Err(WaitError::Stopped)
    }

    /// Ends the program, and returns the last lines of its standard error.
    pub fn into_stderr_tail(mut self) -> Vec<String> {
        let tail = Arc::clone(&self.stderr_tail);
        let reader = self.stderr_reader.take();
        drop(self);

        // The reader is not joined: a process that has left the group may hold the pipe open for
        // ever.
        wait_briefly_until(|| reader.as_ref().is_none_or(JoinHandle::is_finished));
        tail.lock().unwrap_or_else(PoisonError::into_inner).drain(..).collect()
    }

    /// The next line, if one comes within one poll of the stop flag. `keyword` is only for errors.
    fn poll_line(
        &mut self,
        keyword: &'static str,
        time_left: Duration,
    ) -> Result<Option<Line>, WaitError> {
        // Even with no time left, an answer that is already waiting is taken.
        match self.replies.recv_timeout(time_left.min(STOP_POLL_INTERVAL)) {
            Ok(Ok(line)) => Ok(Some(line)),
            Ok(Err(LineError::TooLong { .. })) => Err(WaitError::Flooded),
            Err(RecvTimeoutError::Timeout) if time_left.is_zero() => {
                Err(WaitError::TimedOut { keyword })
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Ok(Err(_)) | Err(RecvTimeoutError::Disconnected) => match self.wait_for_exit() {
                Some(status) => Err(WaitError::Exited { keyword, status }),
                None => Err(WaitError::ClosedOutput { keyword }),
            },
        }
    }

    /// The program's exit status, if it ends within [`EXIT_TIME`].
    fn wait_for_exit(&mut self) -> Option<ExitStatus> {
        let child = &mut self.group.0;
        wait_briefly_until(|| matches!(child.try_wait(), Ok(Some(_))));
        child.try_wait().ok().flatten()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        self.wait_for_exit();
    }
}

/// Sleeps until `is_done` says so, but for no longer than [`EXIT_TIME`].
fn wait_briefly_until(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + EXIT_TIME;
    while !is_done() && Instant::now() < deadline {
        thread::sleep(EXIT_POLL_INTERVAL);
    }
}

/// Reads `stderr` to its end, and keeps its last lines that are not blank in `tail`.
fn keep_last_lines(mut stderr: impl Read, tail: &Mutex<VecDeque<String>>) {
    let lines = Lines::new(&mut stderr, MAX_LINE_BYTES).flatten();
    for line in lines.filter(|line| !line.text.trim().is_empty()) {
        tracing::debug!(line = line.text, "the engine's standard error");
        let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
        if tail.len() == STDERR_TAIL_LINES {
            tail.pop_front();
        }
        tail.push_back(line.text.chars().take(STDERR_LINE_CHARS).collect());
    }
    // A line that is too long ends the loop. The rest is discarded, since closing the pipe would
    // kill a program that may be playing well.
    let _ = io::copy(&mut stderr, &mut io::sink());
}
