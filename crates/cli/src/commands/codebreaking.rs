//! `mastermind score`, `evaluate` and `optimize`.

use ai::mastermind::{self, Codebreaker, Distribution, SearchOptions};
use core_scoring::Rules;
use serde_json::{Map, Value, json};

use super::tree_file::TreeFile;
use crate::args::ThreadArgs;
use crate::args::mastermind::{EvaluateArgs, OptimizeArgs, ScoreArgs};
use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::progress::Meter;
use crate::styled::{Styled, Tone, count};
use crate::view::mastermind as view;

const BAR_WIDTH: usize = 40;
/// A longer histogram puts several numbers of guesses in a row.
const MAX_ROWS: usize = 20;

pub fn score(console: &mut Console, args: &ScoreArgs) -> Result {
    let rules = args.rules.get()?;
    let parse = |place: &str, text: &str| {
        rules.parse_code(text).map_err(|error| Failure::data(format_args!("{place}: {error}")))
    };
    let (code, guess) = (parse("CODE", &args.code)?, parse("GUESS", &args.guess)?);
    console.say_all(view::feedback_lines(code.score(&guess)))
}

pub fn evaluate(console: &mut Console, args: &EvaluateArgs) -> Result {
    let rules = args.study.rules.get()?;
    let codebreaker = args.strategy.for_rules(rules)?;
    let secrets = (codebreaker != Codebreaker::Optimal).then_some(rules.code_count() as u64);
    let distribution = search(&args.study.threads, secrets, |options| {
        mastermind::evaluate(codebreaker, rules, options)
    })?;
    if args.study.json {
        let mut object = summary_json(rules, Some(&distribution));
        object["strategy"] = codebreaker.name().into();
        return console.say(object);
    }
    console
        .say(Styled::new(Tone::Strong, format_args!("The strategy {codebreaker}, for {rules}")))?;
    summarize(console, &distribution)
}

pub fn optimize(console: &mut Console, args: &OptimizeArgs) -> Result {
    let rules = args.study.rules.get()?;
    let max_guesses = args.max_guesses.map(usize::from);
    let file = args.tree.as_deref().map(TreeFile::prepare).transpose()?;
    let tree = search(&args.study.threads, None, |options| {
        mastermind::optimize(rules, max_guesses, options)
    })?;
    if let (Some(file), Some(tree)) = (file, &tree) {
        file.write(rules, max_guesses, tree)?;
    }
    let distribution = tree.as_ref().map(mastermind::Tree::distribution);
    if args.study.json {
        let mut object = summary_json(rules, distribution.as_ref());
        object["feasible"] = tree.is_some().into();
        object["opening"] = tree.map(|tree| format!("{:#}", tree.guess)).into();
        return console.say(object);
    }
    let within = max_guesses
        .map(|guesses| format!(" within {}", count(guesses, "guess")))
        .unwrap_or_default();
    let (Some(tree), Some(distribution)) = (tree, distribution) else {
        return console
            .say(format_args!("Proved: no strategy breaks every code{within}, for {rules}."));
    };
    console
        .say(Styled::new(Tone::Strong, format_args!("The proved optimum{within}, for {rules}")))?;
    console.say(Styled::from("Opening: ").then(view::code(rules, &tree.guess)))?;
    summarize(console, &distribution)
}

/// Runs `work` under a progress display, which counts `secrets` if they are given.
fn search<T>(
    threads: &ThreadArgs,
    secrets: Option<u64>,
    work: impl FnOnce(&SearchOptions) -> T,
) -> T {
    let mut options = SearchOptions::default();
    (options.threads, options.stop) = (threads.count(), interrupt::flag());
    tracing::debug!(kernel = %options.kernel, threads = options.threads, "searching");
    let label = if secrets.is_some() { "secrets found" } else { "sets of codes examined" };
    Meter { label, total: secrets, done: &|| options.progress.steps() }.during(|| work(&options))
}

/// Without a `distribution`, the figures are null.
fn summary_json(rules: Rules, distribution: Option<&Distribution>) -> Value {
    let by_guesses = |distribution: &Distribution| {
        let counts = (1..).zip(distribution.counts()).filter(|&(_, &secrets)| secrets > 0);
        counts
            .map(|(guesses, &secrets): (usize, _)| (guesses.to_string(), secrets.into()))
            .collect::<Map<_, _>>()
    };
    json!({
        "secrets": rules.code_count(),
        "total": distribution.map(Distribution::total),
        "average": distribution.map(Distribution::average),
        "worst": distribution.map(Distribution::worst),
        "distribution": distribution.map(by_guesses),
    })
}

fn summarize(console: &mut Console, distribution: &Distribution) -> Result {
    console.say(format_args!("Secrets: {}", distribution.secrets()))?;
    console.say(format_args!("Total:   {}", distribution.total()))?;
    console.say(format_args!("Average: {:.4}", distribution.average()))?;
    console.say(format_args!("Worst:   {}", distribution.worst()))?;
    console.say_all(["", "    Guesses  Secrets"])?;
    let step = distribution.worst().div_ceil(MAX_ROWS).max(1);
    let rows: Vec<usize> =
        distribution.counts().chunks(step).map(|counts| counts.iter().sum()).collect();
    let tallest = rows.iter().copied().max().unwrap_or(1);
    console.say_all((1..).zip(rows).map(|(row, secrets): (usize, _)| {
        let label = if step == 1 {
            row.to_string()
        } else {
            format!("{}-{}", row * step - step + 1, row * step)
        };
        let bar = "#".repeat((secrets * BAR_WIDTH).div_ceil(tallest));
        format!("{label:>11}  {secrets:>7}  {bar}").trim_end().to_owned()
    }))
}
