//! The arguments of `pegdrop mastermind`.

use std::path::PathBuf;

use ai::mastermind::Codebreaker;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use core_scoring::{Preset, Rules};

use super::shared::{SeedArgs, ThreadArgs};
use crate::system::failure::{Failure, Result};

const EXAMPLES: &str = "\
Examples:
  pegdrop mastermind --preset classic            Play with six colours
  pegdrop mastermind score YOBR BOGB             Score one guess
  pegdrop mastermind crack                       Think of a code, and answer the guesses
  pegdrop mastermind evaluate --strategy knuth   Play a strategy against every secret
  pegdrop mastermind optimize --tree best.json   Prove the best strategy, and save it";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct MastermindArgs {
    #[command(subcommand)]
    pub command: Option<MastermindCommand>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Subcommand)]
pub enum MastermindCommand {
    /// Print the feedback that a guess gets
    Score(ScoreArgs),
    /// Let the computer break a code from a file or in your head
    Crack(CrackArgs),
    /// Play a strategy against every secret
    Evaluate(EvaluateArgs),
    /// Prove the least total of guesses over all secrets
    Optimize(OptimizeArgs),
}

#[derive(Args)]
pub struct PlayArgs {
    /// Read the secret from this file [default: a random secret]
    #[arg(long, value_name = "FILE")]
    pub code_file: Option<PathBuf>,
    #[command(flatten)]
    pub seed: SeedArgs,
    /// Start with these guesses already made
    #[arg(long, value_name = "GUESS,GUESS")]
    pub played: Option<String>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Args)]
pub struct ScoreArgs {
    /// The secret, such as YOBR
    pub code: String,
    /// The guess
    pub guess: String,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Args)]
pub struct CrackArgs {
    #[command(flatten)]
    pub strategy: StrategyArgs,
    /// Break the code in this file [default: one in your head]
    #[arg(long, value_name = "FILE")]
    pub code_file: Option<PathBuf>,
    #[command(flatten)]
    pub seed: SeedArgs,
    /// Start with these guesses and their feedback, such as RRYY=10,RBOO=02
    #[arg(long, value_name = "CLUE,CLUE", conflicts_with = "code_file")]
    pub clues: Option<String>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Args)]
pub struct EvaluateArgs {
    #[command(flatten)]
    pub strategy: StrategyArgs,
    #[command(flatten)]
    pub study: StudyArgs,
}

#[derive(Args)]
pub struct OptimizeArgs {
    /// Consider only strategies that never need more guesses than this
    #[arg(long, value_name = "N")]
    pub max_guesses: Option<std::num::NonZeroUsize>,
    /// Write the strategy to this file as JSON
    #[arg(long, value_name = "FILE")]
    pub tree: Option<PathBuf>,
    #[command(flatten)]
    pub study: StudyArgs,
}

/// What the commands that go through every secret have in common.
#[derive(Args)]
pub struct StudyArgs {
    #[command(flatten)]
    pub threads: ThreadArgs,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Args)]
pub struct StrategyArgs {
    /// The codebreaker [default: the best that answers promptly]
    #[arg(long, value_name = "S", ignore_case = true, value_parser = codebreakers())]
    strategy: Option<Codebreaker>,
}

impl StrategyArgs {
    /// The codebreaker, if it plays under `rules`.
    pub fn for_rules(&self, rules: Rules) -> Result<Codebreaker> {
        let codebreaker = self.strategy.unwrap_or_else(|| Codebreaker::best_for(rules));
        codebreaker.check(rules)?;
        Ok(codebreaker)
    }
}

fn codebreakers() -> impl TypedValueParser<Value = Codebreaker> {
    PossibleValuesParser::new(Codebreaker::ALL.iter().map(|codebreaker| codebreaker.name()))
        .try_map(|name| name.parse())
}

fn presets() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.iter().map(|preset| preset.name()))
        .try_map(|name| name.parse())
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// The rules that the other flags change
    #[arg(long, value_name = "P", default_value = "standard", value_parser = presets())]
    preset: Preset,
    /// The length of a code, up to 8
    #[arg(long, value_name = "N")]
    pegs: Option<usize>,
    /// The number of colours, up to 10: R Y B O G P W C M K
    #[arg(long, value_name = "N", alias = "colours")]
    colors: Option<usize>,
    /// The number of guesses
    #[arg(long, value_name = "N")]
    guesses: Option<usize>,
    /// Allow no colour twice in a code or a guess
    #[arg(long)]
    no_repeats: bool,
}

impl RuleArgs {
    pub fn get(&self) -> Result<Rules> {
        let base = self.preset.rules();
        base.change()
            .pegs(self.pegs.unwrap_or(base.pegs()))
            .colors(self.colors.unwrap_or(base.colors().len()))
            .guesses(self.guesses.unwrap_or(base.guesses()))
            .repeats(base.allows_repeats() && !self.no_repeats)
            .build()
            .map_err(Failure::data)
    }
}
