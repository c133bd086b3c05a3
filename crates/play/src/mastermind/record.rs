//! A game of Mastermind at rest.

use std::path::PathBuf;

use ai::mastermind::Mastermind;
use ai::{Game as _, Rng};
use core_scoring::{Code, CodeError, Game, History, Rules, Status};

use crate::refusal::Refusal;

/// Where a secret came from, so that a game can be named without showing it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// It was drawn with this seed.
    Seed(u64),
    /// It was read from this file.
    File(PathBuf),
    /// It came from a source that cannot be read again, such as a pipe.
    Fleeting,
}

/// The rules, the secret and the guesses of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct MastermindRecord {
    pub(super) origin: Origin,
    pub(crate) secret: Code,
    pub(super) game: Game,
}

impl MastermindRecord {
    /// A new game under `rules` against `secret`, which came from `origin`.
    ///
    /// # Errors
    /// If the secret breaks the rules.
    pub fn new(rules: Rules, secret: Code, origin: Origin) -> Result<Self, Refusal> {
        Ok(Self { origin, secret, game: Game::new(rules, secret)? })
    }

    /// A new game under `rules` against the secret that `seed` draws.
    #[expect(clippy::missing_panics_doc, reason = "all rules have a code")]
    pub fn from_seed(rules: Rules, seed: u64) -> Self {
        let secret = Mastermind::random_move(&History::new(rules), &mut Rng::new(seed, 0));
        let record = secret.and_then(|secret| Self::new(rules, secret, Origin::Seed(seed)).ok());
        record.expect("a code that is drawn under the rules obeys them")
    }

    /// This game after the guesses in `list`, which commas divide. Commas may divide a guess's
    /// pegs too.
    ///
    /// # Errors
    /// If one is no code, or comes after the end of the game.
    pub fn with_guesses(mut self, list: &str) -> Result<Self, Refusal> {
        let rules = self.game.history().rules();
        let mut pieces = list.split(',').filter(|piece| !piece.trim().is_empty());
        while let Some(first) = pieces.next() {
            let is_one_peg =
                matches!(rules.parse_code(first), Err(CodeError::WrongLength { found: 1, .. }));
            let more_pegs = pieces.by_ref().take(if is_one_peg { rules.pegs() - 1 } else { 0 });
            let text = more_pegs.fold(first.to_owned(), |text, peg| format!("{text},{peg}"));
            let number = self.game.history().clues().len() + 1;
            let guessed = rules
                .parse_code(&text)
                .map_err(Into::into)
                .and_then(|guess| self.game.guess(guess));
            guessed.map_err(|error| Refusal::InList("guess", number, Box::new(error.into())))?;
        }
        Ok(self)
    }

    /// The guesses so far, as [`MastermindRecord::with_guesses`] reads them.
    pub fn guess_list(&self) -> String {
        let clues = self.game.history().clues().iter();
        clues.map(|clue| format!("{:#}", clue.guess)).collect::<Vec<_>>().join(",")
    }

    /// Where the secret came from.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }
}
