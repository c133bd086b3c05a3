//! The Link 4 solver on other boards, beside Christophe Steininger's c4.
//!
//! That program is not run here. Its times are known as multiples of a yardstick, which is run: the
//! time of connect-four-ai on Pons's middle-medium set.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use ai::Kernel;
use anyhow::Result;

use super::positions::{Notation, Set};
use super::{peer, print_heading, print_row, rounded};

const ROUNDS: usize = 5;

/// Files of positions and empty boards, each with c4's time in yardsticks.
const FILES: [(&str, f64); 3] = [("8x7", 0.68), ("9x5", 2.1), ("10x6", 2.7)];
const EMPTY_BOARDS: [(&str, f64); 2] = [("9x4", 2.4), ("6x7", 5.0)];

#[derive(clap::Args)]
pub struct Args {
    /// Holds 8x7.txt, 9x5.txt, 10x6.txt and 10x6-endgame.txt (`MOVES SCORE`, columns from 0), and
    /// mixed.txt (`SIZE CONNECT MOVES SCORE`)
    folder: PathBuf,
    /// Pons's middle-medium set [default: only check the answers, once]
    #[arg(long, value_name = "FILE")]
    yardstick: Option<String>,
}

fn read(folder: &Path, name: &str) -> Result<Set> {
    let notation = match name.split('-').next().unwrap_or_default() {
        "mixed" => Notation::WithVariant,
        size => Notation::FromZero(size.parse()?),
    };
    Set::read(&folder.join(format!("{name}.txt")).to_string_lossy(), notation)
}

pub fn run(args: &Args) -> Result<()> {
    let Some(yardstick) = &args.yardstick else {
        let mut names = ["mixed", "10x6-endgame"].into_iter().chain(FILES.map(|(name, _)| name));
        return names.try_for_each(|name| read(&args.folder, name)?.check_once());
    };
    let mut yardstick = Set::read(yardstick, Notation::Standard)?;
    let files = FILES.map(|(name, peer)| Ok((read(&args.folder, name)?, peer)));
    let empty = EMPTY_BOARDS.map(|(size, peer)| Ok((Set::empty_board(size.parse()?), peer)));
    let mut works: Vec<(Set, f64)> = files.into_iter().chain(empty).collect::<Result<_>>()?;
    // The machine's speed drifts, so each round has a yardstick of its own.
    let (mut units, mut runs) = (Vec::new(), vec![Vec::new(); works.len()]);
    for _ in 0..ROUNDS {
        units.push(peer::solve(&mut yardstick)?);
        for ((set, _), runs) in works.iter_mut().zip(&mut runs) {
            runs.push(set.solve(Kernel::default(), NonZeroUsize::MIN)?);
        }
    }
    print_heading(
        &["Work", "c4 (yardsticks)", "pegdrop (s)", "Nodes", "Speed-up", "Its range"]
            .map(String::from),
    );
    for ((set, peer), runs) in works.iter().zip(runs) {
        let [_, seconds, _] = spread(runs.iter().map(|run| run.0));
        let [least, ratio, most] =
            spread(runs.iter().zip(&units).map(|(run, unit)| peer * unit / run.0));
        let (ratio, range) = (format!("{ratio:.1}x"), format!("{least:.1} to {most:.1}"));
        print_row(&[
            set.name.clone(),
            peer.to_string(),
            rounded(seconds),
            runs[0].1.to_string(),
            ratio,
            range,
        ]);
    }
    let [least, unit, most] = spread(units.into_iter()).map(rounded);
    println!("\nMedians of {ROUNDS} rounds. The yardstick took {unit} s ({least} to {most}).");
    Ok(())
}

/// The least, the median and the greatest.
fn spread(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut sorted: Vec<f64> = values.collect();
    sorted.sort_by(f64::total_cmp);
    [sorted[0], sorted[sorted.len() / 2], sorted[sorted.len() - 1]]
}
