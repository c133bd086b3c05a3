//! The stored form of what a screen shows beyond its game, such as an open review.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::envelope::{self, StoredError};

pub const FORMAT: &str = "pegdrop-screen";

/// The state of a screen. Only the session that wrote it knows its fields.
#[derive(Serialize, Deserialize)]
struct ScreenJson {
    state: Box<RawValue>,
}

/// Returns the `state` of a screen, which is JSON itself, as a line of JSON.
pub fn write(state: &str) -> String {
    let state = RawValue::from_string(state.into()).expect("a session writes valid JSON");
    envelope::write(FORMAT, envelope::VERSION, ScreenJson { state })
}

/// Reads what [`write()`] has written.
pub fn read(text: &str) -> Result<String, StoredError> {
    envelope::check(FORMAT, text)?;
    Ok(envelope::read_fields::<ScreenJson>(text)?.state.get().into())
}
