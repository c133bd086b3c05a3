//! The guesses worth trying against a set, without those that only rename colours.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::SearchError;
use super::scoring::Blocks;
use super::space::{CodeId, Space};
use super::symmetry::Symmetry;

/// The kept lists take about this much memory at most.
const CACHE_BYTES: usize = 64 << 20;

/// Under this many secrets, scoring a guess is cheaper than testing it for symmetry.
const SYMMETRY_PAYS: usize = 1000;
/// Guesses are tested for symmetry this many at a time, so that each thread needs little memory.
const PIECE: usize = 16_384;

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

    /// Shows `visit` the guesses [against](Self::against) `set`, in pieces and in order. Where
    /// that pays, it leaves out those that `symmetry` turns into lower ones.
    pub fn each_piece(
        &self,
        set: &[CodeId],
        symmetry: &Symmetry,
        mut visit: impl FnMut(&Blocks) -> Result<(), SearchError>,
    ) -> Result<(), SearchError> {
        let list = self.against(set, symmetry.unused);
        if !symmetry.moves_pegs() || set.len() < SYMMETRY_PAYS {
            return visit(list);
        }
        for piece in list.ids().chunks(PIECE) {
            let lowest = piece.iter().filter(|&&id| symmetry.is_lowest(self.space.entry(id)));
            visit(&Blocks::new(self.space, lowest.copied().collect()))?;
        }
        Ok(())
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
        let needless = if space.rules.allows_repeats() { all_but_lowest(alike.absent) } else { 0 };
        let (mut ids, mut id) = (Vec::new(), 0);
        while space.ids().contains(&id) {
            let pegs = &space.entry(id).pegs[..space.rules.pegs()];
            match first_out_of_order(pegs, alike, needless) {
                Some(place) => id += space.codes_alike_up_to(place),
                None => {
                    ids.push(id);
                    id += 1;
                }
            }
        }
        Blocks::new(space, ids)
    }
}

fn all_but_lowest(colors: u16) -> u16 {
    colors & colors.wrapping_sub(1)
}

/// The first peg with a `needless` colour, or one that appears before a lower of its kind.
fn first_out_of_order(pegs: &[u8], mut unseen: Alike, needless: u16) -> Option<usize> {
    pegs.iter().position(|&color| {
        let barred = needless | all_but_lowest(unseen.unused) | all_but_lowest(unseen.absent);
        unseen.unused &= !(1 << color);
        unseen.absent &= !(1 << color);
        barred & 1 << color != 0
    })
}

fn cell_per_color_set<T>(space: &Space) -> Vec<OnceLock<T>> {
    std::iter::repeat_with(OnceLock::new).take(1 << space.rules.colors().len()).collect()
}
