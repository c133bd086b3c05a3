//! An outside program as a source and sink of lines, which never blocks us and never outlives us.

use std::fmt;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use ai::StopFlag;
use io_codefile::{Line, LineError, Lines};

use crate::input::MAX_LINE;

/// More lines than this before an answer are a flood.
const MAX_LINES: usize = 100_000;
/// How often a wait looks at the stop flag.
const STOP_CHECK: Duration = Duration::from_millis(25);
/// How long a program gets to end by itself.
const EXIT_TIME: Duration = Duration::from_millis(200);

/// A command line that is split into words and run without a shell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineCommand {
    text: String,
    program: String,
    arguments: Vec<String>,
}

impl EngineCommand {
    /// Starts the program once, to find a wrong name before any game is played.
    pub fn check(&self) -> Result<(), String> {
        Process::start(self).map(drop)
    }
}

impl FromStr for EngineCommand {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // On Windows a backslash is part of a path and escapes nothing.
        let escaped = if cfg!(windows) { text.replace('\\', "\\\\") } else { text.into() };
        let mut words =
            shlex::split(&escaped).ok_or("the engine's command has an unclosed quote")?.into_iter();
        let program =
            words.next().ok_or("engine: needs a command, as in 'engine:python3 bot.py'")?;
        Ok(Self { text: text.into(), program, arguments: words.collect() })
    }
}

impl fmt::Display for EngineCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

pub struct Process {
    child: Child,
    requests: Sender<String>,
    replies: Receiver<Result<Line, LineError>>,
}

impl Process {
    pub fn start(command: &EngineCommand) -> Result<Self, String> {
        let mut builder = Command::new(&command.program);
        let errors =
            if tracing::enabled!(tracing::Level::DEBUG) { Stdio::inherit() } else { Stdio::null() };
        builder
            .args(&command.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(errors);
        // In a group of its own, so that whatever it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut builder, 0);
        let mut child = builder
            .spawn()
            .map_err(|error| format!("cannot start the engine {:?}: {error}", command.program))?;

        let (requests, to_write) = mpsc::channel::<String>();
        let (read, replies) = mpsc::sync_channel(64);
        if let (Some(mut stdin), Some(stdout)) = (child.stdin.take(), child.stdout.take()) {
            thread::spawn(move || {
                to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
            });
            thread::spawn(move || {
                Lines::new(stdout, MAX_LINE).try_for_each(|line| read.send(line))
            });
        }
        Ok(Self { child, requests, replies })
    }

    /// If the program has gone, the next wait says so.
    pub fn send(&self, line: &str) {
        tracing::trace!(line, "to the engine");
        let _ = self.requests.send(format!("{line}\n"));
    }

    /// Waits for a line that starts with `keyword`, and gives the words after it.
    pub fn expect(
        &mut self,
        keyword: &str,
        time: Duration,
        stop: &StopFlag,
    ) -> Result<Vec<String>, String> {
        let (deadline, mut lines) = (Instant::now() + time, 0);
        while !stop.is_raised() {
            let Some(left) = deadline.checked_duration_since(Instant::now()) else {
                return Err(format!("it did not send {keyword} in time"));
            };
            let line = match self.replies.recv_timeout(left.min(STOP_CHECK)) {
                Ok(Ok(line)) if lines < MAX_LINES => line,
                Ok(Ok(_) | Err(LineError::TooLong { .. })) => {
                    return Err("it flooded its output".into());
                }
                Err(RecvTimeoutError::Timeout) => continue,
                Ok(Err(_)) | Err(RecvTimeoutError::Disconnected) => {
                    return Err(match self.wait_briefly() {
                        Some(status) => format!("it ended ({status}) before it sent {keyword}"),
                        None => format!("it closed its output before it sent {keyword}"),
                    });
                }
            };
            lines += 1;
            tracing::trace!(line = line.text, "from the engine");
            let mut words = line.text.split_whitespace();
            if words.next() == Some(keyword) {
                return Ok(words.map(String::from).collect());
            }
        }
        Err("it was stopped".into())
    }

    fn wait_briefly(&mut self) -> Option<std::process::ExitStatus> {
        let deadline = Instant::now() + EXIT_TIME;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(2)),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        self.wait_briefly();
        // Each of these fails only if there is nothing left to end.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
