//! The flags for the rules of Mastermind.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use core_scoring::{Preset, Rules, RulesError};

use crate::system::failure::{Failure, Result};

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// The rules that the other flags change [default: standard]
    #[arg(long, value_name = "P", value_parser = presets())]
    preset: Option<Preset>,
    /// The length of a code, up to 8
    #[arg(long, value_name = "N")]
    pegs: Option<usize>,
    /// The number of colours, up to 10: R Y B O G P W C M K
    #[arg(long, value_name = "N", alias = "colours")]
    colors: Option<usize>,
    /// Your own colours, in order: characters like 123456, or names like red,green,blue,black
    #[arg(long, value_name = "LIST")]
    symbols: Option<String>,
    /// The number of guesses
    #[arg(long, value_name = "N")]
    guesses: Option<usize>,
    /// Allow no colour twice in a code or a guess
    #[arg(long)]
    no_repeats: bool,
}

fn presets() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.iter().map(|preset| preset.name()))
        .try_map(|name| name.parse())
}

impl RuleArgs {
    pub fn get(&self) -> Result<Rules> {
        self.applied_to(Rules::default())
    }

    /// The rules that the flags make of `usual`, unless they name a preset.
    pub fn applied_to(&self, usual: Rules) -> Result<Rules> {
        let base = self.preset.map_or(usual, Preset::rules);
        let mut rules = base
            .change()
            .pegs(self.pegs.unwrap_or(base.pegs()))
            .guesses(self.guesses.unwrap_or(base.guesses()))
            .repeats(base.allows_repeats() && !self.no_repeats);
        rules = self.colors.map_or(rules, |colors| rules.colors(colors));
        if let Some(list) = &self.symbols {
            let symbols =
                list.parse().map_err(|error| Failure::data(format_args!("--symbols: {error}")))?;
            rules = rules.symbols(symbols);
        }
        let rules = rules.build().map_err(Failure::data)?;
        match self.colors.filter(|&colors| colors != rules.colors().len()) {
            Some(colors) => {
                Err(Failure::data(RulesError::SymbolCount(rules.colors().len(), colors)))
            }
            None => Ok(rules),
        }
    }
}
