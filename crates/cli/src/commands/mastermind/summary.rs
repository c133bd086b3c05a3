//! Presents a [`Distribution`], which says how many secrets a strategy finds with each number of
//! guesses.

use std::collections::BTreeMap;

use ai::mastermind::Distribution;
use core_scoring::{Code, Rules};

use crate::formats::json::GuessTotals;
use crate::system::console::Console;
use crate::system::failure::Result;

/// The length of the histogram's longest bar, in characters.
const BAR_WIDTH: usize = 40;
/// A histogram that would have more rows than this puts several numbers of guesses in each.
const MAX_ROWS: usize = 20;

/// Returns the figures for the JSON output. `distribution` is `None` if there is no strategy.
pub fn to_json(rules: Rules, distribution: Option<&Distribution>) -> GuessTotals {
    GuessTotals {
        secrets: rules.code_count(),
        total: distribution.map(Distribution::total),
        average: distribution.map(Distribution::average),
        worst: distribution.map(Distribution::worst),
        distribution: distribution.map(secrets_by_guesses),
    }
}

fn secrets_by_guesses(distribution: &Distribution) -> BTreeMap<usize, usize> {
    let counts = distribution.counts().iter().copied();
    (1..).zip(counts).filter(|&(_, secrets)| secrets > 0).collect()
}

/// Returns the words that a heading gains if the first guess was given as `opening`.
pub fn after_opening(opening: Option<Code>) -> String {
    opening.map(|opening| format!(" after the opening {opening:#}")).unwrap_or_default()
}

/// Prints the figures, then `remark` if there is one, and then a histogram.
pub fn print(console: &mut Console, distribution: &Distribution, remark: Option<String>) -> Result {
    console.print_line(format_args!("Secrets: {}", distribution.secrets()))?;
    console.print_line(format_args!("Total:   {}", distribution.total()))?;
    console.print_line(format_args!("Average: {:.4}", distribution.average()))?;
    console.print_line(format_args!("Worst:   {}", distribution.worst()))?;
    if let Some(remark) = remark {
        console.print_line(remark)?;
    }
    console.print_line("")?;
    console.print_lines(histogram(distribution))
}

fn histogram(distribution: &Distribution) -> Vec<String> {
    let guesses_per_row = distribution.worst().div_ceil(MAX_ROWS).max(1);
    let secrets_by_row: Vec<usize> =
        distribution.counts().chunks(guesses_per_row).map(|counts| counts.iter().sum()).collect();
    let most_secrets = secrets_by_row.iter().copied().max().unwrap_or(1);

    let mut lines = vec!["    Guesses  Secrets".to_owned()];
    for (row, secrets) in secrets_by_row.into_iter().enumerate() {
        let first = row * guesses_per_row + 1;
        let last = (row + 1) * guesses_per_row;
        let guesses = if first == last { first.to_string() } else { format!("{first}-{last}") };
        let bar = "#".repeat((secrets * BAR_WIDTH).div_ceil(most_secrets));
        lines.push(format!("{guesses:>11}  {secrets:>7}  {bar}").trim_end().to_owned());
    }
    lines
}
