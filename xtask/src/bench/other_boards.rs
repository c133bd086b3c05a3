//! Times the Link 4 solver on other boards than 7x6.

use std::path::{Path, PathBuf};

use ai::Kernel;
use anyhow::Result;

use super::markdown::{print_heading, print_row, three_digits};
use super::position_set::{LineFormat, PositionSet};
use super::timing::ONE_THREAD;

/// The files of positions that are timed.
const TIMED_FILES: [&str; 3] = ["8x7", "9x5", "10x6"];
/// The files that are too quick to time, so that only their answers are checked.
const UNTIMED_FILES: [&str; 2] = ["mixed", "10x6-endgame"];
/// The sizes whose empty board is timed.
const EMPTY_BOARDS: [&str; 2] = ["9x4", "6x7"];

#[derive(clap::Args)]
pub struct OtherBoardsArgs {
    /// Holds 8x7.txt, 9x5.txt, 10x6.txt and 10x6-endgame.txt (`MOVES SCORE`, columns from 0), and
    /// mixed.txt (`SIZE CONNECT MOVES SCORE`)
    folder: PathBuf,
    /// Only check the answers of all five files, once
    #[arg(long)]
    check: bool,
}

pub fn run(args: &OtherBoardsArgs) -> Result<()> {
    if args.check {
        for name in UNTIMED_FILES.into_iter().chain(TIMED_FILES) {
            read_set(&args.folder, name)?.solve_once_and_print()?;
        }
        return Ok(());
    }

    let mut sets = Vec::new();
    for name in TIMED_FILES {
        sets.push(read_set(&args.folder, name)?);
    }
    for size in EMPTY_BOARDS {
        sets.push(PositionSet::empty_board(size.parse()?));
    }

    print_heading(&["Work", "Seconds", "Nodes"]);
    for mut set in sets {
        let measurement = set.solve_repeatedly(Kernel::default(), ONE_THREAD)?;
        print_row(&[set.name, three_digits(measurement.seconds), measurement.nodes.to_string()]);
    }
    Ok(())
}

/// Reads the file `name.txt`. The name begins with the size of its board, or is `mixed`.
fn read_set(folder: &Path, name: &str) -> Result<PositionSet> {
    let format = match name.split('-').next().unwrap_or_default() {
        "mixed" => LineFormat::WithVariant,
        size => LineFormat::ZeroBased(size.parse()?),
    };
    PositionSet::read(&folder.join(format!("{name}.txt")).to_string_lossy(), format)
}
