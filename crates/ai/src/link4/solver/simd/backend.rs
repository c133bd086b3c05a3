//! The trait through which the search uses an instruction set.

use crate::link4::bits::{Geometry, Lanes, MOVE_SLOTS};
use crate::link4::solver::node::Node;
use crate::link4::solver::ordering::network::Activations;
use crate::link4::solver::search::{Frames, Search, Stopped};

/// An instruction set. A value is a token: it holds no data, but proves that this processor has the
/// instructions. It is the only source of the vectors that use them.
pub(crate) trait SimdBackend: Copy {
    /// A vector of empty bitboards, from which the search makes all its others.
    fn empty_boards(self) -> impl Lanes<Word = u64, Buffer = [u64; MOVE_SLOTS]>;

    /// A hidden layer of the move-ordering network that is all zeros.
    fn zero_activations(self) -> impl Activations;

    /// Runs [`Search::visit`], compiled with this backend's instructions.
    fn visit<G: Geometry>(
        self,
        search: &mut Search<'_, G>,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped>;
}
