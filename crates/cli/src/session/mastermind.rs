//! A game of Mastermind in which the player breaks the code.

use std::path::PathBuf;

use ai::mastermind::Mastermind;
use ai::{Game as _, Rng};
use core_scoring::{Clue, Code, CodeError, Feedback, Game, History, Rules, Status};

use super::Refusal;
use super::resume::ResumeCommand;

/// Where the secret came from. A resume command names this and never the secret.
#[derive(Clone, Debug)]
pub enum Origin {
    File(PathBuf),
    Seed(u64),
}

pub struct MastermindSession {
    game: Game,
    origin: Origin,
    /// Guesses that were taken back, the next one last.
    undone: Vec<Code>,
}

impl MastermindSession {
    pub fn new(rules: Rules, secret: Code, origin: Origin) -> Self {
        let game = Game::new(rules, secret).expect("the secret was read under these rules");
        Self { game, origin, undone: Vec::new() }
    }

    pub fn from_seed(rules: Rules, seed: u64) -> Self {
        let secret = Mastermind::random_move(&History::new(rules), &mut Rng::new(seed, 0));
        Self::new(rules, secret.expect("a new game has a legal code"), Origin::Seed(seed))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn history(&self) -> &History {
        self.game.history()
    }

    pub fn rules(&self) -> Rules {
        self.history().rules()
    }

    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    pub fn guess(&mut self, guess: Code) -> Result<Feedback, Refusal> {
        let feedback = self.game.guess(guess).map_err(|error| error.to_string())?;
        if self.undone.pop() != Some(guess) {
            self.undone.clear();
        }
        Ok(feedback)
    }

    /// Makes the guesses in a list that commas divide. Commas may divide a guess's pegs too.
    pub fn guess_all(&mut self, list: &str) -> Result<(), Refusal> {
        let mut pieces = list.split(',').filter(|piece| !piece.trim().is_empty());
        while let Some(first) = pieces.next() {
            let place = format!("guess {}", self.history().clues().len() + 1);
            let (mut text, rules) = (first.to_owned(), self.rules());
            let is_one_peg = |text: &str| {
                matches!(rules.parse_code(text), Err(CodeError::WrongLength { found: 1, .. }))
            };
            if is_one_peg(first) {
                pieces
                    .by_ref()
                    .take(rules.pegs() - 1)
                    .for_each(|peg| text = format!("{text},{peg}"));
            }
            let guess = rules.parse_code(&text).map_err(|error| format!("{place}: {error}"))?;
            self.guess(guess).map_err(|refusal| format!("{place}: {refusal}"))?;
        }
        Ok(())
    }

    pub fn undo(&mut self) -> Result<Clue, Refusal> {
        if self.is_over() {
            return Err("the code has been shown, so this game cannot go back".into());
        }
        let clue = self.game.undo().ok_or("there is no guess to take back")?;
        self.undone.push(clue.guess);
        Ok(clue)
    }

    pub fn redo(&mut self) -> Result<Feedback, Refusal> {
        self.guess(*self.undone.last().ok_or("there is no guess to redo")?)
    }

    /// The next game, with a random secret.
    pub fn next_game(&self, fresh_seed: u64) -> Self {
        match self.origin {
            Origin::Seed(seed) => Self::from_seed(self.rules(), seed.wrapping_add(1)),
            Origin::File(_) => Self::from_seed(self.rules(), fresh_seed),
        }
    }

    /// The command that goes on from here, unless the game is over.
    pub fn resume_command(&self) -> Option<String> {
        let command = ResumeCommand::new("mastermind").rules(self.rules());
        let command = match &self.origin {
            Origin::File(path) => command.flag("code-file", Some(path.display())),
            Origin::Seed(seed) => command.flag("seed", Some(seed)),
        };
        let played: Vec<_> =
            self.history().clues().iter().map(|clue| format!("{:#}", clue.guess)).collect();
        (!self.is_over()).then(|| command.flag("played", Some(played.join(","))).to_string())
    }
}
