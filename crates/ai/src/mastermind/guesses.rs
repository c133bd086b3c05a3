//! The guesses worth trying against a set, without those that only rename colours.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use super::scoring::Blocks;
use super::space::{CodeId, Entry, Space};

/// The kept lists take about this much memory at most.
const CACHE_BYTES: usize = 64 << 20;

/// Colours that can stand for each other, as bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Alike {
    /// In some secret, but in no guess so far.
    unused: u16,
    /// In no secret.
    absent: u16,
}

#[derive(Default)]
struct Cache {
    lists: HashMap<Alike, Arc<Blocks>>,
    bytes: usize,
}

impl Cache {
    /// Once there is no room for more lists, that of all guesses stands in for new ones.
    fn key_for(&self, alike: Alike) -> Alike {
        if self.bytes < CACHE_BYTES || self.lists.contains_key(&alike) {
            alike
        } else {
            Alike::default()
        }
    }

    fn get(&self, alike: Alike) -> Option<Arc<Blocks>> {
        self.lists.get(&self.key_for(alike)).cloned()
    }
}

/// Lists of guesses, kept because many sets share one. All threads of a search use the same.
pub(super) struct GuessLists<'a> {
    space: &'a Space,
    cache: RwLock<Cache>,
}

impl<'a> GuessLists<'a> {
    pub fn new(space: &'a Space) -> Self {
        Self { space, cache: RwLock::default() }
    }

    /// In order, the lowest of each group of guesses that split `set` alike because they differ
    /// only in `unused` colours, or in colours that `set` lacks. The others of a group may be
    /// listed too.
    pub fn against(&self, set: &[CodeId], unused: u16) -> Arc<Blocks> {
        let space = self.space;
        let present = set.iter().fold(0, |colors, &id| colors | space.entry(id).colors);
        let absent = ((1 << space.rules.colors().len()) - 1) & !present;
        let several = |colors: u16| if colors.count_ones() > 1 { colors } else { 0 };
        let alike = Alike { unused: several(unused & present), absent: several(absent) };
        let kept = self.cache.read().unwrap_or_else(PoisonError::into_inner).get(alike);
        kept.unwrap_or_else(|| self.add(alike))
    }

    /// Holds the lock while it works, so that many threads cannot overfill the cache at once.
    fn add(&self, alike: Alike) -> Arc<Blocks> {
        let mut cache = self.cache.write().unwrap_or_else(PoisonError::into_inner);
        cache.get(alike).unwrap_or_else(|| {
            let alike = cache.key_for(alike);
            let list = Arc::new(self.make(alike));
            cache.bytes += list.bytes();
            cache.lists.insert(alike, Arc::clone(&list));
            list
        })
    }

    fn make(&self, alike: Alike) -> Blocks {
        let space = self.space;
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
        Blocks::new(space, space.ids().filter(|&id| is_lowest(space.entry(id))).collect())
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
