//! A player's time for a whole game.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

const MAX_SECONDS: f64 = 86_400.0;

/// A game clock. It is shown and parsed in seconds, as `10+0.1`, or `10` for no increment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// The time that is left.
    pub time: Duration,
    /// What is added after each move.
    pub increment: Duration,
}

impl Clock {
    /// This clock after a move that has `taken` so long, or `None` if it ran out first.
    pub fn after(self, taken: Duration) -> Option<Self> {
        let time = self.time.checked_sub(taken)?.saturating_add(self.increment);
        Some(Self { time, ..self })
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.time.as_secs_f64(), self.increment.as_secs_f64())
    }
}

/// The text is not a clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "give the seconds for a game and those added for each move, like 10+0.1; the first is at least 0.001, and neither is over {MAX_SECONDS}"
)]
#[non_exhaustive]
pub struct ParseClockError;

impl FromStr for Clock {
    type Err = ParseClockError;

    fn from_str(text: &str) -> Result<Self, ParseClockError> {
        let seconds = |text: &str, least: f64| {
            let seconds = text.trim().parse().ok().filter(|s| (least..=MAX_SECONDS).contains(s));
            seconds
                .map(|seconds: f64| Duration::from_secs_f64(seconds.abs()))
                .ok_or(ParseClockError)
        };
        let (time, increment) = text.split_once('+').unwrap_or((text, "0"));
        Ok(Self { time: seconds(time, 0.001)?, increment: seconds(increment, 0.0)? })
    }
}
