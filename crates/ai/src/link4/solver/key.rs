//! The key of a position in the transposition table. It leaves out all that can no longer matter,
//! so that many positions share one key, and one search serves them all.
//!
//! The rest of a game depends only on the lines that each player can still complete, and on the
//! order in which their cells can be reached. So four things are left out:
//!
//! - **Cells over the end of a column.** The game ends at the latest on a threat of both players,
//!   or on the upper of one player's two stacked threats. No line that needs a higher cell counts.
//! - **Lines through their owner's threat.** Taking that cell wins already. The key has the threat
//!   itself, but not the discs that made it.
//! - **Dead discs.** A disc that is in none of its owner's remaining lines only fills its cell, so
//!   its colour is left out.
//! - **Dead columns.** A move in a column whose empty cells are in no remaining line only passes
//!   the turn. It matters how many such moves there are, but not where. The key shows these columns
//!   as full, and the number of discs, which is hashed with it, tells how many moves they hold.
//!
//! The remaining lines can be read from the key again. So positions with one key and one number of
//! discs are the same game, and have the same score.

use super::node::Node;
use crate::link4::bits::{BoardShape, Lanes, Word};

/// The discs of one player, and that player's threats.
#[derive(Clone, Copy)]
pub(super) struct Side<L> {
    pub discs: L,
    pub threats: L,
}

/// What matters about a position, or about one position in each lane.
pub(super) struct Key<L> {
    /// A word for each player. A column has the player's live discs, then a marker in its lowest
    /// empty cell, and then the player's threats, each one row too high. The marker is the lowest
    /// bit that both words have.
    pub words: [L; 2],
    /// All cells of the dead columns. They are no part of the key.
    pub dead_columns: L,
}

impl<W: Word, L: Lanes<Word = W>> Key<L> {
    /// The key of the position with these two sides, in which `mover` is to move.
    #[inline(always)]
    pub fn of(shape: &BoardShape<W>, mover: Side<L>, opponent: Side<L>) -> Self {
        let board = mover.discs.splat(shape.board);
        let occupied = mover.discs | opponent.discs;
        let column_ends = mover.threats & opponent.threats
            | mover.threats & mover.threats << 1
            | opponent.threats & opponent.threats << 1;
        let reachable = board & !(occupied | shape.with_cells_above(column_ends) << 1);

        let movers_cells = mover.live_cells(shape, reachable);
        let opponents_cells = opponent.live_cells(shape, reachable);
        let live_empty_cells = (movers_cells | opponents_cells) & reachable;
        let dead_columns = board ^ shape.whole_columns(live_empty_cells);

        let markers = (occupied | dead_columns).plus(board.splat(shape.bottom));
        let words = [
            mover.discs & movers_cells | markers | (mover.threats & reachable) << 1,
            opponent.discs & opponents_cells | markers | (opponent.threats & reachable) << 1,
        ];
        Self { words, dead_columns }
    }
}

impl<W: Word> Key<W> {
    /// The key of one `node`.
    pub fn of_node(shape: &BoardShape<W>, node: &Node<W>) -> Self {
        let mover = Side { discs: node.own, threats: node.own_threats };
        let opponent = Side { discs: node.other, threats: node.other_threats };
        Self::of(shape, mover, opponent)
    }
}

impl<W: Word, L: Lanes<Word = W>> Side<L> {
    /// This player's threats, and the cells of all other lines that the player can still complete
    /// with `reachable` cells.
    #[inline(always)]
    fn live_cells(self, shape: &BoardShape<W>, reachable: L) -> L {
        self.threats | shape.cells_in_lines(self.discs | reachable & !self.threats)
    }
}
