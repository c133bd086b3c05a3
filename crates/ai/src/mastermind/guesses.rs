//! The guesses worth trying against a set, without those that only rename colours.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::scoring::Blocks;
use super::space::{CodeId, Entry, Space};

/// The kept lists take about this much memory at most.
const CACHE_BYTES: usize = 64 << 20;

/// Colours that can stand for each other, as bits.
#[derive(Clone, Copy, Default)]
struct Alike {
    /// In some secret, but in no guess so far.
    unused: u16,
    /// In no secret.
    absent: u16,
}

/// Lists of guesses, kept because many sets share one. All threads of a search use the same.
pub(super) struct GuessLists<'a> {
    space: &'a Space,
    /// By `unused`, then by `absent`. Each is made when it is first needed.
    lists: Vec<OnceLock<Vec<OnceLock<Blocks>>>>,
    bytes: AtomicUsize,
}

impl<'a> GuessLists<'a> {
    pub fn new(space: &'a Space) -> Self {
        Self { space, lists: cell_per_color_set(space), bytes: AtomicUsize::new(0) }
    }

    /// In order, the lowest of each group of guesses that split `set` alike because they differ
    /// only in `unused` colours, or in colours that `set` lacks. The others of a group may be
    /// listed too.
    pub fn against(&self, set: &[CodeId], unused: u16) -> &Blocks {
        let space = self.space;
        let present = set.iter().fold(0, |colors, &id| colors | space.entry(id).colors);
        let absent = ((1 << space.rules.colors().len()) - 1) & !present;
        let several = |colors: u16| if colors.count_ones() > 1 { colors } else { 0 };
        let alike = Alike { unused: several(unused & present), absent: several(absent) };
        self.slot(alike).get().unwrap_or_else(|| self.add(alike))
    }

    fn slot(&self, alike: Alike) -> &OnceLock<Blocks> {
        &self.lists[usize::from(alike.unused)].get_or_init(|| cell_per_color_set(self.space))
            [usize::from(alike.absent)]
    }

    /// Once there is no room for more lists, that of all guesses stands in for new ones.
    fn add(&self, alike: Alike) -> &Blocks {
        let alike = if self.bytes.load(Relaxed) < CACHE_BYTES { alike } else { Alike::default() };
        self.slot(alike).get_or_init(|| {
            // Counted at the largest size until it is made, so that many threads cannot overfill.
            let largest = Blocks::bytes(self.space, self.space.ids().len());
            self.bytes.fetch_add(largest, Relaxed);
            let list = self.make(alike);
            self.bytes.fetch_sub(largest - Blocks::bytes(self.space, list.ids().len()), Relaxed);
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

fn cell_per_color_set<T>(space: &Space) -> Vec<OnceLock<T>> {
    std::iter::repeat_with(OnceLock::new).take(1 << space.rules.colors().len()).collect()
}
