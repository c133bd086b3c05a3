//! The commands under `pegdrop link4`.

pub mod arena;
pub mod claim;
pub mod convert;
pub mod entrant;
pub mod explain;
pub mod grade;
pub mod item;
pub mod oracle;
pub mod puzzle;
pub mod review;
pub mod sample;
pub mod solver;
pub mod source;
