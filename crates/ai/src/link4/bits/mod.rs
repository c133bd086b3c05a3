//! Bitboards: sets of cells with a bit for each, in the layout of [`core_board::bitboard`].
//!
//! The operations are written once, for every size of board, and for one bitboard or a SIMD vector
//! of them. Three traits make that possible:
//!
//! - A [`Word`] is the integer that holds one bitboard: `u64`, or `u128` for a large board.
//! - [`Lanes`] are one or more words that are computed side by side.
//! - A [`Geometry`] supplies the masks of the board, as a [`BoardShape`].
//!
//! `patterns.rs` has the operations themselves, such as finding threats and lines.

mod geometry;
mod lanes;
mod patterns;
mod wide;
mod word;

pub(super) use self::geometry::{
    BoardShape, FourInARow, Geometry, StandardGeometry, with_geometry,
};
pub(super) use self::lanes::{Lanes, MOVE_SLOTS, lowest, take_lowest, without_lowest};
pub(super) use self::patterns::safe_moves;
pub(super) use self::word::{Word, set_bits};
