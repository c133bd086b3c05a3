//! The arguments of `pegdrop mastermind` and its subcommands.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use ai::mastermind::Codebreaker;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use core_scoring::{Code, Rules};
use play::Day;

use super::rules::RuleArgs;
use super::shared::{SeedArgs, ThreadArgs, parse_seconds};
use crate::system::clock;
use crate::system::failure::{Failure, Result};

const EXAMPLES: &str = "\
Examples:
  pegdrop mastermind --preset classic            Play with six colours
  pegdrop mastermind --symbols 123456            Play with digits
  pegdrop mastermind --two-player                Take turns to set a code
  pegdrop mastermind --daily                     Break today's code
  pegdrop mastermind --hard                      Make only guesses that fit the clues
  pegdrop mastermind review YOBR RRYY YOBR       Judge the guesses at the code YOBR
  pegdrop mastermind explain RRYY                See how a guess splits the codes
  pegdrop mastermind score YOBR BOGB             Score one guess
  pegdrop mastermind crack                       Think of a code, and answer the guesses
  pegdrop mastermind evaluate --strategy knuth   Play a strategy against every secret
  pegdrop mastermind optimize --tree best.json   Prove the best strategy, and save it";

/// The arguments of `pegdrop mastermind`, which plays a game if it has no subcommand.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct MastermindArgs {
    #[command(subcommand)]
    pub command: Option<MastermindCommand>,
    #[command(flatten)]
    pub play: MastermindPlayArgs,
}

/// The subcommands of `pegdrop mastermind`.
#[derive(Subcommand)]
pub enum MastermindCommand {
    /// Print the feedback that a guess gets
    Score(ScoreArgs),
    /// Judge each guess of a game, and tell skill from luck
    Review(ReviewArgs),
    /// Show how guesses split the codes, and how each strategy ranks them
    Explain(ExplainArgs),
    /// Let the computer break a code from a file or in your head
    Crack(CrackArgs),
    /// Play a strategy against every secret
    Evaluate(EvaluateArgs),
    /// Find the strategy with the least total of guesses over all secrets
    Optimize(OptimizeArgs),
}

/// The flags that set up a game in which a person guesses.
#[derive(Args)]
pub struct MastermindPlayArgs {
    /// Read the secret from this file [default: a random secret]
    #[arg(long, value_name = "FILE")]
    pub code_file: Option<PathBuf>,
    /// The code of a day, which is the same for everybody [default: today]
    #[arg(
        long,
        value_name = "DATE",
        value_parser = clock::parse_day,
        conflicts_with_all = ["code_file", "seed"]
    )]
    pub daily: Option<Option<Day>>,
    /// Two people take turns to set a code unseen, and keep a score
    #[arg(long, conflicts_with_all = ["code_file", "daily", "seed", "played"])]
    pub two_player: bool,
    #[command(flatten)]
    pub seed: SeedArgs,
    /// Start with these guesses already made
    #[arg(long, value_name = "GUESS,GUESS")]
    pub played: Option<String>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

/// The arguments of `pegdrop mastermind score`.
#[derive(Args)]
pub struct ScoreArgs {
    /// The secret, such as YOBR
    pub code: String,
    /// The guess
    pub guess: String,
    #[command(flatten)]
    pub rules: RuleArgs,
}

/// The arguments of `pegdrop mastermind review`.
#[derive(Args)]
pub struct ReviewArgs {
    /// The secret, such as YOBR
    pub secret: String,
    /// The guesses in order, with spaces or commas between them
    #[arg(value_name = "GUESS", required = true)]
    pub played: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rules: RuleArgs,
}

/// The arguments of `pegdrop mastermind explain`.
#[derive(Args)]
pub struct ExplainArgs {
    /// The guesses to explain [default: the strategy's best]
    #[arg(value_name = "GUESS")]
    pub explained: Vec<String>,
    /// The guesses so far and their feedback, such as RRYY=10,RBOO=02
    #[arg(long, value_name = "CLUE,CLUE")]
    pub clues: Option<String>,
    /// The codebreaker [default: the one that gives the hints]
    #[arg(long, value_name = "S", ignore_case = true, value_parser = codebreaker_parser())]
    pub strategy: Option<Codebreaker>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rules: RuleArgs,
}

/// The arguments of `pegdrop mastermind crack`.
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

/// The arguments of `pegdrop mastermind evaluate`.
#[derive(Args)]
#[command(mut_arg("opening", |opening| opening.conflicts_with("tree")))]
pub struct EvaluateArgs {
    #[command(flatten)]
    pub strategy: StrategyArgs,
    /// Set the total beside the optimum, or for large rules beside a short search
    #[arg(long)]
    pub compare: bool,
    #[command(flatten)]
    pub search: SearchArgs,
}

/// The arguments of `pegdrop mastermind optimize`.
#[derive(Args)]
pub struct OptimizeArgs {
    /// Consider only strategies that never need more guesses than this
    #[arg(long, value_name = "N")]
    pub max_guesses: Option<NonZeroUsize>,
    /// End by then with the best strategy found and a lower bound, for up to 300,000 codes
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,
    /// Write the strategy to this file as JSON
    #[arg(long, value_name = "FILE")]
    pub tree: Option<PathBuf>,
    #[command(flatten)]
    pub search: SearchArgs,
}

/// The flags that `evaluate` and `optimize` share. Both search through every secret.
#[derive(Args)]
pub struct SearchArgs {
    /// Start every game with this guess
    #[arg(long, value_name = "CODE")]
    pub opening: Option<String>,
    #[command(flatten)]
    pub threads: ThreadArgs,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rules: RuleArgs,
}

/// The flags that choose how the computer guesses: by a built-in codebreaker, or by a decision
/// tree.
#[derive(Args)]
pub struct StrategyArgs {
    /// The codebreaker [default: the best that answers promptly]
    #[arg(long, value_name = "S", ignore_case = true, value_parser = codebreaker_parser())]
    strategy: Option<Codebreaker>,
    /// The strategy in this file, as optimize writes it; its rules are the default
    #[arg(long, value_name = "FILE", conflicts_with = "strategy")]
    pub tree: Option<PathBuf>,
}

impl SearchArgs {
    /// Returns the opening, if one is given. Fails if it is no code under `rules`.
    pub fn opening(&self, rules: Rules) -> Result<Option<Code>> {
        self.opening.as_deref().map(|text| parse_code(rules, "--opening", text)).transpose()
    }
}

/// Reads the `text` of an `argument` as a code. The error names that argument.
pub fn parse_code(rules: Rules, argument: &str, text: &str) -> Result<Code> {
    rules.parse_code(text).map_err(|error| Failure::data(format_args!("{argument}: {error}")))
}

impl StrategyArgs {
    /// Whether the user has named a codebreaker or a tree.
    pub fn is_given(&self) -> bool {
        self.strategy.is_some() || self.tree.is_some()
    }

    /// Returns the built-in codebreaker. Fails if `rules` have too many codes for it.
    pub fn for_rules(&self, rules: Rules) -> Result<Codebreaker> {
        let codebreaker = self.strategy.unwrap_or_else(|| Codebreaker::best_for(rules));
        codebreaker.check(rules)?;
        Ok(codebreaker)
    }
}

/// Makes a parser that also lists the names for `--help` and the shell completions.
fn codebreaker_parser() -> impl TypedValueParser<Value = Codebreaker> {
    PossibleValuesParser::new(Codebreaker::ALL.iter().map(|codebreaker| codebreaker.name()))
        .try_map(|name| name.parse())
}
