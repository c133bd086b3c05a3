//! Lists the guesses that are worth trying against a set of candidates, and caches those lists.
//!
//! Colours that no guess has used are interchangeable, and so are colours that no candidate has.
//! Guesses that differ only by exchanging such colours are equally good. A list therefore has only
//! the guesses in which the colours of each kind first appear in ascending order.
//!
//! In hard mode, only the candidates themselves may be guessed. This file is the only place in
//! which the searches know of that rule.

use std::borrow::Cow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::bitsliced::GuessBlocks;
use super::code_space::{CodeId, CodeSpace};
use super::symmetry::Symmetry;
use crate::mastermind::error::SearchError;

/// The cached lists take about this much memory at most.
const MAX_CACHE_BYTES: usize = 64 << 20;
/// With fewer candidates than this, scoring a guess is cheaper than testing whether it is
/// canonical.
const MIN_CANDIDATES_FOR_SYMMETRY: usize = 1000;
/// Guesses are tested for symmetry this many at a time, so that each thread needs little memory.
const BATCH_SIZE: usize = 16_384;

/// The two kinds of interchangeable colours, each with a bit for every colour of its kind.
#[derive(Clone, Copy, Default)]
struct InterchangeableColors {
    /// The colours that are in some candidate, but in no guess so far.
    unguessed: u16,
    /// The colours that are in no candidate.
    absent: u16,
}

/// A cache of guess lists. Many sets of candidates have the same list, and all threads of a search
/// share the cache.
pub(crate) struct GuessLists<'a> {
    space: &'a CodeSpace,
    /// The lists, indexed by the unguessed colours and then by the absent ones. Each row and each
    /// list is built when it is first needed.
    lists: Vec<OnceLock<Vec<OnceLock<GuessBlocks>>>>,
    cached_bytes: AtomicUsize,
}

impl<'a> GuessLists<'a> {
    pub fn new(space: &'a CodeSpace) -> Self {
        Self { space, lists: slot_per_color_set(space), cached_bytes: AtomicUsize::new(0) }
    }

    /// Returns the guesses to try against `candidates`, in colour order. Of the guesses that differ
    /// only in interchangeable colours, the lowest is always listed, and the others may be.
    pub fn guesses_against(
        &self,
        candidates: &[CodeId],
        unguessed_colors: u16,
    ) -> Cow<'_, GuessBlocks> {
        let space = self.space;
        if space.rules.is_hard() {
            return Cow::Owned(self.list_candidates(candidates, unguessed_colors));
        }
        let present = candidates.iter().fold(0, |colors, &id| colors | space.packed(id).color_bits);
        let all_colors = (1 << space.rules.colors().len()) - 1;
        let absent = all_colors & !present;

