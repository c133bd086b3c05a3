//! Defines the command line with `clap`, and turns its flags into checked values.
//!
//! The doc comments on the subcommands and the flags are the text of `--help`. A group of flags
//! that several commands share is a struct, with a method that returns the value they describe.

pub mod arena;
mod board;
pub mod bots;
pub mod explore;
pub mod grade;
pub mod link4;
pub mod mastermind;
pub mod opponent;
pub mod positions;
pub mod puzzle;
pub mod rules;
mod shared;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{ArgAction, ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use play::friend::Name;

use crate::formats::game_reference::GameReference;
use crate::system::failure::{Failure, Result};

const EXAMPLES: &str = "\
Examples:
  pegdrop                                    Choose a game from the menu
  pegdrop continue                           Go on with your latest game
  pegdrop link4 --strategy perfect           Play an opponent that never errs
  pegdrop link4 analyze 4453                 Score every column of a position
  pegdrop mastermind --code-file secret.txt  Break the code in a file
  pegdrop mastermind crack                   Let the computer break your code";

/// Mastermind and Link 4 for the terminal, with unbeatable opponents
#[derive(Parser)]
#[command(name = "pegdrop", bin_name = "pegdrop", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct ProgramArgs {
    #[command(subcommand)]
    pub command: Option<ProgramCommand>,
    #[command(flatten)]
    pub display: DisplayArgs,
}

/// The subcommands of `pegdrop`.
#[derive(Subcommand)]
pub enum ProgramCommand {
    /// Break a colour code, or let the computer break yours
    Mastermind(mastermind::MastermindArgs),
    /// Play, solve or study Link 4 (Connect Four)
    #[command(visible_alias = "connect4")]
    Link4(link4::Link4Args),
    /// Go on with the latest unfinished game
    Continue {
        /// Open the game or analysis with this number in the history, or with this id
        number: Option<GameReference>,
    },
    /// Open a friend's link from the site: a move in Link 4, or a code to break
    Open {
        /// The link, in quotes
        link: String,
        /// What your links call you from now on
        #[arg(long, value_name = "NAME")]
        name: Option<Name>,
    },
    /// List the stored games and analyses, newest first
    History {
        /// Print a JSON object for each game
        #[arg(long)]
        json: bool,
    },
    /// Delete a stored game or analysis
    Forget {
        /// Its number in the history, or its id
        number: GameReference,
    },
    /// Show your results
    Stats {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print the settings and all stored games, for the browser or another computer
    Export,
    /// Merge the games and settings of an export into the stored ones
    Import {
        /// The export; - is standard input
        file: PathBuf,
    },
    /// List the strategies of both games
    Strategies,
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the man pages into a folder
    #[command(hide = true)]
    ManPages { folder: PathBuf },
}

/// The flags that every command takes.
#[derive(clap::Args)]
#[command(next_help_heading = "Display")]
pub struct DisplayArgs {
    /// Use the line interface, also on a terminal
    #[arg(long, global = true)]
    pub plain: bool,
    /// When to use colour; auto respects NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorWhen,
    /// Do not animate falling discs
    #[arg(long, global = true)]
    pub no_animation: bool,
    /// Log to standard error; twice for more (or set RUST_LOG)
    #[arg(short, long, global = true, action = ArgAction::Count)]
    pub verbose: u8,
}

impl DisplayArgs {
    /// Whether colour is wanted, or `None` if the terminal is to decide.
    pub fn color(&self) -> Option<bool> {
        match self.color {
            ColorWhen::Auto => None,
            ColorWhen::Always => Some(true),
            ColorWhen::Never => Some(false),
        }
    }
}

/// The values of `--color`.
#[derive(Clone, Copy, ValueEnum)]
enum ColorWhen {
    Auto,
    Always,
    Never,
}

/// Parses the program's arguments. For `--help` and `--version`, it prints the answer and returns
/// [`Failure::Quit`].
pub fn parse() -> Result<ProgramArgs> {
    let matches = match ProgramArgs::command().try_get_matches() {
        Ok(matches) => matches,
        // clap also returns the help and the version as errors, but not for standard error.
        Err(answer) if !answer.use_stderr() => {
            io::stdout().write_all(answer.render().to_string().as_bytes())?;
            return Err(Failure::Quit);
        }
        Err(error) => {
            let text = error.render().to_string();
            return Err(Failure::usage(text.strip_prefix("error: ").unwrap_or(&text)));
        }
    };
    refuse_misplaced_flags(&ProgramArgs::command(), &matches)?;
    ProgramArgs::from_arg_matches(&matches).map_err(Failure::usage)
}

/// Refuses a game's own flags in front of one of its subcommands, where they would do nothing. An
/// example is `pegdrop link4 --size 8x7 solve`.
fn refuse_misplaced_flags(program: &clap::Command, matches: &ArgMatches) -> Result {
    let Some((game_name, game_matches)) = matches.subcommand() else { return Ok(()) };
    let Some(game) = program.find_subcommand(game_name) else { return Ok(()) };
    let Some(subcommand) = game_matches.subcommand_name() else { return Ok(()) };

    let is_given = |flag: &&clap::Arg| {
        game_matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
    };
    match game.get_arguments().find(is_given).and_then(clap::Arg::get_long) {
        Some(flag) => Err(Failure::usage(format_args!(
            "--{flag} stands before '{subcommand}', whose flags go after it; \
             see 'pegdrop {game_name} {subcommand} --help'"
        ))),
        None => Ok(()),
    }
}
