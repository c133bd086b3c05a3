//! Makes [`Codebreaker`] a [`Strategy`], by sending each variant to its implementation.

use core_scoring::{Code, History};

use super::heuristic::{Criterion, OneStepHeuristic};
use super::optimal;
use super::sampled::Sample;
use crate::mastermind::candidates::{CandidateSet, first_candidate};
use crate::mastermind::codebreaker::Codebreaker;
use crate::mastermind::error::SearchError;
use crate::mastermind::game::Mastermind;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::progress::Progress;
use crate::mastermind::scoring::{CodeSpace, Symmetry};
use crate::{Choice, Context, Random, Strategy, StrategyError};

/// How a built-in strategy is implemented. Four of them differ only in their criterion.
#[derive(Clone, Copy)]
pub(crate) enum Algorithm {
    Random,
    Consistent,
    Sampled,
    Heuristic(Criterion),
    Optimal,
}

impl Codebreaker {
    pub(crate) const fn algorithm(self) -> Algorithm {
        match self {
            Self::Random => Algorithm::Random,
            Self::Consistent => Algorithm::Consistent,
            Self::Sampled => Algorithm::Sampled,
            Self::Knuth => Algorithm::Heuristic(Criterion::WorstCase),
            Self::MostParts => Algorithm::Heuristic(Criterion::MostParts),
            Self::ExpectedSize => Algorithm::Heuristic(Criterion::ExpectedSize),
            Self::Entropy => Algorithm::Heuristic(Criterion::Entropy),
            Self::Optimal => Algorithm::Optimal,
        }
    }

    /// Chooses the guess after `history`. There is no random source here, so `Random` plays as
    /// `Consistent` does. It fails if the rules are too large, no code fits, or the search is
    /// stopped.
    pub(crate) fn next_guess(
        self,
        history: &History,
        options: &SearchOptions,
    ) -> Result<Choice<Code>, SearchError> {
        let rules = history.rules();
        self.check(rules)?;
        let Some(first) = first_candidate(rules, history.clues(), options)? else {
            return Err(SearchError::NothingFits);
        };

        match self.algorithm() {
            Algorithm::Random | Algorithm::Consistent => Ok(Choice::estimated(first)),
            Algorithm::Sampled => {
                let sample = Sample::of(&CandidateSet::of(history), history);
                Ok(sample.best_guess(options, &Progress::default())?.choice)
            }
            Algorithm::Optimal => Ok(optimal::next_guess(history, options)?.choice),
            Algorithm::Heuristic(criterion) => {
                let space = CodeSpace::new(rules, options.kernel);
                let candidates = space.candidates(history);
                let heuristic = OneStepHeuristic::new(&space, criterion);
                let guess = heuristic.best_guess(&candidates, &Symmetry::new(history), options)?;
                // Of two candidates or fewer, the heuristic guesses one, and nothing is better.
                Ok(Choice { play: space.code(guess), proved: candidates.len() <= 2 })
            }
        }
    }
}

impl Strategy<Mastermind> for Codebreaker {
    fn choose(
        &mut self,
        history: &History,
        context: &mut Context,
    ) -> Result<Choice<Code>, StrategyError> {
        if *self == Self::Random {
            return Strategy::<Mastermind>::choose(&mut Random, history, context);
        }
        if history.is_solved() {
            return Err(StrategyError::NoMove);
        }

        let options = SearchOptions::from_limits(&context.limits);
        self.next_guess(history, &options).map_err(|error| match error {
            SearchError::NothingFits => StrategyError::NoMove,
            SearchError::Stopped => StrategyError::Stopped,
            SearchError::TooLarge { .. } | SearchError::IllegalGuess => {
                StrategyError::Failed(error.to_string())
            }
        })
    }
}
