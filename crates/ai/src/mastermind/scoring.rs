//! The scoring kernel: one secret against 64 guesses at a time.
//!
//! Each guess is a byte lane. The loops have fixed lengths, so the compiler turns each into one
//! AVX-512 instruction, two AVX2 ones, or four of the baseline's.

use std::ops::{Add, ControlFlow};

use core_scoring::Rules;

use super::space::{CodeId, MAX_CLASSES, Space, tag};

pub(super) const LANES: usize = 64;
/// Secrets per pass, so that counts fit a byte.
const CHUNK: usize = u8::MAX as usize;
/// Classes counted per sweep over the tags. Their counters fit the AVX2 registers.
const CLASSES_AT_ONCE: usize = 5;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([u8; LANES]);

/// Each small number in every lane. Loading a row is cheaper than broadcasting a byte.
static FILLED: [Row; 16] = {
    let mut rows = [Row([0; LANES]); 16];
    let mut value = 0;
    while value < rows.len() {
        rows[value] = Row([value as u8; LANES]);
        value += 1;
    }
    rows
};

/// A list of guesses, turned so that a row holds one fact about 64 of them.
pub(super) struct Blocks {
    ids: Vec<CodeId>,
    /// For each block, a row for each peg's colour, then a row for each colour's count.
    rows: Vec<Row>,
}

impl Blocks {
    /// The last block is filled up with copies of the last guess.
    pub fn new(space: &Space, mut ids: Vec<CodeId>) -> Self {
        ids.shrink_to_fit();
        let (pegs, height) = (space.rules.pegs(), block_height(space.rules));
        let mut rows = vec![Row([0; LANES]); ids.len().div_ceil(LANES) * height];
        for (block, ids) in rows.chunks_mut(height).zip(ids.chunks(LANES)) {
            for lane in 0..LANES {
                let entry = space.entry(ids[lane.min(ids.len() - 1)]);
                for (place, &color) in entry.pegs[..pegs].iter().enumerate() {
                    block[place].0[lane] = color;
                    block[pegs + usize::from(color)].0[lane] += 1;
                }
            }
        }
        Self { ids, rows }
    }

    pub fn ids(&self) -> &[CodeId] {
        &self.ids
    }

    /// About the memory that a list of `len` guesses takes.
    pub fn bytes(space: &Space, len: usize) -> usize {
        len * (size_of::<CodeId>() + block_height(space.rules))
    }
}

fn block_height(rules: Rules) -> usize {
    rules.pegs() + rules.colors().len()
}

/// The size of a cell: a byte for small sets, which lets more lanes share an instruction.
pub(super) trait Count: Copy + Ord + Add<Output = Self> + From<u8> + Into<u32> {
    /// How much this exceeds `limit`, or 0.
    fn excess(self, limit: u32) -> Self;
}

impl Count for u8 {
    #[inline(always)]
    fn excess(self, limit: u32) -> Self {
        self.saturating_sub(limit.min(u8::MAX.into()) as u8)
    }
}

impl Count for u32 {
    #[inline(always)]
    fn excess(self, limit: u32) -> Self {
        self.saturating_sub(limit)
    }
}

/// For each lane, `step` folded over that guess's cell sizes.
#[inline(always)]
pub(super) fn fold_cells<C: Count, T: Copy>(
    cells: &[[C; LANES]],
    start: T,
    step: impl Fn(T, C) -> T,
) -> [T; LANES] {
    let mut totals = [start; LANES];
    for sizes in cells {
        for lane in 0..LANES {
            totals[lane] = step(totals[lane], sizes[lane]);
        }
    }
    totals
}

/// Takes the partitions of a set, a block of guesses at a time.
pub(super) trait Visitor {
    /// `cells[class][lane]` is the number of secrets that give `guesses[lane]` that class.
    fn visit<C: Count>(&mut self, guesses: &[CodeId], cells: &[[C; LANES]]) -> ControlFlow<()>;
}

