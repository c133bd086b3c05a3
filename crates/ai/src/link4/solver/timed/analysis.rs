//! Analyses the moves of one board in rounds of growing length, so that any moment has an answer.
//!
//! Each round first lets the exact solver narrow the bounds of the moves, and then lets the
//! selective search improve its estimates of those whose result is still unknown.

use core_board::{Board, Column};

use super::selective_search::{Estimator, new_estimator};
use crate::Limits;
use crate::link4::solver::query::{Query, unfinished};
use crate::link4::solver::window::Window;
use crate::link4::{Score, SolveError, Solver, Value, Verdict};

/// The nodes that the first round gives to proofs. Each round gets 1.5 times those of the last.
const FIRST_ROUND_NODES: u64 = 1 << 14;

/// What an analysis must prove before it may end early.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ProofGoal {
    /// Which move is the first best one in the given order. A player needs no more.
    BestMove,
    /// The best move, its score, and the score of the first move in the order. A review needs
    /// these, and puts the move that was played first.
    BestAndFirstScores,
    /// The score of every move, which a hint shows.
    AllScores,
}

/// A legal move of the board under analysis.
struct Candidate {
    column: Column,
    /// The board after the move.
    next: Board,
    /// The proved bounds on the mover's score after the move.
    bounds: Window,
}

impl Candidate {
    /// Whether the move wins, draws or loses, if its bounds tell.
    fn verdict(&self) -> Option<Verdict> {
        let worst = Score::from_search(self.bounds.lower).verdict();
        let best = Score::from_search(self.bounds.upper).verdict();
        (worst == best).then_some(worst)
    }
}

/// All that is proved and estimated so far about the moves of one board.
pub(crate) struct TimedAnalysis {
    board: Board,
    /// The legal moves, in the order in which equal ones are preferred.
    candidates: Vec<Candidate>,
    /// The selective search. It is made only if the first proofs do not reach the goal.
    estimator: Option<Box<dyn Estimator>>,
    /// The nodes of the latest [`TimedAnalysis::run`], for proofs and estimates together.
    nodes: u64,
}

