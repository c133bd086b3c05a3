//! `kaggle:FILE`: a Kaggle ConnectX agent. The runner's `serve.py` describes the protocol.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use ai::link4::arena::{ForfeitCause, TimeAllowance};
use ai::{Context, StopFlag};
use core_board::{Column, Variant, VariantGame};

use super::kaggle_runner::{self, KaggleRunner};
use super::protocol::{Protocol, Turn};
use crate::engines::process::{Process, WaitError};
use crate::system::failure::print_diagnostic;
use crate::system::input_file;

/// Agents often load a large library and a model. Kaggle allows about this long for that.
const LOAD_TIME: Duration = Duration::from_secs(60);
/// The runner keeps Kaggle's times itself, but cannot end an agent that hangs. They allow no move
/// to take this long.
const LONGEST_KAGGLE_MOVE: Duration = Duration::from_secs(62);
/// The runner's word before each reason for which Kaggle would reject the agent.
const PROBLEM: &str = "problem ";

/// The first problem of each agent that has played, by its path. Every thread has a player of its
/// own for an agent, and the user is to be warned only once.
static FIRST_PROBLEMS: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());

/// Warns of each agent that has played here, though Kaggle would reject it.
pub fn print_warnings() {
    for (path, problem) in FIRST_PROBLEMS.lock().unwrap_or_else(PoisonError::into_inner).iter() {
        let advice = "`pegdrop link4 check` lists all such problems.";
        print_diagnostic("warning", &format!("Kaggle would reject {path:?}. {problem} {advice}"));
    }
}

/// Runs the agent at `path` as Kaggle would, and returns a sentence on each thing that fails there.
/// The error is a message for the user.
pub fn check_submission(path: &str, stop: &StopFlag) -> Result<Vec<String>, String> {
    check_file_and_interpreter(path)?;
    let runner = KaggleRunner::install()?;
    let mut process = runner.start("check", path)?;

    let mut problems = Vec::new();
    let note_problem = |line: &str| problems.extend(line.strip_prefix(PROBLEM).map(String::from));
    // The check limits every wait of its own.
    match process.read_until("checked", Duration::MAX, stop, note_problem) {
        Ok(_) => Ok(problems),
        Err(error) => {
            Err(format!("the check has failed: {error}\n{}", process.into_stderr_tail().join("\n")))
        }
    }
}

fn check_file_and_interpreter(path: &str) -> Result<(), String> {
    input_file::open_file(path.as_ref())
        .map_err(|error| format!("cannot read the agent {path:?}: {error}"))?;
    kaggle_runner::check_interpreter()
}

/// The protocol of the runner, for the agent in the Python file or the archive at `path`.
pub struct KaggleProtocol {
    path: String,
    /// Whether the user has given a time for each move.
    has_move_time: bool,
    runner: OnceCell<Result<KaggleRunner, String>>,
}

impl KaggleProtocol {
    pub fn new(path: &str, has_move_time: bool) -> Self {
        Self { path: path.into(), has_move_time, runner: OnceCell::new() }
    }

    /// Whether nobody has set a time for this move, so that Kaggle's times hold.
    fn has_kaggles_times(&self, context: &Context) -> bool {
        !self.has_move_time && context.limits.deadline.is_none()
    }
}

impl Protocol for KaggleProtocol {
    /// Checks that the file and the interpreter are there. The agent itself is not loaded.
    fn check(&self) -> Result<(), String> {
        check_file_and_interpreter(&self.path)
    }

    fn launch(&self) -> Result<Process, String> {
        self.runner.get_or_init(KaggleRunner::install).as_ref()?.start("serve", &self.path)
    }

    fn usual_startup_time(&self) -> Duration {
        LOAD_TIME
    }

    /// There is nothing to wait for, because the agent is loaded for each game.
    fn handshake(
        &self,
        _: &mut Process,
        _: Variant,
        _: Duration,
        _: &StopFlag,
    ) -> Result<(), ForfeitCause> {
        Ok(())
    }

    /// Loads the agent afresh for a new game.
    fn prepare_move(
        &self,
        process: &mut Process,
        turn: &Turn<'_>,
        stop: &StopFlag,
    ) -> Result<(), ForfeitCause> {
        if !turn.is_new_game {
            return Ok(());
        }
        process.send(&format!("new {}", turn.seed));
        match process.read_until("loaded", turn.startup_time, stop, |line| self.note_line(line)) {
            // Any words after `loaded` say why the agent could not be loaded.
            Ok(fault) if fault.is_empty() => Ok(()),
            Ok(fault) => Err(ForfeitCause::Other(fault.join(" "))),
            Err(_) if process.last_wait() >= turn.startup_time => {
                let seconds = turn.startup_time.as_secs_f64();
                let message = format!("it did not load within {seconds} s; see --startup-time");
                Err(ForfeitCause::Other(message))
            }
            Err(error) => Err(error.into()),
        }
    }

    fn time_for_move(&self, context: &Context, move_time: Option<Duration>) -> TimeAllowance {
        TimeAllowance::starting_now(context, move_time.unwrap_or(LONGEST_KAGGLE_MOVE))
    }

    fn note_line(&self, line: &str) {
        if let Some(problem) = line.strip_prefix(PROBLEM) {
            let mut problems = FIRST_PROBLEMS.lock().unwrap_or_else(PoisonError::into_inner);
            problems.entry(self.path.clone()).or_insert_with(|| problem.into());
        }
    }

    fn go_request(&self, game: &VariantGame, time: TimeAllowance, context: &mut Context) -> String {
        let seed = context.rng.bits();
        let times = if self.has_kaggles_times(context) {
            "kaggle".into()
        } else {
            format!("{}+{}", to_seconds(time.target), to_seconds(time.reserve()))
        };
        format!("go {seed} {times} {}", game.position().to_connectx())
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

    /// The runner has checked the move. It sends either a column, counted from 0, or what is wrong
    /// in the agent's own terms.
    fn read_move(&self, game: &VariantGame, words: &[String]) -> Result<Column, ForfeitCause> {
        let index = words.first().and_then(|word| word.parse().ok());
        let column = index.and_then(|index| game.variant().column(index));
        column.ok_or_else(|| ForfeitCause::Other(words.join(" ")))
    }
}

/// `time` in seconds, cut to whole milliseconds.
fn to_seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}
