//! The unchecked forms through which serde writes and reads the types that are always valid.

use serde::{Deserialize, Serialize};

use crate::{Alphabet, Clue, ClueError, RulesError, SymbolsError};

#[derive(Serialize, Deserialize)]
pub(crate) struct Color(usize);

impl From<crate::Color> for Color {
    fn from(color: crate::Color) -> Self {
        Self(color.index())
    }
}

impl TryFrom<Color> for crate::Color {
    type Error = &'static str;

    fn try_from(Color(index): Color) -> Result<Self, Self::Error> {
        Self::from_index(index).ok_or("colours are numbered 0 to 9")
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Code(String);

impl From<crate::Code> for Code {
    fn from(code: crate::Code) -> Self {
        let symbols = code.spelling.own().map(|symbols| format!("/{symbols}"));
        Self(format!("{code:#}{}", symbols.unwrap_or_default()))
    }
}

impl TryFrom<Code> for crate::Code {
    type Error = Box<dyn std::error::Error>;

    fn try_from(Code(text): Code) -> Result<Self, Self::Error> {
        let Some((keys, symbols)) = text.split_once('/') else { return Ok(text.parse()?) };
        let rules = crate::Rules::default().change().pegs(keys.chars().count());
        Ok(rules.symbols(symbols.parse()?).build()?.parse_code(keys)?)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Symbols(String);

impl From<crate::Symbols> for Symbols {
    fn from(symbols: crate::Symbols) -> Self {
        Self(symbols.to_string())
    }
}

impl TryFrom<Symbols> for crate::Symbols {
    type Error = SymbolsError;

    fn try_from(Symbols(text): Symbols) -> Result<Self, SymbolsError> {
        text.parse()
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Feedback {
    exact: usize,
    non_exact: usize,
}

impl From<crate::Feedback> for Feedback {
    fn from(feedback: crate::Feedback) -> Self {
        Self { exact: feedback.exact(), non_exact: feedback.non_exact() }
    }
}

impl TryFrom<Feedback> for crate::Feedback {
    type Error = &'static str;

    fn try_from(Feedback { exact, non_exact }: Feedback) -> Result<Self, Self::Error> {
        Self::new(exact, non_exact).ok_or("the feedback counts more pegs than a code can have")
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Rules {
    pegs: usize,
    colors: usize,
    guesses: usize,
    repeats: bool,
    alphabet: Alphabet,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    symbols: Option<crate::Symbols>,
}

impl From<crate::Rules> for Rules {
    fn from(rules: crate::Rules) -> Self {
        Self {
            pegs: rules.pegs(),
            colors: rules.colors().len(),
            guesses: rules.guesses(),
            repeats: rules.allows_repeats(),
            alphabet: rules.alphabet(),
            symbols: rules.symbols(),
        }
    }
}

impl TryFrom<Rules> for crate::Rules {
    type Error = RulesError;

    fn try_from(
        Rules { pegs, colors, guesses, repeats, alphabet, symbols }: Rules,
    ) -> Result<Self, RulesError> {
        let base = Self::widest(alphabet, pegs).change();
        symbols
            .map_or(base, |symbols| base.symbols(symbols))
            .pegs(pegs)
            .colors(colors)
            .guesses(guesses)
            .repeats(repeats)
            .build()
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct History {
    rules: crate::Rules,
    clues: Vec<Clue>,
}

impl From<crate::History> for History {
    fn from(history: crate::History) -> Self {
        Self { rules: history.rules(), clues: history.clues }
    }
}

impl TryFrom<History> for crate::History {
    type Error = ClueError;

    fn try_from(History { rules, clues }: History) -> Result<Self, ClueError> {
        let mut history = Self::new(rules);
        clues.into_iter().try_for_each(|clue| history.push(clue))?;
        Ok(history)
    }
}
