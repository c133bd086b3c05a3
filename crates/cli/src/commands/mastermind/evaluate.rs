//! `mastermind evaluate`.

use ai::mastermind::{self, Codebreaker};
use play::text::{Styled, Tone};

use super::{study, tree};
use crate::args::mastermind::EvaluateArgs;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::Result;

pub fn run(console: &mut Console, args: &EvaluateArgs) -> Result {
    let (rules, strategy, title, distribution) = if let Some(path) = &args.strategy.tree {
        let (rules, tree) = tree::read(path, &args.study.rules)?;
        (rules, "tree", format!("tree {path:?}"), tree.distribution())
    } else {
        let rules = args.study.rules.get()?;
        let codebreaker = args.strategy.for_rules(rules)?;
        let steps = if codebreaker == Codebreaker::Optimal { study::SETS } else { "secrets found" };
        let distribution = study::search(&args.study, steps, None, |options| {
            mastermind::evaluate(codebreaker, rules, options)
        })?;
        (rules, codebreaker.name(), format!("strategy {codebreaker}"), distribution)
    };
    let compare = || {
        study::search(&args.study, study::SETS, None, |options| {
            mastermind::compare(&distribution, rules, options)
        })
    };
    let comparison = args.compare.then(compare).transpose()?;
    if args.study.json {
        let totals = study::totals(rules, Some(&distribution));
        let best =
            comparison.map(|compared| json::Best { total: compared.best, proved: compared.proved });
        return console.stream(|output| {
            json::write_line(output, &json::Evaluated { totals, strategy, best })
        });
    }
    console.say(Styled::new(Tone::Strong, format_args!("The {title}, for {rules}")))?;
    study::summarize(console, &distribution, comparison.map(|compared| compared.to_string()))
}
