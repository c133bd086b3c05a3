//! Makes and checks the opening book.
//!
//! The book has a *layer* for each number of discs. Only the deepest one is searched. Every other
//! score follows from that layer. `cargo xtask book` adds the files and the progress bars.

mod check;
mod draft;
mod fill;

pub use self::check::BookFault;
pub use self::draft::{Draft, MOST_DISCS, layer};
pub use crate::link4::solver::book::part::PartKind;
