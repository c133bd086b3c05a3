//! Time management: how long to think, and the limits for that.

use std::time::Duration;

use core_board::{Board, Variant};
use web_time::Instant;

use crate::{Clock, Limits};

/// The time on a clock is divided into at least this many shares.
const FEWEST_SHARES: u32 = 5;
/// On a board other than the standard one, there is a share for each this many empty cells.
const EMPTY_CELLS_PER_SHARE: u32 = 4;

/// A copy of `limits` whose deadline is no later than `time` from now.
pub(crate) fn with_time_limit(limits: &Limits, time: Duration) -> Limits {
    // A time that is too long to add, such as `Duration::MAX`, sets no deadline.
    let deadlines = [Instant::now().checked_add(time), limits.deadline];
    Limits { deadline: deadlines.into_iter().flatten().min(), ..limits.clone() }
}

/// How much of `clock` the mover on `board` should think for. It is never over half.
pub fn share_of_clock(clock: Clock, board: Board) -> Duration {
    // On the standard board only the first few moves after the book take long, so each may have a
    // large share. On others, any move may take long.
    let shares = if board.variant() == Variant::STANDARD {
        FEWEST_SHARES
    } else {
        let empty_cells = board.variant().cell_count() - board.disc_count();
        FEWEST_SHARES.max(empty_cells / EMPTY_CELLS_PER_SHARE)
    };
    (clock.time / shares).saturating_add(clock.increment).min(clock.time / 2)
}
