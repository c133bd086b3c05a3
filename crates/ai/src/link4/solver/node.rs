//! A position as the search sees it.
//!
//! The search never meets a position that the next two discs decide: it plays only *safe* moves,
//! after which the opponent cannot win at once. [`Root`] sorts out such positions beforehand.

use core_board::{Board, Outcome};

use crate::link4::bits::{BoardShape, Word, safe_moves};

/// A position in which the mover cannot win at once, and has at least one safe move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node<W = u64> {
    /// The mover's discs.
    pub own: W,
    /// The opponent's discs.
    pub other: W,
    /// The empty cells that would complete a line of the mover, playable or not.
    pub own_threats: W,
    /// The empty cells that would complete a line of the opponent.
    pub other_threats: W,
    /// The cells of the mover's safe moves. Of those in [dead columns](super::key), all but the
    /// leftmost may be left out.
    pub moves: W,
    /// The number of discs on the board.
    pub discs: i32,
}

/// A position at which a search is to start, sorted by whether it needs one.
pub(crate) enum Root<W = u64> {
    /// The game is over or ends within two discs, with this score for the mover.
    Decided(i32),
    /// The position needs a search.
    Open(Node<W>),
}

impl<W: Word> Root<W> {
    /// Classifies any `board` of this `shape`, a finished one too.
    #[inline]
    pub fn of(shape: &BoardShape<W>, board: Board) -> Self {
        let (own, other) = shape.sides(board);
        match board.outcome() {
            Some(Outcome::Win(_)) => Self::Decided(-shape.win_score(board.disc_count() as i32 - 1)),
            Some(Outcome::Draw) => Self::Decided(0),
            None => Self::of_unfinished(shape, own, other),
        }
    }

    /// Classifies the unfinished position in which the mover has the discs `own`.
    #[inline]
    pub fn of_unfinished(shape: &BoardShape<W>, own: W, other: W) -> Self {
        let occupied = own | other;
        let discs = occupied.count() as i32;
        let empty = shape.board & !occupied;
        let playable = shape.playable(occupied);
        let own_threats = shape.threats(own, empty);
        let other_threats = shape.threats(other, empty);
        let moves = safe_moves(playable, other_threats);

        if own_threats & playable != W::ZERO {
            Self::Decided(shape.win_score(discs))
        } else if moves == W::ZERO {
            Self::Decided(-shape.win_score(discs + 1))
        } else if discs >= shape.cells - 2 {
            // Neither of the last two discs can win.
            Self::Decided(0)
        } else {
            Self::Open(Node { own, other, own_threats, other_threats, moves, discs })
        }
    }
}

impl<W: Word> BoardShape<W> {
    /// The lowest and the highest score of a [`Node`] with `discs` discs, in which neither player
    /// can win with their next disc.
    #[inline(always)]
    pub fn score_range(&self, discs: i32) -> (i32, i32) {
        (-self.win_score(discs + 3), self.win_score(discs + 2))
    }
}

impl<W: Word> Node<W> {
    /// How many more discs, at most, decide whether this node's score reaches `target`.
    ///
    /// A score says how soon a game is won, so a target sets a *horizon*. A positive target asks
    /// the mover to win by then, and any other asks the mover not to lose by then. The last disc
    /// would be the winning one, so the depth is odd if the mover is the one who must win.
    #[inline(always)]
    pub fn depth(&self, shape: &BoardShape<W>, target: i32) -> i32 {
        // The winner needs a score of `target`, or of `1 - target` if the mover defends, and each
        // point of it brings the horizon two discs nearer.
        let defends = i32::from(target <= 0);
        2 * shape.win_score(self.discs + defends) - (2 * target - 1).abs() + defends
    }

    /// This node with `change` applied to each of its bitboards.
    #[inline(always)]
    pub fn map<T>(&self, change: impl Fn(W) -> T) -> Node<T> {
        let [own, other, own_threats, other_threats, moves] =
            [self.own, self.other, self.own_threats, self.other_threats, self.moves].map(change);
        Node { own, other, own_threats, other_threats, moves, discs: self.discs }
    }

    /// The node after the mover takes `cell`. The caller has computed the `threats` that the mover
    /// then has, and the opponent's safe `replies`, of which there must be at least one.
    #[inline(always)]
    pub fn after(&self, cell: W, threats: W, replies: W) -> Self {
        Self {
            own: self.other,
            other: self.own | cell,
            own_threats: self.other_threats & !cell,
            other_threats: threats,
            moves: replies,
            discs: self.discs + 1,
        }
    }
}