impl TimedAnalysis {
    /// An analysis of `board` that knows nothing yet. Of equal moves, it prefers the earlier one in
    /// `order`. It fails if the game is over.
    pub fn new(board: Board, order: &[Column]) -> Result<Self, SolveError> {
        let board = unfinished(board)?;
        let mut candidates = Vec::new();
        for &column in order {
            if let Ok(next) = board.play(column) {
                candidates.push(Candidate { column, next, bounds: Window::EXACT });
            }
        }
        Ok(Self { board, candidates, estimator: None, nodes: 0 })
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Takes `bounds` as proved for the move `column`.
    pub fn assume(&mut self, column: Column, bounds: Window) {
        if let Some(candidate) = self.candidates.iter_mut().find(|found| found.column == column) {
            candidate.bounds.intersect(bounds);
        }
    }

    /// Works until `goal` is proved or `limits` are reached, which is no error.
    pub fn run(
        &mut self,
        solver: &Solver,
        goal: ProofGoal,
        limits: &Limits,
    ) -> Result<(), SolveError> {
        let mut query = solver.query(limits);
        let mut round_nodes = FIRST_ROUND_NODES;
        let mut estimate_nodes = 0;
        loop {
            self.prove(&mut query, goal, round_nodes)?;
            self.nodes = query.nodes() + estimate_nodes;
            if self.is_proved(goal) {
                return Ok(());
            }

            round_nodes = round_nodes.saturating_add(round_nodes / 2);
            estimate_nodes += self.estimate(goal, round_nodes, limits);
            self.nodes = query.nodes() + estimate_nodes;
            if limits.reached(self.nodes) {
                return Ok(());
            }
        }
    }

    /// Narrows the bounds of the moves that `goal` still needs, each with an equal share of
    /// `nodes`.
    fn prove(
        &mut self,
        query: &mut Query<'_>,
        goal: ProofGoal,
        nodes: u64,
    ) -> Result<(), SolveError> {
        let indices = 0..self.candidates.len();
        let open_moves = indices.clone().filter_map(|index| self.open_window(index, goal)).count();
        let nodes_per_move = nodes / open_moves.max(1) as u64;

        for index in indices {
            let Some(asked) = self.open_window(index, goal) else { continue };
            let candidate = &mut self.candidates[index];
            let mut opponents_window = -asked;
            match query.narrow(candidate.next, &mut opponents_window, nodes_per_move) {
                // A search that was stopped has still left what it proved in the window.
                Ok(()) | Err(SolveError::Stopped) => {}
                Err(error) => return Err(error),
            }

            // A lower end that has not moved proves nothing: the score may lie under the window.
            let found = -opponents_window;
            if found.lower > asked.lower {
                candidate.bounds.lower = found.lower;
            }
            candidate.bounds.upper = found.upper;
        }
        Ok(())
    }

    /// Spends about `nodes` on the estimates of the moves whose verdict is unknown, and returns how
    /// many it took.
    fn estimate(&mut self, goal: ProofGoal, nodes: u64, limits: &Limits) -> u64 {
        let undecided = self.candidates.iter().filter(|candidate| candidate.verdict().is_none());
        let columns: Vec<Column> = undecided.map(|candidate| candidate.column).collect();
        let rates_all = goal != ProofGoal::BestMove;
        let estimator = self.estimator.get_or_insert_with(|| new_estimator(self.board));
        estimator.deepen(&columns, rates_all, nodes, limits)
    }

    /// The window in which the candidate `index` must still be searched for `goal`. It is `None`
    /// if enough is known about that move.
    fn open_window(&self, index: usize, goal: ProofGoal) -> Option<Window> {
        let Window { mut lower, upper } = self.candidates[index].bounds;
        let matters_only_if_best = match goal {
            ProofGoal::BestMove => true,
            ProofGoal::BestAndFirstScores => index > 0,
            ProofGoal::AllScores => false,
        };
        if matters_only_if_best {
            // To be the first best move, it must beat every earlier move, and equal every later
            // one.
            for (rival_index, rival) in self.candidates.iter().enumerate() {
                let score_to_beat = rival.bounds.lower - i32::from(rival_index > index);
                lower = lower.max(score_to_beat);
            }
        }
        (lower < upper).then_some(Window { lower, upper })
    }

    /// Whether all that `goal` asks for is proved.
    pub fn is_proved(&self, goal: ProofGoal) -> bool {
        let best_lower = self.bounds().lower;
        let leader = self.candidates.iter().position(|found| found.bounds.lower == best_lower);
        (0..self.candidates.len()).all(|index| {
            // If no other move can beat the leader, it is the best one whatever its own score.
            let needs_no_score = goal == ProofGoal::BestMove && Some(index) == leader;
            needs_no_score || self.open_window(index, goal).is_none()
        })
    }

    /// The proved bounds on the score of the board, which is that of its best move.
    pub fn bounds(&self) -> Window {
        let lower = self.candidates.iter().map(|candidate| candidate.bounds.lower).max();
        let upper = self.candidates.iter().map(|candidate| candidate.bounds.upper).max();
        Window { lower: lower.unwrap_or(0), upper: upper.unwrap_or(0) }
    }

    /// The value of the move `column`, or `None` if that column is full.
    pub fn value(&self, column: Column) -> Option<Value> {
        let candidate = self.candidates.iter().find(|candidate| candidate.column == column)?;
        Some(self.value_of(candidate))
    }

    fn value_of(&self, candidate: &Candidate) -> Value {
        let Window { lower, upper } = candidate.bounds;
        if lower == upper {
            return Value::Exact(Score::from_search(lower));
        }
        if let Some(verdict) = candidate.verdict() {
            return Value::Weak(verdict);
        }

        let estimate = match &self.estimator {
            Some(estimator) => estimator.estimate(candidate.column),
            None => 0,
        };
        // An estimate must not contradict a proof that the move cannot lose, or cannot win.
        if lower == 0 {
            Value::Estimate(estimate.max(0))
        } else if upper == 0 {
            Value::Estimate(estimate.min(0))
        } else {
            Value::Estimate(estimate)
        }
    }

    /// The move to make, and its value.
    pub fn best_move(&self) -> (Column, Value) {
        // A proved win is never given up for an estimate.
        let trusts_only_proofs = self.is_proved(ProofGoal::BestMove) || self.bounds().lower > 0;
        let rank = |candidate: &&Candidate| {
            let Window { lower, upper } = candidate.bounds;
            if trusts_only_proofs {
                Value::Exact(Score::from_search(lower))
            } else if upper < 0 {
                // Of the moves that lose, the one that may last longest is the best.
                Value::Exact(Score::from_search(upper))
            } else {
                self.value_of(candidate)
            }
        };

        // `max_by_key` takes the last of equals, so the reversal makes it take the first.
        let best =
            self.candidates.iter().rev().max_by_key(rank).expect("an unfinished board has a move");
        (best.column, self.value_of(best))
    }
}
