//! A shortcut for the nodes just before the horizon, where half of all nodes would otherwise be.
//!
//! A null-window search asks whether one player, the *attacker*, wins within some number of moves:
//! see [`Node::depth`]. When only three or four are left, most attacks fail to a defender who
//! simply answers on top of each move. Showing that needs no table, no move ordering and no child
//! nodes, and all moves of a position can be followed side by side in SIMD lanes.
//!
//! The defender's replies are legal moves and every attack is tried, so a refutation is certain.
//! A move that is not refuted here is searched like any other.

use super::children::Children;
use super::node::Node;
use crate::link4::bits::{BoardShape, Lanes, Word, lowest, safe_moves, take_lowest};

/// The [`Node::depth`] of a node whose mover must win within three moves.
pub(crate) const THREE_MOVES: i32 = 5;
/// The same for four moves.
pub(crate) const FOUR_MOVES: i32 = 7;

/// A position, or one in each lane, in which the attacker is to move and cannot win at once.
#[derive(Clone, Copy)]
struct Attack<L> {
    attacker: L,
    occupied: L,
}

impl<W: Word, L: Lanes<Word = W>> Attack<L> {
    /// The attacker's threats after taking `cell`, and the defender's safe replies.
    #[inline(always)]
    fn threats_and_replies(self, shape: &BoardShape<W>, cell: L) -> (L, L) {
        let occupied = self.occupied | cell;
        let threats = shape.threats(self.attacker | cell, cell.splat(shape.board) & !occupied);
        (threats, safe_moves(shape.playable(occupied), threats))
    }

    /// The position after the attacker takes `cell`, and the defender one of the safe `replies`:
    /// the one on top of `cell` if there is one, and else the leftmost.
    #[inline(always)]
    fn after(self, cell: L, replies: L) -> Self {
        let on_top = replies & cell << 1;
        let reply = on_top | on_top.where_empty() & lowest(replies);
        Self { attacker: self.attacker | cell, occupied: self.occupied | cell | reply }
    }
}

/// The set of the `children` of `node` whose moves fail to win within three moves. Bits beyond the
/// last child mean nothing. `lanes` only chooses the type of vector.
#[inline(always)]
pub(super) fn refuted_in_three<W: Word, L: Lanes<Word = W, Buffer = W::Buffer>>(
    lanes: L,
    shape: &BoardShape<W>,
    node: &Node<W>,
    children: &Children<W>,
) -> u32 {
    let attack =
        Attack { attacker: lanes.splat(node.own), occupied: lanes.splat(node.own | node.other) };
    let mut refuted = 0;
    for first in Children::vectors::<L>(shape, node) {
        let moves = children.vector(lanes, first);
        let next = attack.after(moves.cell, moves.replies);
        let winning = wins_in_two(shape, next, moves.threats, moves.cell);
        refuted |= winning.empty_lanes() << first;
    }
    refuted
}

/// The set of the `children` of `node` whose moves fail to win within four moves.
#[inline(always)]
pub(super) fn refuted_in_four<W: Word, L: Lanes<Word = W>>(
    lanes: L,
    shape: &BoardShape<W>,
    node: &Node<W>,
    children: &Children<W>,
) -> u32 {
    let attack = Attack { attacker: node.own, occupied: node.own | node.other };
    let mut refuted = 0;
    for child in 0..node.moves.count() as usize {
        let next = attack.after(children.cell(child), children.replies(child));
        refuted |= u32::from(!may_win_in_three(lanes, shape, next)) << child;
    }
    refuted
}

/// Whether the attacker may win within three moves. `false` is certain, and `true` is not.
#[inline(always)]
fn may_win_in_three<W: Word, L: Lanes<Word = W>>(
    lanes: L,
    shape: &BoardShape<W>,
    Attack { attacker, occupied }: Attack<W>,
) -> bool {
    let defenders_threats = shape.threats(occupied ^ attacker, shape.board & !occupied);
    let mut remaining = safe_moves(shape.playable(occupied), defenders_threats);
    let attack = Attack { attacker: lanes.splat(attacker), occupied: lanes.splat(occupied) };

    while remaining != W::ZERO {
        let cell = lanes.take_one_bit_each(&mut remaining);
        let (threats, replies) = attack.threats_and_replies(shape, cell);
        let wins_sooner = cell & replies.where_empty();
        let winning = wins_sooner | wins_in_two(shape, attack.after(cell, replies), threats, cell);
        if !winning.is_empty() {
            return true;
        }
    }
    false
}

/// Finds the moves after which every reply loses at once, in each lane that is not empty in
/// `active`. `threats` are the attacker's. The defender's are ignored.
#[inline(always)]
fn wins_in_two<W: Word, L: Lanes<Word = W>>(
    shape: &BoardShape<W>,
    attack: Attack<L>,
    threats: L,
    active: L,
) -> L {
    // The reply on top of a move is safe, unless the move threatens in another column, a threat
    // lies over that reply, or the column is full. Only such moves need a closer look.
    let playable = shape.playable(attack.occupied);
    let may_threaten = shape.cells_in_lines(attack.attacker | playable);
    let fills_column = playable.splat(!(shape.board >> 1));
    let mut remaining = playable & (may_threaten | threats >> 2 | fills_column);
    remaining = remaining & !active.where_empty();

    let mut winning = remaining.splat(W::ZERO);
    while !remaining.is_empty() {
        let cell = take_lowest(&mut remaining);
        let (_, replies) = attack.threats_and_replies(shape, cell);
        winning = winning | cell & replies.where_empty();
    }
    winning
}
