//! The file format of the opening book, which comes in two parts.
//!
//! A part is an 8-byte tag, an 8-byte checksum of the rest, and then its layers, one for each
//! number of discs. A layer has a *code* of 5 or 6 bits for each of the slots that `index.rs`
//! defines. The codes are packed from the lowest bit up, and one spare byte follows, so that every
//! code can be read from two bytes. The code 0 means "not stored", so a partly filled part is
//! valid. The code 1 is the layer's lowest score, and the others count up from there.

use std::borrow::Cow;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use super::index::{Layer, MOST_DISCS};
use crate::link4::bits::StandardGeometry;
use crate::link4::solver::checksum::checksum;
use crate::link4::solver::node::Node;

const TAG_BYTES: usize = 8;
const HEADER_BYTES: usize = TAG_BYTES + size_of::<u64>();

/// Which layers a part holds. No part has the layer of 11 discs, whose scores are derived from
/// those with 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartKind {
    /// The layers with up to 10 discs.
    Shallow,
    /// The layer with 12 discs.
    Deep,
}

impl PartKind {
    /// The first bytes of the file, which name the part and the version of the format.
    fn tag(self) -> &'static [u8; TAG_BYTES] {
        match self {
            Self::Shallow => b"link4s01",
            Self::Deep => b"link4d01",
        }
    }

    /// The numbers of discs of the layers that this part holds.
    pub(crate) fn discs(self) -> RangeInclusive<usize> {
        match self {
            Self::Shallow => 0..=MOST_DISCS - 2,
            Self::Deep => MOST_DISCS..=MOST_DISCS,
        }
    }

    /// The byte at which the layer with `discs` discs starts, or would start if it came last.
    fn layer_offset(self, discs: usize) -> usize {
        static LAYER_BYTES: LazyLock<[usize; MOST_DISCS + 1]> =
            LazyLock::new(|| std::array::from_fn(layer_bytes));
        HEADER_BYTES + LAYER_BYTES[*self.discs().start()..discs].iter().sum::<usize>()
    }

    /// The length of the whole file in bytes.
    fn file_len(self) -> usize {
        self.layer_offset(self.discs().end() + 1)
    }
}

/// The length in bytes of the layer with `discs` discs, with its spare byte.
fn layer_bytes(discs: usize) -> usize {
    let bits = Layer { discs }.slot_count() * code_bits(discs);
    bits.div_ceil(8) + 1
}

/// The width of a code in the layer with `discs` discs: 5 bits from 10 discs on, and 6 before.
fn code_bits(discs: usize) -> usize {
    let (lowest, highest) = StandardGeometry::SHAPE.score_range(discs as i32);
    (highest - lowest + 1).ilog2() as usize + 1
}

/// The score that the code 1 stands for in the layer of `node`.
fn lowest_score(node: &Node) -> i32 {
    StandardGeometry::SHAPE.score_range(node.discs).0
}

/// Where in a part the code of a node is.
struct CodeLocation {
    /// The first of the two bytes that hold the code.
    byte: usize,
    /// The bits of the code in those bytes, read as a little-endian number.
    mask: u16,
}

impl CodeLocation {
    /// The location of `node`, or `None` if a part of this `kind` lacks its layer.
    fn of(kind: PartKind, node: &Node) -> Option<Self> {
        let discs = node.discs as usize;
        if !kind.discs().contains(&discs) {
            return None;
        }
        let bit = Layer { discs }.slot(node.own, node.other) * code_bits(discs);
        let mask = ((1 << code_bits(discs)) - 1) << (bit % 8);
        Some(Self { byte: kind.layer_offset(discs) + bit / 8, mask })
    }
}

/// Why bytes are not a part of the opening book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The bytes do not start with the tag of a part that this version knows.
    #[error("this is not a part of the opening book, or it is from a newer version")]
    Unknown,
    /// The length is wrong. The first number is the actual length, and the second the expected one.
    #[error("this part of the opening book has {0} bytes, and should have {1}")]
    Length(usize, usize),
    /// The bytes do not match their checksum.
    #[error("this part of the opening book is damaged: its checksum does not match")]
    Damaged,
}

