//! Writing a Mastermind strategy as JSON. `docs/formats.md` describes the format.

use std::fs::{self, File};
use std::path::Path;

use ai::mastermind::Tree;
use core_scoring::Rules;
use serde_json::{Value, json};

use super::unwritable;
use crate::failure::Result;

const VERSION: u32 = 1;

pub struct TreeFile<'a>(&'a Path);

impl<'a> TreeFile<'a> {
    /// Checks before a long search that `path` can be written, and leaves it as it was.
    pub fn prepare(path: &'a Path) -> Result<Self> {
        let probe = match File::create_new(path).map(drop) {
            Ok(()) => fs::remove_file(path),
            Err(_) if path.exists() => File::options().append(true).open(path).map(drop),
            Err(error) => Err(error),
        };
        probe.map(|()| Self(path)).map_err(|error| unwritable(path, &error))
    }

    pub fn write(self, rules: Rules, max_guesses: Option<usize>, tree: &Tree) -> Result {
        let symbols: String =
            rules.colors().iter().map(|&color| rules.alphabet().symbol(color)).collect();
        let document = json!({
            "format": "pegdrop-tree",
            "version": VERSION,
            "rules": { "pegs": rules.pegs(), "colors": symbols, "repeats": rules.allows_repeats() },
            "max_guesses": max_guesses,
            "total": tree.distribution().total(),
            "tree": node(tree),
        });
        fs::write(self.0, format!("{document}\n")).map_err(|error| unwritable(self.0, &error))
    }
}

fn node(tree: &Tree) -> Value {
    let branches = tree.branches.iter().map(|(feedback, next)| {
        (format!("{},{}", feedback.exact(), feedback.non_exact()), node(next))
    });
    json!({ "guess": format!("{:#}", tree.guess), "next": Value::Object(branches.collect()) })
}
