//! Measures how much a second thread speeds up the Link 4 solver.
//!
//! In a set of many positions, each thread takes positions of its own. On the empty board, the two
//! threads share one search.

use ai::Kernel;
use anyhow::Result;
use core_board::Variant;

use super::markdown::{print_heading, print_row, three_digits};
use super::position_set::{PositionSet, SetArgs};
use super::timing::{ONE_THREAD, TWO_THREADS};

pub fn run(args: &SetArgs) -> Result<()> {
    print_heading(&["Work", "One thread (s)", "Two threads (s)", "Speed-up"]);
    let mut sets = args.load()?;
    sets.push(PositionSet::empty_board(Variant::STANDARD));

    for mut set in sets {
        let one_thread = set.solve_repeatedly(Kernel::default(), ONE_THREAD)?.seconds;
        let two_threads = set.solve_repeatedly(Kernel::default(), TWO_THREADS)?.seconds;
        let speed_up = format!("{:.2}x", one_thread / two_threads);
        print_row(&[set.name, three_digits(one_thread), three_digits(two_threads), speed_up]);
    }
    Ok(())
}
