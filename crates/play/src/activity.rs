//! What a menu or a command can open.

use crate::explore::ExploreSession;
use crate::puzzle::PuzzleSession;
use crate::record::Record;
use crate::statistics::StatisticsSession;

/// Something to do. A front end must show each, so this is exhaustive.
#[derive(Clone, Debug)]
pub enum Activity {
    /// A game, new or stored.
    Game(Record),
    /// The analysis board.
    Explore(ExploreSession),
    /// A series of puzzles.
    Puzzles(PuzzleSession),
    /// The player's results.
    Statistics(StatisticsSession),
}
