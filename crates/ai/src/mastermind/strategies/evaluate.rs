//! Plays a built-in strategy against every secret, and counts its guesses.

use std::cmp::Reverse;

use core_scoring::{History, Rules};

use super::built_in::Algorithm;
use super::heuristic::OneStepHeuristic;
use super::play_out::play_out;
use crate::mastermind::codebreaker::Codebreaker;
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::scoring::{CodeId, CodeSpace, Symmetry};
use crate::mastermind::size_limits::{MAX_LISTED_CODES, check_size};
use crate::mastermind::solver::optimize;
use crate::mastermind::tree::Distribution;
use crate::{Context, Rng, parallel};

/// The most codes for evaluating `random`, which on average needs as many guesses for a secret as
/// there are codes.
const MAX_RANDOM_CODES: usize = 10_000;
/// With this many subtrees for each thread, the threads finish at nearly the same time.
const SUBTREES_PER_THREAD: usize = 8;

/// Plays `codebreaker` against every secret under `rules`, and returns how many guesses it takes.
/// The games go on past the rules' number of guesses, and `random` is played from a fixed seed.
///
/// Progress counts the secrets found, and gives the share of the work that is done. For `optimal`,
/// progress is reported as by [`optimize`].
///
/// ```
/// use ai::mastermind::{Codebreaker, SearchOptions, evaluate};
/// use core_scoring::Preset;
///
/// let guesses = evaluate(Codebreaker::Knuth, Preset::Classic.rules(), &SearchOptions::default())?;
/// assert_eq!(guesses.total(), 5801);
/// assert_eq!(guesses.worst(), 5);
/// # Ok::<(), ai::mastermind::SearchError>(())
/// ```
///
/// # Errors
/// If the rules have more than 300,000 codes (10,000 for `random`) or more than the strategy
/// takes, or the search is stopped.
pub fn evaluate(
    codebreaker: Codebreaker,
    rules: Rules,
    options: &SearchOptions,
) -> Result<Distribution, SearchError> {
    let limit = match codebreaker {
        Codebreaker::Random => MAX_RANDOM_CODES,
        _ => codebreaker.max_codes().min(MAX_LISTED_CODES),
    };
    let instead = (rules.code_count() <= MAX_LISTED_CODES).then_some(Codebreaker::Entropy);
    check_size("evaluating this strategy", rules, limit, instead)?;

    match codebreaker.algorithm() {
        Algorithm::Random => evaluate_random(rules.code_count(), options),
        Algorithm::Consistent => {
            let space = CodeSpace::new(rules, options.kernel);
            TreeWalk { space: &space, heuristic: None, options }.run()
        }
        Algorithm::Heuristic(criterion) => {
            let space = CodeSpace::new(rules, options.kernel);
            let heuristic = OneStepHeuristic::new(&space, criterion);
            TreeWalk { space: &space, heuristic: Some(&heuristic), options }.run()
        }
        Algorithm::Optimal => evaluate_optimal(rules, options),
    }
}

fn evaluate_optimal(rules: Rules, options: &SearchOptions) -> Result<Distribution, SearchError> {
    let optimum =
        optimize(rules, None, options)?.map(|tree| tree.distribution()).unwrap_or_default();
    if optimum.worst() <= rules.guesses() {
        return Ok(optimum);
    }

    // The strategy departs from that tree to keep within the rules' guesses, so it must be played
    // out.
    let mut context = Context::new(Rng::new(0, 0));
    context.limits.stop = options.stop.clone();
    match play_out(&mut Codebreaker::Optimal, rules, &mut context, options) {
        Ok(tree) => Ok(tree.distribution()),
        // The strategy finds every secret by legal guesses, so only a stop can make this fail.
        Err(_) => Err(SearchError::Stopped),
    }
}

fn evaluate_random(
    code_count: usize,
    options: &SearchOptions,
) -> Result<Distribution, SearchError> {
    let mut distribution = Distribution::default();
    let mut rng = Rng::new(0, 0);
    options.progress.add_planned_work(code_count as u64);
    for secret in 0..code_count {
        options.check_stop()?;
        let mut guesses = 1;
        while rng.below(code_count) != secret {
            guesses += 1;
        }
        distribution.add(guesses, 1);
        options.progress.add_found_secret();
    }
    Ok(distribution)
}

/// A node of a strategy's decision tree whose guess has not been chosen yet.
struct PendingNode {
    candidates: Vec<CodeId>,
    symmetry: Symmetry,
    /// The number of this node's guess, counted from 1.
    turn: usize,
}

/// What a walk has made of one subtree so far.
#[derive(Default)]
struct SubtreeResult {
    /// The secrets that have been found.
    found: Distribution,
    /// The nodes that are still to be expanded.
    pending: Vec<PendingNode>,
}

/// Walks a strategy's decision tree once, so that a guess which many games share is chosen only
/// once.
struct TreeWalk<'a> {
    space: &'a CodeSpace,
    /// The strategy, or `None` for the one that plays the first candidate.
    heuristic: Option<&'a OneStepHeuristic<'a>>,
    options: &'a SearchOptions,
}

impl TreeWalk<'_> {
    /// Walks the tree breadth first until there are enough subtrees for the threads, and then walks
    /// each of those depth first. That finds secrets at a steady pace, so their count is a fair
    /// measure of progress.
    fn run(&self) -> Result<Distribution, SearchError> {
        let Self { space, options, .. } = *self;
        let symmetry = Symmetry::new(&History::new(space.rules));
        let mut frontier =
            vec![PendingNode { candidates: space.ids().collect(), symmetry, turn: 1 }];
        let mut distribution = Distribution::default();
        options.progress.add_planned_work(space.ids().len() as u64);

        while !frontier.is_empty() {
            // The largest nodes start first, so that the threads finish together.
            frontier.sort_by_key(|node| Reverse(node.candidates.len()));
            let is_depth_first = frontier.len() / SUBTREES_PER_THREAD >= options.threads.get();
            let walk_subtree = |(): &mut (), root: &PendingNode| {
                let mut result = SubtreeResult::default();
                self.expand(root, &mut result)?;
                while is_depth_first && let Some(node) = result.pending.pop() {
                    self.expand(&node, &mut result)?;
                }
                Ok(result)
            };
            let results = parallel::map(&frontier, options.threads, || (), walk_subtree);

            frontier.clear();
            for result in results {
                let SubtreeResult { found, pending } = result?;
                distribution.merge(&found);
                frontier.extend(pending);
            }
        }
        Ok(distribution)
    }

    /// Chooses the guess at `node`. It adds to `result` the secret that the guess finds, if any,
    /// and a node for each of its other parts.
    fn expand(&self, node: &PendingNode, result: &mut SubtreeResult) -> Result<(), SearchError> {
        let Self { space, heuristic, options } = *self;
        options.check_stop()?;
        let guess = match heuristic {
            Some(heuristic) => heuristic.best_guess(&node.candidates, &node.symmetry, options)?,
            None => node.candidates[0],
        };

        let partition = space.partition(&node.candidates, guess);
        let symmetry = node.symmetry.after(space.packed(guess));
        if partition.can_win() {
            result.found.add(node.turn, 1);
            options.progress.add_found_secret();
        }
        for (_, part) in partition.open_parts() {
            result.pending.push(PendingNode {
                candidates: part.to_vec(),
                symmetry: symmetry.clone(),
                turn: node.turn + 1,
            });
        }
        Ok(())
    }
}
