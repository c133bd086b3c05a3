//! An anytime search: it has a complete strategy at every moment, and improves it while time is
//! left.
//!
//! It starts from the greedy strategy, which plays the guess with the highest entropy and solves
//! only small sets exactly. The proof and the rollouts then take turns: the proof raises a lower
//! bound, and the rollouts lower the cost of the strategy. Both keep their results in a memo, so a
//! turn soon gets back to where the one before was stopped. The search ends if the two costs meet.

use std::num::NonZeroUsize;
use std::time::Duration;

use core_scoring::{Code, Rules};
use web_time::Instant;

use super::cost::{Cost, LOSS_PENALTY};
use super::plan::Plan;
use super::proof::{EXACT, SolverTables, SolverWorker};
use super::rollout::{HalvingSchedule, MAX_LEVEL, RolloutLevel, RolloutSearch};
use super::root::Root;
use crate::mastermind::codebreaker::Codebreaker;
use crate::mastermind::error::SearchError;
use crate::mastermind::options::SearchOptions;
use crate::mastermind::scoring::CodeSpace;
use crate::mastermind::size_limits::{MAX_LISTED_CODES, check_size};
use crate::mastermind::tree::Tree;

/// The length of the rollouts' first turn. Each later turn is twice as long as the one before.
const FIRST_TURN: Duration = Duration::from_millis(50);
/// The length of the proof's turn relative to that of the rollouts, where the proof can finish.
const PROOF_SHARE_IF_FEASIBLE: f64 = 4.0;
/// The relative length of the proof's turn where it can only give a lower bound.
const PROOF_SHARE_IF_INFEASIBLE: f64 = 0.05;

/// The last level with the narrow schedule. Beyond it, the wide schedule gains more.
const LAST_NARROW_LEVEL: RolloutLevel = 3;
/// The level at which the wide schedule starts after that.
const FIRST_WIDE_LEVEL: RolloutLevel = 2;

/// The result of [`optimize_for`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestFound {
    /// The best strategy found, or `None` if none that was found keeps within the guesses.
    pub tree: Option<Tree>,
    /// No strategy has a smaller total. It is `None` if no strategy can keep within the guesses.
    pub lower_bound: Option<usize>,
}

impl BestFound {
    /// Whether the tree is proved to be optimal, or it is proved that there is none.
    pub fn is_proved(&self) -> bool {
        self.tree.as_ref().map(|tree| tree.distribution().total()) == self.lower_bound
    }
}

/// Searches as [`optimize`](crate::mastermind::optimize()) does, but for about `time` at most, and
/// on larger rules. It returns the best strategy that it finds and a lower bound, and ends early if
/// it proves a strategy optimal.
///
/// The stop flag ends it as the time does, with a result. Progress counts the sets of codes
/// examined, and has the best total so far.
///
/// # Errors
/// If the rules have more than 300,000 codes.
pub fn optimize_for(
    rules: Rules,
    max_guesses: Option<usize>,
    time: Duration,
    options: &SearchOptions,
) -> Result<BestFound, SearchError> {
    search_for(time, None, rules, max_guesses, options)
}

/// Does what [`optimize_for`] does, but among the strategies whose first guess is `opening`.
///
/// # Errors
/// If the rules have more than 300,000 codes, or the opening breaks them.
pub fn optimize_opening_for(
    opening: Code,
    rules: Rules,
    max_guesses: Option<usize>,
    time: Duration,
    options: &SearchOptions,
) -> Result<BestFound, SearchError> {
    search_for(time, Some(opening), rules, max_guesses, options)
}

