//! The envelope of every stored text: the JSON fields `format` and `version`, which say how the
//! other fields are to be read.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The latest version of the format. This release also reads every earlier one.
pub const VERSION: u64 = 2;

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
    /// The text is something that pegdrop has never written.
    #[error(
        "it is no export of pegdrop; a position or a list of moves opens on the analysis board"
    )]
    Foreign,
}

impl StoredError {
    pub(in crate::stored) fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Damaged(cause.to_string().chars().take(MAX_CAUSE_CHARS).collect())
    }
}

/// One JSON object, in which the fields of `contents` follow the format and the version.
#[derive(Serialize)]
struct Envelope<'a, T> {
    format: &'a str,
    version: u64,
    #[serde(flatten)]
    contents: T,
}

/// The fields of the envelope alone, which can be read whatever the others are.
#[derive(Deserialize)]
struct Label {
    format: String,
    version: u64,
}

/// Returns `contents` in an envelope of `format`, as a line of JSON with its line end.
pub fn write(format: &str, version: u64, contents: impl Serialize) -> String {
    let envelope = Envelope { format, version, contents };
    serde_json::to_string(&envelope).expect("these types always serialize") + "\n"
}

/// Returns the format that `json` says it has.
pub fn format_of(json: &str) -> Result<String, StoredError> {
    Ok(read_fields::<Label>(json)?.format)
}

/// Returns the version of `json`, if it has `format` and a version that this release knows. This
/// comes before any other field is read, because a newer version may have any contents.
pub fn check(format: &str, json: &str) -> Result<u64, StoredError> {
    let label: Label = read_fields(json)?;
    if label.format != format {
        return Err(StoredError::damaged(format_args!("its format is not {format}")));
    }
    match label.version {
        0 => Err(StoredError::damaged("there is no version 0")),
        known @ 1..=VERSION => Ok(known),
        newer => Err(StoredError::Newer(newer)),
    }
}

/// Reads those fields of `json` that `T` has, and skips the others.
///
/// Reading a text once for each group of fields is faster than serde's `flatten`, which copies
/// them all, and makes the site smaller.
pub fn read_fields<T: DeserializeOwned>(json: &str) -> Result<T, StoredError> {
    serde_json::from_str(json).map_err(StoredError::damaged)
}
