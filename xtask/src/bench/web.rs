//! The Link 4 solver in headless Chromium, beside the native one.

use std::fs;
use std::num::NonZeroUsize;
use std::process::{Command, Stdio};

use ai::Kernel;
use anyhow::{Context, Result, bail, ensure};

use super::positions::{Set, SetArgs};
use super::{best_time, print_heading, print_row, rounded};
use crate::{web, workspace};

/// The two take turns, so that a busy moment hits both.
const ROUNDS: usize = 5;

pub fn run(sets: &SetArgs) -> Result<()> {
    web::build()?;
    workspace::run(
        Command::new("npm").args(["ci", "--silent"]).current_dir(workspace::path("crates/web")),
    )?;
    let native = format!("{} (s)", Kernel::default());
    print_heading(
        &["Set", &native, "Chromium (s)", "Ratio", "Longest frame (ms)"].map(String::from),
    );
    for set in &mut sets.load()? {
        let (mut native, mut browser, mut longest_frame) = (f64::MAX, f64::MAX, 0.0_f64);
        for _ in 0..ROUNDS {
            let mut nodes = 0;
            // The first runs after a browser has closed are slow, which would flatter it.
            let mut solve = || set.solve(Kernel::default(), NonZeroUsize::MIN);
            let seconds = best_time(|| solve().inspect(|run| nodes = run.1).map(|run| run.0))?;
            let (browser_seconds, frame) = in_the_browser(set, nodes)?;
            (native, browser) = (native.min(seconds), browser.min(browser_seconds));
            longest_frame = longest_frame.max(frame);
        }
        let (ratio, frame) =
            (format!("{:.2}", browser / native), format!("{:.0}", 1000.0 * longest_frame));
        print_row(&[set.name.clone(), rounded(native), rounded(browser), ratio, frame]);
    }
    Ok(())
}

/// The seconds for `set`, and of the longest frame meanwhile. The search must take so many `nodes`.
fn in_the_browser(set: &mut Set, nodes: u64) -> Result<(f64, f64)> {
    let input = workspace::path("target/positions.txt");
    fs::write(&input, set.games.iter().map(|game| format!("{game}\n")).collect::<String>())?;
    let mut node = Command::new("node");
    node.arg(workspace::path("crates/web/tests/bench.js")).arg(input).stderr(Stdio::inherit());
    let output = String::from_utf8(node.output().context("cannot start node")?.stdout)?;
    let numbers: Vec<f64> = output.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let [seconds, its_nodes, frame, ref scores @ ..] = numbers[..] else {
        bail!("the browser gave no result")
    };
    ensure!(its_nodes as u64 == nodes, "the browser visited {its_nodes} nodes, not {nodes}");
    set.check("the browser", scores.iter().map(|&score| score as i32).collect())?;
    Ok((seconds, frame))
}
