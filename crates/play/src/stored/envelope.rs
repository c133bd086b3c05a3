//! The envelope of every stored text: the JSON fields `format` and `version`, which say how the
//! other fields are to be read.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The version of the format that this release reads and writes.
const VERSION: u64 = 1;

/// The most characters of a cause that an error repeats. A cause may quote the damaged text.
const MAX_CAUSE_CHARS: usize = 120;

/// The reason why a stored text cannot be used. A store should leave such a text as it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StoredError {
    /// The text has this version of the format, which a later release wrote.
    #[error("it is from a newer pegdrop, with version {0} of the format")]
    Newer(u64),
    /// The text is damaged. The field says how.
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl StoredError {
    pub(super) fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Damaged(cause.to_string().chars().take(MAX_CAUSE_CHARS).collect())
    }
}

/// One JSON object, in which the fields of `contents` follow the format and the version.
#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u64,
    #[serde(flatten)]
    contents: T,
}

/// Contents that match any fields, so that the envelope can be read alone.
#[derive(Deserialize)]
struct IgnoredContents {}

/// Returns `contents` in an envelope of `format`, as a line of JSON with its line end.
pub(super) fn write(format: &str, contents: impl Serialize) -> String {
    let envelope = Envelope { format: format.into(), version: VERSION, contents };
    serde_json::to_string(&envelope).expect("these types always serialize") + "\n"
}

/// Returns whether `json` has an envelope of `format`, in any version.
pub(super) fn has_format(format: &str, json: &str) -> bool {
    parse::<IgnoredContents>(json).is_ok_and(|envelope| envelope.format == format)
}

/// Returns the contents of `json`, if its envelope has `format` and the current version.
pub(super) fn read<T: DeserializeOwned>(format: &str, json: &str) -> Result<T, StoredError> {
    // The envelope is read alone first, because a newer version may have any contents.
    let envelope = parse::<IgnoredContents>(json)?;
    if envelope.format != format {
        return Err(StoredError::damaged(format_args!("its format is not {format}")));
    }
    match envelope.version {
        0 => Err(StoredError::damaged("there is no version 0")),
        VERSION => Ok(parse::<T>(json)?.contents),
        newer => Err(StoredError::Newer(newer)),
    }
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<Envelope<T>, StoredError> {
    serde_json::from_str(json).map_err(StoredError::damaged)
}
