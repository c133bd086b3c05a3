//! `pegdrop mastermind` opens a game in which the player breaks a code, and `pegdrop mastermind
//! crack` opens one in which the computer does.

use std::path::Path;

use core_scoring::{Code, Rules};
use play::crack::{Breaker, CrackRecord, words};
use play::mastermind::{MastermindRecord, Origin, Score};
use play::{Record, Refusal};

use super::tree_file;
use crate::args::mastermind::{CrackArgs, MastermindPlayArgs};
use crate::commands::interface::{Interface, job_runner};
use crate::line;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, print_diagnostic};
use crate::system::{clock, files, machine};

pub fn game(console: &mut Console, interface: Interface, args: &MastermindPlayArgs) -> Result {
    let rules = args.rules.to_rules()?;
    let new_game = if let Some(path) = &args.code_file {
        let secret = read_code(path, rules)?;
        MastermindRecord::new(rules, secret, origin_of(path)).map_err(Failure::data)?
    } else if let Some(day) = args.daily {
        MastermindRecord::daily(rules, day.unwrap_or_else(clock::today))
    } else if args.two_player {
        MastermindRecord::for_two(rules, Score::default())
    } else {
        MastermindRecord::from_seed(rules, args.seed.given_or_random())
    };
    let record = new_game
        .with_guesses(args.played.as_deref().unwrap_or_default())
        .map_err(|refusal| bad_flag("--played", refusal))?;
    interface.play(console, Record::Mastermind(record))
}

/// Lets the computer break a code. With a code file, it gets its feedback from that code and nobody
/// is asked.
pub fn crack(console: &mut Console, interface: Interface, args: &CrackArgs) -> Result {
    let (rules, breaker) = if let Some(path) = &args.strategy.tree {
        let (rules, tree) = tree_file::read(path, &args.rules)?;
        (rules, Breaker::Tree(tree.into(), path.clone()))
    } else {
        let rules = args.rules.to_rules()?;
        (rules, args.strategy.for_rules(rules)?.into())
    };
    // The default stays as it was released, so that scripts get the same games.
    if !args.strategy.is_given()
        && let Some(tip) = words::better_strategy(&breaker, rules)
    {
        print_diagnostic("note", &tip);
    }
    let mut record = CrackRecord::new(rules, breaker, args.seed.given_or_random());
    if let Some(clues) = &args.clues {
        record = record.with_clues(clues).map_err(|refusal| bad_flag("--clues", refusal))?;
    }

    let Some(path) = &args.code_file else {
        return interface.play(console, Record::Crack(record));
    };
    let secret = read_code(path, rules)?;
    line::demonstrate(console, &mut job_runner()?, machine::host(), record, secret)
}

fn bad_flag(flag: &str, refusal: Refusal) -> Failure {
    Failure::data(format_args!("{flag}: {refusal}"))
}

fn read_code(path: &Path, rules: Rules) -> Result<Code> {
    tracing::debug!(?path, %rules, "reading the code file");
    io_codefile::read_code(path, rules).map_err(Failure::data)
}

/// A resume command can name the file at `path` only if that can be read again, unlike a pipe.
fn origin_of(path: &Path) -> Origin {
    if path.is_file() && !files::is_descriptor(path) {
        Origin::File(path.into())
    } else {
        Origin::Fleeting
    }
}
