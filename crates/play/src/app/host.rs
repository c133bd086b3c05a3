//! The calendar and the randomness that a front end lends to the application.

use crate::Day;

/// What the application needs from the outside world to start a game.
#[derive(Clone, Copy, Debug)]
pub struct Host {
    pub(super) today: fn() -> Day,
    pub(super) random_seed: fn() -> u64,
}

impl Host {
    /// A host in which `today` gives the player's date, and `random_seed` gives a fresh seed on
    /// each call.
    pub fn new(today: fn() -> Day, random_seed: fn() -> u64) -> Self {
        Self { today, random_seed }
    }
}
