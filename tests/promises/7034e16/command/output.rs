//! Decides which lines of output are promised, and whether a line still keeps its promise.

use serde_json::Value;

/// In released JSON, this stands for any string, such as a sentence for people.
const ANY_TEXT: &str = "<text>";

/// In released JSON, this stands for any number, such as a time.
const ANY_NUMBER: &str = "<number>";

/// The last digits of a logarithm differ between platforms.
const FRACTION_TOLERANCE: f64 = 1e-9;

/// The JSON objects whose keys are data, so that they may not gain any.
const MAP_FIELDS: [&str; 4] = ["by_discs", "by_reason", "distribution", "next"];

/// The lines of standard output that a script compares. All others are for people, and may change.
#[derive(Clone, Copy)]
pub enum Promised {
    EveryLine,
    /// The moves and the feedback of a game, and JSON.
    GameEvents,
    /// An engine's answers, and the names of the options that choose its board.
    EngineAnswers,
    /// Only the exit code counts.
    NoLine,
}

impl Promised {
    /// Returns the promised part of `line`, if it has one.
    pub fn part_of(self, line: &str) -> Option<&str> {
        match self {
            Self::EveryLine => Some(line),
            Self::GameEvents => is_game_event(line).then_some(line),
            Self::EngineAnswers => engine_answer(line),
            Self::NoLine => None,
        }
    }
}

fn is_game_event(line: &str) -> bool {
    let starts = ["Computer plays ", "Moves: ", "Exact: ", "Non-exact: ", "{"];
    starts.iter().any(|start| line.starts_with(start)) || is_computer_guess(line)
}

/// Whether `line` is like `Guess 2: R R Y B`, and so is not the prompt `Guess 2 of 10:`.
fn is_computer_guess(line: &str) -> bool {
    let Some((label, _)) = line.split_once(": ") else { return false };
    label.strip_prefix("Guess ").is_some_and(|number| number.parse::<u32>().is_ok())
}

fn engine_answer(line: &str) -> Option<&str> {
    for option in ["option name Columns ", "option name Rows ", "option name Connect "] {
        if line.starts_with(option) {
            return Some(option.trim_end());
        }
    }

    let starts = ["bestmove ", "response ", "readyok", "ugiok"];
    starts.iter().any(|start| line.starts_with(start)).then_some(line)
}

/// Whether the line `found` says all that the line `released` said. Text must be equal, but a JSON
/// object may gain fields.
pub fn line_matches(released: &str, found: &str) -> bool {
    if !released.starts_with('{') {
        return released == found;
    }

    let released = serde_json::from_str(released).expect("a script holds valid JSON");
    serde_json::from_str(found).is_ok_and(|found| value_matches(&released, &found))
}

fn value_matches(released: &Value, found: &Value) -> bool {
    match (released, found) {
        (Value::String(text), _) if text == ANY_TEXT => found.is_string(),
        (Value::String(text), _) if text == ANY_NUMBER => found.is_number(),
        (Value::Number(old), Value::Number(new)) if old.is_f64() => {
            (old.as_f64().unwrap() - new.as_f64().unwrap()).abs() <= FRACTION_TOLERANCE
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| value_matches(old, new))
        }
        (Value::Object(old), Value::Object(new)) => old.iter().all(|(name, old_value)| {
            new.get(name).is_some_and(|new_value| field_matches(name, old_value, new_value))
        }),
        _ => released == found,
    }
}

fn field_matches(name: &str, released: &Value, found: &Value) -> bool {
    let key_count = |value: &Value| value.as_object().map(|object| object.len());
    if MAP_FIELDS.contains(&name) && key_count(released) != key_count(found) {
        return false;
    }
    value_matches(released, found)
}
