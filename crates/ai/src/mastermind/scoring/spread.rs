//! How many cells each guess has, which is much quicker to find than their sizes.

use std::ops::ControlFlow;

use super::blocks::{Block, Blocks, Facts};
use super::counting::{add_eight, to_bytes};
use super::plane::{Plane, WIDTH};
use super::{Pass, run};
use crate::mastermind::space::{CodeId, MAX_CLASSES, Space};
use crate::mastermind::{SearchError, SearchOptions};

/// Twice the number of a guess's cells, and one more if the win is among them.
pub(in crate::mastermind) type Spread = u8;

/// Shows `visit` the spread of each of `guesses` over `secrets`, in order, until it breaks.
pub(in crate::mastermind) fn scan_spreads(
    space: &Space,
    guesses: &Blocks,
    secrets: &[CodeId],
    options: &SearchOptions,
    mut visit: impl FnMut(&[CodeId], &[Spread; WIDTH]) -> ControlFlow<()>,
) -> Result<(), SearchError> {
    options.spend(guesses.ids().len())?;
    let is_long = secrets.len() > WIDTH;
    let secrets = Facts::by_colors(space, secrets);
    let mut spreads = Spreads([0; WIDTH]);
    let _ = space.kernel.run(
        #[inline(always)]
        || {
            for (ids, block) in guesses.iter() {
                if is_long && options.check_stop().is_err() {
                    break;
                }
                run(&mut spreads, space, block, &secrets);
                visit(ids, &spreads.0)?;
            }
            ControlFlow::Continue(())
        },
    );
    options.check_stop()
}

struct Spreads([Spread; WIDTH]);

impl Pass for Spreads {
    #[inline(always)]
    fn over<P: Plane, const N: usize>(&mut self, empty: P, block: &Block, secrets: &[Facts]) {
        // The lanes that have a cell, by matching pegs and then by exact ones.
        let mut seen = [empty; (MAX_CLASSES + 1).next_multiple_of(8)];
        for alike in secrets.chunk_by(|a, b| a.colors == b.colors) {
            let mut any_exact: [P; N] = alike[0].exact(empty, block);
            for secret in &alike[1..] {
                let exact: [P; N] = secret.exact(empty, block);
                for pegs in 0..N {
                    any_exact[pegs] = any_exact[pegs] | exact[pegs];
                }
            }
            let by_colors: [P; N] = alike[0].matching(empty, block);
            for matching in 0..N {
                for exact in 0..N {
                    if exact <= matching {
                        let cell = &mut seen[triangle(matching) + exact];
                        *cell = *cell | (any_exact[exact] & by_colors[matching]);
                    }
                }
            }
        }
        let mut counter = [empty; 8];
        counter[0] = seen[triangle(N) - 1];
        for &eight in &seen.as_chunks().0[..triangle(N).div_ceil(8)] {
            add_eight(&mut counter[1..], eight);
        }
        to_bytes(counter, &mut self.0);
    }
}

/// How many feedbacks have fewer than `matching` pegs, whether or not they can occur.
const fn triangle(matching: usize) -> usize {
    matching * (matching + 1) / 2
}
