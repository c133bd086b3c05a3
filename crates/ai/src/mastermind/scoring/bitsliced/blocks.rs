//! Lays out guesses and candidates for bit-sliced scoring.
//!
//! A plane has one bit for each of the 256 guesses of a block. A block has two planes for each
//! colour `c` and each `i` under the number of pegs:
//!
//! - The *place plane* `c * pegs + i` has the guesses with the colour `c` at the place `i`.
//! - The *count plane* `c * pegs + i` has the guesses with more than `i` pegs of the colour `c`.
//!   The count planes follow the place planes.
//!
//! Each peg of a code selects one plane of each kind. A guess has as many exact pegs against that
//! code as it has bits in the selected place planes, and as many matching pegs as in the count
//! planes.

use core_scoring::Rules;

use super::counting::lanes_by_count;
use super::plane::{LANES, Plane, PortablePlane};
use crate::mastermind::scoring::code_space::{CodeId, CodeSpace};

/// The length of a [`Block`], at which indexing it with a byte needs no bounds check.
const BLOCK_VIEW_LEN: usize = 256;

/// A view of the planes of one block. It runs on into whatever follows them in memory.
pub(super) type Block = [PortablePlane; BLOCK_VIEW_LEN];

/// A list of guesses, transposed into blocks of planes.
#[derive(Clone)]
pub(crate) struct GuessBlocks {
    ids: Vec<CodeId>,
    /// The planes of each block in turn, and then padding for the view of the last block.
    planes: Vec<PortablePlane>,
    planes_per_block: usize,
}

impl GuessBlocks {
    /// Transposes the guesses `ids`. The spare lanes of the last block repeat the last guess, so a
    /// minimum or maximum over all lanes is also that over the real guesses.
    pub fn new(space: &CodeSpace, mut ids: Vec<CodeId>) -> Self {
        ids.shrink_to_fit();
        let pegs = space.rules.pegs();
        let planes_per_block = planes_per_block(space.rules);
        let block_count = ids.len().div_ceil(LANES);
        let mut planes =
            vec![PortablePlane::EMPTY; block_count * planes_per_block + BLOCK_VIEW_LEN];

        for (block, block_ids) in planes.chunks_mut(planes_per_block).zip(ids.chunks(LANES)) {
            for lane in 0..LANES {
                let guess = PlaneIndices::new(space, block_ids[lane.min(block_ids.len() - 1)]);
                for peg in 0..pegs {
                    block[usize::from(guess.place_planes[peg])].set(lane);
                    block[usize::from(guess.count_planes[peg])].set(lane);
                }
            }
        }
        Self { ids, planes, planes_per_block }
    }

    pub fn ids(&self) -> &[CodeId] {
        &self.ids
    }

    /// Estimates the memory that a list of `guess_count` guesses takes.
    pub fn estimated_bytes(space: &CodeSpace, guess_count: usize) -> usize {
        guess_count * (size_of::<CodeId>() + planes_per_block(space.rules).div_ceil(8))
    }

    /// Returns the guesses and the planes of each block.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&[CodeId], &Block)> {
        let starts = (0..).step_by(self.planes_per_block);
        let blocks = starts.map_while(|start| self.planes[start..].first_chunk());
        self.ids.chunks(LANES).zip(blocks)
    }
}

fn planes_per_block(rules: Rules) -> usize {
    2 * rules.pegs() * rules.colors().len()
}

/// A code, as the indices of the planes that its pegs select in a block.
#[derive(Clone, Copy)]
pub(super) struct PlaneIndices {
    place_planes: [u8; Rules::MAX_PEGS],
    count_planes: [u8; Rules::MAX_PEGS],
    /// The number of pegs of each colour. It is equal for codes that differ only in their order.
    pub color_counts: u64,
}

impl PlaneIndices {
    /// Converts `codes`, and sorts those with the same colour counts together. Any guess has the
    /// same number of matching pegs against all codes of such a group, so a scan finds that number
    /// once.
    pub fn grouped_by_colors(space: &CodeSpace, codes: &[CodeId]) -> Vec<Self> {
        let mut converted: Vec<_> = codes.iter().map(|&id| Self::new(space, id)).collect();
        converted.sort_unstable_by_key(|code| code.color_counts);
        converted
    }

    #[inline(always)]
    fn new(space: &CodeSpace, id: CodeId) -> Self {
        let code = space.packed(id);
        let pegs = space.rules.pegs() as u64;
        // Each word holds a byte for every peg. An index fits a byte, so none carries into the
        // next.
        let color_offsets = u64::from_le_bytes(code.pegs) * pegs;
        let places = u64::from_le_bytes([0, 1, 2, 3, 4, 5, 6, 7]);
        let first_count_plane = u64::from_le_bytes([planes_per_block(space.rules) as u8 / 2; 8]);
        let repeats = u64::from_le_bytes(code.repeats);
        Self {
            place_planes: (color_offsets + places).to_le_bytes(),
            count_planes: (color_offsets + first_count_plane + repeats).to_le_bytes(),
            color_counts: code.count_bits,
        }
    }

    /// Returns, for each `k`, the guesses of `block` that have `k` exact pegs against this code.
    #[inline(always)]
    pub fn lanes_by_exact<P: Plane, const N: usize>(&self, empty: P, block: &Block) -> [P; N] {
        lanes_by_count(
            empty,
            #[inline(always)]
            |peg| empty.load(&block[usize::from(self.place_planes[peg])]),
        )
    }

    /// Returns, for each `k`, the guesses of `block` that have `k` matching pegs, exact or not,
    /// against this code.
    #[inline(always)]
    pub fn lanes_by_matching<P: Plane, const N: usize>(&self, empty: P, block: &Block) -> [P; N] {
        lanes_by_count(
            empty,
            #[inline(always)]
            |peg| empty.load(&block[usize::from(self.count_planes[peg])]),
        )
    }
}
