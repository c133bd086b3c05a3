//! Solving the book's positions.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::{Mutex, mpsc};

use ai::Limits;
use ai::link4::Solver;
use ai::link4::generate::book::{RECORD_BYTES, key, solve_counting};
use anyhow::{Context, Result};
use core_board::Position;

use super::journal::{Journal, Solved};
use super::{FULL_DEPTH, MAX_BYTES, Scores, score_from_children};
use crate::progress;

pub struct Maker {
    pub solver: Solver,
    pub threads: NonZeroUsize,
    pub journal: Journal,
    /// A position that took more nodes than this gets its children solved too.
    pub slow_nodes: u64,
}

impl Maker {
    pub fn scores(&mut self) -> Result<Scores> {
        let start = Position::default();
        let mut levels = vec![Vec::from_iter(key(start).map(|key| (key, start)))];
        for discs in 0..FULL_DEPTH as usize {
            levels.push(children(&levels[discs]));
        }
        let full_level = levels.pop().unwrap_or_default();
        let mut scores: Scores =
            self.solve(&full_level)?.map(|(key, _, solved)| (key, solved.score)).collect();
        for &(key, position) in levels.iter().rev().flatten() {
            let (score, _) = score_from_children(position, &scores);
            scores.insert(key, score.context("an unfinished position has a move")?);
        }
        let room = MAX_BYTES / RECORD_BYTES - scores.len();
        scores.extend(self.costliest_beyond(&full_level)?.into_iter().take(room));
        Ok(scores)
    }

    /// Solves every child of `level`, and on from there the children of the slow positions.
    /// Returns their keys and scores, costliest first.
    fn costliest_beyond(&mut self, level: &[(u64, Position)]) -> Result<Vec<(u64, i32)>> {
        let (mut level, mut found) = (children(level), Vec::new());
        while !level.is_empty() {
            let solved: Vec<_> = self.solve(&level)?.collect();
            found.extend(
                solved.iter().map(|&(key, _, solved)| (Reverse(solved.nodes), key, solved.score)),
            );
            let slow = solved.iter().filter(|(_, _, solved)| solved.nodes > self.slow_nodes);
            level = children(&slow.map(|&(key, position, _)| (key, position)).collect::<Vec<_>>());
        }
        found.sort_unstable();
        Ok(found.into_iter().map(|(_, key, score)| (key, score)).collect())
    }

    /// The result for each of `level`, from the journal or else from the solver.
    fn solve(
        &mut self,
        level: &[(u64, Position)],
    ) -> Result<impl Iterator<Item = (u64, Position, Solved)>> {
        self.fill_journal(level)?;
        Ok(level
            .iter()
            .filter_map(|&(key, position)| Some((key, position, self.journal.get(key)?))))
    }

    /// Neighbours are solved close together in time, so that they share proofs through the table.
    fn fill_journal(&mut self, level: &[(u64, Position)]) -> Result<()> {
        let unsolved: Vec<_> =
            level.iter().filter(|(key, _)| self.journal.get(*key).is_none()).collect();
        let bar = progress::bar(format!("{} discs", level[0].1.disc_count()), unsolved.len());
        let queue = Mutex::new(unsolved.into_iter());
        let (sender, results) = mpsc::channel();
        std::thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, self.threads.get()) {
                let (queue, solver) = (&queue, &self.solver);
                scope.spawn(move || {
                    let next = || queue.lock().ok()?.next();
                    std::iter::from_fn(next).try_for_each(|&(key, position)| {
                        sender.send((key, solve_counting(solver, position, &Limits::default())))
                    })
                });
            }
            for (key, result) in results {
                let (score, nodes) = result?;
                self.journal.add(key, Solved { score, nodes })?;
                bar.inc(1);
            }
            Ok(())
        })
    }
}

/// The distinct unfinished positions one move on from `level`, with their keys.
fn children(level: &[(u64, Position)]) -> Vec<(u64, Position)> {
    let mut seen = HashSet::new();
    level
        .iter()
        .flat_map(|(_, position)| position.successors())
        .filter(|(_, child)| child.outcome().is_none())
        .filter_map(|(_, child)| Some((key(child)?, child)))
        .filter(|&(key, _)| seen.insert(key))
        .collect()
}
