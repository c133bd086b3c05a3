//! The root of a search for a whole strategy. It is the one node whose guess a caller may fix.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicU64;

use core_scoring::{Code, History};

use super::cost::{Cost, GuessesLeft, LOSS_PENALTY};
use super::node_state::NodeState;
use super::plan::Plan;
use super::proof::{Depth, EXACT, SolverWorker};
use super::rollout::{RolloutLevel, RolloutSearch};
use crate::mastermind::error::SearchError;
use crate::mastermind::scoring::{CodeId, CodeSpace};

/// The position before the first guess.
pub(super) struct Root {
    pub all_codes: Vec<CodeId>,
    state: NodeState,
    /// The first guess, or `None` if the search is to choose it.
    opening: Option<CodeId>,
}

impl Root {
    /// Sets up the root. It fails if `opening` breaks the rules.
    pub fn new(
        space: &CodeSpace,
        opening: Option<Code>,
        max_guesses: Option<usize>,
    ) -> Result<Self, SearchError> {
        let history = History::new(space.rules);
        Ok(Self {
            all_codes: space.ids().collect(),
            state: NodeState::root(space, &history, GuessesLeft::new(max_guesses)),
            opening: opening.map(|code| space.checked_id_of(&code)).transpose()?,
        })
    }

    /// Returns the lower bound that a proof to `depth` gives.
    pub fn lower_bound(
        &self,
        worker: &mut SolverWorker<'_, '_>,
        depth: Depth,
    ) -> Result<Cost, SearchError> {
        match self.opening {
            Some(opening) => self.bound_after(worker, opening, depth),
            None => worker.lower_bound(&self.all_codes, &self.state, depth, LOSS_PENALTY),
        }
    }

    fn bound_after(
        &self,
        worker: &mut SolverWorker<'_, '_>,
        opening: CodeId,
        depth: Depth,
    ) -> Result<Cost, SearchError> {
        let next_state = self.state.after(worker.tables.space, opening);
        let cutoff = AtomicU64::new(LOSS_PENALTY);
        worker.bound_after_guess(&self.all_codes, opening, &next_state, depth, &cutoff)
    }

    /// Returns an optimal plan, or `None` if every plan loses a secret. Once the proof is done, the
    /// plan is built on `threads` threads.
    pub fn optimal_plan(
        &self,
        worker: &mut SolverWorker<'_, '_>,
        threads: NonZeroUsize,
    ) -> Result<Option<Plan>, SearchError> {
        let Some(opening) = self.opening else {
            return worker.optimal_plan(&self.all_codes, &self.state, threads);
        };
        self.optimal_plan_after(worker, opening, threads)
    }

    /// Does what [`Self::optimal_plan`] does, among the plans that start with `opening`.
    pub fn optimal_plan_after(
        &self,
        worker: &mut SolverWorker<'_, '_>,
        opening: CodeId,
        threads: NonZeroUsize,
    ) -> Result<Option<Plan>, SearchError> {
        if self.state.guesses_left.count() == 0
            || self.bound_after(worker, opening, EXACT)? >= LOSS_PENALTY
        {
            return Ok(None);
        }
        let next_state = self.state.after(worker.tables.space, opening);
        worker.optimal_plan_after(&self.all_codes, &self.state, opening, &next_state, threads)
    }

    /// Builds the plan that the rollouts of `level` find.
    pub fn build_plan(
        &self,
        rollouts: &RolloutSearch,
        worker: &mut SolverWorker<'_, '_>,
        level: RolloutLevel,
    ) -> Plan {
        let Self { all_codes, state, .. } = self;
        match self.opening {
            Some(opening) => rollouts.build_plan_after(worker, all_codes, state, opening, level),
            None => rollouts.build_plan(worker, all_codes, state, level),
        }
    }

    /// Improves `plan` with the rollouts of `level`.
    pub fn improve_plan(
        &self,
        rollouts: &RolloutSearch,
        worker: &mut SolverWorker<'_, '_>,
        plan: &mut Plan,
        level: RolloutLevel,
    ) -> Result<(), SearchError> {
        let Self { all_codes, state, .. } = self;
        match self.opening {
            Some(_) => rollouts.improve_branches(worker, plan, all_codes, state, level),
            None => rollouts.improve_plan(worker, plan, all_codes, state, level),
        }
    }
}
