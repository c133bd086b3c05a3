//! Proving and estimating the moves of one board by turns, so that any moment has an answer.

use core_board::{Board, Column};

use super::lookahead::{self, Lookahead};
use crate::Limits;
use crate::link4::solver::query::{Query, unfinished};
use crate::link4::solver::window::Window;
use crate::link4::{Score, SolveError, Solver, Value, Verdict};

/// The nodes that the first round gives to proofs, and again to estimates.
const FIRST_ROUND: u64 = 1 << 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::link4) enum Goal {
    /// The first best move in the given order.
    Best,
    /// Also its score, and that of the first move in the order.
    Judgement,
    /// The score of every move.
    Every,
}

struct Candidate {
    column: Column,
    next: Board,
    /// What is proved of the mover's score.
    bounds: Window,
}

pub(in crate::link4) struct Weighing {
    board: Board,
    candidates: Vec<Candidate>,
    /// Made when the first round leaves something open.
    lookahead: Option<Box<dyn Lookahead>>,
    nodes: u64,
}

impl Weighing {
    /// Of equal moves, the earlier one in `order` is preferred.
    pub fn new(board: Board, order: &[Column]) -> Result<Self, SolveError> {
        let candidate = |&column| {
            Some(Candidate { column, next: board.play(column).ok()?, bounds: Window::EXACT })
        };
        let candidates = order.iter().filter_map(candidate).collect();
        Ok(Self { board: unfinished(board)?, candidates, lookahead: None, nodes: 0 })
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

    /// Works until `goal` is proved or `limits` are reached.
    pub fn run(&mut self, solver: &Solver, goal: Goal, limits: &Limits) -> Result<(), SolveError> {
        let (mut query, mut round, mut estimated) = (solver.query(limits), FIRST_ROUND, 0);
        loop {
            self.prove(&mut query, goal, round)?;
            self.nodes = query.nodes() + estimated;
            if self.is_proved(goal) {
                return Ok(());
            }
            round = round.saturating_add(round / 2);
            // A move that is proved lost, or won, needs no estimate.
            let is_open = |candidate: &&Candidate| candidate.verdict().is_none();
            let open: Vec<_> =
                self.candidates.iter().filter(is_open).map(|open| open.column).collect();
            let lookahead = self.lookahead.get_or_insert_with(|| lookahead::new(self.board));
            estimated += lookahead.deepen(&open, goal != Goal::Best, round, limits);
            self.nodes = query.nodes() + estimated;
            if limits.reached(self.nodes) {
                return Ok(());
            }
        }
    }

    /// Shares `nodes` among the moves that `goal` still needs.
    fn prove(&mut self, query: &mut Query<'_>, goal: Goal, nodes: u64) -> Result<(), SolveError> {
        let all = 0..self.candidates.len();
        let open = all.clone().filter_map(|index| self.open_window(index, goal)).count();
        let share = nodes / open.max(1) as u64;
        for index in all {
            let Some(asked) = self.open_window(index, goal) else { continue };
            let (candidate, mut theirs) = (&mut self.candidates[index], -asked);
            match query.narrow(candidate.next, &mut theirs, share) {
                Ok(()) | Err(SolveError::Stopped) => {}
                Err(error) => return Err(error),
            }
            let Window { lower, upper } = -theirs;
            // The score may lie under the window that it was clamped to.
            let lower = if lower > asked.lower { lower } else { candidate.bounds.lower };
            candidate.bounds = Window { lower, upper };
        }
        Ok(())
    }

    /// The scores of the move `index` that `goal` has yet to tell apart.
    fn open_window(&self, index: usize, goal: Goal) -> Option<Window> {
        let Window { mut lower, upper } = self.candidates[index].bounds;
        if goal == Goal::Best || (goal == Goal::Judgement && index > 0) {
            // It must beat an earlier move, and equal a later one.
            let to_beat =
                |(other, rival): (usize, &Candidate)| rival.bounds.lower - i32::from(other > index);
            lower = self.candidates.iter().enumerate().map(to_beat).fold(lower, i32::max);
        }
        (lower < upper).then_some(Window { lower, upper })
    }

    pub fn is_proved(&self, goal: Goal) -> bool {
        // A forced move is the best one, whatever its score.
        let floor = self.bounds().lower;
        let leader = self.candidates.iter().position(|candidate| candidate.bounds.lower == floor);
        (0..self.candidates.len()).all(|index| {
            (goal == Goal::Best && Some(index) == leader) || self.open_window(index, goal).is_none()
        })
    }

    /// What is proved of the board's score.
    pub fn bounds(&self) -> Window {
        let best = |end: fn(Window) -> i32| {
            self.candidates.iter().map(|candidate| end(candidate.bounds)).max().unwrap_or(0)
        };
        Window { lower: best(|bounds| bounds.lower), upper: best(|bounds| bounds.upper) }
    }

    /// The value of the move `column`, or `None` if that is full.
    pub fn value(&self, column: Column) -> Option<Value> {
        self.candidates
            .iter()
            .find(|candidate| candidate.column == column)
            .map(|found| self.value_of(found))
    }

    fn value_of(&self, candidate: &Candidate) -> Value {
        let Window { lower, upper } = candidate.bounds;
        let estimate =
            self.lookahead.as_ref().map_or(0, |lookahead| lookahead.estimate(candidate.column));
        match candidate.verdict() {
            _ if lower == upper => Value::Exact(Score::found(lower)),
            Some(verdict) => Value::Weak(verdict),
            None if lower == 0 => Value::Estimate(estimate.max(0)),
            None if upper == 0 => Value::Estimate(estimate.min(0)),
            None => Value::Estimate(estimate),
        }
    }

    /// The move to make, and its value.
    pub fn best(&self) -> (Column, Value) {
        let (floor, is_proved) = (self.bounds().lower, self.is_proved(Goal::Best));
        // A win is never risked. Where all is lost, the slowest loss is the least sure one.
        let rank = |candidate: &&Candidate| match candidate.bounds {
            Window { lower, .. } if is_proved || floor > 0 => Value::Exact(Score::found(lower)),
            Window { upper: upper @ ..0, .. } => Value::Exact(Score::found(upper)),
            _ => self.value_of(candidate),
        };
        let best =
            self.candidates.iter().rev().max_by_key(rank).expect("an unfinished board has a move");
        (best.column, self.value_of(best))
    }
}

impl Candidate {
    fn verdict(&self) -> Option<Verdict> {
        let [least, most] =
            [self.bounds.lower, self.bounds.upper].map(|score| Score::found(score).verdict());
        (least == most).then_some(least)
    }
}
