//! Shows how guesses split the candidates, and how each strategy ranks them.
//!
//! Each ranking comes from the code with which its strategy plays, so its first guess is the one
//! that the strategy would make.

use core_scoring::{Code, History};

use super::hint::hint_strategy;
use super::split::Split;
use crate::mastermind::candidates::CandidateSet;
use crate::mastermind::codebreaker::Codebreaker;
use crate::mastermind::error::{SearchError, checked_guess};
use crate::mastermind::options::SearchOptions;
use crate::mastermind::progress::Progress;
use crate::mastermind::solver::{WorkLimit, costs_of_guesses};
use crate::mastermind::strategies::sampled::{Sample, SampledGuess};
use crate::mastermind::strategies::{Algorithm, Criterion, optimal, top_guesses};

/// The most guesses that are listed as a strategy's best.
const BEST_FEW: usize = 3;

/// The result of [`explain`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GuessExplanation {
    /// How many codes fit the clues.
    pub codes_left: usize,
    /// The strategy that was asked for, or else the one that gives the hints.
    pub strategy: Codebreaker,
    /// The splits of the given guesses, or else of that strategy's best few.
    pub splits: Vec<Split>,
    /// The ranking of that strategy, and of every other one that answers quickly, in the order of
    /// [`Codebreaker::ALL`]. `Random` has none.
    pub rankings: Vec<Ranking>,
}

/// What one strategy makes of the guesses.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ranking {
    /// The strategy.
    pub strategy: Codebreaker,
    /// The guess that it plays, and then its next best. `Optimal` looks for those only among the
    /// other strategies' best guesses.
    pub best: Vec<RankedGuess>,
    /// The given guesses, in their order.
    pub given: Vec<RankedGuess>,
}

/// A guess, and the figure by which a strategy judges it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct RankedGuess {
    /// The guess.
    pub guess: Code,
    /// The strategy's figure: the largest part for `Knuth`, the number of parts for `MostParts`,
    /// the codes left on average for `ExpectedSize` and `Sampled`, the bits for `Entropy`, and the
    /// average number of guesses from this one on for `Optimal`. It is `None` for `Consistent`, and
    /// where a proof would take long.
    pub score: Option<f64>,
}

/// Explains the position after `history`: how each of `guesses` splits the codes that fit, and how
/// each strategy ranks them beside its own best guesses. Without `guesses`, it splits the best few
/// of `strategy`, which defaults to the one that gives the hints.
///
/// ```
/// use ai::mastermind::{Codebreaker, SearchOptions, explain};
/// use core_scoring::{History, Preset};
///
/// let history = History::new(Preset::Classic.rules());
/// let explanation = explain(&history, Some(Codebreaker::Knuth), &[], &SearchOptions::default())?;
/// assert_eq!(explanation.splits[0].guess.to_string(), "R R Y Y");
/// assert_eq!(explanation.splits[0].worst(), 256);
/// # Ok::<(), ai::mastermind::SearchError>(())
/// ```
///
/// # Errors
/// If no code fits the clues, a guess breaks the rules, they are too large for `strategy`, or the
/// search is stopped.
pub fn explain(
    history: &History,
    strategy: Option<Codebreaker>,
    guesses: &[Code],
    options: &SearchOptions,
) -> Result<GuessExplanation, SearchError> {
    let rules = history.rules();
    let quick_strategy = hint_strategy(history);
    let strategy = strategy.unwrap_or(quick_strategy);
    strategy.check(rules)?;
    let given =
        guesses.iter().map(|guess| checked_guess(rules, guess)).collect::<Result<_, _>>()?;
    let ranker = Ranker { history, candidates: CandidateSet::of(history), given, options };
    let codes_left = ranker.candidates.len();
    if codes_left == 0 {
        return Err(SearchError::NothingFits);
    }

    let mut rankings = vec![ranker.rank_as_consistent(), ranker.rank_as_sampled()?];
    rankings.extend(ranker.rank_as_heuristics()?);
    if quick_strategy == Codebreaker::Optimal {
        rankings.push(ranker.rank_as_optimal(&rankings, WorkLimit::Quick)?);
    } else if strategy == Codebreaker::Optimal {
        rankings.push(ranker.rank_as_optimal(&rankings, WorkLimit::Unlimited)?);
    }

    let mut shown = ranker.given.clone();
    if shown.is_empty()
        && let Some(own) = rankings.iter().find(|ranking| ranking.strategy == strategy)
    {
        shown.extend(own.best.iter().map(|ranked| ranked.guess));
    }
    let splits = shown.into_iter().map(|guess| ranker.split(guess)).collect();
    Ok(GuessExplanation { codes_left, strategy, splits, rankings })
}

