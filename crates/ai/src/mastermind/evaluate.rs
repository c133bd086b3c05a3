//! Playing a built-in strategy against every secret.

use std::cmp::Reverse;

use core_scoring::{History, Rules};

use super::codebreaker::Method;
use super::heuristic::Heuristic;
use super::space::{CodeId, MAX_CODES, Space};
use super::symmetry::Symmetry;
use super::{Codebreaker, Distribution, SearchError, SearchOptions, optimize, play_out};
use crate::{Context, Rng, parallel};

/// `random` needs as many guesses for each secret as there are codes.
const MAX_RANDOM_CODES: usize = 10_000;
/// With this many subtrees each, the threads finish at nearly the same time.
const NODES_PER_THREAD: usize = 8;

/// How many guesses `codebreaker` takes for every secret under `rules`, however many the rules
/// allow. `random` is played from a fixed seed. Progress counts the secrets found and has a share,
/// except for `optimal`, where it is that of [`optimize`].
///
/// # Errors
/// If the rules have more than 300,000 codes (10,000 for `random`) or more than the strategy
/// takes, or the search is stopped.
pub fn evaluate(
    codebreaker: Codebreaker,
    rules: Rules,
    options: &SearchOptions,
) -> Result<Distribution, SearchError> {
    let codes = rules.code_count();
    let limit = match codebreaker.method() {
        Method::Random => MAX_RANDOM_CODES,
        _ => codebreaker.max_codes().min(MAX_CODES),
    };
    let instead = (codes <= MAX_CODES).then_some(Codebreaker::Entropy);
    SearchError::check_size("evaluating this strategy", rules, limit, instead)?;
    let space = || Space::new(rules, options.kernel);
    match codebreaker.method() {
        Method::Random => guess_at_random(codes, options),
        Method::Consistent => walk(&space(), None, options),
        Method::Heuristic(measure) => {
            let space = space();
            walk(&space, Some(&Heuristic::new(&space, measure)), options)
        }
        Method::Optimal => optimum_as_played(rules, options),
    }
}

fn optimum_as_played(rules: Rules, options: &SearchOptions) -> Result<Distribution, SearchError> {
    let optimum =
        optimize(rules, None, options)?.map(|tree| tree.distribution()).unwrap_or_default();
    if optimum.worst() <= rules.guesses() {
        return Ok(optimum);
    }
    let mut context = Context::new(Rng::new(0, 0));
    context.limits.stop = options.stop.clone();
    // It finds every code that fits by legal guesses, so only a stop can end this.
    let tree = play_out(&mut Codebreaker::Optimal, rules, &mut context, options);
    tree.map(|tree| tree.distribution()).map_err(|_| SearchError::Stopped)
}

fn guess_at_random(codes: usize, options: &SearchOptions) -> Result<Distribution, SearchError> {
    let mut distribution = Distribution::default();
    let mut rng = Rng::new(0, 0);
    options.progress.plan_work(codes as u64);
    for secret in 0..codes {
        options.check_stop()?;
        let misses =
            std::iter::repeat_with(|| rng.below(codes)).take_while(|&guess| guess != secret);
        distribution.add(misses.count() + 1, 1);
        options.progress.found_secret();
    }
    Ok(distribution)
}

/// The secrets that share a history of clues.
struct Node {
    set: Vec<CodeId>,
    symmetry: Symmetry,
    /// The number of the guess that comes next.
    turn: usize,
}

/// Walks the strategy's tree once, so that games share the choices that they have in common.
/// Without a heuristic, it plays the first code that fits.
fn walk(
    space: &Space,
    heuristic: Option<&Heuristic<'_>>,
    options: &SearchOptions,
) -> Result<Distribution, SearchError> {
    // Makes the node's guess: counts it if it wins, and adds the nodes that follow.
    let step = |node: &Node, found: &mut Distribution, pending: &mut Vec<Node>| {
        options.check_stop()?;
        let Node { set, symmetry, turn } = node;
        let guess =
            heuristic.map_or(Ok(set[0]), |heuristic| heuristic.guess(set, symmetry, options))?;
        let (partition, symmetry) =
            (space.partition(set, guess), symmetry.after(space.entry(guess)));
        if partition.has_win() {
            found.add(*turn, 1);
            options.progress.found_secret();
        }
        let child = |(_, set): (_, &[CodeId])| Node {
            set: set.to_vec(),
            symmetry: symmetry.clone(),
            turn: turn + 1,
        };
        pending.extend(partition.cells().map(child));
        Ok(())
    };
    let symmetry = Symmetry::of(&History::new(space.rules));
    let mut level = vec![Node { set: space.ids().collect(), symmetry, turn: 1 }];
    let mut distribution = Distribution::default();
    options.progress.plan_work(space.ids().len() as u64);
    while !level.is_empty() {
        // Largest first, so that the threads finish together.
        level.sort_by_key(|node| Reverse(node.set.len()));
        // With nodes enough for the threads, each is walked to its end. That finds secrets at a
        // steady pace, so their count is a fair measure of progress.
        let goes_to_the_end = level.len() / NODES_PER_THREAD >= options.threads.get();
        let walk_from = |(): &mut (), node: &Node| {
            let (mut found, mut pending) = (Distribution::default(), Vec::new());
            step(node, &mut found, &mut pending)?;
            while let Some(node) = pending.pop_if(|_| goes_to_the_end) {
                step(&node, &mut found, &mut pending)?;
            }
            Ok((found, pending))
        };
        let results = parallel::map(&level, options.threads, || (), walk_from);
        level.clear();
        for result in results {
            let (found, pending) = result?;
            (1..).zip(found.counts()).for_each(|(turn, &secrets)| distribution.add(turn, secrets));
            level.extend(pending);
        }
    }
    Ok(distribution)
}
