//! The statistics as text.
//!
//! A front end that shows text prints the whole [`report`]. One that draws its own tables and
//! charts takes their captions from the other functions.

use core_board::Variant;

use super::progress_words;
use super::session::StatisticsSession;
use super::totals::{Codebreaking, Results, Streak};
use crate::text::{Styled, Tone, count};

/// The text to show while the player has no results.
pub const NO_RESULTS: &str = "Finish a game against the computer, and your results appear here.";

/// The most characters in a bar of the Mastermind histogram.
const LONGEST_BAR: usize = 30;
/// The height of a chart of accuracy or skill, in rows of text.
const TREND_ROWS: usize = 4;
/// The height of the chart of ratings.
const RATING_ROWS: usize = 2;
/// A row of a chart shows two units of a bar's height, because there is a half-block character.
const UNITS_PER_ROW: usize = 2;

/// Returns all the statistics, in lines of at most 78 characters unless an opponent has a long
/// name.
pub fn report(session: &StatisticsSession) -> Vec<Styled> {
    let totals = session.totals();
    let mut sections = Vec::new();
    if !totals.link4.is_empty() {
        sections.push(link4_section(session));
    }
    let practice = progress_words::practice(session.progress());
    if !practice.is_empty() {
        let mut lines = vec![Styled::new(Tone::Strong, "Practice")];
        lines.extend(practice.into_iter().map(indented));
        sections.push(lines);
    }
    if !totals.mastermind.is_empty() {
        sections.push(mastermind_section(session));
    }
    if sections.is_empty() {
        return vec![NO_RESULTS.into()];
    }
    sections.join(&Styled::from(""))
}

/// Returns the table of results, the streak and the rating, and then what the reviews have found.
fn link4_section(session: &StatisticsSession) -> Vec<Styled> {
    let totals = session.totals();
    let heading = format!("{:<30}   Won  Drawn   Lost", "Link 4");
    let mut lines = vec![Styled::new(Tone::Strong, heading)];
    for results in &totals.link4 {
        let Results { wins, draws, losses, .. } = results;
        lines.push(indented(format!("{:<28}{wins:>6}{draws:>7}{losses:>7}", opponent(results))));
    }
    lines.push(indented(streak(totals.link4_streak)));

    let ratings = &session.progress().ratings;
    lines.push(indented(progress_words::rating(ratings)));
    if let Some((shares, caption)) = progress_words::rating_trend(ratings) {
        lines.push(indented(caption));
        lines.extend((0..RATING_ROWS).rev().map(|row| {
            Styled::from("  ").with(Tone::Good, row_of_bars(&shares, row, RATING_ROWS))
        }));
    }
    if let Some((sentence, lesson)) = progress_words::commonest_mistake(session.blunders()) {
        lines.push(indented(sentence));
        lines.push(indented(format!(
            "Lesson {} is about that: {}",
            lesson.number(),
            lesson.title()
        )));
    }

    lines.extend(trend_chart(session.accuracies(), progress));
    lines
}

/// Returns a summary and a histogram for each set of rules, and then the streak and the skill.
fn mastermind_section(session: &StatisticsSession) -> Vec<Styled> {
    let totals = session.totals();
    let mut lines = vec![Styled::new(Tone::Strong, "Mastermind")];
    for results in &totals.mastermind {
        lines.push(indented(results.rules.to_string()));
        lines.push(indented(codes_broken(results)));
        lines.extend(guess_histogram(results));
    }
    lines.push(indented(streak(totals.mastermind_streak)));
    lines.extend(trend_chart(session.skills(), skill));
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
    trend("Share of best moves", accuracies)
}

/// Returns a line that compares the later half of `skills` with the earlier half, or `None` if
/// there are none.
pub fn skill(skills: &[f64]) -> Option<Styled> {
    trend("Skill without help", skills)
}

fn trend(title: &str, shares: &[f64]) -> Option<Styled> {
    let mean_percent = |shares: &[f64]| 100.0 * shares.iter().sum::<f64>() / shares.len() as f64;
    let (earlier, later) = shares.split_at(shares.len() / 2);

    let mut summary = match later.len() {
        0 => return None,
        1 => format!("{:.0}% in your latest game", mean_percent(later)),
        games => format!("{:.0}% in your latest {games} games", mean_percent(later)),
    };
    match earlier.len() {
        0 => {}
        1 => summary += &format!(", {:.0}% in the game before", mean_percent(earlier)),
        games => summary += &format!(", {:.0}% in the {games} before", mean_percent(earlier)),
    }
    Some(Styled::new(Tone::Strong, title).plain(format_args!(": {summary}")))
}

/// Returns the `heading` for `shares`, and under it an upright bar for each game, on a scale from 0
/// to 100%. While there are no shares yet, it says so.
fn trend_chart(shares: Option<&[f64]>, heading: fn(&[f64]) -> Option<Styled>) -> Vec<Styled> {
    let Some(shares) = shares else {
        return vec!["".into(), Styled::new(Tone::Faint, "Reviewing your games...")];
    };
    let Some(heading) = heading(shares) else { return Vec::new() };
    let mut lines = vec!["".into(), heading];
    for row in (0..TREND_ROWS).rev() {
        let percent_at_top = 100 * (row + 1) / TREND_ROWS;
        let label = Styled::new(Tone::Faint, format_args!("  {percent_at_top:>3}% │"));
        lines.push(label.with(Tone::Good, row_of_bars(shares, row, TREND_ROWS)));
    }
    lines
}

/// Returns one `row`, from 0 at the bottom, of a chart with so many `rows`. The chart has an
/// upright bar for each of the `shares`, which are from 0 to 1.
fn row_of_bars(shares: &[f64], row: usize, rows: usize) -> String {
    let mut bars = String::new();
    for share in shares {
        let units = (share * (UNITS_PER_ROW * rows) as f64).round() as usize;
        bars += match units.saturating_sub(UNITS_PER_ROW * row) {
            0 => "   ",
            1 => "▄▄ ",
            _ => "██ ",
        };
    }
    bars.trim_end().into()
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
