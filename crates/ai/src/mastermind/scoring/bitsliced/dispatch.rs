//! Calls the copy of an inner loop that was compiled for the kernel and the number of pegs in use.

#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2Plane;
use super::blocks::{Block, PlaneIndices};
use super::plane::{Plane, PortablePlane};
use crate::mastermind::scoring::code_space::CodeSpace;

/// The inner loop of a scan. It keeps its results in `self`.
pub(super) trait BlockScorer {
    /// Scores `candidates` against the guesses of `block`.
    ///
    /// `N` is the number of pegs plus one, so a number of exact or matching pegs is in `0..N`. It
    /// is a constant so that the loops over it are unrolled. `empty` is a plane with no lane set.
    fn score<P: Plane, const N: usize>(
        &mut self,
        empty: P,
        block: &Block,
        candidates: &[PlaneIndices],
    );
}

/// Runs `scorer` on one block, with the fastest type of plane that the space's kernel allows.
#[inline(never)]
pub(super) fn score_block(
    scorer: &mut impl BlockScorer,
    space: &CodeSpace,
    block: &Block,
    candidates: &[PlaneIndices],
) {
    #[cfg(target_arch = "x86_64")]
    if let Some(token) = space.kernel.avx2_token() {
        return score_block_with(Avx2Plane::empty(token), scorer, space, block, candidates);
    }
    score_block_with(PortablePlane::EMPTY, scorer, space, block, candidates);
}

/// Runs `scorer` with planes of the type of `empty`, and with the number of pegs as a constant.
#[inline(always)]
fn score_block_with<P: Plane>(
    empty: P,
    scorer: &mut impl BlockScorer,
    space: &CodeSpace,
    block: &Block,
    candidates: &[PlaneIndices],
) {
    macro_rules! score_for_pegs {
        ($pegs:literal) => {
            empty.run(
                #[inline(always)]
                || scorer.score::<P, { $pegs + 1 }>(empty, block, candidates),
            )
        };
    }
    match space.rules.pegs() {
        1 => score_for_pegs!(1),
        2 => score_for_pegs!(2),
        3 => score_for_pegs!(3),
        4 => score_for_pegs!(4),
        5 => score_for_pegs!(5),
        6 => score_for_pegs!(6),
        7 => score_for_pegs!(7),
        _ => score_for_pegs!(8),
    }
}
