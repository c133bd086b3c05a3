//! The query of the page's address, which names what it shows. `docs/browser.md` lists the forms.

mod read;
pub mod write;

pub use self::read::{Place, read};
