//! Serde support for the types that are valid by construction.
//!
//! Each such type is written and read through an unchecked twin that holds plain data. Reading
//! converts the twin with `TryFrom`, which runs the type's usual checks. A twin takes the name of
//! its type in serialised data and in error messages.

use serde::{Deserialize, Serialize};

use crate::{
    Alphabet, Clue, ClueError, Code, Color, Feedback, History, Rules, RulesError, Symbols,
    SymbolsError,
};

/// A colour as its index.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Color")]
pub(crate) struct UncheckedColor(usize);

impl From<Color> for UncheckedColor {
    fn from(color: Color) -> Self {
        Self(color.index())
    }
}

impl TryFrom<UncheckedColor> for Color {
    type Error = &'static str;

    fn try_from(UncheckedColor(index): UncheckedColor) -> Result<Self, Self::Error> {
        Self::from_index(index).ok_or("colours are numbered 0 to 9")
    }
}

/// A code as its text, `YOBR`. Custom symbols follow a slash, as in `1622/123456`.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Code")]
pub(crate) struct UncheckedCode(String);

impl From<Code> for UncheckedCode {
    fn from(code: Code) -> Self {
        match code.spelling.custom_symbols() {
            Some(symbols) => Self(format!("{code:#}/{symbols}")),
            None => Self(format!("{code:#}")),
        }
    }
}

impl TryFrom<UncheckedCode> for Code {
    type Error = Box<dyn std::error::Error>;

    fn try_from(UncheckedCode(text): UncheckedCode) -> Result<Self, Self::Error> {
        let Some((keys, symbols)) = text.split_once('/') else {
            return Ok(text.parse()?);
        };
        let pegs = keys.chars().count();
        let rules = Rules::default().change().pegs(pegs).symbols(symbols.parse()?).build()?;
        Ok(rules.parse_code(keys)?)
    }
}

/// A list of symbols as it is shown.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Symbols")]
pub(crate) struct UncheckedSymbols(String);

impl From<Symbols> for UncheckedSymbols {
    fn from(symbols: Symbols) -> Self {
        Self(symbols.to_string())
    }
}

impl TryFrom<UncheckedSymbols> for Symbols {
    type Error = SymbolsError;

    fn try_from(UncheckedSymbols(text): UncheckedSymbols) -> Result<Self, SymbolsError> {
        text.parse()
    }
}

/// Feedback as its two numbers.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Feedback", expecting = "struct Feedback")]
pub(crate) struct UncheckedFeedback {
    exact: usize,
    non_exact: usize,
}

impl From<Feedback> for UncheckedFeedback {
    fn from(feedback: Feedback) -> Self {
        Self { exact: feedback.exact(), non_exact: feedback.non_exact() }
    }
}

impl TryFrom<UncheckedFeedback> for Feedback {
    type Error = &'static str;

    fn try_from(unchecked: UncheckedFeedback) -> Result<Self, Self::Error> {
        Self::new(unchecked.exact, unchecked.non_exact)
            .ok_or("the feedback counts more pegs than a code can have")
    }
}

/// A set of rules as its parts. The symbols are left out unless they are custom ones, and hard mode
/// unless it is on.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", expecting = "struct Rules")]
pub(crate) struct UncheckedRules {
    pegs: usize,
    colors: usize,
    guesses: usize,
    repeats: bool,
    alphabet: Alphabet,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    symbols: Option<Symbols>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hard: bool,
}

impl From<Rules> for UncheckedRules {
    fn from(rules: Rules) -> Self {
        Self {
            pegs: rules.pegs(),
            colors: rules.colors().len(),
            guesses: rules.guesses(),
            repeats: rules.allows_repeats(),
            alphabet: rules.alphabet(),
            symbols: rules.symbols(),
            hard: rules.is_hard(),
        }
    }
}

impl TryFrom<UncheckedRules> for Rules {
    type Error = RulesError;

    fn try_from(unchecked: UncheckedRules) -> Result<Self, RulesError> {
        let UncheckedRules { pegs, colors, guesses, repeats, alphabet, symbols, hard } = unchecked;
        let mut builder = Self::with_all_colors(alphabet, pegs).with_hard_mode(hard).change();
        if let Some(symbols) = symbols {
            builder = builder.symbols(symbols);
        }
        builder.pegs(pegs).colors(colors).guesses(guesses).repeats(repeats).build()
    }
}

/// A history as its rules and its clues.
#[derive(Serialize, Deserialize)]
#[serde(rename = "History", expecting = "struct History")]
pub(crate) struct UncheckedHistory {
    rules: Rules,
    clues: Vec<Clue>,
}

impl From<History> for UncheckedHistory {
    fn from(history: History) -> Self {
        Self { rules: history.rules(), clues: history.clues }
    }
}

impl TryFrom<UncheckedHistory> for History {
    type Error = ClueError;

    fn try_from(unchecked: UncheckedHistory) -> Result<Self, ClueError> {
        let mut history = Self::new(unchecked.rules);
        for clue in unchecked.clues {
            history.push(clue)?;
        }
        Ok(history)
    }
}
