//! `mastermind optimize`.

use ai::mastermind::{self, Tree};
use core_scoring::Rules;
use play::mastermind::words;
use play::text::{Styled, Tone, count};

use super::study;
use crate::args::mastermind::OptimizeArgs;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::files::Destination;

pub fn run(console: &mut Console, args: &OptimizeArgs) -> Result {
    let rules = args.study.rules.get()?;
    let max_guesses = args.max_guesses.map(usize::from);
    let unwritable = |error| Failure::unwritable(&args.tree.clone().unwrap_or_default(), &error);
    let destination =
        args.tree.as_deref().map(Destination::prepare).transpose().map_err(unwritable)?;
    let tree = study::search(&args.study, study::SETS, |options| {
        mastermind::optimize(rules, max_guesses, options)
    })?;
    // If the file or the output fails, the other still gets the result.
    let saved = destination.zip(tree.as_ref()).map_or(Ok(()), |(destination, tree)| {
        destination.write(|file| json::write_line(file, &tree_file(rules, max_guesses, tree)))
    });
    let printed = if args.study.json {
        let optimized = json::Optimized {
            totals: study::totals(rules, tree.as_ref().map(Tree::distribution).as_ref()),
            feasible: tree.is_some(),
            opening: tree.map(|tree| format!("{:#}", tree.guess)),
        };
        console.stream(|output| json::write_line(output, &optimized))
    } else {
        describe(console, rules, max_guesses, tree.as_ref())
    };
    saved.map_err(unwritable).and(printed)
}

fn describe(
    console: &mut Console,
    rules: Rules,
    max_guesses: Option<usize>,
    tree: Option<&Tree>,
) -> Result {
    let within = max_guesses
        .map(|guesses| format!(" within {}", count(guesses, "guess")))
        .unwrap_or_default();
    let Some(tree) = tree else {
        return console
            .say(format_args!("Proved: no strategy breaks every code{within}, for {rules}."));
    };
    console
        .say(Styled::new(Tone::Strong, format_args!("The proved optimum{within}, for {rules}")))?;
    console.say(Styled::from("Opening: ").then(words::code(rules, &tree.guess)))?;
    study::summarize(console, &tree.distribution())
}

fn tree_file(rules: Rules, max_guesses: Option<usize>, tree: &Tree) -> json::TreeFile {
    let colors = rules.colors().iter().map(|&color| rules.alphabet().symbol(color)).collect();
    json::TreeFile {
        version: json::TreeFile::VERSION,
        rules: json::TreeRules { pegs: rules.pegs(), colors, repeats: rules.allows_repeats() },
        max_guesses,
        total: tree.distribution().total(),
        tree: node(tree),
    }
}

fn node(tree: &Tree) -> json::TreeNode {
    let branches = tree.branches.iter().map(|(feedback, next)| {
        (format!("{},{}", feedback.exact(), feedback.non_exact()), node(next))
    });
    json::TreeNode { guess: format!("{:#}", tree.guess), next: branches.collect() }
}
