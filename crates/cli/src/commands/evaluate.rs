//! `mastermind evaluate`.

use ai::mastermind::{self, Codebreaker};
use play::text::{Styled, Tone};

use super::study;
use crate::args::mastermind::EvaluateArgs;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::Result;

pub fn run(console: &mut Console, args: &EvaluateArgs) -> Result {
    let rules = args.study.rules.get()?;
    let codebreaker = args.strategy.for_rules(rules)?;
    let steps = if codebreaker == Codebreaker::Optimal { study::SETS } else { "secrets found" };
    let distribution = study::search(&args.study, steps, |options| {
        mastermind::evaluate(codebreaker, rules, options)
    })?;
    if args.study.json {
        let totals = study::totals(rules, Some(&distribution));
        let evaluated = json::Evaluated { totals, strategy: codebreaker.name() };
        return console.stream(|output| json::write_line(output, &evaluated));
    }
    console
        .say(Styled::new(Tone::Strong, format_args!("The strategy {codebreaker}, for {rules}")))?;
    study::summarize(console, &distribution)
}
