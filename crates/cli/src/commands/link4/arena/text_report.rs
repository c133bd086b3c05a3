//! The report of a match for people: a table of the entrants, a table of the pairs, and notes on
//! the sequential probability ratio test (SPRT), the forfeits and the blunders.

use std::cmp::Ordering;

use ai::link4::arena::{EntrantReport, HeadToHead, Match, MatchReport, Openings, SprtReport};
use play::text::{Styled, Tone, count, printable};

use super::blunders::{EntrantBlunders, MatchBlunders};
use super::figures::{accuracy, milliseconds_per_move, proved_moves};
use crate::engines::seems_zero_based;
use crate::formats::{board, resume};
use crate::system::glyphs;

/// The headings of the columns that [`result_columns`] fills.
const RESULT_HEADINGS: &str = "    Won  Drawn   Lost    Elo    95%";

/// The whole report.
pub fn lines(runner: &Match, report: &MatchReport, blunders: &MatchBlunders) -> Vec<Styled> {
    let ranking = report.ranking();
    let mut lines = vec![title(runner, report).into(), "".into()];
    lines.extend(entrant_table(runner, &ranking));
    lines.push("".into());
    lines.extend(pair_table(report));
    if let Some(sprt) = &report.sprt {
        lines.push("".into());
        lines.extend(sprt_lines(sprt));
    }

    if ranking.iter().any(|entrant| entrant.standing.forfeits > 0) {
        lines.push("".into());
    }
    for entrant in &ranking {
        lines.extend(forfeit_lines(entrant));
    }
    for advice in advice(runner, report) {
        lines.push(Styled::new(Tone::Fair, advice));
    }
    for entrant in &ranking {
        lines.extend(blunder_lines(&entrant.name, blunders.of(entrant)));
    }
    lines
}

/// The warning about repeated games, if there were any, with a flag that may avoid them.
pub fn repeat_warning(runner: &Match, report: &MatchReport) -> Option<String> {
    let mut warning = report.repeat_warning()?;
    if !matches!(runner.options().source, Openings::Balanced(_)) {
        warning.push_str("; --openings balanced gives many different openings");
    }
    Some(warning)
}

/// A sentence for each entrant whose forfeits suggest how to mend it.
pub fn advice(runner: &Match, report: &MatchReport) -> Vec<String> {
    let width = runner.variant().width();
    let mut advice = Vec::new();
    for EntrantReport { name, forfeits, .. } in report.ranking() {
        if seems_zero_based(forfeits, runner.variant()) {
            advice.push(format!(
                "{name} seems to count columns from 0; it must answer 1 to {width}, or a letter"
            ));
        }
    }
    advice
}

fn title(runner: &Match, report: &MatchReport) -> String {
    let games = if report.is_complete {
        count(report.games, "game")
    } else {
        format!("Interrupted after {} of {} games", report.games, runner.scheduled_games())
    };
    format!(
        "{games}{}, seed {}",
        board::suffix_unless_standard(runner.variant()),
        runner.options().seed
    )
}

fn entrant_table(runner: &Match, ranking: &[&EntrantReport]) -> Vec<Styled> {
    let names: Vec<_> = ranking.iter().map(|entrant| printable(&entrant.name)).collect();
    let width = column_width("Entrant", &names);
    let accuracy_heading = if runner.options().judge.is_some() { "  Perfect" } else { "" };
    let headings = format!("{:<width$}{RESULT_HEADINGS}   ms/move{accuracy_heading}", "Entrant");

    let mut lines = vec![Styled::new(Tone::Strong, headings)];
    for (name, EntrantReport { standing, .. }) in names.iter().zip(ranking) {
        let games = [standing.wins, standing.draws, standing.losses];
        let results = result_columns(games, standing.elo, standing.elo_margin);
        let time = match milliseconds_per_move(standing) {
            Some(milliseconds) => format!("{milliseconds:.3}"),
            None => "-".into(),
        };

        let mut row = format!("{name:<width$}{results}{time:>10}");
        if let Some(share) = accuracy(standing) {
            row += &format!("{:>8.1}%", 100.0 * share);
        }
        if let Some(proved) = proved_moves(runner, standing) {
            row += &format!(" of {proved} proved");
        }
        lines.push(row.into());
    }
    lines
}

fn pair_table(report: &MatchReport) -> Vec<Styled> {
    let label = |pair| printable(&report.names(pair).join(" vs "));
    let labels: Vec<_> = report.pairs.iter().map(label).collect();
    let width = column_width("Pair", &labels);

    let mut lines = vec![Styled::new(Tone::Strong, format!("{:<width$}{RESULT_HEADINGS}", "Pair"))];
    for (label, pair) in labels.iter().zip(&report.pairs) {
        let games = [pair.wins, pair.draws, pair.losses];
        let results = result_columns(games, pair.elo(), pair.elo_margin());
        let mut row = format!("{label:<width$}{results}");
        // A confidence interval does not hold for a match that ends when its result looks clear.
        if report.sprt.is_none() {
            row += &format!("  {}", verdict_word(pair));
        }
        lines.push(row.into());
    }
    lines
}

fn verdict_word(pair: &HeadToHead) -> &'static str {
    match pair.verdict() {
        Some(Ordering::Greater) => "stronger",
        Some(_) => "weaker",
        None => "unclear",
    }
}

/// The characters that a column needs for its `heading` and all its `cells`.
fn column_width(heading: &str, cells: &[String]) -> usize {
    cells.iter().map(|cell| cell.chars().count()).fold(heading.len(), usize::max)
}

/// The columns that both tables have.
fn result_columns([wins, draws, losses]: [usize; 3], elo: f64, elo_margin: f64) -> String {
    let elo = elo.round() as i64;
    let margin = format!("{}{elo_margin:.0}", glyphs::fit_to_terminal("±"));
    format!("{wins:>7}{draws:>7}{losses:>7}{elo:>+7}{margin:>7}")
}

fn sprt_lines(sprt: &SprtReport) -> [Styled; 2] {
    let SprtReport { test, llr, conclusion, .. } = sprt;
    let [lower, upper] = test.bounds();
    let figures = format!(
        "SPRT {test}: the log-likelihood ratio is {llr:.2}; it ends at {lower:.2} or {upper:.2}."
    );
    [figures.into(), Styled::new(Tone::Strong, conclusion)]
}

fn forfeit_lines(entrant: &EntrantReport) -> Vec<Styled> {
    let mut lines = Vec::new();
    for forfeit in &entrant.forfeits {
        let games = count(forfeit.games, "game");
        let summary = format!("{} forfeited {games}: {}", entrant.name, forfeit.cause);
        lines.push(Styled::new(Tone::Fair, summary));

        if !forfeit.stderr.is_empty() {
            lines.push("  Its standard error ended with:".into());
        }
        for line in &forfeit.stderr {
            lines.push(format!("    {line}").into());
        }
    }
    lines
}

/// Some of the blunders of the entrant `name`, each as a command that reviews its game.
fn blunder_lines(name: &str, blunders: &EntrantBlunders) -> Vec<Styled> {
    if blunders.examples.is_empty() {
        return Vec::new();
    }

    let total = count(blunders.count, "blunder");
    let heading = format!("{name} made {total}, each the last move of its list:");
    let mut lines = vec!["".into(), heading.into()];
    for blunder in &blunders.examples {
        let command = resume::review_command(&blunder.game);
        lines.push(format!("  {command}  # {} was better", blunder.better).into());
    }
    if blunders.count > blunders.examples.len() {
        lines.push("  ... --json lists them all".into());
    }
    lines
}
