//! Links. The query of the page's address, such as `?pos=4453`, names the screen that it shows.
//! `docs/browser.md` lists the forms.

mod plain;
mod query;
mod read;
mod rule_fields;
pub mod write;

pub use self::read::{LinkTarget, read};
