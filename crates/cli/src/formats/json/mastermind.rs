//! The output of the Mastermind commands.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

/// What `mastermind evaluate` and `optimize` have in common. Without a strategy, all but the
/// secrets is null.
#[derive(Serialize)]
pub struct Totals {
    pub secrets: usize,
    pub total: Option<usize>,
    pub average: Option<f64>,
    pub worst: Option<usize>,
    pub distribution: Option<BTreeMap<usize, usize>>,
}

/// `mastermind evaluate`.
#[derive(Serialize)]
pub struct Evaluated {
    #[serde(flatten)]
    pub totals: Totals,
    pub strategy: &'static str,
}

/// `mastermind optimize`.
#[derive(Serialize)]
pub struct Optimized {
    #[serde(flatten)]
    pub totals: Totals,
    pub feasible: bool,
    pub opening: Option<String>,
}

/// The file of `mastermind optimize --tree`.
#[derive(Serialize)]
#[serde(tag = "format", rename = "pegdrop-tree")]
pub struct TreeFile {
    pub version: u32,
    pub rules: TreeRules,
    pub max_guesses: Option<usize>,
    pub total: usize,
    pub tree: TreeNode,
}

impl TreeFile {
    pub const VERSION: u32 = 1;
}

#[derive(Serialize)]
pub struct TreeRules {
    pub pegs: usize,
    pub colors: String,
    pub repeats: bool,
}

#[derive(Serialize)]
pub struct TreeNode {
    pub guess: String,
    /// By feedback, written `EXACT,NON-EXACT`.
    #[serde(serialize_with = "as_object")]
    pub next: Vec<(String, TreeNode)>,
}

fn as_object<S: Serializer>(
    entries: &[(String, TreeNode)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(key, value)| (key, value)))
}
