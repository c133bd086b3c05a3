//! Guesses and secrets, laid out for the kernel.

use core_scoring::Rules;

use super::counting::exactly;
use super::plane::{Bits, Plane, WIDTH};
use crate::mastermind::space::{CodeId, Space};

/// A block's planes, and whatever follows them, so that any byte is an index that needs no check.
pub(super) type Block = [Bits; 256];

/// A list of guesses, turned so that a plane holds one fact about 256 of them.
pub(in crate::mastermind) struct Blocks {
    ids: Vec<CodeId>,
    /// For each block, a plane for each bit of an entry's `places`, then for each of its `counts`.
    planes: Vec<Bits>,
    height: usize,
}

impl Blocks {
    /// The last block is filled up with copies of the last guess.
    pub fn new(space: &Space, mut ids: Vec<CodeId>) -> Self {
        ids.shrink_to_fit();
        let (pegs, height) = (space.rules.pegs(), height(space.rules));
        let mut planes = vec![
            Bits::EMPTY;
            ids.len().div_ceil(WIDTH) * height
                + size_of::<Block>() / size_of::<Bits>()
        ];
        for (block, ids) in planes.chunks_mut(height).zip(ids.chunks(WIDTH)) {
            for lane in 0..WIDTH {
                let facts = Facts::of(space, ids[lane.min(ids.len() - 1)]);
                for peg in 0..pegs {
                    block[usize::from(facts.places[peg])].set(lane);
                    block[usize::from(facts.counts[peg])].set(lane);
                }
            }
        }
        Self { ids, planes, height }
    }

    pub fn ids(&self) -> &[CodeId] {
        &self.ids
    }

    /// About the memory that a list of `len` guesses takes.
    pub fn bytes(space: &Space, len: usize) -> usize {
        len * (size_of::<CodeId>() + height(space.rules).div_ceil(8))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&[CodeId], &Block)> {
        self.ids
            .chunks(WIDTH)
            .zip((0..).step_by(self.height).map_while(|start| self.planes[start..].first_chunk()))
    }
}

fn height(rules: Rules) -> usize {
    2 * rules.pegs() * rules.colors().len()
}

/// The planes of a block that hold what is true of one code, two for each peg.
#[derive(Clone, Copy)]
pub(super) struct Facts {
    places: [u8; Rules::MAX_PEGS],
    counts: [u8; Rules::MAX_PEGS],
    /// Equal for codes that differ only in their order.
    pub colors: u64,
}

impl Facts {
    /// Codes with the same colours come together, since a guess has as many matching pegs with each.
    pub fn by_colors(space: &Space, codes: &[CodeId]) -> Vec<Self> {
        let mut facts: Vec<_> = codes.iter().map(|&id| Self::of(space, id)).collect();
        facts.sort_unstable_by_key(|facts| facts.colors);
        facts
    }

    #[inline(always)]
    fn of(space: &Space, id: CodeId) -> Self {
        let (entry, pegs) = (space.entry(id), space.rules.pegs() as u64);
        // All eight bytes at once; none can carry into the next.
        let first_planes = u64::from_le_bytes(entry.pegs) * pegs;
        let second_half = u64::from_le_bytes([height(space.rules) as u8 / 2; 8]);
        Self {
            places: (first_planes + u64::from_le_bytes([0, 1, 2, 3, 4, 5, 6, 7])).to_le_bytes(),
            counts: (first_planes + second_half + u64::from_le_bytes(entry.repeats)).to_le_bytes(),
            colors: entry.counts,
        }
    }

    /// For each number, the guesses of `block` that have so many exact pegs against this code.
    #[inline(always)]
    pub fn exact<P: Plane, const N: usize>(&self, empty: P, block: &Block) -> [P; N] {
        exactly(
            empty,
            #[inline(always)]
            |peg| empty.load(&block[usize::from(self.places[peg])]),
        )
    }

    /// The same for exact and non-exact pegs together.
    #[inline(always)]
    pub fn matching<P: Plane, const N: usize>(&self, empty: P, block: &Block) -> [P; N] {
        exactly(
            empty,
            #[inline(always)]
            |peg| empty.load(&block[usize::from(self.counts[peg])]),
        )
    }
}