/// One of the two parts of the opening book. Clones share the bytes.
///
/// The shallow part, under 1 MB, scores every position with up to 10 discs. The deep part scores
/// those with 11 and 12. A [`Solver`](crate::link4::Solver) searches for what its parts lack.
#[derive(Clone)]
pub struct BookPart {
    kind: PartKind,
    bytes: Arc<Cow<'static, [u8]>>,
}

impl BookPart {
    /// The parts that are compiled in: the shallow one, and then the deep one unless the crate's
    /// default feature `deep-book` is off. They take memory only where they are read.
    pub fn embedded() -> Vec<Self> {
        static PARTS: &[(PartKind, &[u8])] = &[
            (PartKind::Shallow, include_bytes!("../../../../data/link4-shallow.bin")),
            #[cfg(feature = "deep-book")]
            (PartKind::Deep, include_bytes!("../../../../data/link4-deep.bin")),
        ];
        PARTS.iter().map(|&(kind, bytes)| Self { kind, bytes: Arc::new(bytes.into()) }).collect()
    }

    /// The part in `bytes`: the contents of `link4-deep.bin` or `link4-shallow.bin` from this
    /// crate's `data` folder. They are read once to check them, and not copied.
    ///
    /// # Errors
    /// If the bytes are something else, cut short or damaged.
    pub fn from_bytes(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self, BookError> {
        let bytes = bytes.into();
        let kind = [PartKind::Shallow, PartKind::Deep]
            .into_iter()
            .find(|kind| bytes.starts_with(kind.tag()))
            .ok_or(BookError::Unknown)?;
        if bytes.len() != kind.file_len() {
            return Err(BookError::Length(bytes.len(), kind.file_len()));
        }
        if bytes[TAG_BYTES..HEADER_BYTES] != checksum(&bytes[HEADER_BYTES..]) {
            return Err(BookError::Damaged);
        }
        Ok(Self { kind, bytes: Arc::new(bytes) })
    }

    pub(crate) fn kind(&self) -> PartKind {
        self.kind
    }

    /// The score of `node`, if this part has it.
    pub(crate) fn score(&self, node: &Node) -> Option<i32> {
        let CodeLocation { byte, mask } = CodeLocation::of(self.kind, node)?;
        // The bytes may be missing, because an embedded file is empty until its generator has run.
        let word = u16::from_le_bytes(*self.bytes.get(byte..)?.first_chunk()?);
        match (word & mask) >> mask.trailing_zeros() {
            0 => None,
            code => Some(lowest_score(node) + i32::from(code - 1)),
        }
    }
}

#[cfg(feature = "generators")]
impl BookPart {
    /// A part of full length in which no score is stored.
    pub(crate) fn blank(kind: PartKind) -> Self {
        let mut bytes = kind.tag().to_vec();
        bytes.resize(kind.file_len(), 0);
        Self { kind, bytes: Arc::new(bytes.into()) }
    }

    /// Stores `score` for `node`, if this part has its layer.
    pub(crate) fn set(&mut self, node: &Node, score: i32) {
        let Some(CodeLocation { byte, mask }) = CodeLocation::of(self.kind, node) else { return };
        let code = (score - lowest_score(node) + 1) as u16;
        let pair = &mut Arc::make_mut(&mut self.bytes).to_mut()[byte..byte + 2];
        let word = u16::from_le_bytes([pair[0], pair[1]]) & !mask | code << mask.trailing_zeros();
        pair.copy_from_slice(&word.to_le_bytes());
    }

    /// The file of this part, with a fresh checksum.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let layers = &self.bytes[HEADER_BYTES..];
        [self.kind.tag(), &checksum(layers), layers].concat()
    }
}

impl fmt::Debug for BookPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BookPart").field(&self.kind).finish()
    }
}
