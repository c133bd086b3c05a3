//! The checkout that the tasks work on, and the machine that they run on.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

/// `relative`, from the root of the workspace.
pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(relative)
}

pub fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}
