//! `pegdrop mastermind explain` shows how guesses split the codes, and how each strategy ranks
//! them.

use ai::mastermind::{self, Codebreaker, GuessExplanation, RankedGuess, Split};
use core_scoring::{History, Rules};
use play::crack::{self, CrackRecord};
use play::mastermind::words;

use super::search;
use crate::args::mastermind::{ExplainArgs, parse_code};
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

pub fn run(console: &mut Console, args: &ExplainArgs) -> Result {
    let rules = args.rules.to_rules()?;
    let history = match &args.clues {
        Some(list) => read_clues(rules, list)?,
        None => History::new(rules),
    };
    let mut guesses = Vec::new();
    for (number, text) in (1..).zip(&args.explained) {
        guesses.push(parse_code(rules, &format!("guess {number}"), text)?);
    }
    if args.strategy == Some(Codebreaker::Random) && guesses.is_empty() {
        return Err(Failure::data("random has no best guesses; give a guess to explain"));
    }

    let explanation = search::run_as_coach(|options| {
        mastermind::explain(&history, args.strategy, &guesses, options)
    })?;
    if args.json {
        console.write_with(|output| json::write_line(output, &to_json(&explanation)))
    } else {
        console.print_paragraphs(words::explanation(rules, &explanation))
    }
}

/// Reads `list` as `crack --clues` does. Fails unless some code fits all its clues.
fn read_clues(rules: Rules, list: &str) -> Result<History> {
    let bad_clues = |cause: String| Failure::data(format_args!("--clues: {cause}"));
    let game = CrackRecord::new(rules, Codebreaker::Consistent, 0).with_clues(list);
    let history = game.map_err(|refusal| bad_clues(refusal.to_string()))?.history().clone();
    match mastermind::conflicting_clues(&history) {
        Some(conflict) => Err(bad_clues(crack::words::conflict(&conflict))),
        None => Ok(history),
    }
}

fn to_json(explanation: &GuessExplanation) -> json::GuessExplanationOutput {
    let scored = |guesses: &[RankedGuess]| {
        let to_json = |ranked: &RankedGuess| json::ScoredGuess {
            guess: format!("{:#}", ranked.guess),
            score: ranked.score,
        };
        guesses.iter().map(to_json).collect()
    };
    let rankings = explanation.rankings.iter().map(|ranking| json::StrategyRanking {
        strategy: ranking.strategy.name(),
        best: scored(&ranking.best),
        given: scored(&ranking.given),
    });
    json::GuessExplanationOutput {
        codes: explanation.codes_left,
        strategy: explanation.strategy.name(),
        guesses: explanation.splits.iter().map(split_to_json).collect(),
        rankings: rankings.collect(),
    }
}

fn split_to_json(split: &Split) -> json::GuessSplit {
    let parts = split
        .parts
        .iter()
        .map(|&(feedback, size)| (format!("{},{}", feedback.exact(), feedback.non_exact()), size));
    json::GuessSplit {
        guess: format!("{:#}", split.guess),
        fits: split.fits(),
        worst: split.worst(),
        expected_left: split.expected_left(),
        entropy: split.entropy(),
        parts: parts.collect(),
    }
}
