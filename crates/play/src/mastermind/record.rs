//! A game of Mastermind at rest.

use std::path::PathBuf;

use ai::mastermind::Mastermind;
use ai::{Game as _, Rng};
use core_scoring::{Clue, Code, CodeError, Feedback, Game, History, Rules, Status};

use super::Score;
use crate::Day;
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
    /// It is this day's, and the same for everybody.
    Daily(Day),
    /// One of two people sets it. This was their score before.
    Player(Score),
}

/// The rules, the secret and the guesses of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct MastermindRecord {
    pub(super) origin: Origin,
    stage: Stage,
}

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    /// A player has yet to set the code, so there are no clues.
    Unset(History),
    Set {
        secret: Code,
        game: Game,
        is_given_up: bool,
    },
}

impl MastermindRecord {
    /// A new game under `rules` against `secret`, which came from `origin`.
    ///
    /// # Errors
    /// If the secret breaks the rules.
    pub fn new(rules: Rules, secret: Code, origin: Origin) -> Result<Self, Refusal> {
        let (secret, game) = (rules.code(secret.pegs())?, Game::new(rules, secret)?);
        Ok(Self { origin, stage: Stage::Set { secret, game, is_given_up: false } })
    }

    /// A new game under `rules` against the secret that `seed` draws.
    pub fn from_seed(rules: Rules, seed: u64) -> Self {
        Self::drawn(rules, Rng::new(seed, 0), Origin::Seed(seed))
    }

    /// A new game under `rules` against the secret of `day`.
    pub fn daily(rules: Rules, day: Day) -> Self {
        // A stream of its own, so that no seeded game has it.
        Self::drawn(rules, Rng::new(day.seed(), u64::MAX), Origin::Daily(day))
    }

    /// A new game under `rules` between two people with this `score`, which waits for its code.
    pub fn for_two(rules: Rules, score: Score) -> Self {
        Self { origin: Origin::Player(score), stage: Stage::Unset(History::new(rules)) }
    }

    fn drawn(rules: Rules, mut rng: Rng, origin: Origin) -> Self {
        let secret = Mastermind::random_move(&History::new(rules), &mut rng);
        let record = secret.and_then(|secret| Self::new(rules, secret, origin).ok());
        record.expect("a code that is drawn under the rules obeys them")
    }

    /// This game after the guesses in `list`, which commas divide. Commas may divide a guess's
    /// pegs too.
    ///
    /// # Errors
    /// If one is no code, or comes after the end of the game.
    pub fn with_guesses(mut self, list: &str) -> Result<Self, Refusal> {
        let rules = self.history().rules();
        let mut pieces = list.split(',').filter(|piece| !piece.trim().is_empty());
        while let Some(first) = pieces.next() {
            let is_one_peg =
                matches!(rules.parse_code(first), Err(CodeError::WrongLength { found: 1, .. }));
            let more_pegs = pieces.by_ref().take(if is_one_peg { rules.pegs() - 1 } else { 0 });
            let text = more_pegs.fold(first.to_owned(), |text, peg| format!("{text},{peg}"));
            let number = self.history().clues().len() + 1;
            let guessed =
                rules.parse_code(&text).map_err(Into::into).and_then(|guess| self.guess(guess));
            guessed.map_err(|refusal| Refusal::InList("guess", number, Box::new(refusal)))?;
        }
        Ok(self)
    }

    /// The guesses so far, as [`MastermindRecord::with_guesses`] reads them.
    pub fn guess_list(&self) -> String {
        let clues = self.history().clues().iter();
        clues.map(|clue| format!("{:#}", clue.guess)).collect::<Vec<_>>().join(",")
    }

    /// Where the secret came from.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The rules and the clues so far.
    pub fn history(&self) -> &History {
        match &self.stage {
            Stage::Unset(history) => history,
            Stage::Set { game, .. } => game.history(),
        }
    }

    /// Whether a player has yet to set the code.
    pub fn awaits_secret(&self) -> bool {
        self.secret().is_none()
    }

    /// Whether the game is won, lost or given up.
    pub fn is_over(&self) -> bool {
        matches!(&self.stage, Stage::Set { game, is_given_up, .. } if *is_given_up || game.status() != Status::Playing)
    }

    /// Whether the player has ended the game without finding the code.
    pub fn is_given_up(&self) -> bool {
        matches!(self.stage, Stage::Set { is_given_up: true, .. })
    }

    /// The secret, or `None` while the game goes on.
    pub fn revealed(&self) -> Option<Code> {
        self.secret().filter(|_| self.is_over())
    }

    /// Between two people, the score, with this game once it is over. Giving up counts as running
    /// out of guesses.
    pub fn score(&self) -> Option<Score> {
        let (Origin::Player(score), history) = (&self.origin, self.history()) else { return None };
        let points =
            if history.is_solved() { history.clues().len() } else { history.rules().guesses() + 1 };
        Some(if self.is_over() { score.after(points) } else { *score })
    }

    pub(crate) fn secret(&self) -> Option<Code> {
        match self.stage {
            Stage::Unset(_) => None,
            Stage::Set { secret, .. } => Some(secret),
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        let has_a_stake =
            self.score().is_some_and(|score| !score.is_blank() || !self.awaits_secret());
        self.history().clues().is_empty() && !has_a_stake
    }

    /// The game, if it goes on, and whether it is given up.
    fn in_play(&mut self) -> Result<(&mut Game, &mut bool), Refusal> {
        let is_over = self.is_over();
        match &mut self.stage {
            Stage::Unset(_) => Err(Refusal::NoSecret),
            Stage::Set { .. } if is_over => Err(Refusal::GameOver),
            Stage::Set { game, is_given_up, .. } => Ok((game, is_given_up)),
        }
    }

    pub(super) fn guess(&mut self, guess: Code) -> Result<Feedback, Refusal> {
        Ok(self.in_play()?.0.guess(guess)?)
    }

    pub(super) fn undo(&mut self) -> Result<Clue, Refusal> {
        match self.origin {
            _ if self.is_over() => Err(Refusal::CodeShown),
            Origin::Daily(_) | Origin::Player(_) => Err(Refusal::GuessStands),
            _ => self.in_play()?.0.undo().ok_or(Refusal::NothingToUndo("guess")),
        }
    }

    pub(crate) fn give_up(&mut self) -> Result<(), Refusal> {
        self.in_play().map(|(_, is_given_up)| *is_given_up = true)
    }
}