fn search_for(
    time: Duration,
    opening: Option<Code>,
    rules: Rules,
    max_guesses: Option<usize>,
    options: &SearchOptions,
) -> Result<BestFound, SearchError> {
    check_size("optimizing", rules, MAX_LISTED_CODES, None)?;
    let started = Instant::now();
    // These options end a turn after `length`, or when the whole time is up if that is sooner.
    let options_for_turn = |length: Duration| {
        let time_left = time.saturating_sub(started.elapsed());
        options.with_time_limit(length.min(time_left))
    };

    let space = CodeSpace::new(rules, options.kernel);
    let tables = SolverTables::new(&space, options.threads);
    let root = Root::new(&space, opening, max_guesses)?;
    let is_proof_feasible = Codebreaker::Optimal.check(rules).is_ok();
    let proof_share =
        if is_proof_feasible { PROOF_SHARE_IF_FEASIBLE } else { PROOF_SHARE_IF_INFEASIBLE };
    // Hard mode's rollouts stall a few guesses above the best total for their opening. The proof
    // for that one opening ends much sooner than the one for all, so it gets the longer turn.
    let perfects_opening = rules.is_hard() && is_proof_feasible;

    // A pass improves the whole plan with one schedule at one level. It may take several turns.
    let narrow = RolloutSearch::new(&space, HalvingSchedule::Narrow);
    let wide = RolloutSearch::new(&space, HalvingSchedule::Wide);
    let narrow_passes = (1..=LAST_NARROW_LEVEL).map(|level| (&narrow, level));
    let wide_passes = (FIRST_WIDE_LEVEL..=MAX_LEVEL).map(|level| (&wide, level));
    let mut passes = narrow_passes.chain(wide_passes).peekable();

    let mut plan = {
        let greedy_options = options_for_turn(time);
        let mut worker = SolverWorker::new(&tables, &greedy_options);
        root.build_plan(&narrow, &mut worker, 0)
    };
    let mut lower_bound = 0;
    let mut turn_length = FIRST_TURN;
    loop {
        options.progress.set_best_total(total_without_losses(plan.cost));

        let proof_length = turn_length.mul_f64(proof_share);
        if perfects_opening {
            perfect_the_opening(&tables, &options_for_turn(proof_length), &root, &mut plan);
        }
        let proof_options =
            options_for_turn(if perfects_opening { turn_length } else { proof_length });
        let proof = prove(&tables, &proof_options, &root, &mut lower_bound);
        if let Ok(Some(optimal_plan)) = proof {
            plan = optimal_plan;
        }
        // Either the plan is optimal, or every plan loses a secret.
        let is_proved = lower_bound >= plan.cost.min(LOSS_PENALTY);
        if is_proved || options_for_turn(time).check_stop().is_err() {
            break;
        }

        let rollout_options = options_for_turn(turn_length);
        let mut worker = SolverWorker::new(&tables, &rollout_options);
        while let Some(&(rollouts, level)) = passes.peek() {
            if root.improve_plan(rollouts, &mut worker, &mut plan, level).is_err() {
                break;
            }
            options.progress.set_best_total(total_without_losses(plan.cost));
            passes.next();
        }
        turn_length = turn_length.saturating_mul(2).min(time);
    }

    Ok(BestFound {
        tree: (plan.cost < LOSS_PENALTY).then(|| plan.to_tree(&space, &root.all_codes)),
        lower_bound: total_without_losses(lower_bound).map(|total| total as usize),
    })
}

/// Returns the total of guesses that `cost` stands for, or `None` if it includes a lost secret.
fn total_without_losses(cost: Cost) -> Option<u64> {
    (cost < LOSS_PENALTY).then_some(cost)
}

/// Replaces `plan` by the best one with the same opening, unless `options` stop the proof of that.
fn perfect_the_opening(
    tables: &SolverTables<'_>,
    options: &SearchOptions,
    root: &Root,
    plan: &mut Plan,
) {
    let mut worker = SolverWorker::new(tables, options);
    let proof = root.optimal_plan_after(&mut worker, plan.guess, NonZeroUsize::MIN);
    if let Ok(Some(best_plan)) = proof {
        *plan = best_plan;
    }
}

/// Raises `lower_bound` by ever deeper searches, until `options` stop it. If it gets to the end, it
/// returns an optimal plan, or `None` if every plan loses a secret.
fn prove(
    tables: &SolverTables<'_>,
    options: &SearchOptions,
    root: &Root,
    lower_bound: &mut Cost,
) -> Result<Option<Plan>, SearchError> {
    let mut worker = SolverWorker::new(tables, options);
    for depth in [0, 1, 2, 3, EXACT] {
        let bound = root.lower_bound(&mut worker, depth)?;
        *lower_bound = bound.max(*lower_bound);
    }
    root.optimal_plan(&mut worker, NonZeroUsize::MIN)
}
