//! Judging each move of a game against perfect play.

mod judged;
mod judging;
mod standard;

pub use self::judged::{JudgedMove, Quality, VariantReview};
pub use self::standard::{Review, ReviewedMove};
