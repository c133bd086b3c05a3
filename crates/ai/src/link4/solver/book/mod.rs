//! The opening book: the exact score of every standard position with up to 12 discs.
//!
//! It holds only the positions that would need a search, that is, each [`Node`](super::node::Node).
//! It stores no keys and is read in place. `index.rs` numbers the positions, `part.rs` has the
//! format of the book's two files, and `lookup.rs` is what the search asks.

pub(crate) mod index;
mod lookup;
pub(crate) mod part;

pub(crate) use self::lookup::Book;
pub use self::part::{BookError, BookPart};
