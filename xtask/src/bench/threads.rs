//! What a second thread gives the Link 4 solver.

use std::num::NonZeroUsize;

use ai::Kernel;
use anyhow::Result;
use core_board::Variant;

use super::positions::{Set, SetArgs};
use super::{best_time, print_heading, print_row, rounded};

pub const TWO: NonZeroUsize = NonZeroUsize::new(2).unwrap();

pub fn run(sets: &SetArgs) -> Result<()> {
    print_heading(&["Work", "One thread (s)", "Two threads (s)", "Speed-up"].map(String::from));
    for mut set in sets.load()?.into_iter().chain([Set::empty_board(Variant::STANDARD)]) {
        let mut time = |threads| best_time(|| Ok(set.solve(Kernel::default(), threads)?.0));
        let (one, two) = (time(NonZeroUsize::MIN)?, time(TWO)?);
        print_row(&[set.name, rounded(one), rounded(two), format!("{:.2}x", one / two)]);
    }
    Ok(())
}
