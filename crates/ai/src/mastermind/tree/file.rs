//! The file format `pegdrop-tree`, which `pegdrop mastermind optimize --tree` writes.
//!
//! [`TreeFile`] is the checked value. The private types mirror the file's JSON, in which codes and
//! feedbacks are plain text, and serde converts between the two. The names of the private types
//! appear in serde's error messages.

use std::fmt;

use core_scoring::{Feedback, Rules, Symbols};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::decision_tree::Tree;

const FORMAT: &str = "pegdrop-tree";
const VERSION: u32 = 1;
/// The most guesses that a tree in a file may take. JSON readers limit how deeply a text may nest,
/// and the tree must still be readable inside a stored game.
const MAX_DEPTH: usize = 50;

/// A tree that finds every secret, and the rules that it is for.
///
/// With serde it is the format `pegdrop-tree`, version 1. Reading checks it as [`Tree::checked`]
/// does, and that it takes at most 50 guesses. A file that fails is an error that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "File", try_from = "File")]
#[non_exhaustive]
pub struct TreeFile {
    /// The rules that the tree is for. A file has no number of guesses, so reading gives the
    /// default.
    pub rules: Rules,
    /// The limit on guesses under which the tree was searched for, if any.
    pub max_guesses: Option<usize>,
    /// The strategy.
    pub tree: Tree,
}

impl TreeFile {
    /// Creates the file for `tree`, which was searched for under `rules` and `max_guesses`.
    pub fn new(rules: Rules, max_guesses: Option<usize>, tree: Tree) -> Self {
        Self { rules, max_guesses, tree }
    }
}

/// The top-level object of a file.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a pegdrop-tree object")]
struct File {
    format: String,
    version: u32,
    rules: FileRules,
    #[serde(default)]
    max_guesses: Option<usize>,
    /// The tree's total of guesses, for other programs. Reading ignores it, so that a tree can be
    /// edited.
    #[serde(skip_deserializing)]
    total: usize,
    tree: Node,
}

/// The rules as a file has them.
#[derive(Serialize, Deserialize)]
struct FileRules {
    pegs: usize,
    /// One character for each colour.
    colors: String,
    /// The colours as `--symbols` takes them, if the player has given them names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    symbols: Option<Symbols>,
    repeats: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hard: bool,
}

/// A [`Tree`] as a file has it.
#[derive(Serialize, Deserialize)]
struct Node {
    guess: String,
    #[serde(default)]
    next: Branches,
}

/// A JSON object with a node for each feedback, whose key is written `EXACT,NON-EXACT`. It is a
/// list and not a map, so that it keeps its order and a repeated key can be reported.
#[derive(Default)]
struct Branches(Vec<(String, Node)>);

impl From<TreeFile> for File {
    fn from(TreeFile { rules, max_guesses, tree }: TreeFile) -> Self {
        let colors: String = rules.colors().iter().map(|&color| rules.symbol(color)).collect();
        let symbols = rules.symbols().filter(|symbols| symbols.to_string() != colors);
        Self {
            format: FORMAT.into(),
            version: VERSION,
            rules: FileRules {
                pegs: rules.pegs(),
                colors,
                symbols,
                repeats: rules.allows_repeats(),
                hard: rules.is_hard(),
            },
            max_guesses,
            total: tree.distribution().total(),
            tree: Node::from_tree(&tree),
        }
    }
}

impl TryFrom<File> for TreeFile {
    type Error = Box<dyn std::error::Error>;

    fn try_from(file: File) -> Result<Self, Self::Error> {
        if file.format != FORMAT {
            return Err(format!("its format is not {FORMAT}").into());
        }
        if file.version != VERSION {
            let version = file.version;
            let cause =
                format!("it has version {version} of the format, and this pegdrop reads {VERSION}");
            return Err(cause.into());
        }

        let FileRules { pegs, colors, symbols, repeats, hard } = file.rules;
        let symbols = match symbols {
            Some(symbols) => symbols,
            None => colors.parse()?,
        };
        let rules = Rules::default()
            .with_hard_mode(hard)
            .change()
            .pegs(pegs)
            .symbols(symbols)
            .repeats(repeats)
            .build()?;

        let tree = file.tree.to_tree(rules)?.checked(rules)?;
        if tree.distribution().worst() > MAX_DEPTH {
            return Err(format!("it takes more than {MAX_DEPTH} guesses for some secret").into());
        }
        Ok(Self { rules, max_guesses: file.max_guesses, tree })
    }
}

impl Node {
    fn from_tree(tree: &Tree) -> Self {
        let branches = tree.branches.iter().map(|(feedback, next)| {
            (format!("{},{}", feedback.exact(), feedback.non_exact()), Self::from_tree(next))
        });
        Self { guess: format!("{:#}", tree.guess), next: Branches(branches.collect()) }
    }

    /// Parses the guesses and feedbacks under `rules`. It leaves `can_win` for [`Tree::checked`] to
    /// set.
    fn to_tree(&self, rules: Rules) -> Result<Tree, String> {
        let Self { guess: text, next } = self;
        let guess =
            rules.parse_code(text).map_err(|error| format!("the guess {text:.20?}: {error}"))?;

        let mut branches: Vec<(Feedback, Tree)> = Vec::new();
        for (text, node) in &next.0 {
            let error_message = |cause: &dyn fmt::Display| {
                format!("the feedback {text:.20?} after {guess:#}: {cause}")
            };
            let feedback = rules.parse_feedback(text).map_err(|error| error_message(&error))?;
            if branches.iter().any(|&(earlier, _)| earlier == feedback) {
                return Err(error_message(&"it is there twice"));
            }
            branches.push((feedback, node.to_tree(rules)?));
        }
        Ok(Tree { guess, can_win: false, branches })
    }
}

impl Serialize for Branches {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(feedback, node)| (feedback, node)))
    }
}

impl<'de> Deserialize<'de> for Branches {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Branches {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with a node for each feedback")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(branch) = map.next_entry()? {
            self.0.push(branch);
        }
        Ok(self)
    }
}
