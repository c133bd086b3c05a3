//! `link4 engine`: plays one of our strategies for another program, on standard input and output.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read};
use std::time::Duration;

use ai::link4::SolverOptions;
use ai::link4::engine::{self, Engine};
use core_board::Variant;
use play::link4::Opponent;

use super::client;
use super::state::EngineState;
use crate::system::failure::{self, Failure};
use crate::system::input::{MAX_LINE_BYTES, StdinLines};

/// Answers requests on standard input until `quit` or the end of the input.
pub fn serve(
    opponent: Opponent,
    variant: Variant,
    move_time: Duration,
    seed: u64,
) -> failure::Result {
    client::check(&opponent)?;
    let mut options = SolverOptions::default();
    options.variant = variant;
    let state = EngineState::new(opponent, options, move_time).map_err(Failure::data)?;
    let mut engine = Engine::for_player(state);
    engine.variant = variant;
    engine.seed = seed;

    let mut input =
        DecodedStdin { lines: StdinLines::from_stdin(), unread: VecDeque::new(), failure: None };
    let served = engine::serve(engine, BufReader::new(&mut input), io::stdout());
    match input.failure {
        Some(failure) => Err(failure),
        None => Ok(served?),
    }
}

/// Standard input as UTF-8, whatever its encoding. A signal ends the wait for it.
struct DecodedStdin {
    lines: StdinLines,
    /// The rest of the latest line.
    unread: VecDeque<u8>,
    /// Why reading has failed, if it has.
    failure: Option<Failure>,
}

impl Read for DecodedStdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            let text = match self.lines.next_line() {
                Ok(None) => return Ok(0),
                Ok(Some(Ok(line))) => line.text,
                // The engine must hear of a line that was too long to keep, and refuse it.
                Ok(Some(Err(line))) => line.text.unwrap_or_else(|| "?".repeat(MAX_LINE_BYTES + 1)),
                Err(failure) => {
                    self.failure = Some(failure);
                    return Err(io::ErrorKind::Other.into());
                }
            };
            self.unread = (text + "\n").into_bytes().into();
        }
        self.unread.read(buffer)
    }
}
