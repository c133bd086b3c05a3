//! The activities that a menu or a command can open.

use crate::explore::session::ExploreSession;
use crate::puzzle::session::PuzzleSession;
use crate::record::Record;
use crate::statistics::session::StatisticsSession;

/// An activity that is ready to start.
///
/// The enum is exhaustive, because a front end must be able to show every activity.
#[deprecated(note = "use `app::Screen`")]
#[derive(Clone, Debug)]
pub enum Activity {
    /// A new or stored game. The front end opens the session that fits the kind of record.
    Game(Record),
    /// The Link 4 analysis board.
    Explore(ExploreSession),
    /// A series of Link 4 puzzles.
    Puzzles(PuzzleSession),
    /// The player's results.
    Statistics(StatisticsSession),
}
