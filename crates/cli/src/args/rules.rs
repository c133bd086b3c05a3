//! The flags that choose the rules of Mastermind: a preset, and changes to it.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use core_scoring::{Preset, RuleChanges, Rules};

use crate::system::failure::{Failure, Result};

/// The flags for the rules, which every Mastermind command has.
#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// The rules that the other flags change [default: standard]
    #[arg(long, value_name = "P", value_parser = preset_parser())]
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
    /// Hard mode: every guess must fit all the clues so far
    #[arg(long)]
    hard: bool,
}

/// Makes a parser that also lists the names for `--help` and the shell completions.
fn preset_parser() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.iter().map(|preset| preset.name()))
        .try_map(|name| name.parse())
}

impl RuleArgs {
    /// Returns the standard rules or the named preset, with the changes that the flags ask for.
    pub fn to_rules(&self) -> Result<Rules> {
        self.applied_to(Rules::default())
    }

    /// Returns the rules `default` or the named preset, with the changes that the flags ask for.
    pub fn applied_to(&self, default: Rules) -> Result<Rules> {
        let mut changes = RuleChanges::default();
        changes.pegs = self.pegs;
        changes.colors = self.colors;
        changes.guesses = self.guesses;
        if self.no_repeats {
            changes.repeats = Some(false);
        }
        if self.hard {
            changes.hard = Some(true);
        }
        if let Some(list) = &self.symbols {
            let symbols =
                list.parse().map_err(|error| Failure::data(format_args!("--symbols: {error}")))?;
            changes.symbols = Some(symbols);
        }

        let base = self.preset.map_or(default, Preset::rules);
        changes.apply_to(base).map_err(Failure::data)
    }
}
