//! Playing any strategy against every secret.

use core_scoring::{Clue, Code, CodeError, History, Rules};

use super::space::{CodeId, MAX_CODES, Space};
use super::{Mastermind, SearchError, SearchOptions, Tree};
use crate::{Context, Strategy, StrategyError};

/// A strategy that takes longer for some secret is taken to go round in circles.
const MAX_GUESSES: usize = 100;

/// Why a strategy could not be played out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayOutError {
    /// The rules are too large, or the work was stopped.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// The strategy gave no guess in the game against this secret, for this reason.
    #[error("against the secret {0:#}, the strategy gives no guess: {1}")]
    NoGuess(Code, StrategyError),
    /// In the game against this secret, a guess broke the rules in this way.
    #[error("against the secret {0:#}, the strategy breaks the rules: {1}")]
    IllegalGuess(Code, CodeError),
    /// The strategy does not find this secret within 100 guesses.
    #[error("the strategy does not find the secret {0:#} within {MAX_GUESSES} guesses")]
    Endless(Code),
}

/// The tree of `strategy` under `rules`, however many guesses they allow. The strategy is asked
/// once for each history that can arise, as if in a new game and with `context`, so it must choose
/// from the clues alone. Progress counts the secrets found, and has a share.
///
/// # Errors
/// If the rules have more than 300,000 codes, the work is stopped, or the strategy fails, breaks
/// the rules or takes over 100 guesses.
pub fn play_out(
    strategy: &mut dyn Strategy<Mastermind>,
    rules: Rules,
    context: &mut Context,
    options: &SearchOptions,
) -> Result<Tree, PlayOutError> {
    SearchError::check_size("evaluating a strategy", rules, MAX_CODES, None)?;
    let space = Space::new(rules, options.kernel);
    options.progress.plan_work(space.ids().len() as u64);
    let mut player =
        Player { space: &space, strategy, context, options, history: History::new(rules) };
    player.tree(&space.ids().collect::<Vec<_>>())
}

struct Player<'a> {
    space: &'a Space,
    strategy: &'a mut dyn Strategy<Mastermind>,
    context: &'a mut Context,
    options: &'a SearchOptions,
    history: History,
}

impl Player<'_> {
    fn tree(&mut self, set: &[CodeId]) -> Result<Tree, PlayOutError> {
        let (space, guess) = (self.space, self.guess(self.space.code(set[0]))?);
        let partition = space.partition(set, space.id_of(&guess));
        if partition.has_win() {
            self.options.progress.found_secret();
        }
        let mut branches = Vec::new();
        for (class, cell) in partition.cells() {
            let feedback = space.feedback(class);
            self.history.push(Clue { guess, feedback }).expect("both obey the rules");
            branches.push((feedback, self.tree(cell)?));
            self.history.pop();
        }
        Ok(Tree { guess, can_win: partition.has_win(), branches })
    }

    /// An error names `secret`, which fits the clues so far.
    fn guess(&mut self, secret: Code) -> Result<Code, PlayOutError> {
        if self.history.clues().len() == MAX_GUESSES {
            return Err(PlayOutError::Endless(secret));
        }
        self.strategy.new_game();
        let choice = self.strategy.choose(&self.history, self.context);
        self.options.check_stop()?;
        let guess = choice.map_err(|error| PlayOutError::NoGuess(secret, error))?.play;
        self.space
            .rules
            .code(guess.pegs())
            .map_err(|error| PlayOutError::IllegalGuess(secret, error))
    }
}
