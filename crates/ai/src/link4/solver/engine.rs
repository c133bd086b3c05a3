//! The solver's memory, and the threads that search in it.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::memory::Buckets;
use super::network::Network;
use super::search::{Frame, Frames, Poll, Search, Stopped};
use super::table::Table;
use super::team::{BusyMarks, Team};
use crate::link4::bits::Geometry;
use crate::link4::book::Book;
use crate::parallel::{Crew, with_helpers};
use crate::{Kernel, Limits, StopFlag};

/// The least that a [`Table`] can have, which fits the second-level cache.
const LATE_TABLE_BYTES: usize = 512 << 10;
/// Nodes between two looks at the limits: well under a millisecond.
const POLL_INTERVAL: u64 = 2048;
/// A search that ends within this many nodes is not worth starting threads for.
const SOLO_NODES: u64 = 8 * POLL_INTERVAL;

/// The limits of a call, and the nodes of its earlier searches.
#[derive(Clone, Copy)]
pub(in crate::link4) struct Budget<'a> {
    pub limits: &'a Limits,
    /// On the call's own thread.
    pub spent: u64,
    /// On others.
    pub helped: u64,
    /// The current search ends when `spent` would pass this.
    pub pause_at: u64,
}

impl<'a> Budget<'a> {
    pub fn new(limits: &'a Limits) -> Self {
        Self { limits, spent: 0, helped: 0, pause_at: u64::MAX }
    }

    fn is_used_up(self, more_nodes: u64) -> bool {
        let nodes = self.spent + more_nodes;
        nodes >= self.pause_at || self.limits.reached(nodes)
    }
}

/// A thread's own memory.
struct Scratch<G: Geometry> {
    /// For late positions. It stays in the cache.
    late_table: Option<Buckets>,
    frames: Box<Frames<G>>,
}

pub(in crate::link4) struct Engine<'a, G: Geometry> {
    geometry: G,
    kernel: Kernel,
    book: Book,
    network: Option<&'a Network>,
    table: Buckets,
    /// What no thread is using now.
    spare: Mutex<Vec<Scratch<G>>>,
    nodes: Arc<AtomicU64>,
}

impl<'a, G: Geometry> Engine<'a, G> {
    /// Its searches add their nodes to `nodes` as they go.
    pub fn new(
        geometry: G,
        kernel: Kernel,
        book: Book,
        network: Option<&'a Network>,
        table_bytes: usize,
        nodes: Arc<AtomicU64>,
    ) -> io::Result<Self> {
        let table = Buckets::reserve(table_bytes)?;
        Ok(Self { geometry, kernel, book, network, table, spare: Mutex::default(), nodes })
    }

    pub fn book(&self) -> &Book {
        &self.book
    }

    pub fn geometry(&self) -> &G {
        &self.geometry
    }

    fn spare(&self) -> MutexGuard<'_, Vec<Scratch<G>>> {
        self.spare.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn new_scratch(&self) -> Scratch<G> {
        let frames = (0..self.geometry.shape().cells).map(|_| Frame::default()).collect();
        Scratch { late_table: Buckets::reserve(LATE_TABLE_BYTES).ok(), frames }
    }

    /// Empties the tables, with a late one for each of `threads`.
    pub fn reset(&self, threads: usize) {
        let mut spare = self.spare();
        let missing = spare.len()..threads;
        spare.extend(missing.map(|_| self.new_scratch()));
        let late_tables = spare.iter().filter_map(|scratch| scratch.late_table.as_ref());
        for table in late_tables.chain([&self.table]) {
            table.as_slice().as_flattened().iter().for_each(|entry| entry.store(0, Relaxed));
        }
    }

