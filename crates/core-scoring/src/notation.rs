//! Reading a code from text, in any of the ways that people write one.

use std::str::FromStr;

use crate::symbols::composed;
use crate::symbols::same;
use crate::{Alphabet, Code, CodeError, Color, Rules};

/// The most characters of a word that an error repeats.
const ECHO_LIMIT: usize = 20;

/// Text that should stand for one peg.
struct Symbol<'a> {
    text: &'a str,
    color: Option<Color>,
}

/// Reads a code of any length and any of the ten colours or digits, written as for
/// [`Rules::parse_code`].
impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let has_letters = text.contains(char::is_alphabetic);
        let alphabet = if has_letters { Alphabet::Letters } else { Alphabet::Digits };
        let pegs = Rules::widest(alphabet, 1).symbols_in(text).len();
        Rules::widest(alphabet, pegs).parse_code(text)
    }
}

impl Rules {
    /// The code that `text` spells: these rules' characters in either case or their colours'
    /// names, run together or separated by white space, commas, semicolons or hyphens, with
    /// or without quotes.
    ///
    /// # Errors
    /// If the text is no code, or the code breaks these rules.
    pub fn parse_code(self, text: &str) -> Result<Code, CodeError> {
        let text = &composed(text);
        let symbols = self.symbols_in(text);
        let unknown = symbols.iter().filter(|symbol| symbol.color.is_none()).count();
        if symbols.is_empty() || (unknown > 1 && symbols.len() != self.pegs()) {
            return Err(CodeError::NotACode(self));
        }
        let in_play = |symbol: &Symbol<'_>| {
            let color = symbol.color.filter(|color| self.colors().contains(color));
            color.ok_or_else(|| self.unknown_color(text, symbol.text))
        };
        self.code(&symbols.iter().map(in_play).collect::<Result<Vec<_>, _>>()?)
    }

    fn symbols_in(self, text: &str) -> Vec<Symbol<'_>> {
        let words: Vec<_> = words(text).collect();
        let letters = |word| letters(self, word);
        // A code as it is shown must read back, even if its keys spell a name.
        if let [word] = words[..]
            && letters(word).count() == self.pegs()
            && letters(word).all(|letter| letter.color.is_some())
        {
            return letters(word).collect();
        }
        let uses_names = (0..words.len()).any(|index| self.named(&words[index..]).is_some());
        let (mut symbols, mut rest) = (Vec::new(), &words[..]);
        while let Some(&word) = rest.first() {
            // Among colour names, "pink" is one unknown colour and not four letters.
            let is_word = uses_names && letters(word).any(|letter| letter.color.is_none());
            let named = self.named(rest);
            match named.map(|(_, color)| color) {
                None if !is_word => symbols.extend(letters(word)),
                color => symbols.push(Symbol { text: word, color }),
            }
            rest = &rest[named.map_or(1, |(length, _)| length)..];
        }
        symbols
    }

    /// The longest name that `words` start with: its number of words, and its colour.
    fn named(self, words: &[&str]) -> Option<(usize, Color)> {
        let fits = |color| {
            let name = self.name(color)?.split(' ');
            let start = words.get(..name.clone().count())?;
            name.zip(start).all(|(ours, theirs)| same(ours, theirs)).then_some((start.len(), color))
        };
        Color::ALL.into_iter().filter_map(fits).max()
    }

    /// The error for `symbol`, which is a slice of `text`.
    fn unknown_color(self, text: &str, symbol: &str) -> CodeError {
        let column = 1 + text[..symbol.as_ptr().addr() - text.as_ptr().addr()].chars().count();
        let orange = self.color('O').filter(|&color| self.name(color) == Some("orange"));
        if symbol == "0" && orange.is_some() {
            return CodeError::ZeroForO { column };
        }
        CodeError::UnknownColor {
            text: symbol.chars().take(ECHO_LIMIT).collect(),
            column,
            rules: self,
        }
    }
}

fn letters(rules: Rules, word: &str) -> impl Iterator<Item = Symbol<'_>> {
    word.char_indices().map(move |(start, letter)| Symbol {
        text: &word[start..start + letter.len_utf8()],
        color: rules.spelling.color(letter),
    })
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn is_separator(symbol: char) -> bool {
    // Word processors turn hyphens into dashes and straight quotes into curly ones.
    symbol.is_whitespace() || ",;-–—\"'“”‘’".contains(symbol)
}
