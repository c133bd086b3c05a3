//! Facts put into words and small pictures, for both interfaces.

pub mod link4;
pub mod link4_review;
pub mod mastermind;
