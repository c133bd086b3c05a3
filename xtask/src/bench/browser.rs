//! Times the Link 4 solver as WebAssembly in headless Chromium, beside the native one.

use std::fs;
use std::process::{Command, Stdio};

use ai::Kernel;
use anyhow::{Context, Result, bail, ensure};

use super::markdown::{print_heading, print_row, three_digits};
use super::position_set::{PositionSet, SetArgs};
use super::timing::ONE_THREAD;
use crate::{web, workspace};

/// The two solvers take turns this often, so that a busy moment of the machine hits both.
const ROUNDS: usize = 5;

/// What it took the browser to solve a set.
struct BrowserRun {
    seconds: f64,
    /// The longest time between two frames of the page meanwhile, in seconds.
    longest_frame: f64,
}

pub fn run(args: &SetArgs) -> Result<()> {
    web::build()?;
    let web_crate = workspace::path("crates/web");
    workspace::run(Command::new("npm").args(["ci", "--silent"]).current_dir(web_crate))?;

    let native_heading = format!("{} (s)", Kernel::default());
    print_heading(&["Set", &native_heading, "Chromium (s)", "Ratio", "Longest frame (ms)"]);
    for mut set in args.load()? {
        print_row(&measure_row(&mut set)?);
    }
    Ok(())
}

fn measure_row(set: &mut PositionSet) -> Result<Vec<String>> {
    let mut native_seconds = f64::MAX;
    let mut browser_seconds = f64::MAX;
    let mut longest_frame: f64 = 0.0;
    for _ in 0..ROUNDS {
        // The first native runs after a browser has closed are slow, which would flatter the
        // browser.
        let native = set.solve_repeatedly(Kernel::default(), ONE_THREAD)?;
        let browser = solve_in_browser(set, native.nodes)?;
        native_seconds = native_seconds.min(native.seconds);
        browser_seconds = browser_seconds.min(browser.seconds);
        longest_frame = longest_frame.max(browser.longest_frame);
    }

    Ok(vec![
        set.name.clone(),
        three_digits(native_seconds),
        three_digits(browser_seconds),
        format!("{:.2}", browser_seconds / native_seconds),
        format!("{:.0}", 1000.0 * longest_frame),
    ])
}

/// Solves `set` in Chromium, and checks the scores and that the search has visited
/// `expected_nodes`.
fn solve_in_browser(set: &mut PositionSet, expected_nodes: u64) -> Result<BrowserRun> {
    let input = workspace::path("target/positions.txt");
    let lines: String = set.games.iter().map(|game| format!("{game}\n")).collect();
    fs::write(&input, lines)?;

    let mut node = Command::new("node");
    node.arg(workspace::path("crates/web/tests/bench.js")).arg(input).stderr(Stdio::inherit());
    let output = String::from_utf8(node.output().context("cannot start node")?.stdout)?;
    let numbers: Vec<f64> = output.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let [seconds, nodes, longest_frame, ref scores @ ..] = numbers[..] else {
        bail!("the browser gave no result")
    };

    ensure!(
        nodes as u64 == expected_nodes,
        "the browser visited {nodes} nodes, not {expected_nodes}"
    );
    set.check_scores("the browser", scores.iter().map(|&score| score as i32).collect())?;
    Ok(BrowserRun { seconds, longest_frame })
}
