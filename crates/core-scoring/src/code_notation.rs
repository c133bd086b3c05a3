//! Reads a code from text, in any of the ways that people write one.
//!
//! The text is first split into tokens, one for each peg: a character, as in `YOBR`, or a colour's
//! name, as in `yellow orange blue red`. Then the tokens are checked against the rules.

use std::str::FromStr;

use crate::text::{LIST_SEPARATORS, eq_ignore_case, letters, normalize, words};
use crate::{Alphabet, Code, CodeError, Color, Rules};

/// The most characters of an unknown word that an error message quotes.
const MAX_QUOTED_CHARS: usize = 20;

/// A piece of the text that should stand for one peg.
struct PegToken<'a> {
    text: &'a str,
    /// The colour that the piece spells, if any. The rules may not have that colour in play.
    color: Option<Color>,
}

/// A colour whose name was found at the start of some words.
struct NameMatch {
    color: Color,
    /// The number of words in the name: two for `light blue`.
    word_count: usize,
}

/// Reads a code of any length and any of the ten colours or digits, written as for
/// [`Rules::parse_code`].
impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let has_letters = text.contains(char::is_alphabetic);
        let alphabet = if has_letters { Alphabet::Letters } else { Alphabet::Digits };

        // The length is not known yet, so a first pass only counts the pegs.
        let pegs = tokenize(Rules::with_all_colors(alphabet, 1), text).len();
        Rules::with_all_colors(alphabet, pegs).parse_code(text)
    }
}

impl Rules {
    /// Reads the code that `text` spells.
    ///
    /// The pegs are these rules' characters, in either case, or the names of their colours.
    /// Characters may be run together. White space, commas, semicolons, hyphens and quotes separate
    /// pegs. A name may have several words, but it ends at a comma or a semicolon.
    ///
    /// # Errors
    /// If the text is no code, or the code breaks these rules.
    pub fn parse_code(self, text: &str) -> Result<Code, CodeError> {
        let text = normalize(text);
        let tokens = tokenize(self, &text);

        // Several unknown pegs and a wrong length are some other text, not a code with a typo.
        let unknown_count = tokens.iter().filter(|token| token.color.is_none()).count();
        if tokens.is_empty() || (unknown_count > 1 && tokens.len() != self.pegs()) {
            return Err(CodeError::NotACode(self));
        }

        let mut pegs = Vec::with_capacity(tokens.len());
        for token in &tokens {
            match token.color {
                Some(color) if self.colors().contains(&color) => pegs.push(color),
                _ => return Err(unknown_color_error(self, &text, token.text)),
            }
        }
        self.code(&pegs)
    }
}

/// Splits `text` into one token for each peg.
fn tokenize(rules: Rules, text: &str) -> Vec<PegToken<'_>> {
    // A key is the character that stands for a colour, such as `R` for red.
    let is_all_keys = |word| character_tokens(rules, word).all(|token| token.color.is_some());

    // A code must read back as it is shown, even if its characters happen to spell a name.
    if let [word] = words(text).collect::<Vec<_>>()[..]
        && letters(word).count() == rules.pegs()
        && is_all_keys(word)
    {
        return character_tokens(rules, word).collect();
    }

    // Each phrase is read alone, so that `dark,red` is two pegs even if `dark red` is a name.
    let phrases: Vec<Vec<&str>> =
        text.split(LIST_SEPARATORS).map(|phrase| words(phrase).collect()).collect();
    let has_name = |words: &Vec<&str>| {
        (0..words.len()).any(|index| longest_name(rules, &words[index..]).is_some())
    };
    let uses_names = phrases.iter().any(has_name);

    let mut tokens = Vec::new();
    for phrase in &phrases {
        let mut rest = &phrase[..];
        while let Some(&word) = rest.first() {
            if let Some(name) = longest_name(rules, rest) {
                tokens.push(PegToken { text: word, color: Some(name.color) });
                rest = &rest[name.word_count..];
                continue;
            }

            if uses_names && !is_all_keys(word) {
                // Among colour names, "pink" is one unknown colour and not four letters.
                tokens.push(PegToken { text: word, color: None });
            } else {
                tokens.extend(character_tokens(rules, word));
            }
            rest = &rest[1..];
        }
    }
    tokens
}

/// Makes a token of each letter of `word`. A key never has a mark, so the letter alone decides.
fn character_tokens(rules: Rules, word: &str) -> impl Iterator<Item = PegToken<'_>> {
    letters(word).map(move |text| {
        let color = text.chars().next().and_then(|letter| rules.spelling.color(letter));
        PegToken { text, color }
    })
}

/// Finds the longest name of a colour that `words` start with.
fn longest_name(rules: Rules, words: &[&str]) -> Option<NameMatch> {
    let match_name = |color| {
        let name_words = rules.name(color)?.split(' ');
        let word_count = name_words.clone().count();
        let mut pairs = name_words.zip(words.get(..word_count)?);
        let is_match = pairs.all(|(name_word, word)| eq_ignore_case(name_word, word));
        is_match.then_some(NameMatch { color, word_count })
    };
    Color::ALL.into_iter().filter_map(match_name).max_by_key(|name| name.word_count)
}

/// Builds the error for a `token` that is no colour in play. The token must be a slice of `text`,
/// because its address gives its column.
fn unknown_color_error(rules: Rules, text: &str, token: &str) -> CodeError {
    let offset = token.as_ptr().addr() - text.as_ptr().addr();
    let column = 1 + text[..offset].chars().count();

    let is_o_orange = rules.color('O').is_some_and(|color| rules.name(color) == Some("orange"));
    if token == "0" && is_o_orange {
        return CodeError::ZeroForO { column };
    }
    CodeError::UnknownColor { text: token.chars().take(MAX_QUOTED_CHARS).collect(), column, rules }
}
