//! `export` and `import`.

use std::io::Read;
use std::path::Path;

use play::stored::Memory;

use super::past;
use crate::commands::link4::source;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::files;

pub fn export(console: &mut Console) -> Result {
    let text = past::load().export();
    console.stream(|output| output.write_all(text.as_bytes()))
}

pub fn import(console: &mut Console, path: &Path) -> Result {
    let refuse = |cause: String| Failure::data(format_args!("cannot import {path:?}: {cause}"));
    let (text, mut memory) = (read(path).map_err(refuse)?, past::load());
    let imported = memory.import(&text).map_err(|error| refuse(error.to_string()))?;
    match memory.take_troubles().pop() {
        Some(trouble) => Err(refuse(trouble)),
        None => console.say(imported),
    }
}

fn read(path: &Path) -> std::result::Result<String, String> {
    let (limit, mut bytes) = (Memory::MAX_IMPORT_BYTES, Vec::new());
    source::open(path)
        .and_then(|(file, _)| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| source::cause(&error.into()))?;
    if bytes.len() > limit {
        return Err(format!("it has more than {} MiB", limit >> 20));
    }
    Ok(files::decoded(&bytes))
}
