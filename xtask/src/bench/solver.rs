//! Times each kernel of our Link 4 solver beside the peer, on one thread and without a book.

use std::fs;
use std::path::PathBuf;

use ai::Kernel;
use anyhow::Result;

use super::chart::{self, Bar};
use super::markdown::{print_heading, print_row, three_digits};
use super::peer;
use super::position_set::{Measurement, PositionSet, SetArgs};
use super::timing::{ONE_THREAD, best_time};

#[derive(clap::Args, Default)]
pub struct SolverArgs {
    #[command(flatten)]
    sets: SetArgs,
    /// Only check and time our fastest kernel, once
    #[arg(long, conflicts_with = "chart")]
    check: bool,
    /// Draw the speed-ups into this SVG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

pub fn run(args: &SolverArgs) -> Result<()> {
    let mut sets = args.sets.load()?;
    if args.check {
        for set in &mut sets {
            set.solve_once_and_print()?;
        }
        return Ok(());
    }

    let mut heading = vec!["Set".into(), "Positions".into(), format!("{} (s)", peer::NAME)];
    heading.extend(Kernel::available().iter().map(|kernel| format!("{kernel} (s)")));
    heading.extend(["Nodes".into(), "Speed-up".into()]);
    print_heading(&heading);

    let mut bars = Vec::new();
    for mut set in sets {
        let speed_up = measure_and_print_row(&mut set)?;
        bars.push(Bar { label: set.name, speed_up });
    }

    if let Some(path) = &args.chart {
        let title = format!("Times as fast as {} (one thread, no book)", peer::NAME);
        fs::write(path, chart::to_svg(&title, &bars))?;
    }
    Ok(())
}

/// Prints the table's row for `set`, and returns the speed-up of our fastest kernel over the peer.
fn measure_and_print_row(set: &mut PositionSet) -> Result<f64> {
    let peer_seconds = best_time(|| peer::solve(set))?;
    let mut row = vec![set.name.clone(), set.games.len().to_string(), three_digits(peer_seconds)];

    // The kernels come slowest first, so this ends as the measurement of the fastest.
    let mut ours = Measurement { seconds: 0.0, nodes: 0 };
    for kernel in Kernel::available() {
        ours = set.solve_repeatedly(kernel, ONE_THREAD)?;
        row.push(three_digits(ours.seconds));
    }

    let speed_up = peer_seconds / ours.seconds;
    row.push(ours.nodes.to_string());
    row.push(format!("{speed_up:.1}x"));
    print_row(&row);
    Ok(speed_up)
}
