//! How much time a player that is not one of our strategies is given for a move.

use std::time::Duration;

use web_time::Instant;

use crate::Context;

/// Without a clock, a move may be this much later than its target.
const GRACE: Duration = Duration::from_secs(1);

/// The times to tell an outside program or an agent when it is asked for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimeAllowance {
    /// How long the player should think.
    pub target: Duration,
    /// How long it may take at most: all that is on its clock, or without a clock a second more
    /// than the target.
    pub limit: Duration,
}

impl TimeAllowance {
    /// The allowance for a move that starts now. Its target is the time until the deadline of
    /// `context`, or `move_time` if there is no deadline.
    pub fn starting_now(context: &Context, move_time: Duration) -> Self {
        let target = match context.limits.deadline {
            Some(deadline) => deadline.saturating_duration_since(Instant::now()),
            None => move_time,
        };
        let limit = match context.clocks {
            Some([own_clock, _]) => own_clock.time,
            None => target.saturating_add(GRACE),
        };
        Self { target, limit }
    }

    /// The time between the target and the limit. Kaggle's ConnectX competition calls it the
    /// overage time.
    pub fn reserve(self) -> Duration {
        self.limit.saturating_sub(self.target)
    }
}
