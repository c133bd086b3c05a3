//! The player's own characters or names for the colours.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use unicode_normalization::char::{compose, is_combining_mark};

use crate::Color;
use crate::notation::words;

const MAX_NAME: usize = 20;

/// One to ten colours as a player writes them. Each has a key, the character that stands for it in
/// a code, in either case.
///
/// It is parsed from, and shown as, characters (`123456`) or names (`red,light blue,black`). A name's
/// key is its initial, or if that is taken, another of its letters. So that this can be `Copy`,
/// parsing keeps each different list in memory for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "crate::serde::Symbols", try_from = "crate::serde::Symbols")
)]
pub struct Symbols(pub(crate) &'static List);

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct List {
    pub keys: Vec<char>,
    /// `None` for one that was given as a character.
    pub names: Vec<Option<String>>,
}

/// Why a text is no list of symbols. Echoed text has its control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SymbolsError {
    /// There are this many, which is none or too many.
    #[error(
        "that is {0} symbols; give 1 to 10 characters like 123456, or names like red,green,blue"
    )]
    Count(usize),
    /// This character is no letter or digit.
    #[error("{0:?} cannot be a symbol or part of one; use letters and digits")]
    BadCharacter(char),
    /// The name that starts so has over 20 characters.
    #[error("the name {0:?}... is longer than {MAX_NAME} characters")]
    TooLong(String),
    /// This symbol is there twice.
    #[error("{0:?} is there twice; upper and lower case are the same")]
    Repeated(String),
}

impl Symbols {
    pub(crate) fn count(self) -> usize {
        self.0.keys.len()
    }
}

impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        static KNOWN: Mutex<BTreeSet<&'static List>> = Mutex::new(BTreeSet::new());
        let items = items(text)?;
        let list = List {
            keys: keys(&items),
            names: items
                .into_iter()
                .map(|item| Some(item).filter(|item| !is_one_character(item)))
                .collect(),
        };
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = known.get(&list).copied().unwrap_or_else(|| Box::leak(Box::new(list)));
        known.insert(kept);
        Ok(Self(kept))
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let List { keys, names } = self.0;
        if names.iter().all(Option::is_none) {
            return f.pad(&String::from_iter(keys));
        }
        let item = |(key, name): (&char, &Option<String>)| name.clone().unwrap_or(key.to_string());
        let items: Vec<_> = keys.iter().zip(names).map(item).collect();
        // Without a comma, a lone name would read as characters.
        f.pad(&(items.join(",") + if items.len() == 1 { "," } else { "" }))
    }
}

/// `text` with each accent that was saved apart from its letter joined to it again. Full
/// normalisation would add tables that are a twentieth of the whole site.
pub(crate) fn composed(text: &str) -> String {
    text.chars().fold(String::new(), |mut joined, next| {
        let both = joined.chars().next_back().and_then(|last| compose(last, next));
        if both.is_some() {
            joined.pop();
        }
        joined.push(both.unwrap_or(next));
        joined
    })
}

/// Each symbol in `text`, in lower case, with single spaces between the words of a name.
fn items(text: &str) -> Result<Vec<String>, SymbolsError> {
    let text = composed(text.trim());
    let pieces: Vec<&str> = if text.contains([',', ';']) {
        text.split([',', ';']).collect()
    } else if text.contains(char::is_whitespace) {
        text.split_whitespace().collect()
    } else {
        text.split_inclusive(|_| true).collect()
    };
    let pieces: Vec<_> =
        pieces.into_iter().map(str::trim).filter(|piece| !piece.is_empty()).collect();
    if !(1..=Color::ALL.len()).contains(&pieces.len()) {
        return Err(SymbolsError::Count(pieces.len()));
    }
    let mut items = Vec::new();
    for piece in pieces {
        let item: String = words(piece).collect::<Vec<_>>().join(" ").chars().map(lower).collect();
        let checked = if item.is_empty() { piece } else { &item };
        if let Some(bad) = checked.chars().find(|&symbol| !is_in_names(symbol)) {
            return Err(SymbolsError::BadCharacter(bad));
        }
        if item.chars().count() > MAX_NAME {
            return Err(SymbolsError::TooLong(item.chars().take(MAX_NAME).collect()));
        }
        if items.iter().any(|earlier: &String| same(earlier, &item)) {
            return Err(SymbolsError::Repeated(item));
        }
        items.push(item);
    }
    Ok(items)
}

/// A different key for each item. Nobody's initial goes to another item's later letter.
fn keys(items: &[String]) -> Vec<char> {
    let shares_initial = |item: &str| {
        items.iter().filter(|other| other.chars().next() == item.chars().next()).count() > 1
    };
    let wishes: [&dyn Fn(&str) -> String; 4] = [
        &|item| if is_one_character(item) { item.into() } else { String::new() },
        // Black leaves B to blue, as it does among our own colours.
        &|item| item.chars().take(usize::from(item != "black" || !shares_initial(item))).collect(),
        &|item| {
            if item == "black" {
                "kb".into()
            } else {
                item.split(' ').flat_map(|word| word.chars().next()).collect()
            }
        },
        &|item| item.replace(' ', "") + "abcdefghij",
    ];
    let mut keys = vec![None; items.len()];
    for wish in wishes {
        for (index, item) in items.iter().enumerate() {
            let is_free = |&key: &char| !is_combining_mark(key) && !keys.contains(&Some(key));
            let free = wish(item).chars().map(upper).find(is_free);
            keys[index] = keys[index].or(free);
        }
    }
    keys.into_iter().flatten().collect()
}

/// Many scripts need marks that are no letters.
fn is_in_names(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == ' ' || is_combining_mark(symbol)
}

fn is_one_character(text: &str) -> bool {
    text.chars().count() == 1
}

/// Whether two texts differ only in case.
pub(crate) fn same(one: &str, other: &str) -> bool {
    one.chars().map(upper).eq(other.chars().map(upper))
}

/// A letter such as ß, whose other case is several, stays as it is.
fn one_of(mut letters: impl ExactSizeIterator<Item = char>, symbol: char) -> char {
    if letters.len() == 1 { letters.next().unwrap_or(symbol) } else { symbol }
}

pub(crate) fn upper(symbol: char) -> char {
    one_of(symbol.to_uppercase(), symbol)
}

fn lower(symbol: char) -> char {
    one_of(symbol.to_lowercase(), symbol)
}
