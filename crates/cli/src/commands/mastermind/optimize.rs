//! `mastermind optimize`.

use ai::mastermind::{self, SearchError, SearchOptions, Tree, TreeFile};
use core_scoring::Rules;
use play::mastermind::words;
use play::text::{Styled, Tone, count};

use super::study;
use crate::args::mastermind::OptimizeArgs;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, check_signals};
use crate::system::files::Destination;

struct Found {
    tree: Option<Tree>,
    /// `None` if no strategy keeps within the guesses.
    lower_bound: Option<usize>,
    proved: bool,
}

pub fn run(console: &mut Console, args: &OptimizeArgs) -> Result {
    let rules = args.study.rules.get()?;
    let max_guesses = args.max_guesses.map(usize::from);
    let unwritable = |error| Failure::unwritable(&args.tree.clone().unwrap_or_default(), &error);
    let destination =
        args.tree.as_deref().map(Destination::prepare).transpose().map_err(unwritable)?;
    let found = study::search(&args.study, study::SETS, args.time_limit, |options| {
        search(rules, max_guesses, args, options)
    })?;
    // If the file or the output fails, the other still gets the result.
    let saved = destination.zip(found.tree.clone()).map_or(Ok(()), |(destination, tree)| {
        destination.write(|file| json::write_line(file, &TreeFile::new(rules, max_guesses, tree)))
    });
    let printed = if args.study.json {
        let Found { tree, lower_bound, proved } = found;
        let optimized = json::Optimized {
            totals: study::totals(rules, tree.as_ref().map(Tree::distribution).as_ref()),
            feasible: (proved || tree.is_some()).then_some(tree.is_some()),
            opening: tree.map(|tree| format!("{:#}", tree.guess)),
            proved,
            lower_bound,
        };
        console.stream(|output| json::write_line(output, &optimized))
    } else {
        describe(console, rules, max_guesses, &found)
    };
    saved.map_err(unwritable).and(printed).and(check_signals())
}

fn search(
    rules: Rules,
    max_guesses: Option<usize>,
    args: &OptimizeArgs,
    options: &SearchOptions,
) -> Result<Found> {
    if let Some(time) = args.time_limit {
        let found = mastermind::optimize_for(rules, max_guesses, time, options)?;
        return Ok(Found {
            proved: found.is_proved(),
            lower_bound: found.lower_bound,
            tree: found.tree,
        });
    }
    let tree = mastermind::optimize(rules, max_guesses, options).map_err(|error| match error {
        SearchError::TooLarge { codes, limit, .. } => Failure::data(format_args!(
            "these rules have {codes} codes, and a proof handles at most {limit}; \
             with --time-limit SECONDS, up to 300000 get the best strategy found in that time"
        )),
        other => other.into(),
    })?;
    Ok(Found {
        lower_bound: tree.as_ref().map(|tree| tree.distribution().total()),
        tree,
        proved: true,
    })
}

fn describe(
    console: &mut Console,
    rules: Rules,
    max_guesses: Option<usize>,
    found: &Found,
) -> Result {
    let within = max_guesses
        .map(|guesses| format!(" within {}", count(guesses, "guess")))
        .unwrap_or_default();
    let Some(tree) = &found.tree else {
        return console.say(if found.proved {
            format!("Proved: no strategy breaks every code{within}, for {rules}.")
        } else {
            format!("No strategy was found that breaks every code{within}, for {rules}. There may be one.")
        });
    };
    let title = if found.proved { "The proved optimum" } else { "The best strategy found" };
    console.say(Styled::new(Tone::Strong, format_args!("{title}{within}, for {rules}")))?;
    console.say(Styled::from("Opening: ").then(words::code(rules, &tree.guess)))?;
    let bound = found.lower_bound.filter(|_| !found.proved);
    let bound =
        bound.map(|bound| format!("A better one may exist, but none has a total under {bound}."));
    study::summarize(console, &tree.distribution(), bound)
}