/// One position, in which each strategy ranks the guesses.
struct Ranker<'a> {
    history: &'a History,
    candidates: CandidateSet,
    given: Vec<Code>,
    options: &'a SearchOptions,
}

impl Ranker<'_> {
    fn split(&self, guess: Code) -> Split {
        Split::new(guess, &self.candidates, self.options.kernel)
    }

    /// Makes the ranking of a `strategy` that has these `best` guesses, and this way to `score`
    /// one.
    fn ranking(
        &self,
        strategy: Codebreaker,
        best: &[Code],
        score: impl Fn(Code) -> Option<f64>,
    ) -> Ranking {
        let with_score = |&guess: &Code| RankedGuess { guess, score: score(guess) };
        Ranking {
            strategy,
            best: best.iter().take(BEST_FEW).map(with_score).collect(),
            given: self.given.iter().map(with_score).collect(),
        }
    }

    fn rank_as_consistent(&self) -> Ranking {
        let first: Vec<Code> = self.candidates.codes().take(BEST_FEW).collect();
        self.ranking(Codebreaker::Consistent, &first, |_| None)
    }

    fn rank_as_sampled(&self) -> Result<Ranking, SearchError> {
        let sample = Sample::of(&self.candidates, self.history);
        let mut ranked = sample.rank_guesses(self.options, &Progress::default())?;
        // Guesses that differ only by a symmetry would fill the list.
        ranked.dedup_by_key(|sampled| sampled.expected_left);

        let best: Vec<Code> = ranked.into_iter().map(|SampledGuess { guess, .. }| guess).collect();
        let score = |guess| Some(sample.rate(guess, self.options).expected_left);
        Ok(self.ranking(Codebreaker::Sampled, &best, score))
    }

    /// Returns the rankings of the one-step strategies, unless the rules are too large for them.
    fn rank_as_heuristics(&self) -> Result<Vec<Ranking>, SearchError> {
        let mut strategies = Vec::new();
        let mut criteria = Vec::new();
        for &strategy in Codebreaker::ALL {
            if let Algorithm::Heuristic(criterion) = strategy.algorithm()
                && strategy.check(self.history.rules()).is_ok()
            {
                strategies.push(strategy);
                criteria.push(criterion);
            }
        }
        if criteria.is_empty() {
            return Ok(Vec::new());
        }

        let lists = top_guesses(self.history, &criteria, BEST_FEW, self.options)?;
        let mut rankings = Vec::new();
        for ((strategy, criterion), best) in strategies.into_iter().zip(criteria).zip(lists) {
            let score = |guess| Some(figure_for(criterion, &self.split(guess)));
            rankings.push(self.ranking(strategy, &best, score));
        }
        Ok(rankings)
    }

    /// Proves the cost of the optimal guess, of the given ones, and of the best of the `others`.
    fn rank_as_optimal(
        &self,
        others: &[Ranking],
        work_limit: WorkLimit,
    ) -> Result<Ranking, SearchError> {
        let own = optimal::next_guess(self.history, self.options)?.choice.play;
        // `consistent` is left out, because its guesses are poor and their proofs take the longest.
        // Only one of several guesses that split alike is kept. The one-step strategies come last
        // and list the first such guess in colour order, so the rankings are read backwards.
        let serious =
            others.iter().rev().filter(|ranking| ranking.strategy != Codebreaker::Consistent);
        let mut rivals: Vec<Code> = Vec::new();
        let mut seen_parts = vec![self.split(own).parts];
        for ranked in serious.flat_map(|ranking| &ranking.best) {
            let parts = self.split(ranked.guess).parts;
            if !seen_parts.contains(&parts) {
                seen_parts.push(parts);
                rivals.push(ranked.guess);
            }
        }

        let guesses = [&[own][..], &self.given, &rivals].concat();
        let costs = costs_of_guesses(self.history, &guesses, None, work_limit, self.options)?;
        let cost_of = |guess: Code| costs[guesses.iter().position(|&other| other == guess)?];
        rivals.retain(|&rival| cost_of(rival).is_some());
        rivals.sort_by_key(|&rival| cost_of(rival));

        let best = [&[own][..], &rivals].concat();
        let codes_left = self.candidates.len() as f64;
        let score = |guess| Some(cost_of(guess)?.total_guesses() as f64 / codes_left);
        Ok(self.ranking(Codebreaker::Optimal, &best, score))
    }
}

/// Returns what `criterion` measures in `split`, in the units that people use for it.
fn figure_for(criterion: Criterion, split: &Split) -> f64 {
    match criterion {
        Criterion::WorstCase => split.worst() as f64,
        Criterion::MostParts => split.parts.len() as f64,
        Criterion::ExpectedSize => split.expected_left(),
        Criterion::Entropy => split.entropy(),
    }
}
