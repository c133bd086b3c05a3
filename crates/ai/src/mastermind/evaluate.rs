//! Playing a strategy against every secret.

use std::cmp::Reverse;

use core_scoring::{History, Rules};

use super::codebreaker::Method;
use super::heuristic::Heuristic;
use super::space::{CodeId, MAX_CODES, Space};
use super::symmetry::Symmetry;
use super::{Codebreaker, Distribution, SearchError, SearchOptions, optimize};
use crate::{Rng, parallel};

/// `random` needs as many guesses for each secret as there are codes.
const MAX_RANDOM_CODES: usize = 10_000;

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
    if codes > limit {
        let instead = (codes <= MAX_CODES).then_some(Codebreaker::Entropy);
        return Err(SearchError::TooLarge {
            work: "evaluating this strategy",
            codes,
            limit,
            instead,
        });
    }
    let space = || Space::new(rules, options.kernel);
    match codebreaker.method() {
        Method::Random => guess_at_random(codes, options),
        Method::Consistent => walk(&space(), None, options),
        Method::Heuristic(measure) => {
            let space = space();
            walk(&space, Some(&Heuristic::new(&space, measure)), options)
        }
        Method::Optimal => {
            Ok(optimize(rules, None, options)?.map(|tree| tree.distribution()).unwrap_or_default())
        }
    }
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
        options.progress.advance(1);
        options.progress.finish_work(1);
    }
    Ok(distribution)
}

/// The secrets that share a history of clues.
struct Node {
    set: Vec<CodeId>,
    symmetry: Symmetry,
}

/// About the work that a set of this many secrets still needs: each takes part in a choice for
/// every halving. Most secrets are found in the last and cheapest steps, so their count tells little.
fn work_left(secrets: usize) -> u64 {
    secrets as u64 * u64::from(secrets.max(1).ilog2())
}

/// Walks the strategy's tree once, a guess number at a time, so that games share the choices
/// that they have in common. Without a heuristic, it plays the first code that fits.
fn walk(
    space: &Space,
    heuristic: Option<&Heuristic<'_>>,
    options: &SearchOptions,
) -> Result<Distribution, SearchError> {
    let mut distribution = Distribution::default();
    let mut level = vec![Node {
        set: space.ids().collect(),
        symmetry: Symmetry::of(&History::new(space.rules)),
    }];
    options.progress.plan_work(work_left(space.ids().len()));
    while !level.is_empty() {
        // Largest first, so that the threads finish together.
        level.sort_by_key(|node| Reverse(node.set.len()));
        let results = parallel::map(
            &level,
            options.threads,
            || (),
            |(), Node { set, symmetry }| {
                let guess = heuristic
                    .map_or(Ok(set[0]), |heuristic| heuristic.guess(set, symmetry, options))?;
                let (partition, symmetry) =
                    (space.partition(set, guess), symmetry.after(space.entry(guess)));
                options.progress.advance(partition.has_win().into());
                let left: u64 = partition.cells().map(|(_, set)| work_left(set.len())).sum();
                options.progress.finish_work(work_left(set.len()) - left);
                let children = partition
                    .cells()
                    .map(|(_, set)| Node { set: set.to_vec(), symmetry: symmetry.clone() });
                Ok((partition.has_win(), children.collect::<Vec<_>>()))
            },
        );
        options.check_stop()?;
        let results: Vec<_> = results.into_iter().collect::<Result<_, SearchError>>()?;
        distribution.add(distribution.worst() + 1, results.iter().filter(|(won, _)| *won).count());
        level = results.into_iter().flat_map(|(_, children)| children).collect();
    }
    Ok(distribution)
}
