//! An outside program as a source and sink of lines, which never blocks us.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ai::StopFlag;
use io_codefile::{Line, LineError, Lines};

use crate::system::children::ProcessGroup;
use crate::system::input::MAX_LINE_BYTES;

/// More lines than this before an answer are a flood.
const MAX_LINES: usize = 100_000;
/// How often a wait looks at the stop flag.
const STOP_CHECK: Duration = Duration::from_millis(25);
/// If one such look comes this late, we were suspended, and the rest is not the program's time.
const LONGEST_LOOK: Duration = Duration::from_millis(100);
/// How long a program gets to end by itself.
const EXIT_TIME: Duration = Duration::from_millis(200);
/// The lines of standard error that are kept, and the characters of each.
const LAST_WORDS: usize = 6;
const LAST_WORDS_WIDTH: usize = 200;

pub struct Process {
    family: ProcessGroup,
    requests: Sender<String>,
    replies: Receiver<Result<Line, LineError>>,
    errors: Arc<Mutex<VecDeque<String>>>,
    error_reader: Option<JoinHandle<()>>,
    waited: Duration,
}

impl Process {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut family = ProcessGroup::start(command)?;

        let (requests, to_write) = mpsc::channel::<String>();
        let (read, replies) = mpsc::sync_channel(64);
        if let (Some(mut stdin), Some(stdout)) = (family.0.stdin.take(), family.0.stdout.take()) {
            thread::spawn(move || {
                to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
            });
            thread::spawn(move || {
                Lines::new(stdout, MAX_LINE_BYTES).try_for_each(|line| read.send(line))
            });
        }
        let errors = Arc::default();
        let kept = Arc::clone(&errors);
        let error_reader = family
            .0
            .stderr
            .take()
            .map(|stderr| thread::spawn(move || keep_last_lines(stderr, &kept)));
        Ok(Self { family, requests, replies, errors, error_reader, waited: Duration::ZERO })
    }

    /// If the program has gone, the next wait says so.
    pub fn send(&self, line: &str) {
        tracing::trace!(line, "to the engine");
        let _ = self.requests.send(format!("{line}\n"));
    }

    /// How long the latest wait for a line took, without any time in which we were suspended.
    pub fn waited(&self) -> Duration {
        self.waited
    }

    /// Waits for a line that starts with `keyword`, and gives the words after it.
    pub fn expect(
        &mut self,
        keyword: &str,
        time: Duration,
        stop: &StopFlag,
    ) -> Result<Vec<String>, String> {
        self.expect_after(keyword, time, stop, |_| {})
    }

    /// [`Process::expect`], which shows each line to `see`.
    pub fn expect_after(
        &mut self,
        keyword: &str,
        allowed: Duration,
        stop: &StopFlag,
        mut see: impl FnMut(&str),
    ) -> Result<Vec<String>, String> {
        let (mut last_look, mut lines) = (Instant::now(), 0);
        self.waited = Duration::ZERO;
        while !stop.is_raised() {
            let time = allowed.saturating_sub(self.waited);
            // Even with no time left, an answer that is already waiting is taken.
            let reply = self.replies.recv_timeout(time.min(STOP_CHECK));
            let line = match reply {
                Ok(Ok(line)) if lines < MAX_LINES => Some(line),
                Ok(Ok(_) | Err(LineError::TooLong { .. })) => {
                    return Err("it flooded its output".into());
                }
                Err(RecvTimeoutError::Timeout) if time.is_zero() => {
                    return Err(format!("it did not send {keyword} in time"));
                }
                Err(RecvTimeoutError::Timeout) => None,
                Ok(Err(_)) | Err(RecvTimeoutError::Disconnected) => {
                    return Err(match self.wait_briefly() {
                        Some(status) => format!("it ended ({status}) before it sent {keyword}"),
                        None => format!("it closed its output before it sent {keyword}"),
                    });
                }
            };
            let earlier_look = std::mem::replace(&mut last_look, Instant::now());
            self.waited += (last_look - earlier_look).min(LONGEST_LOOK);
            let Some(line) = line else { continue };
            lines += 1;
            tracing::trace!(line = line.text, "from the engine");
            see(&line.text);
            let mut words = line.text.split_whitespace();
            if words.next() == Some(keyword) {
                return Ok(words.map(String::from).collect());
            }
        }
        Err("it was stopped".into())
    }

    /// Ends the program, and gives the last lines of its standard error.
    pub fn last_words(mut self) -> Vec<String> {
        let (errors, reader) = (Arc::clone(&self.errors), self.error_reader.take());
        drop(self);
        // A process that has left the group may hold the pipe open for ever.
        briefly(|| reader.as_ref().is_none_or(JoinHandle::is_finished).then_some(()));
        errors.lock().unwrap_or_else(PoisonError::into_inner).drain(..).collect()
    }

    fn wait_briefly(&mut self) -> Option<ExitStatus> {
        briefly(|| self.family.0.try_wait().ok().flatten())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        self.wait_briefly();
    }
}

/// What `probe` gives within [`EXIT_TIME`].
fn briefly<T>(mut probe: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + EXIT_TIME;
    loop {
        match probe() {
            None if Instant::now() < deadline => thread::sleep(Duration::from_millis(2)),
            result => return result,
        }
    }
}

fn keep_last_lines(mut stderr: impl Read, kept: &Mutex<VecDeque<String>>) {
    let lines = Lines::new(&mut stderr, MAX_LINE_BYTES).flatten();
    for line in lines.filter(|line| !line.text.trim().is_empty()) {
        tracing::debug!(line = line.text, "the engine's standard error");
        let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
        if kept.len() == LAST_WORDS {
            kept.pop_front();
        }
        kept.push_back(line.text.chars().take(LAST_WORDS_WIDTH).collect());
    }
    // After an endless line, closing the pipe would kill a program that may be playing well.
    let _ = io::copy(&mut stderr, &mut io::sink());
}
