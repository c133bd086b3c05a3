//! The entries that a memory holds, and how a copy from elsewhere is merged into them.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::{Index, IndexMut};
use std::path::PathBuf;

use crate::stored::entry::{Entry, Relation};
use crate::stored::game::StoredGame;
use crate::stored::id::GameId;

/// The handle of one game, analysis, puzzle or lesson. It is valid only for the memory that gave
/// it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot(usize);

/// An entry, and what the memory knows about its place in the storage.
pub(super) struct Tracked {
    pub entry: Entry,
    /// The names under which it is stored. There are several only until a leftover is removed.
    pub names: Vec<PathBuf>,
    /// Whether it is one of the player's entries. A game that has not begun is not, and neither is
    /// one that is only being looked at or has been deleted.
    pub is_kept: bool,
    /// When it was opened in this run of the program, if it was.
    pub opened: Option<u64>,
    /// Whether its latest change could not be written.
    pub save_failed: bool,
    /// A copy of the game for [`Memory::history`](super::Memory::history) to lend out. It is made
    /// on demand, and dropped whenever the entry is borrowed to be changed.
    pub lent_game: OnceCell<Option<StoredGame>>,
}

/// What [`TrackedEntries::merge`] has made of a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Merged {
    /// The copy is new here.
    Added,
    /// The copy has replaced an earlier state.
    Advanced,
    /// The same state was here, and the copy has replaced it because it says more.
    Improved,
    /// The same state was here.
    Known,
    /// A later state was here.
    Outdated,
}

/// A list from which nothing is ever removed, so that every [`Slot`] stays valid.
#[derive(Default)]
pub(super) struct TrackedEntries {
    all: Vec<Tracked>,
    /// The slots for each [counting id](Entry::counting_id). Nearly every list has just one.
    by_counting_id: HashMap<GameId, Vec<Slot>>,
}

impl TrackedEntries {
    /// Gives `entry` a new slot, without keeping it yet.
    pub fn push(&mut self, entry: Entry) -> Slot {
        let slot = Slot(self.all.len());
        self.by_counting_id.entry(entry.counting_id()).or_default().push(slot);
        self.all.push(Tracked {
            entry,
            names: Vec::new(),
            is_kept: false,
            opened: None,
            save_failed: false,
            lent_game: OnceCell::new(),
        });
        slot
    }

    /// Returns all slots, in the order in which they were given out.
    pub fn slots(&self) -> impl DoubleEndedIterator<Item = Slot> + use<> {
        (0..self.all.len()).map(Slot)
    }

    /// Returns the slots of the player's entries.
    pub fn kept_slots(&self) -> impl DoubleEndedIterator<Item = Slot> {
        self.slots().filter(|&slot| self[slot].is_kept)
    }

    /// Returns the slots of all entries with this [counting id](Entry::counting_id).
    pub fn counted_under(&self, id: GameId) -> impl Iterator<Item = Slot> {
        self.by_counting_id.get(&id).into_iter().flatten().copied()
    }

    /// Returns the slot that holds an earlier, the same or a later state of `copy`, and how `copy`
    /// stands to that. A kept entry is preferred.
    pub fn find_related(&self, copy: &Entry) -> Option<(Slot, Relation)> {
        self.counted_under(copy.counting_id())
            .map(|slot| (slot, copy.relation_to(&self[slot].entry)))
            .filter(|&(_, relation)| relation != Relation::Apart)
            .max_by_key(|&(slot, _)| self[slot].is_kept)
    }

    /// Takes in `copy`, which comes from the storage or from an export, and returns its slot.
    ///
    /// Of two states on one line of play, only the later is kept. So the entries that result depend
    /// only on which copies were merged, and not on their order.
    pub fn merge(&mut self, copy: Entry) -> (Slot, Merged) {
        let Some((slot, relation)) = self.find_related(&copy) else {
            let slot = self.push(copy);
            self[slot].is_kept = true;
            return (slot, Merged::Added);
        };

        let tracked = &mut self[slot];
        let merged = match relation {
            _ if !tracked.is_kept => Merged::Added,
            Relation::Later => Merged::Advanced,
            Relation::Same if copy.is_better_copy_than(&tracked.entry) => Merged::Improved,
            Relation::Same => return (slot, Merged::Known),
            Relation::Earlier | Relation::Apart => return (slot, Merged::Outdated),
        };
        tracked.entry = copy;
        tracked.is_kept = true;
        tracked.save_failed = false;
        (slot, merged)
    }
}

impl Index<Slot> for TrackedEntries {
    type Output = Tracked;

    fn index(&self, slot: Slot) -> &Tracked {
        &self.all[slot.0]
    }
}

impl IndexMut<Slot> for TrackedEntries {
    fn index_mut(&mut self, slot: Slot) -> &mut Tracked {
        let tracked = &mut self.all[slot.0];
        tracked.lent_game.take();
        tracked
    }
}
