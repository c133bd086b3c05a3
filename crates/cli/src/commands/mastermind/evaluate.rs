//! `pegdrop mastermind evaluate` plays a strategy against every secret, and counts its guesses.

use ai::mastermind::{self, Codebreaker, Distribution, SearchOptions};
use core_scoring::{Code, Rules};
use play::text::{Styled, Tone};

use super::{search, summary, tree_file};
use crate::args::mastermind::EvaluateArgs;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::Result;

/// A strategy, and how it has done against every secret.
struct Evaluation {
    rules: Rules,
    /// The strategy's name in the JSON output.
    name: &'static str,
    /// The strategy's name in the heading, such as "strategy knuth".
    title: String,
    opening: Option<Code>,
    distribution: Distribution,
}

pub fn run(console: &mut Console, args: &EvaluateArgs) -> Result {
    let Evaluation { rules, name, title, opening, distribution } = evaluate(args)?;
    let comparison = if args.compare {
        Some(search::run_with_progress(&args.search, search::PROOF_STEPS, None, |options| {
            mastermind::compare(&distribution, rules, options)
        })?)
    } else {
        None
    };

    if args.search.json {
        let evaluated = json::EvaluateOutput {
            totals: summary::to_json(rules, Some(&distribution)),
            strategy: name,
            opening: opening.map(|opening| format!("{opening:#}")),
            best: comparison
                .map(|found| json::BestTotal { total: found.best, proved: found.proved }),
        };
        return console.write_with(|output| json::write_line(output, &evaluated));
    }
    console.print_line(Styled::new(Tone::Strong, format_args!("The {title}, for {rules}")))?;
    summary::print(console, &distribution, comparison.map(|found| found.to_string()))
}

/// Evaluates the decision tree or the built-in codebreaker that `args` name.
fn evaluate(args: &EvaluateArgs) -> Result<Evaluation> {
    if let Some(path) = &args.strategy.tree {
        let (rules, tree) = tree_file::read(path, &args.search.rules)?;
        let title = format!("tree {path:?}");
        let distribution = tree.distribution();
        return Ok(Evaluation { rules, name: "tree", title, opening: None, distribution });
    }

    let rules = args.search.rules.to_rules()?;
    let codebreaker = args.strategy.for_rules(rules)?;
    let step_label =
        if codebreaker == Codebreaker::Optimal { search::PROOF_STEPS } else { "secrets found" };
    let opening = args.search.opening(rules)?;
    let evaluate = |options: &SearchOptions| match opening {
        Some(opening) => mastermind::evaluate_opening(opening, codebreaker, rules, options),
        None => mastermind::evaluate(codebreaker, rules, options),
    };
    let distribution = search::run_with_progress(&args.search, step_label, None, evaluate)?;
    let title = format!("strategy {codebreaker}{}", summary::after_opening(opening));
    Ok(Evaluation { rules, name: codebreaker.name(), title, opening, distribution })
}