    /// Runs `job` on this thread with a search that calls `poll`.
    pub fn with_search<T>(
        &self,
        busy: Option<&BusyMarks>,
        poll: &mut Poll<'_, G::Word>,
        job: impl FnOnce(&mut Search<'_, G>) -> T,
    ) -> T {
        let spare = self.spare().pop();
        let mut scratch = spare.unwrap_or_else(|| self.new_scratch());
        let mut reported = 0;
        let mut counting_poll = |nodes: u64, node: &_, target| {
            self.nodes.fetch_add(nodes - std::mem::replace(&mut reported, nodes), Relaxed);
            poll(nodes, node, target)
        };
        let mut search = Search {
            kernel: self.kernel,
            geometry: &self.geometry,
            mirrors: true,
            frames: &mut scratch.frames,
            shared_table: Table::new(self.table.as_slice()),
            late_table: Table::new(scratch.late_table.as_ref().unwrap_or(&self.table).as_slice()),
            book: &self.book,
            book_discs: self.book.most_discs(),
            network: self.network,
            team: busy.map(Team::new),
            poll: &mut counting_poll,
            next_poll: 0,
            nodes: 0,
        };
        let result = job(&mut search);
        let nodes = search.nodes;
        self.nodes.fetch_add(nodes - reported, Relaxed);
        self.spare().push(scratch);
        result
    }

    /// Runs `job`, alone at first. While it goes on and `crew` has idle threads, it starts again
    /// with their help; the table keeps what was proved.
    pub fn run<T: Send>(
        &self,
        crew: &Crew,
        budget: &mut Budget<'_>,
        job: impl Fn(&mut Search<'_, G>) -> Result<T, Stopped> + Sync,
    ) -> Result<T, Stopped> {
        // Each round is let run twice as long, so a crew that comes and goes cannot stall it.
        let mut patience = SOLO_NODES;
        let (mut answer, nodes) =
            self.attempt(None, *budget, &job, |nodes| nodes >= patience && crew.has_idle());
        budget.spent += nodes;
        while answer.is_err() && !budget.is_used_up(0) {
            patience = patience.saturating_mul(2);
            answer = self.attempt_in_team(crew, budget, &job, patience);
        }
        answer
    }

    /// One round of [`Engine::run`] with helpers, and the first answer that any finds.
    fn attempt_in_team<T: Send>(
        &self,
        crew: &Crew,
        budget: &mut Budget<'_>,
        job: &(impl Fn(&mut Search<'_, G>) -> Result<T, Stopped> + Sync),
        patience: u64,
    ) -> Result<T, Stopped> {
        let before = *budget;
        let busy: BusyMarks = [const { AtomicU64::new(0) }; _];
        let ended = StopFlag::default();
        let hired = std::iter::from_fn(|| crew.hire().then_some(())).count();
        let help = || {
            let leaves = |_| ended.is_raised() || crew.is_overstaffed();
            let (answer, nodes) = self.attempt(Some(&busy), before, job, leaves);
            crew.release();
            (answer.inspect(|_| ended.raise()), nodes)
        };
        let lead = || {
            let leaves = |nodes| ended.is_raised() || (nodes >= patience && crew.has_idle());
            let attempt = self.attempt(Some(&busy), before, job, leaves);
            ended.raise();
            attempt
        };
        // If the system refuses a thread, the crew is one smaller from now on.
        let (answers, nodes): (Vec<_>, Vec<u64>) =
            with_helpers(hired, help, lead).into_iter().unzip();
        budget.spent += nodes[0];
        budget.helped += nodes[1..].iter().sum::<u64>();
        answers.into_iter().flatten().next().ok_or(Stopped)
    }

    /// Runs `job` on this thread until it ends or `leaves`, and counts its nodes.
    fn attempt<T>(
        &self,
        busy: Option<&BusyMarks>,
        budget: Budget<'_>,
        job: impl Fn(&mut Search<'_, G>) -> Result<T, Stopped>,
        leaves: impl Fn(u64) -> bool,
    ) -> (Result<T, Stopped>, u64) {
        let mut poll = |nodes, _: &_, _| {
            if leaves(nodes) || budget.is_used_up(nodes) { Err(Stopped) } else { Ok(POLL_INTERVAL) }
        };
        self.with_search(busy, &mut poll, |search| (job(search), search.nodes))
    }
}
