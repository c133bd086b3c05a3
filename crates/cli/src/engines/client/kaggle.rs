//! `kaggle:FILE`: a Kaggle ConnectX agent, run by an adapter script that needs only Python itself.

use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;

use ai::link4::arena::{ForfeitCause, TimeAllowance};
use ai::{Context, StopFlag};
use core_board::{Column, Variant, VariantGame};

use super::protocol::{Protocol, Turn};
use crate::engines::process::{Process, WaitError};
use crate::system::input_file;

/// The adapter's source, whose first lines describe the protocol. The Python package calls agents
/// through the same file.
const ADAPTER: &str = include_str!("../../../../python/python/pegdrop/_kaggle.py");

/// Agents often load a large library and a model. Kaggle allows about this long for that.
const LOAD_TIME: Duration = Duration::from_secs(60);

/// The protocol of the adapter, for the agent in the Python file at `path`.
pub struct KaggleProtocol {
    pub path: String,
}

impl Protocol for KaggleProtocol {
    /// Checks that the file and the interpreter are there. The agent itself is not loaded.
    fn check(&self) -> Result<(), String> {
        input_file::open_file(self.path.as_ref())
            .map_err(|error| format!("cannot read the agent {:?}: {error}", self.path))?;
        start_python(&["-c", ""])?;
        Ok(())
    }

    fn launch(&self) -> Result<Process, String> {
        start_python(&["-c", ADAPTER, &self.path])
    }

    fn usual_startup_time(&self) -> Duration {
        LOAD_TIME
    }

    /// Waits for the adapter to load the agent.
    fn handshake(
        &self,
        process: &mut Process,
        _: Variant,
        startup_time: Duration,
        stop: &StopFlag,
    ) -> Result<(), ForfeitCause> {
        match process.wait_for("loaded", startup_time, stop) {
            // Any words after `loaded` say why the agent could not be loaded.
            Ok(fault) if fault.is_empty() => Ok(()),
            Ok(fault) => Err(ForfeitCause::Other(fault.join(" "))),
            Err(_) if process.last_wait() >= startup_time => {
                let seconds = startup_time.as_secs_f64();
                let message = format!("it did not load within {seconds} s; see --startup-time");
                Err(ForfeitCause::Other(message))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// There is nothing to prepare, because each request holds the whole position.
    fn prepare_move(
        &self,
        _: &mut Process,
        _: &Turn<'_>,
        _: &StopFlag,
    ) -> Result<(), ForfeitCause> {
        Ok(())
    }

    fn go_request(&self, game: &VariantGame, time: TimeAllowance, context: &mut Context) -> String {
        let seed = context.rng.bits();
        let seconds = to_seconds(time.target);
        let reserve = to_seconds(time.reserve());
        format!("go {seed} {seconds} {reserve} {}", game.position().to_connectx())
    }

    /// An agent cannot be hurried, so this only words the cause.
    fn recover(
        &self,
        process: &mut Process,
        error: WaitError,
        time: TimeAllowance,
        _: &StopFlag,
    ) -> Result<Vec<String>, ForfeitCause> {
        if process.last_wait() < time.limit {
            return Err(error.into());
        }
        let seconds = time.limit.as_secs_f64();
        Err(ForfeitCause::Other(format!("it took over {seconds:.1} s for a move; see --move-time")))
    }

    /// The adapter has checked the move. It sends either a column, counted from 0, or what is wrong
    /// in the agent's own terms.
    fn read_move(&self, game: &VariantGame, words: &[String]) -> Result<Column, ForfeitCause> {
        let index = words.first().and_then(|word| word.parse().ok());
        let column = index.and_then(|index| game.variant().column(index));
        column.ok_or_else(|| ForfeitCause::Other(words.join(" ")))
    }
}

fn start_python(arguments: &[&str]) -> Result<Process, String> {
    let interpreter = python_interpreter();
    Process::start(Command::new(&interpreter).args(arguments)).map_err(|error| {
        format!("cannot start {interpreter:?}: {error}; PEGDROP_PYTHON names the interpreter")
    })
}

fn python_interpreter() -> OsString {
    match std::env::var_os("PEGDROP_PYTHON") {
        Some(name) if !name.is_empty() => name,
        _ if cfg!(windows) => "python".into(),
        _ => "python3".into(),
    }
}

/// `time` in seconds, cut to whole milliseconds.
fn to_seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}
