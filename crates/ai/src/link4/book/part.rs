//! The bytes of one part of the book.
//!
//! A part is an 8-byte tag, an 8-byte checksum of the rest, and its layers. A layer is a code for
//! each slot, packed from the lowest bit up, and one spare byte. The code 0 means "not stored", so
//! a partly filled part is valid; the others count up from the layer's lowest score.

use std::borrow::Cow;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use super::index::{Layer, MOST_DISCS};
use crate::link4::bits::Standard;
use crate::link4::solver::node::Node;

const TAG_BYTES: usize = 8;
const HEADER_BYTES: usize = TAG_BYTES + size_of::<u64>();

/// Which layers a part holds. No part has the layer of 11 discs, which is one move from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Up to 10 discs.
    Shallow,
    /// 12 discs.
    Deep,
}

impl Depth {
    fn tag(self) -> &'static [u8; TAG_BYTES] {
        match self {
            Self::Shallow => b"link4s01",
            Self::Deep => b"link4d01",
        }
    }

    pub(in crate::link4) fn discs(self) -> RangeInclusive<usize> {
        match self {
            Self::Shallow => 0..=MOST_DISCS - 2,
            Self::Deep => MOST_DISCS..=MOST_DISCS,
        }
    }

    /// Where the layer with `discs` discs starts, or would start if it came last.
    fn offset(self, discs: usize) -> usize {
        static LAYER_BYTES: LazyLock<[usize; MOST_DISCS + 1]> = LazyLock::new(|| {
            std::array::from_fn(|discs| (Layer(discs).slots() * code_bits(discs)).div_ceil(8) + 1)
        });
        HEADER_BYTES + LAYER_BYTES[*self.discs().start()..discs].iter().sum::<usize>()
    }

    fn len(self) -> usize {
        self.offset(self.discs().end() + 1)
    }
}

/// The width of a code: 5 bits from 10 discs on, and 6 before.
fn code_bits(discs: usize) -> usize {
    let (lowest, highest) = Standard::SHAPE.score_range(discs as i32);
    (highest - lowest + 1).ilog2() as usize + 1
}

/// Where a node's code is: in `mask`, of the two bytes from `byte` on.
struct Place {
    byte: usize,
    mask: u16,
}

impl Place {
    fn of(depth: Depth, node: &Node) -> Option<Self> {
        let discs = node.discs as usize;
        depth.discs().contains(&discs).then(|| {
            let bit = Layer(discs).slot(node.own, node.other) * code_bits(discs);
            let mask = ((1 << code_bits(discs)) - 1) << (bit % 8);
            Self { byte: depth.offset(discs) + bit / 8, mask }
        })
    }
}

/// 64-bit FNV-1a of all that follows the header.
fn checksum(bytes: &[u8]) -> [u8; 8] {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes[HEADER_BYTES..].iter().fold(0xcbf2_9ce4_8422_2325, step).to_le_bytes()
}

/// Why bytes are not a part of the opening book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// They do not start as a part of this version does.
    #[error("this is not a part of the opening book, or it is from a newer version")]
    Unknown,
    /// There are this many bytes, where that many are expected.
    #[error("this part of the opening book has {0} bytes, and should have {1}")]
    Length(usize, usize),
    /// Some have changed.
    #[error("this part of the opening book is damaged: its checksum does not match")]
    Damaged,
}

/// One of the two parts of the opening book. Clones share the bytes.
///
/// The shallow part, under 1 MB, scores every position with up to 10 discs. The deep part scores
/// those with 11 and 12. A [`Solver`](crate::link4::Solver) searches for what its parts lack.
#[derive(Clone)]
pub struct BookPart {
    depth: Depth,
    bytes: Arc<Cow<'static, [u8]>>,
}

impl BookPart {
    /// The parts that are compiled in: the shallow one, and then the deep one unless the crate's
    /// default feature `deep-book` is off. They take memory only where they are read.
    pub fn embedded() -> Vec<Self> {
        static PARTS: &[(Depth, &[u8])] = &[
            (Depth::Shallow, include_bytes!("../../../data/link4-shallow.bin")),
            #[cfg(feature = "deep-book")]
            (Depth::Deep, include_bytes!("../../../data/link4-deep.bin")),
        ];
        PARTS.iter().map(|&(depth, bytes)| Self { depth, bytes: Arc::new(bytes.into()) }).collect()
    }

    /// The part in `bytes`: the contents of `link4-deep.bin` or `link4-shallow.bin` from this
    /// crate's `data` folder. They are read once to check them, and not copied.
    ///
    /// # Errors
    /// If the bytes are something else, cut short or damaged.
    pub fn from_bytes(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self, BookError> {
        let bytes = bytes.into();
        let depth = [Depth::Shallow, Depth::Deep]
            .into_iter()
            .find(|depth| bytes.starts_with(depth.tag()))
            .ok_or(BookError::Unknown)?;
        if bytes.len() != depth.len() {
            return Err(BookError::Length(bytes.len(), depth.len()));
        }
        if bytes[TAG_BYTES..HEADER_BYTES] != checksum(&bytes) {
            return Err(BookError::Damaged);
        }
        Ok(Self { depth, bytes: Arc::new(bytes) })
    }

    pub(in crate::link4) fn depth(&self) -> Depth {
        self.depth
    }

    pub(in crate::link4) fn get(&self, node: &Node) -> Option<i32> {
        let Place { byte, mask } = Place::of(self.depth, node)?;
        // An embedded file is empty until its generator has run.
        let word = u16::from_le_bytes(*self.bytes.get(byte..)?.first_chunk()?);
        let code = (word & mask) >> mask.trailing_zeros();
        code.checked_sub(1)
            .map(|steps| Standard::SHAPE.score_range(node.discs).0 + i32::from(steps))
    }
}

#[cfg(feature = "generators")]
impl BookPart {
    pub(in crate::link4) fn blank(depth: Depth) -> Self {
        let mut bytes = depth.tag().to_vec();
        bytes.resize(depth.len(), 0);
        Self { depth, bytes: Arc::new(bytes.into()) }
    }

    /// Stores `score` for `node`, if this part has its layer.
    pub(in crate::link4) fn set(&mut self, node: &Node, score: i32) {
        let Some(Place { byte, mask }) = Place::of(self.depth, node) else { return };
        let code = (score - Standard::SHAPE.score_range(node.discs).0 + 1) as u16;
        let pair = &mut Arc::make_mut(&mut self.bytes).to_mut()[byte..byte + 2];
        let word = u16::from_le_bytes([pair[0], pair[1]]) & !mask | code << mask.trailing_zeros();
        pair.copy_from_slice(&word.to_le_bytes());
    }

    pub(in crate::link4) fn to_bytes(&self) -> Vec<u8> {
        [self.depth.tag(), &checksum(&self.bytes), &self.bytes[HEADER_BYTES..]].concat()
    }
}

impl fmt::Debug for BookPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BookPart").field(&self.depth).finish()
    }
}
