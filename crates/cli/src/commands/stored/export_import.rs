//! `pegdrop export` and `pegdrop import` carry the stored games and settings to and from a browser
//! or another computer.

use std::io::{self, Read};
use std::path::Path;

use play::stored::Memory;

use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::{input_file, memory};

/// Prints the settings and all stored games.
pub fn export(console: &mut Console) -> Result {
    let memory = memory::load_and_print_warnings();
    console.write_text(&memory.export())
}

/// Stores the games and the settings of the export at `path`, and says how many games were added.
pub fn import(console: &mut Console, path: &Path) -> Result {
    let failure = |cause: String| Failure::data(format_args!("cannot import {path:?}: {cause}"));
    let text = read_export(path).map_err(failure)?;

    let mut memory = memory::load_and_print_warnings();
    let summary = memory.import(&text).map_err(|error| failure(error.to_string()))?;
    console.print_line(summary)?;
    // The warnings from loading have been printed, so a new one means that storing has failed.
    match memory.take_warnings().pop() {
        Some(warning) => Err(failure(warning)),
        None => Ok(()),
    }
}

/// Returns the text of the file at `path`, or the reason why it cannot be read.
fn read_export(path: &Path) -> std::result::Result<String, String> {
    let describe = |error: io::Error| input_file::describe_error(&error.into());
    let limit = Memory::MAX_IMPORT_BYTES;

    let file = input_file::open(path).map_err(describe)?;
    let too_large = || format!("it has more than {} MiB", limit >> 20);
    if file.size > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    // One more byte than the limit shows whether a pipe has too many.
    file.reader.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(describe)?;
    if bytes.len() > limit {
        return Err(too_large());
    }
    Ok(input_file::decode_text(&bytes))
}