/// Shows `visitor` how each of `guesses` splits `secrets`, in order, until it breaks.
pub(super) fn scan(
    space: &Space,
    guesses: &Blocks,
    secrets: &[CodeId],
    visitor: &mut impl Visitor,
) {
    let classes = space.class_count();
    let mut blocks = guesses.rows.chunks(block_height(space.rules)).zip(guesses.ids.chunks(LANES));
    // On the stack, because millions of aligned allocations fragment the heap.
    let mut tags = [Row([0; LANES]); CHUNK];
    let mut counts = [[0; LANES]; MAX_CLASSES];
    space.kernel.run(
        #[inline(always)]
        || {
            for (block, ids) in &mut blocks {
                let flow = if secrets.len() <= CHUNK {
                    count(space, block, secrets, &mut tags, &mut counts);
                    visitor.visit(ids, &counts[..classes])
                } else {
                    let mut totals = [[0; LANES]; MAX_CLASSES];
                    for chunk in secrets.chunks(CHUNK) {
                        count(space, block, chunk, &mut tags, &mut counts);
                        let sizes = counts[..classes].as_flattened();
                        for (total, &size) in totals.as_flattened_mut().iter_mut().zip(sizes) {
                            *total += u32::from(size);
                        }
                    }
                    visitor.visit::<u32>(ids, &totals[..classes])
                };
                if flow.is_break() {
                    return;
                }
            }
        },
    );
}

/// Counts, for each guess in `block`, the `secrets` in each class. `tags` is scratch space.
#[inline(never)]
fn count(
    space: &Space,
    block: &[Row],
    secrets: &[CodeId],
    tags: &mut [Row; CHUNK],
    counts: &mut [[u8; LANES]; MAX_CLASSES],
) {
    let tags = &mut tags[..secrets.len()];
    space.kernel.run(
        #[inline(always)]
        || {
            match space.rules.pegs() {
                1 => score::<1>(space, block, secrets, tags),
                2 => score::<2>(space, block, secrets, tags),
                3 => score::<3>(space, block, secrets, tags),
                4 => score::<4>(space, block, secrets, tags),
                5 => score::<5>(space, block, secrets, tags),
                6 => score::<6>(space, block, secrets, tags),
                7 => score::<7>(space, block, secrets, tags),
                _ => score::<8>(space, block, secrets, tags),
            }
            let groups = counts.as_chunks_mut().0.iter_mut().zip(space.tags.as_chunks().0);
            for (counts, wanted) in groups.take(space.class_count().div_ceil(CLASSES_AT_ONCE)) {
                *counts = tally(tags, wanted);
            }
        },
    );
}

#[inline(always)]
fn score<const PEGS: usize>(space: &Space, block: &[Row], secrets: &[CodeId], tags: &mut [Row]) {
    let (colors_at, counts_of) = block.split_at(PEGS);
    for (&secret, tags) in secrets.iter().zip(tags) {
        let secret = space.entry(secret);
        let (mut exact, mut matching) = ([0_u8; LANES], [0_u8; LANES]);
        for (place, guessed) in colors_at.iter().enumerate() {
            let color = usize::from(secret.pegs[place]);
            let (own, count) = (&FILLED[color % 16].0, &counts_of[color].0);
            // The secret's nth peg of a colour matches if the guess has more than n - 1 of them.
            let earlier = &FILLED[usize::from(secret.repeats[place]) % 16].0;
            for lane in 0..LANES {
                exact[lane] = exact[lane].wrapping_add(u8::from(guessed.0[lane] == own[lane]));
                matching[lane] =
                    matching[lane].wrapping_add(u8::from(count[lane] as i8 > earlier[lane] as i8));
            }
        }
        for lane in 0..LANES {
            tags.0[lane] = tag(exact[lane], matching[lane]);
        }
    }
}

#[inline(always)]
fn tally(tags: &[Row], wanted: &[u8; CLASSES_AT_ONCE]) -> [[u8; LANES]; CLASSES_AT_ONCE] {
    let mut counts = [[0_u8; LANES]; CLASSES_AT_ONCE];
    for row in tags {
        for (counts, &wanted) in counts.iter_mut().zip(wanted) {
            for (count, &tag) in counts.iter_mut().zip(&row.0) {
                *count = count.wrapping_add(u8::from(tag == wanted));
            }
        }
    }
    counts
}
