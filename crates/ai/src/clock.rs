//! A game clock, which holds one player's time for a whole game.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

/// The shortest time for a game that can be parsed.
const MIN_GAME_SECONDS: f64 = 0.001;
/// The longest time or increment that can be parsed, which is one day.
const MAX_SECONDS: f64 = 86_400.0;

/// A game clock with a Fischer increment. It is shown and parsed in seconds, as `10+0.1`, or `10`
/// for no increment.
///
/// ```
/// use std::time::Duration;
///
/// let clock: ai::Clock = "10+1".parse()?;
/// assert_eq!(clock.after(Duration::from_secs(3)), Some("8+1".parse()?));
/// assert_eq!(clock.after(Duration::from_secs(11)), None);
/// # Ok::<(), ai::ParseClockError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// The time that is left.
    pub time: Duration,
    /// The time that is added after each move.
    pub increment: Duration,
}

impl Clock {
    /// Returns this clock after a move that took the time `taken`, or `None` if it ran out first.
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
    "give the seconds for a game and those added for each move, like 10+0.1; the first is at least {MIN_GAME_SECONDS}, and neither is over {MAX_SECONDS}"
)]
#[non_exhaustive]
pub struct ParseClockError;

impl FromStr for Clock {
    type Err = ParseClockError;

    fn from_str(text: &str) -> Result<Self, ParseClockError> {
        let (time, increment) = text.split_once('+').unwrap_or((text, "0"));
        Ok(Self {
            time: parse_seconds(time, MIN_GAME_SECONDS)?,
            increment: parse_seconds(increment, 0.0)?,
        })
    }
}

/// Reads a number of seconds from `min_seconds` to [`MAX_SECONDS`].
fn parse_seconds(text: &str, min_seconds: f64) -> Result<Duration, ParseClockError> {
    let seconds: f64 = text.trim().parse().map_err(|_| ParseClockError)?;
    if !(min_seconds..=MAX_SECONDS).contains(&seconds) {
        return Err(ParseClockError);
    }
    // The range lets "-0" through, so its sign is dropped here.
    Ok(Duration::from_secs_f64(seconds.abs()))
}
