//! The sizes of each guess's cells.

use std::ops::{Add, ControlFlow};

use super::blocks::{Block, Blocks, Facts};
use super::counting::{Counter, add_eight, to_bytes};
use super::plane::{Plane, WIDTH};
use super::{Pass, run};
use crate::mastermind::space::{CodeId, Space};
use crate::mastermind::{SearchError, SearchOptions};

/// Secrets that are scored together, and then added to the counters together.
const BATCH: usize = 8;
/// Secrets per pass, so that counts fit a byte.
const CHUNK: usize = u8::MAX as usize / BATCH * BATCH;

/// The size of a cell: a byte for small sets, which lets more lanes share an instruction.
pub(in crate::mastermind) trait Count:
    Copy + Ord + Add<Output = Self> + From<u8> + Into<u32>
{
    /// Holds a sum of squared sizes.
    type Square: Copy + Default + Add<Output = Self::Square> + Into<u64>;

    /// How much this exceeds `limit`, or 0.
    fn excess(self, limit: u32) -> Self;

    fn squared(self) -> Self::Square;
}

impl Count for u8 {
    type Square = u16;

    #[inline(always)]
    fn excess(self, limit: u32) -> Self {
        self.saturating_sub(limit.min(u8::MAX.into()) as u8)
    }

    #[inline(always)]
    fn squared(self) -> u16 {
        u16::from(self) * u16::from(self)
    }
}

impl Count for u32 {
    type Square = u64;

    #[inline(always)]
    fn excess(self, limit: u32) -> Self {
        self.saturating_sub(limit)
    }

    #[inline(always)]
    fn squared(self) -> u64 {
        u64::from(self) * u64::from(self)
    }
}

/// For each lane, `step` folded over that guess's cell sizes.
#[inline(always)]
pub(in crate::mastermind) fn fold_cells<C: Count, T: Copy>(
    cells: &[[C; WIDTH]],
    start: T,
    step: impl Fn(T, C) -> T,
) -> [T; WIDTH] {
    let mut totals = [start; WIDTH];
    for sizes in cells {
        for lane in 0..WIDTH {
            totals[lane] = step(totals[lane], sizes[lane]);
        }
    }
    totals
}

/// Takes the partitions of a set, a block of guesses at a time.
pub(in crate::mastermind) trait Visitor {
    /// `cells[class][lane]` is the number of secrets that give `guesses[lane]` that class.
    fn visit<C: Count>(&mut self, guesses: &[CodeId], cells: &[[C; WIDTH]]) -> ControlFlow<()>;
}

/// Shows `visitor` how each of `guesses` splits `secrets`, in order, until it breaks.
pub(in crate::mastermind) fn scan_sizes(
    space: &Space,
    guesses: &Blocks,
    secrets: &[CodeId],
    options: &SearchOptions,
    visitor: &mut impl Visitor,
) -> Result<(), SearchError> {
    options.spend(guesses.ids().len())?;
    let secrets = Facts::by_colors(space, secrets);
    let mut tally = Tally { space, sizes: vec![[0; WIDTH]; space.class_count()] };
    let mut totals = vec![[0; WIDTH]; if secrets.len() > CHUNK { space.class_count() } else { 0 }];
    let _ = space.kernel.run(
        #[inline(always)]
        || {
            for (ids, block) in guesses.iter() {
                if secrets.len() <= CHUNK {
                    run(&mut tally, space, block, &secrets);
                    visitor.visit(ids, &tally.sizes)?;
                    continue;
                }
                if options.check_stop().is_err() {
                    break;
                }
                totals.as_flattened_mut().fill(0);
                for chunk in secrets.chunks(CHUNK) {
                    run(&mut tally, space, block, chunk);
                    for (total, &size) in
                        totals.as_flattened_mut().iter_mut().zip(tally.sizes.as_flattened())
                    {
                        *total += u32::from(size);
                    }
                }
                visitor.visit::<u32>(ids, &totals)?;
            }
            ControlFlow::Continue(())
        },
    );
    options.check_stop()
}

/// Counts, for each guess of a block, the secrets in each class.
struct Tally<'a> {
    space: &'a Space,
    sizes: Vec<[u8; WIDTH]>,
}

impl Pass for Tally<'_> {
    #[inline(always)]
    fn over<P: Plane, const N: usize>(&mut self, empty: P, block: &Block, secrets: &[Facts]) {
        let digits = (usize::BITS - secrets.len().leading_zeros()).max(3) as usize;
        let mut counters: [[Counter<P>; N]; N] = [[[empty; 8]; N]; N];
        let counters = counters.as_flattened_mut();
        let (mut exact, mut matching) = ([[empty; BATCH]; N], [[empty; BATCH]; N]);
        let (mut colors, mut by_colors) = (0, [empty; N]);
        for batch in secrets.chunks(BATCH) {
            for index in 0..BATCH {
                let mut by_places = [empty; N];
                if let Some(secret) = batch.get(index) {
                    by_places = secret.exact(empty, block);
                    if secret.colors != colors {
                        (colors, by_colors) = (secret.colors, secret.matching(empty, block));
                    }
                }
                for pegs in 0..N {
                    (exact[pegs][index], matching[pegs][index]) =
                        (by_places[pegs], by_colors[pegs]);
                }
            }
            for (counter, feedback) in counters.iter_mut().zip(self.space.feedbacks()) {
                let mut both = exact[feedback.exact()];
                let matching = &matching[feedback.exact() + feedback.non_exact()];
                for index in 0..BATCH {
                    both[index] = both[index] & matching[index];
                }
                add_eight(&mut counter[..digits], both);
            }
        }
        for (&counter, sizes) in counters.iter().zip(&mut self.sizes) {
            to_bytes(counter, sizes);
        }
    }
}
