//! The statistics as text.

use core_board::Variant;

use super::session::StatisticsSession;
use super::totals::{Codebreaking, Results, Streak};
use crate::text::{Styled, Tone, count};

/// What is said in place of any results.
pub const NO_RESULTS: &str = "Finish a game against the computer, and your results appear here.";

const LONGEST_BAR: usize = 30;
const TREND_ROWS: usize = 4;

/// All the statistics, in lines of at most 78 characters unless an opponent has a long name.
pub fn report(session: &StatisticsSession) -> Vec<Styled> {
    let totals = session.totals();
    let heading = |text: &str| Styled::new(Tone::Strong, text);
    let mut lines = Vec::new();
    if !totals.link4.is_empty() {
        lines.push(heading(&format!("{:<30}   Won  Drawn   Lost", "Link 4")));
        lines.extend(totals.link4.iter().map(results));
        lines.extend([indented(streak(totals.link4_streak)), "".into()]);
        lines.extend(
            session
                .accuracies()
                .map_or(vec![Styled::new(Tone::Faint, "Reviewing your games...")], trend),
        );
    }
    if !totals.mastermind.is_empty() {
        lines.extend(lines.first().map(|_| "".into()));
        lines.push(heading("Mastermind"));
        lines.extend(totals.mastermind.iter().flat_map(guesses));
        lines.push(indented(streak(totals.mastermind_streak)));
    }
    if lines.is_empty() {
        lines.push(NO_RESULTS.into());
    }
    lines
}

fn indented(text: String) -> Styled {
    format!("  {text}").into()
}

/// Whom `results` are against, and on which board unless it is the standard one.
pub fn opponent(results: &Results) -> String {
    match results.variant {
        Variant::STANDARD => results.opponent.to_string(),
        other => format!("{} on {other}", results.opponent),
    }
}

fn results(results @ Results { wins, draws, losses, .. }: &Results) -> Styled {
    format!("  {:<28}{wins:>6}{draws:>7}{losses:>7}", opponent(results)).into()
}

/// The current and the best run of wins.
pub fn streak(Streak { current, best }: Streak) -> String {
    format!("Wins in a row: {current} now, {best} at best")
}

/// How the share of best moves has developed over `accuracies`, unless there are none.
pub fn progress(accuracies: &[f64]) -> Option<Styled> {
    let percent = |shares: &[f64]| 100.0 * shares.iter().sum::<f64>() / shares.len() as f64;
    let summary = match accuracies.split_at(accuracies.len() / 2) {
        (_, []) => return None,
        ([], only) => format!("{:.0}% in your one game", percent(only)),
        (earlier, later) => format!(
            "{:.0}% in the latest {}, {:.0}% in the {} before",
            percent(later),
            count(later.len(), "game"),
            percent(earlier),
            earlier.len()
        ),
    };
    Some(Styled::new(Tone::Strong, "Share of best moves").plain(format_args!(": {summary}")))
}

/// A bar for each game, from 0 to 100%.
fn trend(accuracies: &[f64]) -> Vec<Styled> {
    let Some(heading) = progress(accuracies) else { return Vec::new() };
    let row = |row: usize| {
        let bar = |share: &f64| match ((share * 2.0 * TREND_ROWS as f64).round() as usize)
            .saturating_sub(2 * row)
        {
            0 => "   ",
            1 => "▄▄ ",
            _ => "██ ",
        };
        let bars: String = accuracies.iter().map(bar).collect();
        Styled::new(Tone::Faint, format_args!("  {:>3}% │", 100 * (row + 1) / TREND_ROWS))
            .with(Tone::Good, bars.trim_end())
    };
    [heading].into_iter().chain((0..TREND_ROWS).rev().map(row)).collect()
}

/// How many of the games in `results` were won, and how soon.
pub fn codes_broken(results: &Codebreaking) -> String {
    let wins: usize = results.wins.iter().sum();
    let average = results.average().map(|guesses| format!(", in {guesses:.1} guesses on average"));
    format!("Won {wins} of {}{}", wins + results.losses, average.unwrap_or_default())
}

fn guesses(results: &Codebreaking) -> Vec<Styled> {
    let most = results.wins.iter().copied().max().unwrap_or(0);
    let summary = [results.rules.to_string(), codes_broken(results)].map(indented);
    let bar = |(guesses, &games): (usize, &usize)| {
        let length = games.min((games * LONGEST_BAR).div_ceil(most));
        Styled::from(format_args!("  {:>10} ", count(guesses, "guess")))
            .with(Tone::Good, "█".repeat(length))
            .plain(format_args!(" {games}"))
    };
    summary
        .into_iter()
        .chain((1..).zip(&results.wins).filter(|(_, games)| **games > 0).map(bar))
        .collect()
}
