//! x
pub mod lessons;
pub mod training;
pub mod book;
