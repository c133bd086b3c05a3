//! What a stored game of Mastermind has besides its rules and guesses.

use std::sync::Arc;

use ai::mastermind::{Codebreaker, TreeError, TreeFile};
use core_scoring::Rules;
use serde::{Deserialize, Serialize};

use crate::crack::{Breaker, CrackRecord};
use crate::mastermind::{MastermindRecord, Origin, Score};
use crate::{Day, Refusal};

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a seed or a secret")]
pub(super) enum Secret {
    Drawn {
        seed: u64,
    },
    Daily {
        daily: Day,
    },
    Set {
        score: Score,
        secret: Option<String>,
    },
    /// The file may have changed since.
    Given {
        secret: String,
        file: Option<String>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a strategy or a tree")]
pub(super) enum Strategy {
    BuiltIn(Codebreaker),
    /// The file may have changed since.
    Tree {
        file: String,
        /// A finished game has none, since every start reads every game.
        tree: Option<TreeFile>,
    },
}

impl Secret {
    pub fn of(record: &MastermindRecord) -> Self {
        let secret = record.secret().map(|secret| format!("{secret:#}"));
        let given = |file| Self::Given { secret: secret.clone().unwrap_or_default(), file };
        match *record.origin() {
            Origin::Seed(seed) => Self::Drawn { seed },
            Origin::Daily(daily) => Self::Daily { daily },
            Origin::Player(score) => Self::Set { score, secret },
            Origin::File(ref path) => given(path.to_str().map(String::from)),
            Origin::Fleeting => given(None),
        }
    }

    pub fn new_game(self, rules: Rules) -> Result<MastermindRecord, Refusal> {
        let (secret, origin) = match self {
            Self::Drawn { seed } => return Ok(MastermindRecord::from_seed(rules, seed)),
            Self::Daily { daily } => return Ok(MastermindRecord::daily(rules, daily)),
            Self::Set { score, secret: None } => {
                return Ok(MastermindRecord::for_two(rules, score));
            }
            Self::Set { score, secret: Some(secret) } => (secret, Origin::Player(score)),
            Self::Given { secret, file: Some(path) } => (secret, Origin::File(path.into())),
            Self::Given { secret, file: None } => (secret, Origin::Fleeting),
        };
        MastermindRecord::new(rules, rules.parse_code(&secret)?, origin)
    }
}

impl Strategy {
    pub fn of(record: &CrackRecord) -> Self {
        match record.breaker() {
            &Breaker::BuiltIn(codebreaker) => Self::BuiltIn(codebreaker),
            Breaker::Tree(tree, path) => Self::Tree {
                file: path.to_string_lossy().into(),
                tree: (!record.is_over)
                    .then(|| TreeFile::new(record.history().rules(), None, (**tree).clone())),
            },
            Breaker::PastTree(path) => {
                Self::Tree { file: path.to_string_lossy().into(), tree: None }
            }
        }
    }

    pub fn breaker(self, rules: Rules) -> Result<Breaker, TreeError> {
        Ok(match self {
            Self::BuiltIn(codebreaker) => Breaker::BuiltIn(codebreaker),
            Self::Tree { file, tree: None } => Breaker::PastTree(file.into()),
            Self::Tree { file, tree: Some(tree) } => {
                Breaker::Tree(Arc::new(tree.tree.checked(rules)?), file.into())
            }
        })
    }
}
