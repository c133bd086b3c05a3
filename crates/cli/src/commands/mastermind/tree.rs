//! Reading a Mastermind strategy from a file.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use ai::mastermind::{Tree, TreeFile};
use core_scoring::{Preset, Rules};
use io_codefile::{LineError, Lines};

use crate::args::rules::RuleArgs;
use crate::commands::link4::source;
use crate::system::failure::{Failure, Result};

/// The largest tree takes about 12 MB, and much more once it is indented.
const MAX_BYTES: usize = 256 << 20;

/// The tree at `path`, which finds every secret, and its rules as `flags` change them.
pub fn read(path: &Path, flags: &RuleArgs) -> Result<(Rules, Tree)> {
    let refused = |cause: &dyn Display| Failure::data(format_args!("tree file {path:?}: {cause}"));
    let text = text(path).map_err(|cause| refused(&cause))?;
    let file: TreeFile = serde_json::from_str(&text).map_err(|error| {
        refused(&format_args!("{}{error}", if error.is_data() { "" } else { "it is no JSON: " }))
    })?;
    let preset = Preset::ALL
        .iter()
        .map(|preset| preset.rules())
        .find(|&rules| size(rules) == size(file.rules));
    let guesses = preset.unwrap_or_default().guesses().max(file.tree.distribution().worst());
    let rules =
        flags.applied_to(file.rules.change().guesses(guesses).build().map_err(Failure::data)?)?;
    if size(rules) != size(file.rules) {
        return Err(refused(&format_args!(
            "it is for {}, and the flags ask for {rules}",
            file.rules
        )));
    }
    Ok((rules, file.tree.checked(rules).map_err(|error| refused(&error))?))
}

/// What decides which strategies work.
fn size(rules: Rules) -> (usize, usize, bool) {
    (rules.pegs(), rules.colors().len(), rules.allows_repeats())
}

fn text(path: &Path) -> std::result::Result<String, String> {
    let unreadable = |error: LineError| source::cause(&error);
    let too_large = || format!("it is larger than {} MiB", MAX_BYTES >> 20);
    let file = File::open(path).map_err(|error| unreadable(error.into()))?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES as u64) {
        return Err(too_large());
    }
    let (mut limited, mut text) = (file.take(MAX_BYTES as u64 + 1), String::new());
    for line in Lines::new(&mut limited, MAX_BYTES + 1) {
        text.extend([&line.map_err(unreadable)?.text, "\n"]);
    }
    if limited.limit() == 0 { Err(too_large()) } else { Ok(text) }
}
