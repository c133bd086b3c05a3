//! Prints a Markdown table a row at a time, so that each result shows as soon as it is measured.

use std::borrow::Borrow;

/// Starts a table: an empty line, the column headings and the rule under them.
pub fn print_heading(cells: &[impl Borrow<str>]) {
    println!();
    print_row(cells);
    println!("|{}", "---|".repeat(cells.len()));
}

pub fn print_row(cells: &[impl Borrow<str>]) {
    println!("| {} |", cells.join(" | "));
}

/// Formats `value` with as many decimals as three significant digits need.
pub fn three_digits(value: f64) -> String {
    let exponent = value.log10().floor();
    let decimals = (2.0 - exponent).clamp(0.0, 9.0) as usize;
    format!("{value:.decimals$}")
}
