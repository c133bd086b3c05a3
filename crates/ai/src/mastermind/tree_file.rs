//! A tree with its rules, in the form of the files of `pegdrop mastermind optimize --tree`.

use std::fmt;

use core_scoring::{Rules, Symbols};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Tree;

const FORMAT: &str = "pegdrop-tree";
const VERSION: u32 = 1;
/// Readers of JSON limit its nesting, and a stored game holds its tree.
const MAX_DEPTH: usize = 50;

/// A tree that finds every secret, and the rules that it is for.
///
/// With serde it is the format `pegdrop-tree`, version 1. Reading checks it as [`Tree::checked`]
/// does, and that it takes at most 50 guesses. A file that fails is an error that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "File", try_from = "File")]
#[non_exhaustive]
pub struct TreeFile {
    /// A file has no number of guesses, so reading gives the default.
    pub rules: Rules,
    /// The limit under which the tree was searched for, if any.
    pub max_guesses: Option<usize>,
    /// The strategy.
    pub tree: Tree,
}

impl TreeFile {
    /// The file for `tree`, which was searched for under `rules` and `max_guesses`.
    pub fn new(rules: Rules, max_guesses: Option<usize>, tree: Tree) -> Self {
        Self { rules, max_guesses, tree }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a pegdrop-tree object")]
struct File {
    format: String,
    version: u32,
    rules: FileRules,
    #[serde(default)]
    max_guesses: Option<usize>,
    /// For other readers. Ours counts for itself, so that a tree can be edited.
    #[serde(skip_deserializing)]
    total: usize,
    tree: Node,
}

#[derive(Serialize, Deserialize)]
struct FileRules {
    pegs: usize,
    /// A character for each.
    colors: String,
    /// As `--symbols` takes them, if the colours have names of the player's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    symbols: Option<Symbols>,
    repeats: bool,
}

#[derive(Serialize, Deserialize)]
struct Node {
    guess: String,
    #[serde(default)]
    next: Branches,
}

/// An object, in order, by feedback written `EXACT,NON-EXACT`.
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
            },
            max_guesses,
            total: tree.distribution().total(),
            tree: Node::of(&tree),
        }
    }
}

impl TryFrom<File> for TreeFile {
    type Error = Box<dyn std::error::Error>;

    fn try_from(file: File) -> Result<Self, Self::Error> {
        match (file.format.as_str(), file.version) {
            (FORMAT, VERSION) => {}
            (FORMAT, version) => Err(format!(
                "it has version {version} of the format, and this pegdrop reads {VERSION}"
            ))?,
            _ => Err(format!("its format is not {FORMAT}"))?,
        }
        let FileRules { pegs, colors, symbols, repeats } = file.rules;
        let symbols = symbols.map_or_else(|| colors.parse(), Ok)?;
        let rules =
            Rules::default().change().pegs(pegs).symbols(symbols).repeats(repeats).build()?;
        let tree = file.tree.to_tree(rules)?.checked(rules)?;
        if tree.distribution().worst() > MAX_DEPTH {
            Err(format!("it takes more than {MAX_DEPTH} guesses for some secret"))?;
        }
        Ok(Self { rules, max_guesses: file.max_guesses, tree })
    }
}

impl Node {
    fn of(tree: &Tree) -> Self {
        let branches = tree.branches.iter().map(|(feedback, next)| {
            (format!("{},{}", feedback.exact(), feedback.non_exact()), Self::of(next))
        });
        Self { guess: format!("{:#}", tree.guess), next: Branches(branches.collect()) }
    }

    fn to_tree(&self, rules: Rules) -> Result<Tree, String> {
        let Self { guess: text, next } = self;
        let guess =
            rules.parse_code(text).map_err(|error| format!("the guess {text:.20?}: {error}"))?;
        let mut branches: Vec<(_, _)> = Vec::new();
        for (text, node) in &next.0 {
            let refused = |cause: &dyn fmt::Display| {
                format!("the feedback {text:.20?} after {guess:#}: {cause}")
            };
            let feedback = rules.parse_feedback(text).map_err(|error| refused(&error))?;
            if branches.iter().any(|&(earlier, _)| earlier == feedback) {
                return Err(refused(&"it is there twice"));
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
