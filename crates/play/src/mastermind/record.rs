//! The record of a game in which the player breaks the code: the plain data that is stored, and
//! that a session starts from.

use std::path::PathBuf;

use ai::mastermind::Mastermind;
use ai::{Game as _, Rng};
use core_scoring::{Clue, Code, CodeError, Feedback, Game, History, Rules, Status};

use super::score::Score;
use crate::day::Day;
use crate::friend::player::Friend;
use crate::refusal::Refusal;

/// The random stream that draws the secret of a seeded game.
const SEEDED_SECRET_STREAM: u64 = 0;
/// The random stream that draws the secret of a day. It is a stream of its own, so that a game with
/// the date as its seed does not give that secret away.
const DAILY_SECRET_STREAM: u64 = u64::MAX;

/// Where a secret came from. It lets a game be named and resumed without showing the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// The secret was drawn at random with this seed.
    Seed(u64),
    /// The secret was read from this file.
    File(PathBuf),
    /// The secret came from a source that cannot be read again, such as a pipe.
    Fleeting,
    /// The secret was drawn from this date, so it is the same for everybody.
    Daily(Day),
    /// One of two people sets the secret for the other. This is their score before the game.
    Player(Score),
    /// This friend has sent the secret in a link, as a challenge.
    Friend(Friend),
}

/// The rules, the secret and the guesses of one game in which the player breaks the code.
#[derive(Clone, Debug, PartialEq)]
pub struct MastermindRecord {
    origin: Origin,
    stage: Stage,
}

/// Whether a game has its secret yet. Only a game between two people starts without one.
#[derive(Clone, Debug, PartialEq)]
enum Stage {
    /// A player has yet to set the code. The history has the rules, and no clues.
    AwaitingSecret(History),
    /// The secret is set. The game may be in progress or over.
    Started { secret: Code, game: Game, is_given_up: bool },
}

impl MastermindRecord {
    /// Makes a new game under `rules` against `secret`, which came from `origin`.
    ///
    /// # Errors
    /// If the secret breaks the rules.
    pub fn new(rules: Rules, secret: Code, origin: Origin) -> Result<Self, Refusal> {
        let stage = Stage::Started {
            secret: rules.code(secret.pegs())?,
            game: Game::new(rules, secret)?,
            is_given_up: false,
        };
        Ok(Self { origin, stage })
    }

    /// Makes a new game under `rules` against the secret that `seed` draws.
    pub fn from_seed(rules: Rules, seed: u64) -> Self {
        let rng = Rng::new(seed, SEEDED_SECRET_STREAM);
        Self::with_random_secret(rules, rng, Origin::Seed(seed))
    }

    /// Makes a new game under `rules` against the secret of `day`.
    pub fn daily(rules: Rules, day: Day) -> Self {
        let rng = Rng::new(day.seed(), DAILY_SECRET_STREAM);
        Self::with_random_secret(rules, rng, Origin::Daily(day))
    }

    /// Makes a new game under `rules` between two people with this `score`. It waits for its
    /// secret.
    pub fn for_two(rules: Rules, score: Score) -> Self {
        Self { origin: Origin::Player(score), stage: Stage::AwaitingSecret(History::new(rules)) }
    }

    fn with_random_secret(rules: Rules, mut rng: Rng, origin: Origin) -> Self {
        let secret = Mastermind::random_move(&History::new(rules), &mut rng)
            .expect("a game without clues has a code to play");
        Self::new(rules, secret, origin).expect("a code that is drawn under the rules obeys them")
    }

    /// Returns this game after the guesses in `list`, such as `RRYY,BOGB`.
    ///
    /// Commas divide the guesses. They may divide the pegs of a guess too, as in `R,R,Y,Y`.
    ///
    /// # Errors
    /// If a guess is not a code, or comes after the end of the game.
    pub fn with_guesses(mut self, list: &str) -> Result<Self, Refusal> {
        for text in split_guesses(self.history().rules(), list) {
            let number = self.history().clues().len() + 1;
            if let Err(refusal) = self.parse_and_guess(&text) {
                return Err(Refusal::InList("guess", number, Box::new(refusal)));
            }
        }
        Ok(self)
    }

    fn parse_and_guess(&mut self, text: &str) -> Result<Feedback, Refusal> {
        let guess = self.history().rules().parse_code(text)?;
        self.guess(guess)
    }

