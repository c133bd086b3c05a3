//! How guesses split the codes, and how the strategies rank them, as text.
//!
//! A front end that shows text prints the whole [`explanation`]. One that draws its own histogram
//! puts it between a [`split_summary`] and the [`rankings`].

use ai::mastermind::{Codebreaker, GuessExplanation, RankedGuess, Ranking, Split};
use core_scoring::Rules;

use super::codes::{code, key_pegs};
use crate::text::{Styled, Tone, count};

/// The heading over the [`rankings`].
pub const RANKINGS: &str = "How each strategy ranks the guesses, its own choice first";
/// The most characters in a bar of the histogram.
const LONGEST_BAR: usize = 30;

/// Returns the summary and the histogram of each split in `explanation`, and then the rankings.
pub fn explanation(rules: Rules, explanation: &GuessExplanation) -> Vec<Styled> {
    let mut lines = Vec::new();
    for split in &explanation.splits {
        lines.extend(split_summary(rules, split));
        lines.extend(histogram(rules, split));
        lines.push(Styled::default());
    }
    lines.push(Styled::new(Tone::Strong, RANKINGS));
    lines.extend(rankings(explanation).into_iter().map(|line| Styled::from("  ").then(line)));
    lines
}

/// Returns two sentences on how a guess has `split` the codes.
pub fn split_summary(rules: Rules, split: &Split) -> Vec<Styled> {
    let codes = count(split.parts.iter().map(|(_, size)| size).sum(), "code");
    let parts = count(split.parts.len(), "part");
    let can_win = if split.fits() { "can" } else { "cannot" };
    vec![
        code(rules, &split.guess)
            .plain(format_args!(" splits the {codes} into {parts}, and {can_win} win.")),
        format!(
            "It leaves {} at worst and {:.1} on average, and tells {:.2} bits.",
            split.worst(),
            split.expected_left(),
            split.entropy()
        )
        .into(),
    ]
}

/// Returns a line for each part of `split`, with its feedback, its size and a bar.
fn histogram(rules: Rules, split: &Split) -> Vec<Styled> {
    let size_width = split.worst().to_string().len();
    let mut lines = Vec::new();
    for &(feedback, size) in &split.parts {
        let keys: String = key_pegs(rules, feedback).collect();
        let bar = "█".repeat((size * LONGEST_BAR).div_ceil(split.worst()));
        let label = format!("  {feedback}  {keys}  {size:>size_width$} ");
        lines.push(Styled::from(label).with(Tone::Good, bar));
    }
    lines
}

/// Returns a line for each strategy in `explanation`: what it goes by, its best guesses with their
/// figures, and the figures of the given guesses that are not among those.
pub fn rankings(explanation: &GuessExplanation) -> Vec<Styled> {
    explanation.rankings.iter().map(ranking_line).collect()
}

fn ranking_line(ranking: &Ranking) -> Styled {
    let (measure, decimals) = match ranking.strategy {
        Codebreaker::Knuth => ("fewest left at worst", 0),
        Codebreaker::MostParts => ("most parts", 0),
        Codebreaker::ExpectedSize => ("fewest left on average", 1),
        Codebreaker::Sampled => ("fewest left in a sample", 1),
        Codebreaker::Entropy => ("most bits", 3),
        Codebreaker::Optimal => ("fewest guesses on average", 3),
        _ => ("first that fits", 0),
    };
    let with_score = |ranked: &RankedGuess| match ranked.score {
        Some(score) => format!("{:#} {score:.decimals$}", ranked.guess),
        None => format!("{:#}", ranked.guess),
    };

    let best: Vec<String> = ranking.best.iter().map(with_score).collect();
    let mut line = Styled::new(Tone::Strong, ranking.strategy)
        .with(Tone::Faint, format_args!(" ({measure})"))
        .plain(format_args!(": {}", best.join(", ")));
    let is_news = |ranked: &&RankedGuess| ranked.score.is_some() && !ranking.best.contains(ranked);
    let given: Vec<String> = ranking.given.iter().filter(is_news).map(with_score).collect();
    if !given.is_empty() {
        line = line.plain(format_args!("; against {}", given.join(", ")));
    }
    line
}