        // A single colour has none to be exchanged with. Ignoring it lets more sets share a list.
        let if_several = |colors: u16| if colors.count_ones() > 1 { colors } else { 0 };
        let colors = InterchangeableColors {
            unguessed: if_several(unguessed_colors & present),
            absent: if_several(absent),
        };
        Cow::Borrowed(match self.slot(colors).get() {
            Some(list) => list,
            None => self.build_and_cache(colors),
        })
    }

    /// Returns the list for hard mode. It is not cached, since each set of candidates has its own.
    fn list_candidates(&self, candidates: &[CodeId], unguessed_colors: u16) -> GuessBlocks {
        let space = self.space;
        let colors = InterchangeableColors { unguessed: unguessed_colors, absent: 0 };
        let mut ids = candidates.to_vec();
        ids.retain(|&id| {
            let pegs = &space.packed(id).pegs[..space.rules.pegs()];
            first_peg_out_of_order(pegs, colors, 0).is_none()
        });
        GuessBlocks::new(space, ids)
    }

    /// Calls `visit` with the [guesses against](Self::guesses_against) `candidates`, in order and
    /// in one or more batches. Where it saves time, guesses that are not canonical are left out.
    pub fn for_each_batch(
        &self,
        candidates: &[CodeId],
        symmetry: &Symmetry,
        mut visit: impl FnMut(&GuessBlocks) -> Result<(), SearchError>,
    ) -> Result<(), SearchError> {
        let list = self.guesses_against(candidates, symmetry.unguessed_colors);
        if !symmetry.moves_pegs() || candidates.len() < MIN_CANDIDATES_FOR_SYMMETRY {
            return visit(&list);
        }
        for batch in list.ids().chunks(BATCH_SIZE) {
            let canonical =
                batch.iter().filter(|&&id| symmetry.is_canonical(self.space.packed(id)));
            visit(&GuessBlocks::new(self.space, canonical.copied().collect()))?;
        }
        Ok(())
    }

    fn slot(&self, colors: InterchangeableColors) -> &OnceLock<GuessBlocks> {
        let row = &self.lists[usize::from(colors.unguessed)];
        let row = row.get_or_init(|| slot_per_color_set(self.space));
        &row[usize::from(colors.absent)]
    }

    /// Adds the list for `colors` to the cache and returns it. Once the cache is full, this returns
    /// the list of all guesses instead.
    fn build_and_cache(&self, colors: InterchangeableColors) -> &GuessBlocks {
        let has_room = self.cached_bytes.load(Relaxed) < MAX_CACHE_BYTES;
        let colors = if has_room { colors } else { InterchangeableColors::default() };
        self.slot(colors).get_or_init(|| {
            // The largest possible size is reserved first, so that many threads which build lists
            // at once cannot overfill the cache.
            let reserved = GuessBlocks::estimated_bytes(self.space, self.space.ids().len());
            self.cached_bytes.fetch_add(reserved, Relaxed);
            let list = self.build(colors);
            let used = GuessBlocks::estimated_bytes(self.space, list.ids().len());
            self.cached_bytes.fetch_sub(reserved - used, Relaxed);
            list
        })
    }

    fn build(&self, colors: InterchangeableColors) -> GuessBlocks {
        let space = self.space;
        // Where repeats are allowed, the lowest absent colour can stand for all absent colours.
        let redundant_colors =
            if space.rules.allows_repeats() { all_but_lowest(colors.absent) } else { 0 };

        let mut ids = Vec::new();
        let mut id = 0;
        while space.ids().contains(&id) {
            let pegs = &space.packed(id).pegs[..space.rules.pegs()];
            match first_peg_out_of_order(pegs, colors, redundant_colors) {
                // Every code with the same prefix has the same fault.
                Some(place) => id += space.codes_per_prefix(place),
                None => {
                    ids.push(id);
                    id += 1;
                }
            }
        }
        GuessBlocks::new(space, ids)
    }
}

/// Clears the lowest bit of a set of colours.
fn all_but_lowest(colors: u16) -> u16 {
    colors & colors.wrapping_sub(1)
}

/// Returns the place of the first peg whose colour is redundant, or appears before a lower colour
/// that it is interchangeable with. `unseen` starts as all the interchangeable colours.
fn first_peg_out_of_order(
    pegs: &[u8],
    mut unseen: InterchangeableColors,
    redundant_colors: u16,
) -> Option<usize> {
    for (place, &color) in pegs.iter().enumerate() {
        let color_bit = 1 << color;
        let forbidden =
            redundant_colors | all_but_lowest(unseen.unguessed) | all_but_lowest(unseen.absent);
        if forbidden & color_bit != 0 {
            return Some(place);
        }
        unseen.unguessed &= !color_bit;
        unseen.absent &= !color_bit;
    }
    None
}

/// Returns an empty slot for each subset of the colours.
fn slot_per_color_set<T>(space: &CodeSpace) -> Vec<OnceLock<T>> {
    std::iter::repeat_with(OnceLock::new).take(1 << space.rules.colors().len()).collect()
}
