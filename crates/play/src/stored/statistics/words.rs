//! The statistics as text.
//!
//! A front end that shows text prints the whole [`report`]. One that draws its own tables and
//! charts takes their captions from the other functions.

use core_board::Variant;

use super::session::StatisticsSession;
use super::totals::{Codebreaking, Results, Streak, Totals};
use crate::text::{Styled, Tone, count};

/// The text to show while the player has no results.
pub const NO_RESULTS: &str = "Finish a game against the computer, and your results appear here.";

/// The most characters in a bar of the Mastermind histogram.
const LONGEST_BAR: usize = 30;
/// The height of the chart of accuracies, in rows of text.
const TREND_ROWS: usize = 4;
/// A row of that chart shows two units of a bar's height, because there is a half-block character.
const UNITS_PER_ROW: usize = 2;

/// Returns all the statistics, in lines of at most 78 characters unless an opponent has a long
/// name.
pub fn report(session: &StatisticsSession) -> Vec<Styled> {
    let totals = session.totals();
    let mut lines = Vec::new();
    if !totals.link4.is_empty() {
        lines.extend(link4_section(totals, session.accuracies()));
    }
    if !totals.mastermind.is_empty() {
        if !lines.is_empty() {
            lines.push("".into());
        }
        lines.extend(mastermind_section(totals));
    }
    if lines.is_empty() {
        lines.push(NO_RESULTS.into());
    }
    lines
}

/// Returns the table of results, the streak, and the chart of `accuracies` once those are known.
fn link4_section(totals: &Totals, accuracies: Option<&[f64]>) -> Vec<Styled> {
    let heading = format!("{:<30}   Won  Drawn   Lost", "Link 4");
    let mut lines = vec![Styled::new(Tone::Strong, heading)];
    for results in &totals.link4 {
        let Results { wins, draws, losses, .. } = results;
        lines.push(indented(format!("{:<28}{wins:>6}{draws:>7}{losses:>7}", opponent(results))));
    }
    lines.push(indented(streak(totals.link4_streak)));

    lines.push("".into());
    match accuracies {
        Some(accuracies) => lines.extend(accuracy_chart(accuracies)),
        None => lines.push(Styled::new(Tone::Faint, "Reviewing your games...")),
    }
    lines
}

/// Returns a summary and a histogram for each set of rules, and then the streak.
fn mastermind_section(totals: &Totals) -> Vec<Styled> {
    let mut lines = vec![Styled::new(Tone::Strong, "Mastermind")];
    for results in &totals.mastermind {
        lines.push(indented(results.rules.to_string()));
        lines.push(indented(codes_broken(results)));
        lines.extend(guess_histogram(results));
    }
    lines.push(indented(streak(totals.mastermind_streak)));
    lines
}

fn indented(text: String) -> Styled {
    format!("  {text}").into()
}

/// Returns the name of the opponent in `results`, with the board unless it is the standard one.
pub fn opponent(results: &Results) -> String {
    match results.variant {
        Variant::STANDARD => results.opponent.name(),
        other => format!("{} on {other}", results.opponent.name()),
    }
}

/// Returns a line with the current and the best number of wins in a row.
pub fn streak(Streak { current, best }: Streak) -> String {
    format!("Wins in a row: {current} now, {best} at best")
}

/// Returns a line that compares the later half of `accuracies` with the earlier half, or `None` if
/// there are none.
pub fn progress(accuracies: &[f64]) -> Option<Styled> {
    if accuracies.is_empty() {
        return None;
    }
    let mean_percent = |shares: &[f64]| 100.0 * shares.iter().sum::<f64>() / shares.len() as f64;

    let (earlier, later) = accuracies.split_at(accuracies.len() / 2);
    let summary = if earlier.is_empty() {
        format!("{:.0}% in your one game", mean_percent(later))
    } else {
        format!(
            "{:.0}% in the latest {}, {:.0}% in the {} before",
            mean_percent(later),
            count(later.len(), "game"),
            mean_percent(earlier),
            earlier.len()
        )
    };
    Some(Styled::new(Tone::Strong, "Share of best moves").plain(format_args!(": {summary}")))
}

/// Returns the [`progress`], and under it an upright bar for each game, on a scale from 0 to 100%.
fn accuracy_chart(accuracies: &[f64]) -> Vec<Styled> {
    let Some(heading) = progress(accuracies) else { return Vec::new() };
    let mut lines = vec![heading];
    for row in (0..TREND_ROWS).rev() {
        let mut bars = String::new();
        for share in accuracies {
            let units = (share * (UNITS_PER_ROW * TREND_ROWS) as f64).round() as usize;
            bars += match units.saturating_sub(UNITS_PER_ROW * row) {
                0 => "   ",
                1 => "▄▄ ",
                _ => "██ ",
            };
        }
        let percent_at_top = 100 * (row + 1) / TREND_ROWS;
        let label = Styled::new(Tone::Faint, format_args!("  {percent_at_top:>3}% │"));
        lines.push(label.with(Tone::Good, bars.trim_end()));
    }
    lines
}

/// Returns a line that says how many of the games in `results` were won, and in how many guesses.
pub fn codes_broken(results: &Codebreaking) -> String {
    let wins: usize = results.wins.iter().sum();
    let games = wins + results.losses;
    match results.average() {
        Some(guesses) => format!("Won {wins} of {games}, in {guesses:.1} guesses on average"),
        None => format!("Won {wins} of {games}"),
    }
}

/// Returns a bar for each number of guesses with which a game was won.
fn guess_histogram(results: &Codebreaking) -> Vec<Styled> {
    let most_games = results.wins.iter().copied().max().unwrap_or(0);
    let mut lines = Vec::new();
    for (guesses, &games) in (1..).zip(&results.wins) {
        if games == 0 {
            continue;
        }
        // A game is one character, until the longest bar would not fit and all are scaled down.
        let scaled_length = (games * LONGEST_BAR).div_ceil(most_games);
        let bar = "█".repeat(games.min(scaled_length));
        let label = Styled::from(format_args!("  {:>10} ", count(guesses, "guess")));
        lines.push(label.with(Tone::Good, bar).plain(format_args!(" {games}")));
    }
    lines
}
