//! The signatures of `core_scoring`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use core_scoring::SymbolsError;
use core_scoring::{Alphabet, Clue, Code, CodeError, Color, Feedback, FeedbackError, History};
use core_scoring::{ParsePresetError, Preset, Rules, RulesBuilder, RulesError, Status, Symbols};
use serde::Serialize;
use serde::de::DeserializeOwned;

const_functions! {
    Color::from_index: fn(usize) -> Option<Color>;
    Feedback::new: fn(usize, usize) -> Option<Feedback>;
}

functions! {
    Rules::symbols: fn(Rules) -> Option<Symbols>;
    Rules::symbol: fn(Rules, Color) -> char;
    Rules::color: fn(Rules, char) -> Option<Color>;
    Rules::name: fn(Rules, Color) -> Option<&'static str>;
    Rules::noun: fn(Rules) -> &'static str;
    RulesBuilder::symbols: fn(RulesBuilder, Symbols) -> RulesBuilder;
    RulesError::SymbolCount: fn(usize, usize) -> RulesError;
    SymbolsError::Count: fn(usize) -> SymbolsError;
    SymbolsError::BadCharacter: fn(char) -> SymbolsError;
    SymbolsError::TooLong: fn(String) -> SymbolsError;
    SymbolsError::Repeated: fn(String) -> SymbolsError;
}

unit_variants! {
    FeedbackError { AmbiguousB }
}

traits! {
    Code: [Serialize + DeserializeOwned + FromStr<Err = CodeError>];
    Alphabet: [Serialize + DeserializeOwned];
    Color: [Display + Serialize + DeserializeOwned];
    Feedback: [Serialize + DeserializeOwned];
    Status: [Serialize + DeserializeOwned];
    Clue: [Serialize + DeserializeOwned];
    History: [Serialize + DeserializeOwned];
    ParsePresetError: [Send + Sync + Copy + Eq + Error];
    Preset: [Display + Serialize + DeserializeOwned + FromStr<Err = ParsePresetError>];
    Rules: [Serialize + DeserializeOwned];
    Symbols: [Send + Sync + Copy + Debug + Ord + Hash + Display + Serialize + DeserializeOwned +
        FromStr<Err = SymbolsError>];
    SymbolsError: [Send + Sync + Clone + Eq + Error];
}
