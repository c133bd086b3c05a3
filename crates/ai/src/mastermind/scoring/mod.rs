//! The scoring kernel: one secret against 256 guesses at a time, a bit for each.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod blocks;
mod counting;
mod plane;
mod sizes;
mod spread;

pub(super) use self::blocks::Blocks;
use self::blocks::{Block, Facts};
pub(super) use self::plane::WIDTH;
use self::plane::{Bits, Plane};
pub(super) use self::sizes::{Count, Visitor, fold_cells, scan_sizes};
pub(super) use self::spread::{Spread, scan_spreads};
use super::space::Space;

/// An inner loop, which is compiled for each kernel and each number of pegs.
trait Pass {
    /// Scores `secrets` against `block`, where a feedback counts from 0 to `N - 1` pegs.
    fn over<P: Plane, const N: usize>(&mut self, empty: P, block: &Block, secrets: &[Facts]);
}

#[inline(never)]
fn run(pass: &mut impl Pass, space: &Space, block: &Block, secrets: &[Facts]) {
    #[cfg(target_arch = "x86_64")]
    if let Some(proof) = space.kernel.avx2() {
        return run_on(avx2::Register::empty(proof), pass, space, block, secrets);
    }
    run_on(Bits::EMPTY, pass, space, block, secrets);
}

#[inline(always)]
fn run_on<P: Plane>(
    empty: P,
    pass: &mut impl Pass,
    space: &Space,
    block: &Block,
    secrets: &[Facts],
) {
    macro_rules! with_counts {
        ($counts:literal) => {
            empty.run(
                #[inline(always)]
                || pass.over::<P, $counts>(empty, block, secrets),
            )
        };
    }
    match space.rules.pegs() {
        1 => with_counts!(2),
        2 => with_counts!(3),
        3 => with_counts!(4),
        4 => with_counts!(5),
        5 => with_counts!(6),
        6 => with_counts!(7),
        7 => with_counts!(8),
        _ => with_counts!(9),
    }
}
