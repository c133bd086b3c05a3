//! The statistics as text.

use core_board::Variant;

use super::session::StatisticsSession;
use super::totals::{Codebreaking, Results, Streak};
use crate::text::{Styled, Tone, count};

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
        lines.extend([streak(totals.link4_streak), "".into()]);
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
        lines.push(streak(totals.mastermind_streak));
    }
    if lines.is_empty() {
        lines.push("Finish a game against the computer, and your results appear here.".into());
    }
    lines
}

fn results(Results { opponent, variant, wins, draws, losses }: &Results) -> Styled {
    let name = match *variant {
        Variant::STANDARD => opponent.to_string(),
        other => format!("{opponent} on {other}"),
    };
    format!("  {name:<28}{wins:>6}{draws:>7}{losses:>7}").into()
}

fn streak(Streak { current, best }: Streak) -> Styled {
    format!("  Wins in a row: {current} now, {best} at best").into()
}

/// A bar for each game, from 0 to 100%.
fn trend(accuracies: &[f64]) -> Vec<Styled> {
    let percent = |shares: &[f64]| 100.0 * shares.iter().sum::<f64>() / shares.len() as f64;
    let summary = match accuracies.split_at(accuracies.len() / 2) {
        (_, []) => return Vec::new(),
        ([], only) => format!("{:.0}% in your one game", percent(only)),
        (earlier, later) => format!(
            "{:.0}% in the latest {}, {:.0}% in the {} before",
            percent(later),
            count(later.len(), "game"),
            percent(earlier),
            earlier.len()
        ),
    };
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
    let heading =
        Styled::new(Tone::Strong, "Share of best moves").plain(format_args!(": {summary}"));
    [heading].into_iter().chain((0..TREND_ROWS).rev().map(row)).collect()
}

fn guesses(results: &Codebreaking) -> Vec<Styled> {
    let (wins, most) =
        (results.wins.iter().sum::<usize>(), results.wins.iter().copied().max().unwrap_or(0));
    let average = results.average().map(|guesses| format!(", in {guesses:.1} guesses on average"));
    let summary = [
        format!("  {}", results.rules).into(),
        format!("  Won {wins} of {}{}", wins + results.losses, average.unwrap_or_default()).into(),
    ];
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
