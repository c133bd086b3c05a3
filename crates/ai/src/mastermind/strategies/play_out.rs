//! Plays any strategy against every secret, and records its guesses as a decision tree.

use core_scoring::{Clue, Code, CodeError, HardModeError, History, Rules};

use crate::mastermind::error::SearchError;
use crate::mastermind::game::Mastermind;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::scoring::{CodeId, CodeSpace};
use crate::mastermind::size_limits::{MAX_LISTED_CODES, check_size};
use crate::mastermind::tree::Tree;
use crate::{Context, Strategy, StrategyError};

/// A strategy that needs more guesses than this for some secret is assumed never to find it.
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
    /// In the game against this secret, a guess broke the rule of hard mode.
    #[error("against the secret {0:#}, the strategy's guess {guess:#} is refused in {1}", guess = .1.guess)]
    HardMode(Code, HardModeError),
    /// The strategy does not find this secret within 100 guesses.
    #[error("the strategy does not find the secret {0:#} within {MAX_GUESSES} guesses")]
    Endless(Code),
}

/// Plays `strategy` against every secret under `rules`, and returns its decision tree. The games go
/// on past the rules' number of guesses.
///
/// The strategy is asked once for each history that can arise, as if in a new game and with
/// `context`, so it must choose from the clues alone. Progress counts the secrets found, and gives
/// the share of the work that is done.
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
    check_size("evaluating a strategy", rules, MAX_LISTED_CODES, None)?;
    let space = CodeSpace::new(rules, options.kernel);
    let all_codes: Vec<_> = space.ids().collect();
    options.progress.add_planned_work(all_codes.len() as u64);

    let history = History::new(rules);
    TreeRecorder { space: &space, strategy, context, options, history }.record(&all_codes)
}

/// Walks depth first through every history that a strategy can meet, and records its guesses.
struct TreeRecorder<'a> {
    space: &'a CodeSpace,
    strategy: &'a mut dyn Strategy<Mastermind>,
    context: &'a mut Context,
    options: &'a SearchOptions,
    /// The clues on the path to the current node.
    history: History,
}

impl TreeRecorder<'_> {
    /// Returns the strategy's tree for `candidates`, which are the codes that fit the current
    /// history.
    fn record(&mut self, candidates: &[CodeId]) -> Result<Tree, PlayOutError> {
        let space = self.space;
        let guess = self.ask_for_guess(space.code(candidates[0]))?;
        let partition = space.partition(candidates, space.id_of(&guess));
        if partition.can_win() {
            self.options.progress.add_found_secret();
        }

        let mut branches = Vec::new();
        for (feedback_index, part) in partition.open_parts() {
            let feedback = space.feedback(feedback_index);
            self.history.push(Clue { guess, feedback }).expect("both obey the rules");
            branches.push((feedback, self.record(part)?));
            self.history.pop();
        }
        Ok(Tree { guess, can_win: partition.can_win(), branches })
    }

    /// Asks the strategy for its guess after the current history, and checks it against the rules.
    /// `secret` is any candidate; an error names it as an example of a game that fails.
    fn ask_for_guess(&mut self, secret: Code) -> Result<Code, PlayOutError> {
        if self.history.clues().len() == MAX_GUESSES {
            return Err(PlayOutError::Endless(secret));
        }
        self.strategy.new_game();
        let choice = self.strategy.choose(&self.history, self.context);
        self.options.check_stop()?;

        let guess = choice.map_err(|error| PlayOutError::NoGuess(secret, error))?.play;
        let rules = self.space.rules;
        let guess =
            rules.code(guess.pegs()).map_err(|error| PlayOutError::IllegalGuess(secret, error))?;
        self.history
            .check_hard_mode(guess)
            .map_err(|error| PlayOutError::HardMode(secret, error))?;
        Ok(guess)
    }
}