    /// Returns the guesses so far, in the form that [`MastermindRecord::with_guesses`] reads.
    pub fn guess_list(&self) -> String {
        let clues = self.history().clues().iter();
        clues.map(|clue| format!("{:#}", clue.guess)).collect::<Vec<_>>().join(",")
    }

    /// Returns where the secret came from.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Returns the rules and the clues so far.
    pub fn history(&self) -> &History {
        match &self.stage {
            Stage::AwaitingSecret(history) => history,
            Stage::Started { game, .. } => game.history(),
        }
    }

    /// Returns whether a player has yet to set the code.
    pub fn awaits_secret(&self) -> bool {
        self.secret().is_none()
    }

    /// Returns whether the game is won, lost or given up.
    pub fn is_over(&self) -> bool {
        match &self.stage {
            Stage::AwaitingSecret(_) => false,
            Stage::Started { game, is_given_up, .. } => {
                *is_given_up || game.status() != Status::Playing
            }
        }
    }

    /// Returns whether the player has given up.
    pub fn is_given_up(&self) -> bool {
        matches!(self.stage, Stage::Started { is_given_up: true, .. })
    }

    /// Returns the secret once the game is over, and `None` while it goes on.
    pub fn revealed(&self) -> Option<Code> {
        if self.is_over() { self.secret() } else { None }
    }

    /// Returns the score of a game between two people, and `None` for any other game.
    ///
    /// The score includes this game once it is over. Giving up counts as running out of guesses.
    pub fn score(&self) -> Option<Score> {
        let Origin::Player(score_before) = self.origin else { return None };
        if !self.is_over() {
            return Some(score_before);
        }
        let history = self.history();
        let points =
            if history.is_solved() { history.clues().len() } else { history.rules().guesses() + 1 };
        Some(score_before.after_code(points))
    }

    /// Returns the secret even while the game goes on, so it must not reach the player.
    pub(crate) fn secret(&self) -> Option<Code> {
        match self.stage {
            Stage::AwaitingSecret(_) => None,
            Stage::Started { secret, .. } => Some(secret),
        }
    }

    /// Returns whether there is nothing worth storing. Between two people, a score or a secret is
    /// worth storing even before the first guess.
    pub(crate) fn is_blank(&self) -> bool {
        if !self.history().clues().is_empty() || self.is_given_up() {
            return false;
        }
        match self.score() {
            Some(score) => score.is_blank() && self.awaits_secret(),
            None => true,
        }
    }

    /// Returns the game, unless it has not started or is over.
    fn game_in_progress(&mut self) -> Result<&mut Game, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        match &mut self.stage {
            Stage::AwaitingSecret(_) => Err(Refusal::NoSecret),
            Stage::Started { game, .. } => Ok(game),
        }
    }

    pub(super) fn guess(&mut self, guess: Code) -> Result<Feedback, Refusal> {
        Ok(self.game_in_progress()?.guess(guess)?)
    }

    /// Takes back the last guess, and returns its clue.
    pub(super) fn undo(&mut self) -> Result<Clue, Refusal> {
        if self.is_over() {
            return Err(Refusal::CodeShown);
        }
        // The result of such a game is compared with somebody else's.
        if matches!(self.origin, Origin::Daily(_) | Origin::Player(_) | Origin::Friend(_)) {
            return Err(Refusal::GuessStands);
        }
        self.game_in_progress()?.undo().ok_or(Refusal::NothingToUndo("guess"))
    }

    pub(crate) fn give_up(&mut self) -> Result<(), Refusal> {
        // This only checks that there is a game to give up.
        self.game_in_progress()?;
        if let Stage::Started { is_given_up, .. } = &mut self.stage {
            *is_given_up = true;
        }
        Ok(())
    }
}

/// Splits `list` at its commas into the texts of its guesses.
///
/// A piece that is a single peg starts a guess whose pegs are divided by commas too, so it is
/// joined with as many further pieces as a code needs.
fn split_guesses(rules: Rules, list: &str) -> Vec<String> {
    let mut guesses = Vec::new();
    let mut pieces = list.split(',').filter(|piece| !piece.trim().is_empty());
    while let Some(first) = pieces.next() {
        let mut guess = vec![first];
        if let Err(CodeError::WrongLength { found: 1, .. }) = rules.parse_code(first) {
            guess.extend(pieces.by_ref().take(rules.pegs() - 1));
        }
        guesses.push(guess.join(","));
    }
    guesses
}
