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
use crate::link4::bits::{
    BoardShape, Lanes, Word, lowest, safe_moves, take_lowest, without_lowest,
};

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
    /// The defender's safe replies after the attacker takes `cell`.
    #[inline(always)]
    fn replies(self, shape: &BoardShape<W>, cell: L) -> L {
        let occupied = self.occupied | cell;
        let threats = shape.threats(self.attacker | cell, cell.splat(shape.board) & !occupied);
        safe_moves(shape.playable(occupied), threats)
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
        let winning = wins_in_two(shape, next, moves.cell);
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
        let replies = attack.replies(shape, cell);
        let wins_sooner = cell & replies.where_empty();
        let winning = wins_sooner | wins_in_two(shape, attack.after(cell, replies), cell);
        if !winning.is_empty() {
            return true;
        }
    }
    false
}

/// Finds the moves after which every reply loses at once, in each lane that is not empty in
/// `active`. The defender's threats are ignored.
#[inline(always)]
fn wins_in_two<W: Word, L: Lanes<Word = W>>(
    shape: &BoardShape<W>,
    attack: Attack<L>,
    active: L,
) -> L {
    let mut remaining = dangerous_moves(shape, attack) & !active.where_empty();
    let mut winning = remaining.splat(W::ZERO);
    while !remaining.is_empty() {
        let cell = take_lowest(&mut remaining);
        let replies = attack.replies(shape, cell);
        winning = winning | cell & replies.where_empty();
    }
    winning
}

/// The moves that might leave the defender no safe reply. All others surely leave one.
#[inline(always)]
fn dangerous_moves<W: Word, L: Lanes<Word = W>>(shape: &BoardShape<W>, attack: Attack<L>) -> L {
    // No single move makes more threats than all moves together would.
    let playable = shape.playable(attack.occupied);
    let empty = playable.splat(shape.board) & !attack.occupied;
    let threats = shape.threats(attack.attacker | playable, empty);
    let under_threats = playable & threats >> 1;

    // A move can threaten another playable cell only if the two share a line, and then both are in
    // `linked`. The defender can block one threat. So the move wins only if there is a third linked
    // cell, or a threat right over a linked cell.
    let linked = playable & threats;
    let second_threats = without_lowest(without_lowest(linked)) | linked & under_threats;
    let doubles = linked & !second_threats.where_empty();
    // Any other move wins by two threats over itself, or if no other column has a safe reply.
    let under_two_threats = under_threats & threats >> 2;
    let zugzwang = playable & without_lowest(playable ^ under_threats).where_empty();
    doubles | under_two_threats | zugzwang
}

#[cfg(test)]
mod tests {
    use core_board::Variant;

    use super::*;
    use crate::Rng;
    use crate::link4::bits::set_bits;
    use crate::link4::solver::node::Root;

    #[test]
    fn every_move_that_leaves_no_safe_reply_counts_as_dangerous() {
        let mut rng = Rng::new(1, 0);
        let mut winning_moves = 0;
        for variant in Variant::all().flat_map(|variant| [variant; 100]) {
            let shape = &BoardShape::<u128>::of(variant);
            let mut position = Root::of_unfinished(shape, 0, 0);
            while let Root::Open(Node { own, other, moves, .. }) = position {
                let attack = Attack { attacker: own, occupied: own | other };
                for cell in set_bits(shape.playable(own | other)).map(|bit| 1 << bit) {
                    if attack.replies(shape, cell) == 0 {
                        let is_found = dangerous_moves(shape, attack) & cell != 0;
                        assert!(is_found, "{cell:x} after {own:x} and {other:x} on {variant}");
                        winning_moves += 1;
                    }
                }
                let bit = set_bits(moves).nth(rng.below(moves.count() as usize)).unwrap();
                position = Root::of_unfinished(shape, other, own | 1 << bit);
            }
        }
        assert!(winning_moves > 10_000, "{winning_moves}");
    }
}
