//! What the release b87bf9b promised: programs written against it keep working, and what its
//! users stored still opens.
//!
//! This folder is never edited. If it fails or does not compile, a promise is broken: mend the
//! change. A later release adds a folder of its own. Nothing here depends on other test code, and
//! `scripts/` and `stored/` hold what the release's own binary printed, wrote or read.

// An item may be deprecated, as long as it works.
#![allow(deprecated)]

mod command;
mod library;
mod stored;
