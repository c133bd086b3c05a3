//! Times the Link 4 solver on other boards than 7x6, beside Christophe Steininger's solver c4.
//!
//! c4 is not run here. Its times are known as multiples of a yardstick, which is run: the time that
//! connect-four-ai takes for the "middle-medium" set of Pascal Pons's test positions.

use std::path::{Path, PathBuf};

use ai::Kernel;
use anyhow::Result;

use super::markdown::{print_heading, print_row, three_digits};
use super::peer;
use super::position_set::{LineFormat, Measurement, PositionSet};
use super::timing::ONE_THREAD;

const ROUNDS: usize = 5;

/// The names of the files of positions, each with c4's time in yardsticks.
const FILES: [(&str, f64); 3] = [("8x7", 0.68), ("9x5", 2.1), ("10x6", 2.7)];
/// The sizes of the empty boards, each with c4's time in yardsticks.
const EMPTY_BOARDS: [(&str, f64); 2] = [("9x4", 2.4), ("6x7", 5.0)];
/// The files for which c4's time is not known, so that only their answers are checked.
const UNTIMED_FILES: [&str; 2] = ["mixed", "10x6-endgame"];

#[derive(clap::Args)]
pub struct OtherBoardsArgs {
    /// Holds 8x7.txt, 9x5.txt, 10x6.txt and 10x6-endgame.txt (`MOVES SCORE`, columns from 0), and
    /// mixed.txt (`SIZE CONNECT MOVES SCORE`)
    folder: PathBuf,
    /// Pons's middle-medium set [default: only check the answers, once]
    #[arg(long, value_name = "FILE")]
    yardstick: Option<String>,
}

/// One row of the table: some positions, c4's time for them, and ours in each round.
struct Comparison {
    set: PositionSet,
    c4_yardsticks: f64,
    rounds: Vec<Measurement>,
}

/// The least, the median and the greatest of some measurements.
struct Spread {
    least: f64,
    median: f64,
    greatest: f64,
}

impl Spread {
    fn of(values: impl IntoIterator<Item = f64>) -> Self {
        let mut sorted: Vec<f64> = values.into_iter().collect();
        sorted.sort_by(f64::total_cmp);
        Self {
            least: sorted[0],
            median: sorted[sorted.len() / 2],
            greatest: sorted[sorted.len() - 1],
        }
    }
}

pub fn run(args: &OtherBoardsArgs) -> Result<()> {
    let Some(yardstick) = &args.yardstick else { return check_answers(&args.folder) };
    let mut yardstick = PositionSet::read(yardstick, LineFormat::Standard)?;
    let mut comparisons = load_comparisons(&args.folder)?;

    // The machine's speed drifts, so the yardstick is measured again in each round.
    let mut yardstick_seconds = Vec::new();
    for _ in 0..ROUNDS {
        yardstick_seconds.push(peer::solve(&mut yardstick)?);
        for comparison in &mut comparisons {
            comparison.rounds.push(comparison.set.solve(Kernel::default(), ONE_THREAD)?);
        }
    }

    print_heading(&["Work", "c4 (yardsticks)", "pegdrop (s)", "Nodes", "Speed-up", "Its range"]);
    for comparison in &comparisons {
        print_comparison(comparison, &yardstick_seconds);
    }
    let spread = Spread::of(yardstick_seconds);
    println!(
        "\nMedians of {ROUNDS} rounds. The yardstick took {} s ({} to {}).",
        three_digits(spread.median),
        three_digits(spread.least),
        three_digits(spread.greatest)
    );
    Ok(())
}

fn check_answers(folder: &Path) -> Result<()> {
    let timed_files = FILES.map(|(name, _)| name);
    for name in UNTIMED_FILES.into_iter().chain(timed_files) {
        read_set(folder, name)?.solve_once_and_print()?;
    }
    Ok(())
}

fn load_comparisons(folder: &Path) -> Result<Vec<Comparison>> {
    let mut comparisons = Vec::new();
    for (name, c4_yardsticks) in FILES {
        let set = read_set(folder, name)?;
        comparisons.push(Comparison { set, c4_yardsticks, rounds: Vec::new() });
    }
    for (size, c4_yardsticks) in EMPTY_BOARDS {
        let set = PositionSet::empty_board(size.parse()?);
        comparisons.push(Comparison { set, c4_yardsticks, rounds: Vec::new() });
    }
    Ok(comparisons)
}

/// Reads the file `name.txt`. The name begins with the size of its board, or is `mixed`.
fn read_set(folder: &Path, name: &str) -> Result<PositionSet> {
    let format = match name.split('-').next().unwrap_or_default() {
        "mixed" => LineFormat::WithVariant,
        size => LineFormat::ZeroBased(size.parse()?),
    };
    PositionSet::read(&folder.join(format!("{name}.txt")).to_string_lossy(), format)
}

fn print_comparison(comparison: &Comparison, yardstick_seconds: &[f64]) {
    let Comparison { set, c4_yardsticks, rounds } = comparison;
    let seconds = Spread::of(rounds.iter().map(|ours| ours.seconds));
    let c4_seconds = yardstick_seconds.iter().map(|yardstick| c4_yardsticks * yardstick);
    let speed_up = Spread::of(c4_seconds.zip(rounds).map(|(c4, ours)| c4 / ours.seconds));
    print_row(&[
        set.name.clone(),
        c4_yardsticks.to_string(),
        three_digits(seconds.median),
        rounds[0].nodes.to_string(),
        format!("{:.1}x", speed_up.median),
        format!("{:.1} to {:.1}", speed_up.least, speed_up.greatest),
    ]);
}
