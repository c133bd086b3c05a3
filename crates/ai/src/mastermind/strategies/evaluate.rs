//! Plays a built-in strategy against every secret, and counts its guesses.

use core_scoring::{Code, History, Rules};

use super::built_in::Algorithm;
use super::heuristic::OneStepHeuristic;
use super::play_out::play_out;
use super::sampled::Sample;
use super::tree_walk::{ChooseGuess, PendingNode, TreeWalk};
use crate::mastermind::codebreaker::Codebreaker;
use crate::mastermind::error::SearchError;
use crate::mastermind::game::Mastermind;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::progress::Progress;
use crate::mastermind::scoring::{CodeId, CodeSpace};
use crate::mastermind::size_limits::{MAX_LISTED_CODES, check_size};
use crate::mastermind::solver::prove_optimum;
use crate::mastermind::tree::Distribution;
use crate::{Choice, Context, Rng, Strategy, StrategyError};

/// The most codes for evaluating `random`, which on average needs as many guesses for a secret as
/// there are codes.
const MAX_RANDOM_CODES: usize = 10_000;

/// Plays `codebreaker` against every secret under `rules`, and returns how many guesses it takes.
/// The games go on past the rules' number of guesses, and `random` is played from a fixed seed.
///
/// Progress counts the secrets found, and gives the share of the work that is done. For `optimal`,
/// progress is reported as by [`optimize`](crate::mastermind::optimize).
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
/// If the rules have more than 300,000 codes (10,000 for `random` outside hard mode) or more than
/// the strategy takes, or the search is stopped.
pub fn evaluate(
    codebreaker: Codebreaker,
    rules: Rules,
    options: &SearchOptions,
) -> Result<Distribution, SearchError> {
    evaluate_from(None, codebreaker, rules, options)
}

/// Does what [`evaluate`] does, but with `opening` as the first guess of every game.
///
/// # Errors
/// As for [`evaluate`], and if the opening breaks the rules.
pub fn evaluate_opening(
    opening: Code,
    codebreaker: Codebreaker,
    rules: Rules,
    options: &SearchOptions,
) -> Result<Distribution, SearchError> {
    evaluate_from(Some(opening), codebreaker, rules, options)
}

fn evaluate_from(
    opening: Option<Code>,
    codebreaker: Codebreaker,
    rules: Rules,
    options: &SearchOptions,
) -> Result<Distribution, SearchError> {
    let limit = match codebreaker {
        Codebreaker::Random if !rules.is_hard() => MAX_RANDOM_CODES,
        _ => codebreaker.max_codes_under(rules).min(MAX_LISTED_CODES),
    };
    let instead = (rules.code_count() <= MAX_LISTED_CODES).then_some(Codebreaker::Entropy);
    check_size("evaluating this strategy", rules, limit, instead)?;

    let space = CodeSpace::new(rules, options.kernel);
    let opening_id = opening.map(|code| space.checked_id_of(&code)).transpose()?;
    let walk = |choose_guess: &ChooseGuess<'_>| {
        TreeWalk { space: &space, opening: opening_id, choose_guess, options }.run()
    };
    match codebreaker.algorithm() {
        Algorithm::Random if rules.is_hard() => walk(&|node| Ok(random_candidate(node))),
        Algorithm::Random => evaluate_random(&space, opening_id, options),
        Algorithm::Consistent => walk(&|node| Ok(node.candidates[0])),
        Algorithm::Sampled => walk(&|node| sampled_guess(&space, node, options)),
        Algorithm::Heuristic(criterion) => {
            let heuristic = OneStepHeuristic::new(&space, criterion);
            walk(&|node| heuristic.best_guess(&node.candidates, &node.symmetry, options))
        }
        Algorithm::Optimal => evaluate_optimal(opening, rules, options),
    }
}

/// Draws a candidate of `node`. The node itself is the seed, so the threads change nothing.
fn random_candidate(node: &PendingNode) -> CodeId {
    let mut rng = Rng::new(node.candidates[0].into(), node.turn as u64);
    node.candidates[rng.below(node.candidates.len())]
}

fn sampled_guess(
    space: &CodeSpace,
    node: &PendingNode,
    options: &SearchOptions,
) -> Result<CodeId, SearchError> {
    let guesses_left = (space.rules.guesses() + 1).saturating_sub(node.turn);
    let sample = Sample::draw(node.candidates.len(), guesses_left, |ranks| {
        ranks.iter().map(|&rank| space.code(node.candidates[rank])).collect()
    });
    let best = sample.best_guess(options, &Progress::default())?;
    Ok(space.id_of(&best.choice.play))
}

fn evaluate_optimal(
    opening: Option<Code>,
    rules: Rules,
    options: &SearchOptions,
) -> Result<Distribution, SearchError> {
    let optimum = prove_optimum(opening, rules, None, options)?;
    let optimum = optimum.map(|tree| tree.distribution()).unwrap_or_default();
    if optimum.worst() <= rules.guesses() {
        return Ok(optimum);
    }

    // The strategy departs from that tree to keep within the rules' guesses, so it must be played
    // out.
    let mut context = Context::new(Rng::new(0, 0));
    context.limits.stop = options.stop.clone();
    match play_out(&mut OptimalAfter(opening), rules, &mut context, options) {
        Ok(tree) => Ok(tree.distribution()),
        // The strategy finds every secret by legal guesses, so only a stop can make this fail.
        Err(_) => Err(SearchError::Stopped),
    }
}

/// The strategy `optimal`, which starts with this opening if there is one.
struct OptimalAfter(Option<Code>);

impl Strategy<Mastermind> for OptimalAfter {
    fn choose(
        &mut self,
        history: &History,
        context: &mut Context,
    ) -> Result<Choice<Code>, StrategyError> {
        match self.0 {
            Some(opening) if history.clues().is_empty() => Ok(Choice::estimated(opening)),
            _ => Codebreaker::Optimal.choose(history, context),
        }
    }
}

fn evaluate_random(
    space: &CodeSpace,
    opening: Option<CodeId>,
    options: &SearchOptions,
) -> Result<Distribution, SearchError> {
    let code_count = space.ids().len();
    let mut distribution = Distribution::default();
    let mut rng = Rng::new(0, 0);
    let mut random_guess = || rng.below(code_count) as CodeId;
    options.progress.add_planned_work(code_count as u64);
    for secret in space.ids() {
        options.check_stop()?;
        let mut guess = opening.unwrap_or_else(&mut random_guess);
        let mut guesses = 1;
        while guess != secret {
            guess = random_guess();
            guesses += 1;
        }
        distribution.add(guesses, 1);
        options.progress.add_found_secret();
    }
    Ok(distribution)
}
