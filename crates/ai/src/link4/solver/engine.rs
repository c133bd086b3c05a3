//! The solver's memory, and the threads that search in it.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::memory::Buckets;
use super::ordering::Network;
use super::search::{Poll, Search, Stopped};
use super::team::{BusyMarks, Team};
use crate::link4::book::Book;
use crate::{Kernel, Limits, StopFlag};

const LATE_TABLE_BYTES: usize = 2 << 20;
/// Nodes between two looks at the limits: well under a millisecond.
const POLL_INTERVAL: u64 = 2048;
/// A search that ends within this many nodes is not worth starting threads for.
const SOLO_NODES: u64 = 8 * POLL_INTERVAL;

pub(in crate::link4) struct Engine<'a> {
    kernel: Kernel,
    book: Book<'a>,
    network: Option<&'a Network>,
    table: Buckets,
    /// Small tables for late positions that no thread is using now. They stay in the cache.
    late_tables: Mutex<Vec<Buckets>>,
    nodes: AtomicU64,
}

impl<'a> Engine<'a> {
    pub fn new(
        kernel: Kernel,
        book: Book<'a>,
        network: Option<&'a Network>,
        table_bytes: usize,
    ) -> io::Result<Self> {
        let table = Buckets::reserve(table_bytes)?;
        Ok(Self {
            kernel,
            book,
            network,
            table,
            late_tables: Mutex::default(),
            nodes: AtomicU64::new(0),
        })
    }

    pub fn book(&self) -> Book<'a> {
        self.book
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Runs `job` on this thread with a search that calls `poll`.
    pub fn with_search<T>(
        &self,
        busy: Option<&BusyMarks>,
        poll: &mut Poll<'_>,
        job: impl FnOnce(&mut Search<'_>) -> T,
    ) -> T {
        let spare_tables = || self.late_tables.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = spare_tables().pop();
        let late_table = spare.or_else(|| Buckets::reserve(LATE_TABLE_BYTES).ok());
        let mut reported = 0;
        let mut counting_poll = |nodes: u64, node: &_, target| {
            self.nodes.fetch_add(nodes - std::mem::replace(&mut reported, nodes), Relaxed);
            poll(nodes, node, target)
        };
        let mut search = Search {
            kernel: self.kernel,
            shared_table: self.table.as_slice(),
            late_table: late_table.as_ref().unwrap_or(&self.table).as_slice(),
            book: self.book,
            network: self.network,
            team: busy.map(Team::new),
            poll: &mut counting_poll,
            next_poll: 0,
            nodes: 0,
        };
        let result = job(&mut search);
        let nodes = search.nodes;
        self.nodes.fetch_add(nodes - reported, Relaxed);
        spare_tables().extend(late_table);
        result
    }

    /// Runs `job` on `threads` threads that share the work, and returns the first answer.
    pub fn run<T: Send>(
        &self,
        threads: usize,
        limits: &Limits,
        job: impl Fn(&mut Search<'_>) -> Result<T, Stopped> + Sync,
    ) -> Result<T, Stopped> {
        let answered = StopFlag::default();
        let attempt = |busy: Option<&BusyMarks>, most_nodes: u64| {
            let mut poll = |nodes, _: &_, _| {
                let ends = nodes >= most_nodes || answered.is_raised() || limits.reached(nodes);
                if ends { Err(Stopped) } else { Ok(POLL_INTERVAL) }
            };
            self.with_search(busy, &mut poll, &job).inspect(|_| answered.raise())
        };
        if threads == 1 {
            return attempt(None, u64::MAX);
        }
        attempt(None, SOLO_NODES).or_else(|Stopped| {
            let busy: BusyMarks = [const { AtomicU64::new(0) }; _];
            let work = || attempt(Some(&busy), u64::MAX);
            std::thread::scope(|scope| {
                // If the system refuses a thread, the others do its share.
                let helpers: Vec<_> = (1..threads)
                    .filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok())
                    .collect();
                helpers
                    .into_iter()
                    .fold(work(), |answer, helper| answer.or(crate::parallel::joined(helper)))
            })
        })
    }
}
