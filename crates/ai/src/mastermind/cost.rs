//! What a strategy costs: first the secrets that it does not find in time, then its guesses.

/// Guesses summed over the secrets of a set, and [`LOSS`] for each that is not found in time.
pub(super) type Total = u64;
/// More than twice the guesses of any strategy, so that fewer losses always come first.
pub(super) const LOSS: Total = 1 << 24;
/// More than any total. Sums of it do not overflow.
pub(super) const UNBOUNDED: Total = 1 << 48;

/// How many more guesses any one secret may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Allowance(u8);

impl Allowance {
    pub const UNLIMITED: Self = Self(u8::MAX);

    pub fn new(guesses: Option<usize>) -> Self {
        guesses.and_then(|guesses| guesses.try_into().ok()).map_or(Self::UNLIMITED, Self)
    }

    pub fn after_guess(self) -> Self {
        if self == Self::UNLIMITED { self } else { Self(self.0.saturating_sub(1)) }
    }

    /// The number of guesses, which is 255 for no limit.
    pub fn guesses(self) -> usize {
        self.0.into()
    }

    /// This allowance, or the unlimited one if a set of `size` cannot use it up.
    pub fn for_size(self, size: usize) -> Self {
        if size <= self.guesses() { Self::UNLIMITED } else { self }
    }

    /// What playing one guess against `size` secrets adds to the totals of its cells.
    pub fn cost_of_guess(self, size: usize, can_win: bool) -> Total {
        if self.0 == 0 { LOSS * Total::from(can_win) } else { size as Total }
    }
}
