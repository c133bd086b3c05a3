//! The format's name and version, which every stored text starts with.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Why a stored text cannot be used. Leave it as it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StoredError {
    /// It has this version of the format, which a later release wrote.
    #[error("it is from a newer pegdrop, with version {0} of the format")]
    Newer(u64),
    /// It is damaged in this way.
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl StoredError {
    pub(super) fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Damaged(cause.to_string().chars().take(120).collect())
    }
}

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u64,
    #[serde(flatten)]
    contents: T,
}

#[derive(Deserialize)]
struct Anything {}

pub(super) fn write(format: &str, contents: impl Serialize) -> String {
    let envelope = Envelope { format: format.into(), version: VERSION, contents };
    serde_json::to_string(&envelope).expect("these types always serialize") + "\n"
}

pub(super) fn has_format(format: &str, json: &str) -> bool {
    serde_json::from_str(json).is_ok_and(|outside: Envelope<Anything>| outside.format == format)
}

pub(super) fn read<T: DeserializeOwned>(format: &str, json: &str) -> Result<T, StoredError> {
    // A newer version may have any contents.
    let outside: Envelope<Anything> = serde_json::from_str(json).map_err(StoredError::damaged)?;
    match outside.version {
        _ if outside.format != format => {
            Err(StoredError::damaged(format_args!("its format is not {format}")))
        }
        0 => Err(StoredError::damaged("there is no version 0")),
        VERSION => {
            Ok(serde_json::from_str::<Envelope<T>>(json).map_err(StoredError::damaged)?.contents)
        }
        newer => Err(StoredError::Newer(newer)),
    }
}
