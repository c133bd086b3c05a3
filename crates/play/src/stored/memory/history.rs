//! The history as the player sees it: its order, which results count, and what to continue.

use ai::link4::Verdict;

use super::state::Memory;
use super::tracked::Slot;
use crate::record::Record;
use crate::stored::assistance::Assistance;
use crate::stored::contents::Contents;
use crate::stored::id::GameId;
use crate::text::Styled;

/// A date that is further ahead of the clock than this comes from a wrong clock.
const DAY_MILLISECONDS: u64 = 24 * 60 * 60 * 1000;

/// One game or analysis of the history.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct HistoryItem<'a> {
    /// Its handle, with which it can be opened or deleted.
    pub slot: Slot,
    /// Its identity. No other item has the same.
    pub id: GameId,
    /// The time of its last change, in milliseconds since the start of 1970.
    pub updated: u64,
    /// The game or the analysis.
    pub contents: &'a Contents,
    /// The help that the player had.
    pub assistance: Assistance,
    /// For a practice game, the game that it comes from. That may have been deleted since.
    pub practice_of: Option<GameId>,
    /// Whether the storage has it, so that a later run can open it.
    pub is_stored: bool,
}

impl HistoryItem<'_> {
    /// Returns the result that counts for the player. A practice game has none, and nor has one
    /// without a [verdict](Record::verdict).
    pub fn result(&self) -> Option<Verdict> {
        if self.practice_of.is_some() { None } else { self.contents.record()?.verdict() }
    }

    /// Returns the lines to leave on the screen when the player quits this game, as
    /// [`Record::parting`] does. They mark hints, and a practice game has no result to share.
    pub fn parting(&self) -> Vec<Styled> {
        match self.contents.record() {
            Some(game) if self.practice_of.is_some() => vec![game.summary()],
            Some(game) => game.parting_with(self.assistance.hints),
            None => Vec::new(),
        }
    }

    /// Returns a few words that tell this item from the others, such as
    /// `Link 4 against minimax, won after 7 moves (hints, undos)`.
    pub fn title(&self) -> String {
        let title = self.contents.title();
        if self.practice_of.is_some() {
            format!("{title} (practice)")
        } else if self.assistance.is_none() {
            title
        } else {
            format!("{title} ({})", self.assistance.names().join(", "))
        }
    }
}

