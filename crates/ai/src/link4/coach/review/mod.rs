//! Reviews, which judge each move of a game against perfect play.
//!
//! `variant.rs` has the result for a game of any variant, and `judging.rs` runs the searches for
//! it. `standard.rs` adapts both to the standard board, where every value is exact.

mod judging;
mod standard;
mod variant;

pub use self::standard::{Review, ReviewedMove};
pub use self::variant::{JudgedMove, Quality, VariantReview};
