//! A code, which is a row of pegs, and the codes that a set of rules allows.

use std::fmt::{self, Write};

use crate::spelling::Spelling;
use crate::{Color, Rules};

/// A secret or a guess. Codes of one game compare in colour order, first peg first.
///
/// It is shown as `Y O B R`, or as `YOBR` with the `{:#}` format.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "crate::serde::UncheckedCode", try_from = "crate::serde::UncheckedCode")
)]
pub struct Code {
    /// Only the first `len` count. The others are always the first colour, so that the derived
    /// comparisons and hash are right.
    pegs: [Color; Rules::MAX_PEGS],
    len: u8,
    pub(crate) spelling: Spelling,
}

impl Code {
    /// The pegs from left to right.
    #[inline]
    pub fn pegs(&self) -> &[Color] {
        &self.pegs[..self.len.into()]
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &color) in self.pegs().iter().enumerate() {
            if index > 0 && !f.alternate() {
                f.write_char(' ')?;
            }
            f.write_char(self.spelling.symbol(color))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self:#})")
    }
}

/// Why some pegs or some text are not a code. Quoted text has its control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// There are too few or too many pegs.
    #[error("that is {found} peg{}, but a code is {rules}", if *found == 1 { "" } else { "s" })]
    #[non_exhaustive]
    WrongLength {
        /// The number of pegs given.
        found: usize,
        /// The rules that were broken.
        rules: Rules,
    },
    /// A letter, digit or word is no colour of this game.
    #[error("{text:?} is not a {} in this game; use {}", rules.noun(), rules.symbol_list())]
    #[non_exhaustive]
    UnknownColor {
        /// The letter, digit or word.
        text: String,
        /// Where it starts, in characters or pegs from 1.
        column: usize,
        /// The rules that were broken.
        rules: Rules,
    },
    /// The digit zero stands where the letter O was probably meant.
    #[error("\"0\" is a zero; write the letter O for orange")]
    #[non_exhaustive]
    ZeroForO {
        /// Where it stands, in characters from 1.
        column: usize,
    },
    /// This symbol appears twice, and the rules forbid repeats.
    #[error("{0} appears more than once, and this game has no repeats")]
    Repeated(char),
    /// The text does not resemble a code of these rules.
    #[error("that is not a code; a code is {0}")]
    NotACode(Rules),
}

impl CodeError {
    /// Where the fault starts, in characters from 1, or `None` if it has no one place.
    pub fn column(&self) -> Option<usize> {
        match *self {
            Self::UnknownColor { column, .. } | Self::ZeroForO { column } => Some(column),
            _ => None,
        }
    }
}

impl Rules {
    /// Returns the code with these `pegs`, from left to right.
    ///
    /// # Errors
    /// If the length, a colour or a repeat breaks these rules.
    pub fn code(self, pegs: &[Color]) -> Result<Code, CodeError> {
        if pegs.len() != self.pegs() {
            return Err(CodeError::WrongLength { found: pegs.len(), rules: self });
        }
        let mut code = self.first_color_code();
        for (index, &color) in pegs.iter().enumerate() {
            let symbol = self.symbol(color);
            if color.index() >= self.colors().len() {
                return Err(CodeError::UnknownColor {
                    text: symbol.into(),
                    column: index + 1,
                    rules: self,
                });
            }
            if !self.allows_repeats() && pegs[..index].contains(&color) {
                return Err(CodeError::Repeated(symbol));
            }
            code.pegs[index] = color;
        }
        Ok(code)
    }

    /// Returns the code at `index` in colour order, or `None` from [`Rules::code_count`] on.
    pub fn code_at(self, mut index: usize) -> Option<Code> {
        // The index is a mixed-radix number with a digit for each peg. That digit is the rank of
        // the peg's colour among the colours that the peg can still take.
        let mut ranks = [0; Self::MAX_PEGS];
        for peg in (0..self.pegs()).rev() {
            let choices = self.color_choices_at(peg);
            ranks[peg] = index % choices;
            index /= choices;
        }

        let mut code = self.first_color_code();
        let mut available = Color::ALL;
        for (peg, &rank) in code.pegs.iter_mut().zip(&ranks[..self.pegs()]) {
            *peg = available[rank];
            if !self.allows_repeats() {
                // The used colour moves to the end, where no later rank reaches it.
                available[rank..].rotate_left(1);
            }
        }

        // Anything left of the index means that it was past the last code.
        (index == 0).then_some(code)
    }

    /// Every code, in colour order.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        (0..).map_while(move |index| self.code_at(index))
    }

    /// Returns a code of the right length whose pegs all have the first colour, to be filled in.
    fn first_color_code(self) -> Code {
        Code { pegs: [Color::ALL[0]; _], len: self.pegs() as u8, spelling: self.spelling }
    }
}
