//! Reads a Mastermind decision tree from the JSON file that `optimize --tree` writes.

use std::fmt::Display;
use std::io::Read;
use std::path::Path;

use ai::mastermind::{Tree, TreeFile};
use core_scoring::{Preset, Rules};
use io_codefile::{LineError, Lines};

use crate::args::rules::RuleArgs;
use crate::system::failure::{Failure, Result};
use crate::system::input_file;

/// The largest tree takes about 12 MB, and much more once it is indented.
const MAX_BYTES: usize = 256 << 20;

/// Returns the rules in the file at `path` as `flags` change them, and its tree. Fails unless the
/// tree finds every secret under those rules.
pub fn read(path: &Path, flags: &RuleArgs) -> Result<(Rules, Tree)> {
    let failure = |cause: &dyn Display| Failure::data(format_args!("tree file {path:?}: {cause}"));
    let text = read_text(path).map_err(|cause| failure(&cause))?;
    let file: TreeFile = match serde_json::from_str(&text) {
        Ok(file) => file,
        Err(error) if error.is_data() => return Err(failure(&error)),
        Err(error) => return Err(failure(&format_args!("it is no JSON: {error}"))),
    };

    let rules = flags.applied_to(default_rules(&file)?)?;
    if !have_same_codes(rules, file.rules) {
        let cause = format!("it is for {}, and the flags ask for {rules}", file.rules);
        return Err(failure(&cause));
    }
    let tree = file.tree.checked(rules).map_err(|error| failure(&error))?;
    Ok((rules, tree))
}

/// Returns the file's rules with a limit on the guesses: that of the preset with the same codes, or
/// else the standard one, but at least as many as the tree needs.
fn default_rules(file: &TreeFile) -> Result<Rules> {
    let preset_rules = Preset::ALL
        .iter()
        .map(|preset| preset.rules())
        .find(|&rules| have_same_codes(rules, file.rules))
        .unwrap_or_default();
    let guesses = preset_rules.guesses().max(file.tree.distribution().worst());
    file.rules.change().guesses(guesses).build().map_err(Failure::data)
}

/// Whether two sets of rules differ at most in their symbols and their limit on the guesses, so
/// that the same trees fit both.
fn have_same_codes(one: Rules, other: Rules) -> bool {
    one.pegs() == other.pegs()
        && one.colors().len() == other.colors().len()
        && one.allows_repeats() == other.allows_repeats()
}

/// Returns the text of the file at `path`, or the reason why it cannot be read.
fn read_text(path: &Path) -> std::result::Result<String, String> {
    let describe = |error: LineError| input_file::describe_error(&error);
    let too_large = || format!("it is larger than {} MiB", MAX_BYTES >> 20);

    let file = input_file::open_file(path).map_err(|error| describe(error.into()))?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES as u64) {
        return Err(too_large());
    }

    // A pipe has no size to check, so the reading is limited as well.
    let mut limited = file.take(MAX_BYTES as u64 + 1);
    let mut text = String::new();
    for line in Lines::new(&mut limited, MAX_BYTES + 1) {
        text.push_str(&line.map_err(describe)?.text);
        text.push('\n');
    }
    if limited.limit() == 0 { Err(too_large()) } else { Ok(text) }
}
