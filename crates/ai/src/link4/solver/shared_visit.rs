//! How a [`Search`] visits the nodes near the root when other threads search the same position.
//! `shared_search.rs` explains the scheme.

use std::sync::atomic::Ordering::Relaxed;

use super::children::Children;
use super::node::Node;
use super::ordering::queue::MoveQueue;
use super::search::{Frames, Search, Stopped};
use super::shared_search::{PathEntry, SharedSearch};
use crate::link4::bits::{Geometry, MOVE_SLOTS};

impl<'a, G: Geometry> Search<'a, G> {
    fn shared_state(&mut self) -> &mut SharedSearch<'a> {
        self.shared.as_mut().expect("only a shared search comes here")
    }

    /// Searches `node`, unless or until another thread settles it or a node above it.
    ///
    /// The search unwinds to a settled node by returning [`Stopped`]. The call for that node then
    /// returns the result from the table in place of the error.
    pub(super) fn visit_shared(
        &mut self,
        node: &Node<G::Word>,
        target: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        let table = self.tables.get(false);
        let hash = self.tables.shared_hash(self.geometry.shape(), node);
        let nodes_before = self.nodes;

        let shared = self.shared_state();
        if shared.path.is_empty() {
            shared.root_discs = node.discs;
        }
        shared.path.push(PathEntry { hash, target });
        shared.settled = shared.first_settled(table);

        let result = if shared.settled.is_some() {
            Err(Stopped)
        } else {
            self.visit_with_kernel(node, target, frames)
        };
        if let Ok(result) = result {
            self.tables.store(false, hash, result, target, self.nodes - nodes_before);
        }

        let shared = self.shared_state();
        shared.path.pop();
        match shared.settled {
            Some(settled) if settled.ply == shared.path.len() => {
                shared.settled = None;
                Ok(settled.result)
            }
            _ => result,
        }
    }

    /// The move loop of [`Search::visit`] at a split point. It searches the moves in `queue`, and
    /// `best` is the upper bound of the node's other moves.
    pub(super) fn search_moves_shared(
        &mut self,
        node: &Node<G::Word>,
        target: i32,
        children: &Children<G::Word>,
        mut queue: MoveQueue,
        mut best: i32,
        frames: &mut Frames<G>,
    ) -> Result<i32, Stopped> {
        let busy = self.shared_state().busy;

        // The schedule has the moves in order. A move that is deferred is added again at its end.
        let mut schedule = [0; 2 * MOVE_SLOTS];
        let mut move_count = 0;
        while let Some(child) = queue.peek() {
            schedule[move_count] = child;
            move_count += 1;
            queue.advance();
        }

        let mut index = 0;
        let mut schedule_len = move_count;
        while index < schedule_len && best < target {
            let child = children.node(node, schedule[index]);
            let hash = self.tables.shared_hash(self.geometry.shape(), &child).mixed;
            let mark = &busy[hash as usize % busy.len()];
            // The first move is never deferred, and no move is deferred twice.
            let may_defer = (1..move_count).contains(&index);
            if may_defer && mark.load(Relaxed) == hash {
                schedule[schedule_len] = schedule[index];
                schedule_len += 1;
            } else {
                mark.store(hash, Relaxed);
                let result = self.visit_shared(&child, 1 - target, frames);
                mark.store(0, Relaxed);
                best = best.max(-result?);
            }
            index += 1;
        }
        Ok(best)
    }
}
