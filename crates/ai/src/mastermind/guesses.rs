//! The guesses worth trying against a set, without those that only rename colours.

use std::collections::HashMap;
use std::sync::Arc;

use super::scoring::Blocks;
use super::space::{CodeId, Entry, Space};

/// A thread's lists take about this much memory at most; then it starts afresh.
const CACHE_BYTES: usize = 96 << 20;

/// Colours that can stand for each other, as bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Alike {
    /// In some secret, but in no guess so far.
    unused: u16,
    /// In no secret.
    absent: u16,
}

/// Lists of guesses, kept because many sets share one.
pub(super) struct GuessLists<'a> {
    space: &'a Space,
    lists: HashMap<Alike, Arc<Blocks>>,
    bytes: usize,
    max_bytes: usize,
}

impl<'a> GuessLists<'a> {
    /// Lists for one of `threads` threads, which divide the memory between them.
    pub fn new(space: &'a Space, threads: usize) -> Self {
        Self { space, lists: HashMap::new(), bytes: 0, max_bytes: CACHE_BYTES / threads }
    }

    /// In order, the lowest of each group of guesses that split `set` alike because they differ
    /// only in `unused` colours, or in colours that `set` lacks.
    pub fn against(&mut self, set: &[CodeId], unused: u16) -> Arc<Blocks> {
        let space = self.space;
        let present = set.iter().fold(0, |colors, &id| colors | space.entry(id).colors);
        let absent = ((1 << space.rules.colors().len()) - 1) & !present;
        let several = |colors: u16| if colors.count_ones() > 1 { colors } else { 0 };
        let alike = Alike { unused: several(unused & present), absent: several(absent) };
        if let Some(list) = self.lists.get(&alike) {
            return Arc::clone(list);
        }
        if self.bytes > self.max_bytes {
            self.lists.clear();
            self.bytes = 0;
        }
        // Where repeats are allowed, one absent colour can stand for them all.
        let needless = if space.rules.allows_repeats() {
            alike.absent & alike.absent.wrapping_sub(1)
        } else {
            0
        };
        let is_lowest = |entry: &Entry| {
            let pegs = &entry.pegs[..space.rules.pegs()];
            entry.colors & needless == 0
                && appear_in_order(pegs, alike.unused)
                && appear_in_order(pegs, alike.absent)
        };
        let ids = space.ids().filter(|&id| is_lowest(space.entry(id))).collect();
        let list = Arc::new(Blocks::new(space, ids));
        self.bytes += list.bytes();
        self.lists.insert(alike, Arc::clone(&list));
        list
    }
}

/// Whether the colours of `group` make their first appearances lowest first, with none skipped.
fn appear_in_order(pegs: &[u8], mut group: u16) -> bool {
    group == 0
        || pegs.iter().all(|&color| {
            let (bit, lowest) = (1 << color, group & group.wrapping_neg());
            let in_order = group & bit == 0 || bit == lowest;
            group &= !bit;
            in_order
        })
}
