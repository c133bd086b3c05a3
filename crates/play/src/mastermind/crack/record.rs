//! The record of a game in which the computer breaks the code: the plain data that is stored, and
//! that a session starts from.

use ai::mastermind::{Codebreaker, Tree, TreeError, TreeFile};
use core_scoring::{Clue, History, Rules};

use super::breaker::Breaker;
use super::notation;
use crate::refusal::Refusal;

/// The rules, the strategy and the clues of one game. The secret is known only to the player.
#[derive(Clone, Debug, PartialEq)]
pub struct CrackRecord {
    pub(super) breaker: Breaker,
    pub(super) seed: u64,
    pub(super) history: History,
    /// Whether the game has ended. The session sets this after a search, because clues that
    /// conflict end no game, and the history alone does not show a conflict.
    pub(crate) is_over: bool,
}

impl CrackRecord {
    /// Makes a new game under `rules`, in which `breaker` guesses. `seed` fixes its random choices.
    pub fn new(rules: Rules, breaker: impl Into<Breaker>, seed: u64) -> Self {
        Self { breaker: breaker.into(), seed, history: History::new(rules), is_over: false }
    }

    /// Returns this game with the clues in `list`, such as `RRYY=10,RBOO=02`, in place of its own.
    ///
    /// # Errors
    /// If an item is not a guess with its feedback, or the rules allow fewer guesses.
    pub fn with_clues(mut self, list: &str) -> Result<Self, Refusal> {
        let rules = self.history.rules();
        let mut clues = Vec::new();
        for (number, text) in (1..).zip(list.split(',')) {
            match notation::parse_guess(rules, text) {
                Ok((guess, Some(feedback))) => clues.push(Clue { guess, feedback }),
                Ok((_, None)) => return Err(Refusal::NoFeedback(number)),
                Err(refusal) => return Err(Refusal::InList("clue", number, Box::new(refusal))),
            }
        }

        if clues.len() > rules.guesses() {
            return Err(Refusal::TooManyClues(clues.len(), rules.guesses()));
        }
        self.set_clues(clues)?;
        Ok(self)
    }

    /// Replaces the history with `clues`, and drops any that follow a winning one.
    pub(super) fn set_clues(&mut self, clues: Vec<Clue>) -> Result<(), Refusal> {
        let mut history = History::new(self.history.rules());
        for clue in clues {
            if history.is_solved() {
                break;
            }
            history.push(clue)?;
        }
        self.history = history;
        self.is_over = false;
        Ok(())
    }

    /// Returns the clues so far, in the form that [`CrackRecord::with_clues`] reads.
    pub fn clue_list(&self) -> String {
        self.history.clues().iter().map(notation::write_clue).collect::<Vec<_>>().join(",")
    }

    /// Returns the computer's strategy.
    pub fn breaker(&self) -> &Breaker {
        &self.breaker
    }

    /// Returns the seed that fixes the computer's random choices.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Returns the rules and the clues so far.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Returns whether the computer would guess in `other` as it does here. A stored game has its
    /// tree only once it is opened, so trees are compared by their files.
    pub(crate) fn guesses_as(&self, other: &Self) -> bool {
        match (&self.breaker, &other.breaker) {
            (Breaker::BuiltIn(own), Breaker::BuiltIn(others)) => {
                own == others && (*own != Codebreaker::Random || self.seed == other.seed)
            }
            (own, others) => own.tree_file() == others.tree_file(),
        }
    }

    /// Returns the strategy tree, if the game has one and still needs it.
    pub(crate) fn tree_in_use(&self) -> Option<TreeFile> {
        match &self.breaker {
            Breaker::Tree(tree, _) if !self.is_over => {
                Some(TreeFile::new(self.history.rules(), None, Tree::clone(tree)))
            }
            _ => None,
        }
    }

    /// Keeps only the name of the tree's file.
    pub(crate) fn drop_tree(&mut self) {
        if let Some(file) = self.breaker.tree_file() {
            self.breaker = Breaker::PastTree(file.into());
        }
    }

    /// Gives the game its `tree` again, after checking that this finds every secret.
    pub(crate) fn restore_tree(&mut self, tree: &Tree) -> Result<(), TreeError> {
        if let Some(file) = self.breaker.tree_file() {
            let tree = tree.checked(self.history.rules())?;
            self.breaker = Breaker::Tree(tree.into(), file.into());
        }
        Ok(())
    }
}
