//! The stored forms of a Mastermind secret and of the computer's codebreaking strategy.
//!
//! Both enums are untagged: serde takes the first variant whose fields fit. The order of the
//! variants and the names of their fields are therefore part of the format.

use std::sync::Arc;

use ai::mastermind::{Codebreaker, TreeError, TreeFile};
use core_scoring::Rules;
use serde::{Deserialize, Serialize};

use crate::crack::breaker::Breaker;
use crate::day::Day;
use crate::friend::player::Friend;
use crate::mastermind::record::{MastermindRecord, Origin};
use crate::mastermind::score::Score;
use crate::refusal::Refusal;

/// The stored form of a secret and its [`Origin`].
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a seed or a secret")]
pub(super) enum SecretJson {
    /// The secret is drawn again from its seed.
    Seeded { seed: u64 },
    /// The secret is drawn again from its date.
    Daily { daily: Day },
    /// Two people play. The secret is `None` until one of them has set it.
    SetByPlayer { score: Score, secret: Option<String> },
    /// A friend has sent the secret as a challenge.
    FromFriend { friend: Friend, secret: String },
    /// The secret came from a file or a pipe. It is stored too, because the file may change.
    Given { secret: String, file: Option<String> },
}

impl SecretJson {
    pub fn from_record(record: &MastermindRecord) -> Self {
        let secret = record.secret().map(|secret| format!("{secret:#}"));
        match *record.origin() {
            Origin::Seed(seed) => Self::Seeded { seed },
            Origin::Daily(daily) => Self::Daily { daily },
            Origin::Player(score) => Self::SetByPlayer { score, secret },
            Origin::File(ref path) => {
                let file = path.to_str().map(String::from);
                Self::Given { secret: secret.unwrap_or_default(), file }
            }
            Origin::Friend(ref friend) => {
                Self::FromFriend { friend: friend.clone(), secret: secret.unwrap_or_default() }
            }
            Origin::Fleeting => Self::Given { secret: secret.unwrap_or_default(), file: None },
        }
    }

    /// Makes a game under `rules` that has this secret, and no guesses yet.
    pub fn into_new_game(self, rules: Rules) -> Result<MastermindRecord, Refusal> {
        let (secret, origin) = match self {
            Self::Seeded { seed } => return Ok(MastermindRecord::from_seed(rules, seed)),
            Self::Daily { daily } => return Ok(MastermindRecord::daily(rules, daily)),
            Self::SetByPlayer { score, secret: None } => {
                return Ok(MastermindRecord::for_two(rules, score));
            }
            Self::SetByPlayer { score, secret: Some(secret) } => (secret, Origin::Player(score)),
            Self::FromFriend { friend, secret } => (secret, Origin::Friend(friend)),
            Self::Given { secret, file: Some(path) } => (secret, Origin::File(path.into())),
            Self::Given { secret, file: None } => (secret, Origin::Fleeting),
        };
        MastermindRecord::new(rules, rules.parse_code(&secret)?, origin)
    }
}

/// The stored form of a [`Breaker`].
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a strategy or a tree")]
pub(super) enum BreakerJson {
    BuiltIn(Codebreaker),
    Tree {
        file: String,
        /// Only version 1 has the tree here, and only until the game is over.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tree: Option<TreeFile>,
    },
}

impl BreakerJson {
    /// Returns the stored form of `breaker`, without any tree.
    pub fn from_breaker(breaker: &Breaker) -> Self {
        match breaker {
            Breaker::BuiltIn(codebreaker) => Self::BuiltIn(*codebreaker),
            Breaker::Tree(_, path) | Breaker::PastTree(path) => {
                Self::Tree { file: path.to_string_lossy().into(), tree: None }
            }
        }
    }

    /// Makes the strategy, after checking that any tree finds every secret under `rules`.
    pub fn into_breaker(self, rules: Rules) -> Result<Breaker, TreeError> {
        match self {
            Self::BuiltIn(codebreaker) => Ok(Breaker::BuiltIn(codebreaker)),
            Self::Tree { file, tree: None } => Ok(Breaker::PastTree(file.into())),
            Self::Tree { file, tree: Some(stored) } => {
                let tree = stored.tree.checked(rules)?;
                Ok(Breaker::Tree(Arc::new(tree), file.into()))
            }
        }
    }
}
