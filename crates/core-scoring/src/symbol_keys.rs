//! Chooses a key for each of a player's symbols.
//!
//! A key is the one character that stands for a colour in a code, such as `R` for `red`. Names can
//! share an initial, so keys are assigned in rounds. In each round, every symbol that still lacks a
//! key takes the first of its candidates that is free. A symbol therefore never loses its initial
//! to a later letter of another symbol.

use unicode_normalization::char::is_combining_mark;

use crate::text::{is_one_character, to_upper};

/// The last candidates of every symbol. There are ten, so one is always free.
const FALLBACK_KEYS: &str = "abcdefghij";

/// A round of assigning keys, named after the candidates that it offers.
#[derive(Clone, Copy)]
enum Round {
    /// A symbol that is a single character is its own key.
    SingleCharacter,
    /// The first letter of the name.
    Initial,
    /// The first letter of each word of the name.
    WordInitials,
    /// Every letter of the name, and then [`FALLBACK_KEYS`].
    AnyLetter,
}

impl Round {
    const ALL: [Self; 4] =
        [Self::SingleCharacter, Self::Initial, Self::WordInitials, Self::AnyLetter];

    /// Returns the keys that `symbol`, one of `all_symbols`, may take in this round, best first.
    fn candidates(self, symbol: &str, all_symbols: &[String]) -> String {
        // Black leaves B to blue and takes K, as it does among the built-in colours.
        let is_black = symbol == "black";
        match self {
            Self::SingleCharacter if is_one_character(symbol) => symbol.to_owned(),
            Self::SingleCharacter => String::new(),
            Self::Initial if is_black && shares_initial(symbol, all_symbols) => String::new(),
            Self::Initial => symbol.chars().take(1).collect(),
            Self::WordInitials if is_black => "kb".to_owned(),
            Self::WordInitials => symbol.split(' ').filter_map(initial).collect(),
            Self::AnyLetter => symbol.replace(' ', "") + FALLBACK_KEYS,
        }
    }
}

/// Returns a different upper-case key for each of at most ten lower-case `symbols`, in their order.
pub(crate) fn assign_keys(symbols: &[String]) -> Vec<char> {
    let mut keys = vec![None; symbols.len()];
    for round in Round::ALL {
        for (index, symbol) in symbols.iter().enumerate() {
            if keys[index].is_some() {
                continue;
            }
            let is_free = |&key: &char| !is_combining_mark(key) && !keys.contains(&Some(key));
            let candidates = round.candidates(symbol, symbols);
            keys[index] = candidates.chars().map(to_upper).find(is_free);
        }
    }
    keys.into_iter().flatten().collect()
}

/// Whether another of `all_symbols` starts with the same character as `symbol`.
fn shares_initial(symbol: &str, all_symbols: &[String]) -> bool {
    all_symbols.iter().filter(|other| initial(other) == initial(symbol)).count() > 1
}

fn initial(word: &str) -> Option<char> {
    word.chars().next()
}
