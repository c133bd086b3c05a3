//! Our Link 4 solver beside the peer.

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use ai::Kernel;
use anyhow::Result;

use super::positions::{Set, SetArgs};
use super::{best_time, chart, peer, print_heading, print_row, rounded};

#[derive(clap::Args, Default)]
pub struct Args {
    #[command(flatten)]
    sets: SetArgs,
    /// Only check and time our fastest kernel, once
    #[arg(long, conflicts_with = "chart")]
    check: bool,
    /// Draw the speed-ups into this SVG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut sets = args.sets.load()?;
    if args.check {
        return sets.iter_mut().try_for_each(Set::check_once);
    }
    let kernels = Kernel::available();
    let mut heading = vec!["Set".into(), "Positions".into(), format!("{} (s)", peer::NAME)];
    heading.extend(kernels.iter().map(|kernel| format!("{kernel} (s)")));
    heading.extend(["Nodes".into(), "Speed-up".into()]);
    print_heading(&heading);
    let mut speed_ups = Vec::new();
    for set in &mut sets {
        let peer_time = best_time(|| peer::solve(set))?;
        let mut row = vec![set.name.clone(), set.games.len().to_string(), rounded(peer_time)];
        let (mut time, mut nodes) = (0.0, 0);
        for &kernel in &kernels {
            time = best_time(|| {
                set.solve(kernel, NonZeroUsize::MIN).inspect(|run| nodes = run.1).map(|run| run.0)
            })?;
            row.push(rounded(time));
        }
        row.extend([nodes.to_string(), format!("{:.1}x", peer_time / time)]);
        print_row(&row);
        speed_ups.push((set.name.clone(), peer_time / time));
    }
    if let Some(path) = &args.chart {
        fs::write(
            path,
            chart::bars(
                &format!("Times as fast as {} (one thread, no book)", peer::NAME),
                &speed_ups,
            ),
        )?;
    }
    Ok(())
}
