//! What a kernel gives to the search, and the kernel that runs anywhere.

use super::network::{Activations, WIDTH};
use super::node::Node;
use super::search::{Frames, Search, Stopped};
use crate::link4::bits::{Geometry, Lanes, SLOTS};

/// One kernel. A value is the proof that this processor can run it, and the source of its vectors.
pub(super) trait Path: Copy {
    fn empty_boards(self) -> impl Lanes<Word = u64, Shelf = [u64; SLOTS]>;

    fn zero_activations(self) -> impl Activations;

    /// Runs [`Search::visit`] compiled for this kernel.
    fn visit<G: Geometry>(
        self,
        search: &mut Search<'_, G>,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped>;
}

#[derive(Clone, Copy)]
#[cfg_attr(target_feature = "simd128", expect(dead_code))]
pub(super) struct Portable;

impl Path for Portable {
    #[inline(always)]
    fn empty_boards(self) -> impl Lanes<Word = u64, Shelf = [u64; SLOTS]> {
        0_u64
    }

    #[inline(always)]
    fn zero_activations(self) -> impl Activations {
        [0; WIDTH]
    }

    fn visit<G: Geometry>(
        self,
        search: &mut Search<'_, G>,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        search.visit(self, node, target, frames)
    }
}
