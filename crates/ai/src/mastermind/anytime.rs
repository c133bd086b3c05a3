//! The best strategy that can be found in a given time, and a bound on what any could do.

use std::num::NonZeroUsize;
use std::time::Duration;

use core_scoring::{History, Rules};
use web_time::Instant;

use super::cost::{Allowance, LOSS, Total};
use super::lookahead::{Effort, Lookahead, MAX_EFFORT, Width};
use super::optimal::{self, Shared, Worker};
use super::plan::Plan;
use super::problem::Problem;
use super::space::{CodeId, MAX_CODES, Space};
use super::{SearchError, SearchOptions, Tree};

/// Improving and proving take turns, which start at this length and double.
const FIRST_TURN: Duration = Duration::from_millis(50);
/// The length of the prover's turn against the other, where it can hope to finish and where not.
const PROVER_SHARES: (f64, f64) = (4.0, 0.05);

/// The last effort of narrow races. Beyond it they gain less than wide ones do.
const NARROW_EFFORT: Effort = 3;

/// The result of [`optimize_for`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestFound {
    /// The best strategy found, or `None` if none that was found keeps within the guesses.
    pub tree: Option<Tree>,
    /// No strategy has a smaller total. `None` if it is proved that none keeps within the guesses.
    pub lower_bound: Option<usize>,
}

impl BestFound {
    /// Whether the tree is proved to be optimal, or it is proved that there is none.
    pub fn is_proved(&self) -> bool {
        self.tree.as_ref().map(|tree| tree.distribution().total()) == self.lower_bound
    }
}

/// Searches as [`optimize`](super::optimize) does, but for about `time` at most, and on larger
/// rules. It keeps improving a complete strategy, and ends early if it proves one optimal. The stop
/// flag ends it as the time does, with a result. Progress counts the sets of codes examined, and
/// has the best total so far.
///
/// # Errors
/// If the rules have more than 300,000 codes.
pub fn optimize_for(
    rules: Rules,
    max_guesses: Option<usize>,
    time: Duration,
    options: &SearchOptions,
) -> Result<BestFound, SearchError> {
    SearchError::check_size("optimizing", rules, MAX_CODES, None)?;
    let started = Instant::now();
    let turn_of =
        |length: Duration| options.lasting(length.min(time.saturating_sub(started.elapsed())));
    let space = Space::new(rules, options.kernel);
    let shared = Shared::new(&space, options.threads);
    let [narrow, wide] = [Width::Narrow, Width::Wide].map(|width| Lookahead::new(&space, width));
    let passes = (1..=NARROW_EFFORT).map(|effort| (&narrow, effort));
    let mut passes = passes.chain((2..=MAX_EFFORT).map(|effort| (&wide, effort))).peekable();
    let set: Vec<_> = space.ids().collect();
    let problem = Problem::new(&space, &History::new(rules), Allowance::new(max_guesses));
    let share = if set.len() <= optimal::MAX_CODES { PROVER_SHARES.0 } else { PROVER_SHARES.1 };

    let mut plan = narrow.plan(&mut shared.worker(&turn_of(time)), &set, &problem, 0);
    let (mut bound, mut turn) = (0, FIRST_TURN);
    loop {
        options.progress.set_best(plan.total);
        let limited = turn_of(turn.mul_f64(share));
        let proof = prove(&mut shared.worker(&limited), &set, &problem, &mut bound);
        if let Ok(optimal) = proof {
            plan = optimal.unwrap_or(plan);
        }
        if bound >= plan.total.min(LOSS) || turn_of(time).check_stop().is_err() {
            break;
        }
        let limited = turn_of(turn);
        let worker = &mut shared.worker(&limited);
        while let Some(&(lookahead, effort)) = passes.peek()
            && lookahead.improve(worker, &mut plan, &set, &problem, effort).is_ok()
        {
            options.progress.set_best(plan.total);
            passes.next();
        }
        turn = turn.saturating_mul(2).min(time);
    }
    Ok(BestFound {
        tree: (plan.total < LOSS).then(|| plan.to_tree(&space, &set)),
        lower_bound: (bound < LOSS).then_some(bound as usize),
    })
}

/// Raises `bound` step by step, and at last gives what [`optimize`](super::optimize) would. The
/// memo lets a later call go on from where this one had to end.
fn prove(
    worker: &mut Worker<'_, '_>,
    set: &[CodeId],
    problem: &Problem,
    bound: &mut Total,
) -> Result<Option<Plan>, SearchError> {
    for depth in [0, 1, 2, 3, optimal::EXACT] {
        *bound = worker.bound(set, problem, depth, LOSS)?.max(*bound);
    }
    worker.plan(set, problem, NonZeroUsize::MIN)
}
