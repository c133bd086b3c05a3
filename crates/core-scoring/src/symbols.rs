//! Custom symbols: the characters or names that a player chooses for the colours.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use unicode_normalization::char::is_combining_mark;

use crate::Color;
use crate::symbol_keys::assign_keys;
use crate::text::{
    LIST_SEPARATORS, eq_ignore_case, is_one_character, letters, normalize, to_lower, words,
};

const MAX_NAME_CHARS: usize = 20;

/// One to ten colours as a player writes them.
///
/// A list is parsed from, and shown as, characters (`123456`) or names (`red,light blue,black`).
/// It may also be parsed from a sentence (`red, light blue and black`).
///
/// Each colour has a *key*, the character that stands for it in a code, in either case. A name's
/// key is its initial or, if that is taken, another of its letters.
///
/// So that this type can be `Copy`, parsing interns the list: each different one stays in memory
/// until the program ends.
///
/// ```
/// use core_scoring::{Rules, Symbols};
///
/// let symbols: Symbols = "red,green,blue,black".parse()?;
/// let rules = Rules::default().change().symbols(symbols).build()?;
/// assert_eq!(rules.parse_code("black red red blue")?.to_string(), "K R R B");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "crate::serde::UncheckedSymbols", try_from = "crate::serde::UncheckedSymbols")
)]
pub struct Symbols(&'static SymbolList);

/// The interned data behind [`Symbols`]. Both lists are indexed by colour.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct SymbolList {
    keys: Vec<char>,
    names: Vec<Option<String>>,
}

/// Why a text is no list of symbols. Quoted text has its control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SymbolsError {
    /// The list has this many symbols, which is none or more than ten.
    #[error(
        "that is {0} symbols; give 1 to 10 characters like 123456, or names like red,green,blue"
    )]
    Count(usize),
    /// This character is no letter or digit.
    #[error("{0:?} cannot be a symbol or part of one; use letters and digits")]
    BadCharacter(char),
    /// The name that starts with this text has over 20 characters.
    #[error("the name {0:?}... is longer than {MAX_NAME_CHARS} characters")]
    TooLong(String),
    /// This symbol is there twice.
    #[error("{0:?} is there twice; upper and lower case are the same")]
    Repeated(String),
}

impl Symbols {
    pub(crate) fn count(self) -> usize {
        self.keys().len()
    }

    /// Returns the key of each colour, in upper case.
    pub(crate) fn keys(self) -> &'static [char] {
        &self.0.keys
    }

    /// Returns the name of each colour in lower case, or `None` for one given as a character.
    pub(crate) fn names(self) -> &'static [Option<String>] {
        &self.0.names
    }

    /// Whether any colour was given as a name.
    pub(crate) fn has_names(self) -> bool {
        self.names().iter().any(Option::is_some)
    }
}

impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        let symbols = parse_list(text)?;
        let keys = assign_keys(&symbols);
        let as_name = |symbol: String| if is_one_character(&symbol) { None } else { Some(symbol) };
        let names = symbols.into_iter().map(as_name).collect();
        Ok(Self(intern(SymbolList { keys, names })))
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.has_names() {
            return f.pad(&String::from_iter(self.keys()));
        }

        let mut symbols = Vec::new();
        for (key, name) in self.keys().iter().zip(self.names()) {
            symbols.push(name.clone().unwrap_or_else(|| key.to_string()));
        }
        let mut text = symbols.join(",");
        // Without a comma, a lone name would be read back as characters.
        if symbols.len() == 1 {
            text.push(',');
        }
        f.pad(&text)
    }
}

/// Returns the one permanent copy of `list`, which is leaked the first time that it is seen.
fn intern(list: SymbolList) -> &'static SymbolList {
    static INTERNED: Mutex<BTreeSet<&'static SymbolList>> = Mutex::new(BTreeSet::new());

    let mut interned = INTERNED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&existing) = interned.get(&list) {
        return existing;
    }
    let leaked = Box::leak(Box::new(list));
    interned.insert(leaked);
    leaked
}

/// Returns the symbols in `text`, each checked and normalised.
fn parse_list(text: &str) -> Result<Vec<String>, SymbolsError> {
    let text = normalize(text.trim());
    let pieces = split_list(&text);
    if !(1..=Color::ALL.len()).contains(&pieces.len()) {
        return Err(SymbolsError::Count(pieces.len()));
    }

    let mut symbols: Vec<String> = Vec::new();
    for piece in pieces {
        let symbol = normalize_symbol(piece)?;
        if symbols.iter().any(|earlier| eq_ignore_case(earlier, &symbol)) {
            return Err(SymbolsError::Repeated(symbol));
        }
        symbols.push(symbol);
    }
    Ok(symbols)
}

/// Splits `text` at commas and semicolons, or else at white space, or else into its characters.
fn split_list(text: &str) -> Vec<&str> {
    let mut pieces: Vec<&str> = if text.contains(LIST_SEPARATORS) {
        text.split(LIST_SEPARATORS).collect()
    } else if text.contains(char::is_whitespace) {
        text.split_whitespace().collect()
    } else {
        letters(text).collect()
    };

    // A list is shown and stored without a space after its commas, and must read back unchanged
    // even if a name has the word "and". So only a list with spaces counts as a sentence.
    let is_sentence = !text.contains(LIST_SEPARATORS)
        || pieces.iter().any(|piece| piece.starts_with(char::is_whitespace));
    if is_sentence {
        pieces = pieces.into_iter().flat_map(split_at_and).collect();
    }
    pieces.into_iter().map(str::trim).filter(|piece| !piece.is_empty()).collect()
}

/// Returns what stands before and after the word "and" in `piece`, or else the whole piece.
fn split_at_and(piece: &str) -> [&str; 2] {
    let mut start = 0;
    for word in piece.split_inclusive(char::is_whitespace) {
        if word.trim_end().eq_ignore_ascii_case("and") {
            return [&piece[..start], &piece[start + word.len()..]];
        }
        start += word.len();
    }
    [piece, ""]
}

/// Checks one symbol, and returns it in lower case with single spaces between its words.
fn normalize_symbol(piece: &str) -> Result<String, SymbolsError> {
    let spaced = words(piece).collect::<Vec<_>>().join(" ");
    let symbol: String = spaced.chars().map(to_lower).collect();

    // A piece of only separators, such as `-`, has no words. The error then names the separator.
    let checked = if symbol.is_empty() { piece } else { &symbol };
    if let Some(character) = checked.chars().find(|&character| !is_allowed_in_symbol(character)) {
        return Err(SymbolsError::BadCharacter(character));
    }
    if symbol.chars().count() > MAX_NAME_CHARS {
        return Err(SymbolsError::TooLong(symbol.chars().take(MAX_NAME_CHARS).collect()));
    }
    Ok(symbol)
}

fn is_allowed_in_symbol(character: char) -> bool {
    // Many scripts need combining marks, which do not count as letters.
    character.is_alphanumeric() || character == ' ' || is_combining_mark(character)
}
