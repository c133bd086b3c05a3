//! Mastermind's rules as named fields. A link has the same fields as a stored game, so both
//! directions go through JSON.

use core_scoring::Rules;
use serde_json::{Map, Value};

/// The fields of `rules`, such as `pegs` and `repeats`.
pub fn from_rules(rules: Rules) -> Map<String, Value> {
    match serde_json::to_value(rules) {
        Ok(Value::Object(fields)) => fields,
        _ => Map::new(),
    }
}

/// The rules that have these `fields`. The error is a phrase for the player.
pub fn to_rules(fields: Map<String, Value>) -> Result<Rules, String> {
    serde_json::from_value(Value::Object(fields)).map_err(|error| error.to_string())
}
