//! An engine's search for one move. It runs on a thread of its own, so that the server can go on
//! reading requests, and it prints its own answer.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope, ScopedJoinHandle};
use std::time::Duration;

use core_board::{Variant, VariantGame};
use web_time::Instant;

use super::lines::Output;
use super::notation::move_letter;
use super::player::EnginePlayer;
use super::request::GoLimits;
use crate::{Context, Outlook, Rng, StopFlag};

/// A time that stands for "until it is stopped": a week.
const ENDLESS: Duration = Duration::from_secs(7 * 24 * 3600);

/// What the server and the thread of a search both use.
pub struct Shared<'a> {
    pub player: Mutex<Box<dyn EnginePlayer>>,
    pub output: Output<'a>,
}

impl Shared<'_> {
    /// The player, once no search is using it.
    pub fn player(&self) -> MutexGuard<'_, Box<dyn EnginePlayer>> {
        self.player.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A search that a `go` request has started. Dropping it stops the search, which still answers.
pub struct BackgroundSearch<'scope> {
    stop: StopFlag,
    /// Whether the request was `go infinite`, whose answer must wait for `stop`.
    is_infinite: bool,
    /// The search's thread, until it is joined.
    thread: Option<ScopedJoinHandle<'scope, io::Result<()>>>,
}

impl<'scope> BackgroundSearch<'scope> {
    /// Starts asking the `shared` player for its move in `game`.
    pub fn start(
        scope: &'scope Scope<'scope, '_>,
        shared: &'scope Shared<'_>,
        game: VariantGame,
        seed: u64,
        limits: GoLimits,
    ) -> Self {
        let started = Instant::now();
        let mut context = context_for(&game, seed, limits, started);
        let stop = context.limits.stop.clone();

        let thread = scope.spawn(move || {
            let output = &shared.output;
            let choice = shared.player().choose(&game, &mut context);
            match &choice {
                Ok(choice) => output.send(info_line(started.elapsed(), &context, choice.proved))?,
                Err(error) => output.send_error(error)?,
            }

            // The answer to `go infinite` waits for `stop`, after which `join` unparks this thread.
            while limits.infinite && !context.limits.stop.is_raised() {
                thread::park();
            }
            match choice {
                Ok(choice) => output.send(format_args!("bestmove {}", move_letter(choice.play))),
                Err(_) => output.send("bestmove none"),
            }
        });
        Self { stop, is_infinite: limits.infinite, thread: Some(thread) }
    }

    /// Waits for a search that ends by itself, and stops an infinite one.
    pub fn finish(mut self) {
        if self.is_infinite {
            self.stop.raise();
        }
        self.join();
    }

    fn join(&mut self) {
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            // If the output was closed, the next line that the server sends finds that out.
            let _ = thread.join();
        }
    }
}

impl Drop for BackgroundSearch<'_> {
    fn drop(&mut self) {
        self.stop.raise();
        self.join();
    }
}

/// The randomness and the limits of a search in `game` that has `started`.
fn context_for(game: &VariantGame, seed: u64, limits: GoLimits, started: Instant) -> Context {
    let position = game.position();
    let time = if limits.infinite && game.variant() != Variant::STANDARD {
        // Without a deadline, the strategy `perfect` would set its own on such a board.
        Some(ENDLESS)
    } else {
        limits.thinking_time(position)
    };

    // Each move of a game has its own random stream, so it does not depend on earlier searches.
    let mut context = Context::new(Rng::new(seed, position.disc_count().into()));
    context.limits.deadline = time.and_then(|time| started.checked_add(time));
    context.limits.depth = limits.depth.map(|depth| depth.try_into().unwrap_or(u32::MAX));
    context.limits.nodes = limits.nodes;
    context
}

/// The `info` line about a search that took `time`. As in UCI, `mate` counts the moves to a forced
/// result, and `cp` gives an estimate.
fn info_line(time: Duration, context: &Context, is_proved: bool) -> String {
    let score = match context.outlook {
        Some(Outlook::WinsIn(moves)) => format!("mate {moves}"),
        Some(Outlook::LosesIn(moves)) => format!("mate -{moves}"),
        Some(Outlook::Estimate(value)) => format!("cp {value}"),
        _ => "cp 0".into(),
    };
    let milliseconds = time.as_millis();
    let nodes = context.nodes;
    let nodes_per_second = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    let certainty = if is_proved { "proved" } else { "estimated" };
    format!(
        "info time {milliseconds} nodes {nodes} nps {nodes_per_second} score {score} string {certainty}"
    )
}