impl Memory {
    /// Returns the history: all games and analyses that have begun, oldest first.
    pub fn items(&self) -> Vec<HistoryItem<'_>> {
        self.history_slots().into_iter().map(|slot| self.item(slot)).collect()
    }

    /// Returns whether the player has no game, analysis, puzzle or lesson.
    pub fn is_empty(&self) -> bool {
        self.entries.kept_slots().next().is_none()
    }

    /// Returns whether the player has yet to finish a game of Mastermind, and so needs its feedback
    /// explained.
    pub fn is_new_to_mastermind(&self) -> bool {
        !self.has_game(|game| matches!(game, Record::Mastermind(_)) && game.is_over())
    }

    /// Returns all that has been open since the program started, oldest first. It includes games
    /// that have not begun, and so are not in the history.
    pub fn items_of_this_run(&self) -> Vec<HistoryItem<'_>> {
        let opened = self.entries.slots().filter(|&slot| self.entries[slot].opened.is_some());
        self.oldest_first(opened).into_iter().map(|slot| self.item(slot)).collect()
    }

    /// Returns the games of the history that are no practice, oldest first. Statistics are made
    /// from these.
    pub fn counted_records(&self) -> std::vec::IntoIter<&Record> {
        let mut slots = self.history_slots();
        slots.retain(|&slot| self.practice_of(slot).is_none());
        self.records_in(slots).into_iter()
    }

    /// Returns the tries at puzzles and lessons that count, oldest first.
    pub(crate) fn counted_exercises(&self) -> Vec<&Contents> {
        self.counted(Contents::is_exercise)
    }

    /// Returns the daily codes and puzzles that count, oldest first.
    pub(crate) fn counted_dailies(&self) -> Vec<&Contents> {
        self.counted(|contents| contents.daily_id().is_some())
    }

    fn counted(&self, is_wanted: fn(&Contents) -> bool) -> Vec<&Contents> {
        let counts =
            |&slot: &Slot| is_wanted(self.contents(slot)) && self.practice_of(slot).is_none();
        let slots = self.oldest_first(self.entries.kept_slots().filter(counts));
        slots.into_iter().map(|slot| self.contents(slot)).collect()
    }

    /// Returns the game to offer to continue: the latest one that the player has begun and not
    /// finished, or else the last round of a match for two if that is later.
    pub fn to_continue(&self) -> Option<HistoryItem<'_>> {
        let slot = self.slots_of_games(Record::can_be_continued).pop()?;
        Some(self.item(slot))
    }

    /// Returns whether the history has a game that `is_wanted` accepts.
    pub(crate) fn has_game(&self, is_wanted: impl Fn(&Record) -> bool) -> bool {
        let mut games = self.entries.kept_slots().filter_map(|slot| self.contents(slot).record());
        games.any(|game| !game.is_blank() && is_wanted(game))
    }

    /// Describes the entry in `slot`, whether or not it is in the history.
    pub(crate) fn item(&self, slot: Slot) -> HistoryItem<'_> {
        let tracked = &self.entries[slot];
        HistoryItem {
            slot,
            id: self.unique_id(slot),
            updated: tracked.entry.updated,
            contents: &tracked.entry.contents,
            assistance: tracked.entry.assistance,
            practice_of: self.practice_of(slot),
            is_stored: self.is_stored() && tracked.is_kept && !tracked.save_failed,
        }
    }

    /// Returns the slots of the history, oldest first.
    pub(super) fn history_slots(&self) -> Vec<Slot> {
        // Undos may have made a stored game blank again.
        let is_listed = |&slot: &Slot| {
            let contents = self.contents(slot);
            !contents.is_blank() && !contents.is_exercise()
        };
        self.oldest_first(self.entries.kept_slots().filter(is_listed))
    }

    /// Returns the slots of the player's games that `is_wanted` accepts, oldest first.
    pub(super) fn slots_of_games(&self, is_wanted: impl Fn(&Record) -> bool) -> Vec<Slot> {
        let is_match = |&slot: &Slot| self.contents(slot).record().is_some_and(&is_wanted);
        self.oldest_first(self.entries.kept_slots().filter(is_match))
    }

    /// Sorts `slots` by the time of their last change. Opening an unfinished game counts as one.
    pub(super) fn oldest_first(&self, slots: impl Iterator<Item = Slot>) -> Vec<Slot> {
        let latest_believable = (self.now)().saturating_add(DAY_MILLISECONDS);
        let mut slots: Vec<Slot> = slots.collect();
        slots.sort_by_cached_key(|&slot| {
            let tracked = &self.entries[slot];
            let time = match tracked.opened {
                Some(opened) if !tracked.entry.contents.is_over() => opened,
                _ => 0,
            };
            let time = time.max(tracked.entry.updated);
            // A game from the future has been played already, so it comes before today's games.
            (time <= latest_believable, time, tracked.entry.id, &tracked.entry.edits)
        });
        slots
    }

    /// Returns the games among `slots`.
    pub(super) fn records_in(&self, slots: Vec<Slot>) -> Vec<&Record> {
        slots.into_iter().filter_map(|slot| self.contents(slot).record()).collect()
    }

    /// Returns the game that the one in `slot` is practice for, or `None` if it counts.
    pub(crate) fn practice_of(&self, slot: Slot) -> Option<GameId> {
        let entry = &self.entries[slot].entry;
        // Version 1 counted every game, and a player's statistics must survive the upgrade.
        if entry.practice_of.is_some() || entry.is_as_in_version_1() {
            return entry.practice_of;
        }
        let first = self.first_try(entry.counting_id())?;
        let has_lost_to_first = first != slot && self.contents(first).is_over();
        if has_lost_to_first { Some(self.entries[first].entry.id) } else { None }
    }

    /// Returns the try that counts, among the player's entries with this counting `id`.
    ///
    /// There are several if a game went on in two places, or a daily code was played on two
    /// devices.
    pub(super) fn first_try(&self, id: GameId) -> Option<Slot> {
        self.first_among(self.entries.counted_under(id))
    }

    /// Returns the kept entry among `slots` that was finished first. If none is, the choice is
    /// arbitrary, but the same on every device.
    fn first_among(&self, slots: impl Iterator<Item = Slot>) -> Option<Slot> {
        slots.filter(|&slot| self.entries[slot].is_kept).min_by_key(|&slot| {
            let entry = &self.entries[slot].entry;
            let finished = if entry.contents.is_over() { entry.updated } else { u64::MAX };
            (finished, &entry.edits, entry.id)
        })
    }

    /// Returns the id of the entry in `slot`. If its game has gone several ways, only the first of
    /// them goes by that id, and each other one by an id that is derived from it.
    fn unique_id(&self, slot: Slot) -> GameId {
        let entry = &self.entries[slot].entry;
        let tries = self.entries.counted_under(entry.counting_id());
        match self.first_among(tries.filter(|&other| self.entries[other].entry.id == entry.id)) {
            Some(first) if first != slot => {
                GameId::derived_from(&format!("{} {}", entry.id, entry.edits.as_str()))
            }
            _ => entry.id,
        }
    }
}
