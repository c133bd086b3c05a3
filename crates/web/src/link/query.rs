//! The parameters of a link, and how each is parsed.
//!
//! A method returns `Ok(None)` or a default for a parameter that is missing. Each error is a phrase
//! for the player.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use core_board::Variant;
use core_scoring::Rules;
use play::Day;

use super::rule_fields;
use crate::host;

/// The longest query that is read, in bytes.
const MAX_LENGTH: usize = 4000;
/// How many characters of a bad value an error repeats.
const EXCERPT_LENGTH: usize = 40;

/// The value of each parameter of a link, by its name.
pub struct Query(BTreeMap<String, String>);

impl Query {
    /// Splits `query` into its parameters. It may start with `?`.
    pub fn parse(query: &str) -> Result<Self, String> {
        if query.len() > MAX_LENGTH {
            return Err(format!("it is longer than {MAX_LENGTH} characters"));
        }
        let parameters = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        Ok(Self(parameters.into_owned().collect()))
    }

    /// Whether the query has a parameter with any of these `names`.
    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|&name| self.0.contains_key(name))
    }

    /// The parameter `name` as it was written.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// What `parse` makes of the parameter `name`.
    pub fn value_with<T, E: Display>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, String> {
        let Some(text) = self.text(name) else { return Ok(None) };
        match parse(text) {
            Ok(value) => Ok(Some(value)),
            Err(error) => Err(format!("{name} is {}: {error}", excerpt(text))),
        }
    }

    /// The parameter `name`, of a type whose own errors are fit for a player.
    pub fn value<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, String> {
        self.value_with(name, str::parse)
    }

    /// The parameter `name` as a whole number.
    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, String> {
        self.value_with(name, |text| text.parse().map_err(|_| "give a whole number"))
    }

    /// The day that `date` names, or else today.
    pub fn day(&self) -> Result<Day, String> {
        let parse = |text: &str| host::parse_day(text).ok_or("give a date like 2026-12-25");
        Ok(self.value_with("date", parse)?.unwrap_or_else(host::today))
    }

    /// The standard Link 4 board, as changed by `size` and `connect`.
    pub fn variant(&self) -> Result<Variant, String> {
        let size = self.value_with("size", Variant::parse_size)?;
        let (columns, rows) = size.unwrap_or(Variant::STANDARD.size());
        let connect = self.number("connect")?.unwrap_or(Variant::STANDARD.connect());
        Variant::new(columns, rows, connect).map_err(|error| error.to_string())
    }

    /// The standard rules of Mastermind, as changed by the parameters that name their fields.
    pub fn rules(&self) -> Result<Rules, String> {
        let mut fields = rule_fields::from_rules(Rules::default());
        for name in ["pegs", "colors", "guesses"] {
            if let Some(number) = self.number::<usize>(name)? {
                fields.insert(name.into(), number.into());
            }
        }
        for name in ["repeats", "hard"] {
            if let Some(is_on) = self.value::<bool>(name)? {
                fields.insert(name.into(), is_on.into());
            }
        }
        for name in ["alphabet", "symbols"] {
            if let Some(text) = self.text(name) {
                fields.insert(name.into(), text.into());
            }
        }
        rule_fields::to_rules(fields)
    }
}

/// The start of `text` in quotes, for an error message.
pub fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(EXCERPT_LENGTH).collect();
    format!("{start:?}")
}
