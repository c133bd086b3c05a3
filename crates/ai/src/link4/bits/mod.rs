//! Bitboards, written once for every size of board, and for a single board or a vector of them.
//!
//! The layout is that of [`core_board::bitboard`].

mod geometry;
mod lanes;
mod patterns;
mod wide;
mod word;

pub(super) use self::geometry::{Geometry, Shape, Standard, with_geometry};
pub(super) use self::lanes::{Lanes, SLOTS, take_lowest, without_lowest};
pub(super) use self::patterns::safe_moves;
pub(super) use self::word::{Word, indices};
