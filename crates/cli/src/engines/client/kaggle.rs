//! `kaggle:FILE`: a ConnectX agent, run by an adapter that needs only Python itself.

use std::fs::File;
use std::process::Command;
use std::time::Duration;

use ai::StopFlag;
use core_board::{Column, VariantGame};

use crate::engines::process::Process;

/// The Python package calls agents through the same file, which also tells the protocol.
const ADAPTER: &str = include_str!("../../../../python/python/pegdrop/_kaggle.py");

/// Agents often load a large library and a model. Kaggle allows about as much.
pub const LOAD_TIME: Duration = Duration::from_secs(60);

/// Fails if the file or the interpreter is missing.
pub fn check(path: &str) -> Result<(), String> {
    match File::open(path).and_then(|file| file.metadata()) {
        Ok(metadata) if metadata.is_dir() => Err("it is a folder".into()),
        Ok(_) => return python(&["-c", ""]).map(drop),
        Err(error) => Err(error.to_string()),
    }
    .map_err(|cause: String| format!("cannot read the agent {path:?}: {cause}"))
}

pub fn launch(path: &str) -> Result<Process, String> {
    python(&["-c", ADAPTER, path])
}

fn python(arguments: &[&str]) -> Result<Process, String> {
    let usual = if cfg!(windows) { "python" } else { "python3" };
    let named = std::env::var_os("PEGDROP_PYTHON").filter(|name| !name.is_empty());
    let interpreter = named.unwrap_or(usual.into());
    Process::start(Command::new(&interpreter).args(arguments)).map_err(|error| {
        format!("cannot start {interpreter:?}: {error}; PEGDROP_PYTHON names the interpreter")
    })
}

/// An adapter that has only just been launched has a `startup_time` to load its agent.
pub fn prepare(
    process: &mut Process,
    startup_time: Option<Duration>,
    stop: &StopFlag,
) -> Result<(), String> {
    let Some(time) = startup_time else { return Ok(()) };
    match process.expect("loaded", time, stop) {
        Ok(words) if words.is_empty() => Ok(()),
        Ok(fault) => Err(fault.join(" ")),
        Err(_) if process.waited() >= time => {
            Err(format!("it did not load within {} s; see --startup-time", time.as_secs_f64()))
        }
        Err(cause) => Err(cause),
    }
}

/// Kaggle's terms are a time for the move, and a reserve: the rest of what is `allowed`.
pub fn request(game: &VariantGame, move_time: Duration, allowed: Duration, seed: u64) -> String {
    let [each, reserve] =
        [move_time, allowed.saturating_sub(move_time)].map(|time| time.as_millis() as f64 / 1000.0);
    format!("go {seed} {each} {reserve} {}", game.position().to_connectx())
}

pub fn too_slow(allowed: Duration) -> String {
    format!("it took over {:.1} s for a move; see --move-time", allowed.as_secs_f64())
}

/// The adapter has checked the move, and says in the agent's own terms what is wrong with it.
pub fn column(game: &VariantGame, words: &[String]) -> Result<Column, String> {
    let index = words.first().and_then(|word| word.parse().ok());
    index.and_then(|index| game.variant().column(index)).ok_or_else(|| words.join(" "))
}
