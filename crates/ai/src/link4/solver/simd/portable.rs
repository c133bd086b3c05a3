//! The search backend for any processor, which computes one child at a time in plain integers.

use super::backend::SimdBackend;
use crate::link4::bits::{Geometry, Lanes, MOVE_SLOTS};
use crate::link4::solver::node::Node;
use crate::link4::solver::ordering::network::{Activations, HIDDEN_UNITS};
use crate::link4::solver::search::{Frames, Search, Stopped};

/// The token of the backend that needs no special instructions.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl SimdBackend for Portable {
    #[inline(always)]
    fn zero_activations(self) -> impl Activations {
        [0_i16; HIDDEN_UNITS]
    }

    #[inline(always)]
    fn empty_boards(self) -> impl Lanes<Word = u64, Buffer = [u64; MOVE_SLOTS]> {
        0_u64
    }

    // Inlined, it would add a second copy of the search to its first caller.
    #[inline(never)]
    fn visit<G: Geometry>(
        self,
        search: &mut Search<'_, G>,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        search.visit(self, search.geometry, node, target, frames)
    }
}
