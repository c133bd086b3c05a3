//! `pegdrop mastermind optimize` searches for the strategy with the least total of guesses over all
//! secrets. A strategy is a decision tree, which gives the next guess for each feedback.

use std::time::Duration;

use ai::mastermind::{self, Codebreaker, SearchError, SearchOptions, Tree, TreeFile};
use core_scoring::{Code, Rules};
use play::mastermind::words;
use play::text::{Styled, Tone, count};

use super::{search, summary};
use crate::args::mastermind::OptimizeArgs;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, check_signals};
use crate::system::files::Destination;

/// The strategies among which the best is wanted.
#[derive(Clone, Copy)]
struct Goal {
    rules: Rules,
    opening: Option<Code>,
    max_guesses: Option<usize>,
}

/// The result of a search, with or without a time limit.
struct Optimization {
    /// The best strategy that was found, if any.
    tree: Option<Tree>,
    /// No strategy has a total below this. It is `None` if none keeps within `--max-guesses`.
    lower_bound: Option<usize>,
    /// Whether the tree is proved to be optimal or, without a tree, it is proved that none exists.
    proved: bool,
}

pub fn run(console: &mut Console, args: &OptimizeArgs) -> Result {
    let rules = args.search.rules.to_rules()?;
    let max_guesses = args.max_guesses.map(usize::from);
    let goal = Goal { rules, opening: args.search.opening(rules)?, max_guesses };
    let unwritable = |error| Failure::unwritable(&args.tree.clone().unwrap_or_default(), &error);
    let destination = match &args.tree {
        Some(path) => Some(Destination::prepare(path).map_err(unwritable)?),
        None => None,
    };

    let optimize = |options: &SearchOptions| match args.time_limit {
        Some(time) => search_in_time(goal, time, options),
        None => prove_optimum(goal, options),
    };
    let found =
        search::run_with_progress(&args.search, search::PROOF_STEPS, args.time_limit, optimize)?;

    // If the file or the output fails, the other still gets the result.
    let saved = match (destination, &found.tree) {
        (Some(destination), Some(tree)) => {
            let contents = TreeFile::new(rules, max_guesses, tree.clone());
            destination.write(|file| json::write_line(file, &contents))
        }
        _ => Ok(()),
    };
    let printed = if args.search.json {
        console.write_with(|output| json::write_line(output, &to_json(rules, &found)))
    } else {
        print_result(console, goal, &found)
    };

    saved.map_err(unwritable)?;
    printed?;
    // A signal ends a timed search early, and its result so far has been printed.
    check_signals()
}

fn search_in_time(
    Goal { rules, opening, max_guesses }: Goal,
    time: Duration,
    options: &SearchOptions,
) -> Result<Optimization> {
    let found = match opening {
        Some(opening) => {
            mastermind::optimize_opening_for(opening, rules, max_guesses, time, options)?
        }
        None => mastermind::optimize_for(rules, max_guesses, time, options)?,
    };
    Ok(Optimization { proved: found.is_proved(), lower_bound: found.lower_bound, tree: found.tree })
}

fn prove_optimum(
    Goal { rules, opening, max_guesses }: Goal,
    options: &SearchOptions,
) -> Result<Optimization> {
    let result = match opening {
        Some(opening) => mastermind::optimize_opening(opening, rules, max_guesses, options),
        None => mastermind::optimize(rules, max_guesses, options),
    };
    let tree = result.map_err(|error| match error {
        SearchError::TooLarge { codes, limit, .. } => Failure::data(format_args!(
            "these rules have {codes} codes, and a proof handles at most {limit}; \
             with --time-limit SECONDS, up to {} get the best strategy found in that time",
            Codebreaker::Entropy.max_codes()
        )),
        other => other.into(),
    })?;
    let lower_bound = tree.as_ref().map(|tree| tree.distribution().total());
    Ok(Optimization { tree, lower_bound, proved: true })
}

fn to_json(rules: Rules, found: &Optimization) -> json::OptimizeOutput {
    let distribution = found.tree.as_ref().map(Tree::distribution);
    let feasible = match found.tree {
        Some(_) => Some(true),
        None if found.proved => Some(false),
        None => None,
    };
    json::OptimizeOutput {
        totals: summary::to_json(rules, distribution.as_ref()),
        feasible,
        opening: found.tree.as_ref().map(|tree| format!("{:#}", tree.guess)),
        proved: found.proved,
        lower_bound: found.lower_bound,
    }
}

fn print_result(
    console: &mut Console,
    Goal { rules, opening, max_guesses }: Goal,
    found: &Optimization,
) -> Result {
    let mut limits = summary::after_opening(opening);
    if let Some(guesses) = max_guesses {
        limits += &format!(" within {}", count(guesses, "guess"));
    }
    let Some(tree) = &found.tree else {
        let goal = format!("breaks every code{limits}, for {rules}");
        return console.print_line(if found.proved {
            format!("Proved: no strategy {goal}.")
        } else {
            format!("No strategy was found that {goal}. There may be one.")
        });
    };

    let title = if found.proved { "The proved optimum" } else { "The best strategy found" };
    console.print_line(Styled::new(Tone::Strong, format_args!("{title}{limits}, for {rules}")))?;
    console.print_line(Styled::from("Opening: ").then(words::code(rules, &tree.guess)))?;

    let remark = match found.lower_bound {
        Some(bound) if !found.proved => {
            Some(format!("A better one may exist, but none has a total under {bound}."))
        }
        _ => None,
    };
    summary::print(console, &tree.distribution(), remark)
}
