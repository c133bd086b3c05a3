//! The engine's search for one move, on a thread of its own, and what it prints.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ai::link4::VariantLink4;
use ai::{Context, Outlook, Rng, StopFlag, Strategy};
use core_board::{Variant, VariantGame};
use play::text::printable;

use super::notation::move_letter;
use super::request::Budget;

const ENDLESS: Duration = Duration::from_secs(7 * 24 * 3600);

pub type SharedStrategy = Arc<Mutex<Box<dyn Strategy<VariantLink4>>>>;

pub fn send(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(&line.to_string()))
}

pub fn complain(cause: impl Display) -> io::Result<()> {
    send(format_args!("info string error: {cause}"))
}

/// Dropping it stops the search, which then still answers.
pub struct Thinking {
    stop: StopFlag,
    is_endless: bool,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Thinking {
    pub fn start(strategy: SharedStrategy, game: VariantGame, seed: u64, budget: Budget) -> Self {
        let (started, position) = (Instant::now(), game.position());
        let mut context = Context::new(Rng::new(seed, position.disc_count().into()));
        // Without a deadline, `perfect` would set its own on such a board.
        let endless = (budget.infinite && game.variant() != Variant::STANDARD).then_some(ENDLESS);
        context.limits.deadline =
            budget.thinking_time(position).or(endless).and_then(|time| started.checked_add(time));
        context.limits.depth = budget.depth.map(|depth| depth.try_into().unwrap_or(u32::MAX));
        context.limits.nodes = budget.nodes;
        let stop = context.limits.stop.clone();
        let thread = thread::spawn(move || {
            let choice =
                strategy.lock().unwrap_or_else(PoisonError::into_inner).choose(&game, &mut context);
            match &choice {
                Ok(choice) => send(info(started.elapsed(), &context, choice.proved)),
                Err(error) => complain(error),
            }?;
            while budget.infinite && !context.limits.stop.is_raised() {
                thread::park();
            }
            let word = choice.map_or("none".into(), |choice| move_letter(choice.play).to_string());
            send(format_args!("bestmove {word}"))
        });
        Self { stop, is_endless: budget.infinite, thread: Some(thread) }
    }

    pub fn has_answered(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Lets a search with an end reach it, and stops one without.
    pub fn finish(mut self) {
        if !self.is_endless {
            self.wait();
        }
    }

    fn wait(&mut self) {
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            // If its output was closed, the next line that the server sends finds that out.
            let _ = thread.join();
        }
    }
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.stop.raise();
        self.wait();
    }
}

fn info(time: Duration, context: &Context, is_proved: bool) -> String {
    let score = match context.outlook {
        Some(Outlook::WinsIn(moves)) => format!("mate {moves}"),
        Some(Outlook::LosesIn(moves)) => format!("mate -{moves}"),
        Some(Outlook::Estimate(value)) => format!("cp {value}"),
        _ => "cp 0".into(),
    };
    let rate = u128::from(context.nodes) * 1_000_000 / time.as_micros().max(1);
    let claim = if is_proved { "proved" } else { "estimated" };
    format!(
        "info time {} nodes {} nps {rate} score {score} string {claim}",
        time.as_millis(),
        context.nodes
    )
}
