//! `pegdrop mastermind review` judges each guess of a game.

use ai::mastermind::{self, ReviewedGuess};
use core_scoring::Rules;
use play::mastermind::{MastermindRecord, Origin, words};

use super::search;
use crate::args::mastermind::{ReviewArgs, parse_code};
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

pub fn run(console: &mut Console, args: &ReviewArgs) -> Result {
    let rules = args.rules.to_rules()?;
    let secret = parse_code(rules, "SECRET", &args.secret)?;
    let mut game = MastermindRecord::new(rules, secret, Origin::Fleeting).map_err(Failure::data)?;
    for list in &args.played {
        game = game.with_guesses(list).map_err(Failure::data)?;
    }
    if game.history().clues().is_empty() {
        return Err(Failure::data("there is no guess to review"));
    }

    let review = search::run_as_coach(|options| mastermind::review(game.history(), options))?;
    if !args.json {
        return console.print_paragraphs(words::review(rules, &review));
    }
    let output = json::GuessReviewOutput {
        guesses: review.iter().filter_map(|guess| to_json(rules, guess)).collect(),
        skill: mastermind::skill(&review),
    };
    console.write_with(|writer| json::write_line(writer, &output))
}

fn to_json(rules: Rules, reviewed: &ReviewedGuess) -> Option<json::JudgedGuess> {
    let ReviewedGuess { clue, before, .. } = reviewed;
    let verdict = reviewed.verdict.as_ref()?;
    Some(json::JudgedGuess {
        guess: format!("{:#}", clue.guess),
        exact: clue.feedback.exact(),
        non_exact: clue.feedback.non_exact(),
        codes_before: before.codes_left,
        codes_after: reviewed.codes_after,
        expected_left: verdict.expected_left,
        best: format!("{:#}", before.best.play),
        best_expected_left: before.expected_left,
        proved: before.best.proved,
        quality: verdict.quality.name(),
        luck: verdict.luck,
        skill: verdict.skill,
        known: words::fact_phrases(rules, &before.facts),
        ignored: words::fact_phrases(rules, &verdict.ignored),
    })
}
