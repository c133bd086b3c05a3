//! Translating the flags of `link4 arena` into a match, and its errors back into terms of flags.

use std::num::NonZeroUsize;
use std::path::Path;

use ai::link4::arena::{
    self, EntrantName, Match, MatchError, MatchLength, MatchOptions, Opening, Openings,
};
use core_board::forms::Options;

use crate::args::arena::{ArenaArgs, EntrantArg};
use crate::commands::link4::{entrant, input};
use crate::commands::solver;
use crate::engines;
use crate::system::failure::{Failure, Result, check_signals};
use crate::system::signals;

/// The most positions in a file of openings, all of which are held in memory.
const MAX_OPENINGS: usize = 100_000;

/// A match that is ready to run, and what its games file says about it.
pub struct MatchSetup {
    pub runner: Match,
    /// A checksum of the flags that shape the games and do not show in them. Each line of a games
    /// file has it, so that another match is not resumed from that file.
    pub terms_checksum: String,
}

impl MatchSetup {
    /// The match has the `stored_seed` of its games file, unless the flags give a seed.
    pub fn new(args: &ArenaArgs, stored_seed: Option<u64>) -> Result<Self> {
        let notation = args.notation.options()?;
        let requested_names: Vec<_> = args.entrants.iter().map(requested_name).collect();
        let names = arena::entrant_names(&requested_names).map_err(failure_of)?;
        let options = match_options(args, notation, stored_seed)?;

        let solver = solver::for_matches(notation.variant)?;
        let mut entrants = Vec::new();
        for (name, arg) in names.iter().zip(&args.entrants) {
            entrants.push(entrant::new(name, &arg.opponent, &solver, &args.times));
        }

        let mut length = MatchLength::default();
        length.games_per_pair = args.games.and_then(|games| NonZeroUsize::new(games as usize));
        length.sprt = args.sprt;
        let runner = Match::new(notation.variant, entrants, options, length).map_err(failure_of)?;

        for arg in &args.entrants {
            engines::check(&arg.opponent)?;
        }
        Ok(Self { runner, terms_checksum: terms_checksum(args) })
    }

    /// The names of the two entrants with these indices.
    pub fn names(&self, entrants: [usize; 2]) -> [&str; 2] {
        entrants.map(|index| self.runner.entrants()[index].name())
    }
}

/// The command's failure for `error`, which names the flag to change.
pub fn failure_of(error: MatchError) -> Failure {
    match error {
        MatchError::SprtNeedsTwoEntrants(count) => {
            Failure::usage(format_args!("--sprt compares two entrants, not {count}"))
        }
        MatchError::TooManyGames { .. } => Failure::usage(format_args!("{error}; lower --games")),
        MatchError::NoOpenings(_) => Failure::data(format_args!("--openings: {error}")),
        _ => Failure::usage(error),
    }
}

fn requested_name(arg: &EntrantArg) -> EntrantName {
    match &arg.name {
        Some(name) => EntrantName::Chosen(name.clone()),
        None => EntrantName::OfStrategy(arg.opponent.to_string()),
    }
}

fn match_options(
    args: &ArenaArgs,
    notation: Options,
    stored_seed: Option<u64>,
) -> Result<MatchOptions> {
    let mut options = MatchOptions::default();
    options.seed = args.seed.given_or(stored_seed);
    options.source = opening_source(&args.openings, notation)?;
    options.gauntlet = args.gauntlet;
    options.clock = args.tc;
    options.threads = args.threads.count();
    options.stop = signals::stop_flag();
    options.judge_time = args.times.move_time.duration();
    if args.accuracy {
        // The judge has its own table, so that its proofs do not speed up an entrant.
        options.judge = Some(solver::for_matches(notation.variant)?);
    }
    Ok(options)
}

/// The openings that `value`, which follows `--openings`, stands for.
fn opening_source(value: &Path, notation: Options) -> Result<Openings> {
    match value.to_str() {
        Some("random") => Ok(Openings::Random),
        Some("balanced") => Ok(Openings::Balanced(solver::for_matches(notation.variant)?)),
        Some("start") => Ok(Openings::Start),
        _ => {
            let is_stdin = value == Path::new("-");
            if !is_stdin && matches!(value.try_exists(), Ok(false)) {
                return Err(Failure::data(format_args!(
                    "--openings takes random, balanced, start or a file, and there is no file {value:?}"
                )));
            }
            Ok(Openings::Given(read_openings(value, notation)?))
        }
    }
}

/// Reads a file of openings. One bad line refuses it: a match without that line is another match.
fn read_openings(path: &Path, notation: Options) -> Result<Vec<Opening>> {
    let refuse = |cause: String| Failure::data(format_args!("the openings in {path:?}: {cause}"));
    let mut openings = Vec::new();
    for item in input::split_episodes(input::read_file(path, notation)) {
        check_signals()?;
        let item = item?;
        if openings.len() == MAX_OPENINGS {
            return Err(refuse(format!("there are more than {MAX_OPENINGS}")));
        }

        item.print_notes();
        let game = item.reading.map_err(|refused| refuse(refused.cause))?.game;
        let opening = Opening::new(game, notation.variant);
        openings.push(opening.map_err(|error| refuse(item.place.prepend_to(error)))?);
    }
    Ok(openings)
}

/// See [`MatchSetup::terms_checksum`]. Games files hold it, so it must stay the same in every
/// release.
fn terms_checksum(args: &ArenaArgs) -> String {
    let mut lines: Vec<_> = args.entrants.iter().map(|arg| arg.opponent.to_string()).collect();
    lines.push(args.times.move_time.duration().as_millis().to_string());
    lines.push(args.tc.map(|clock| clock.to_string()).unwrap_or_default());
    lines.push(args.gauntlet.to_string());
    format!("{:08x}", fnv1a(&lines.join("\n")))
}

/// The 32-bit FNV-1a hash of `text`.
fn fnv1a(text: &str) -> u32 {
    const OFFSET_BASIS: u32 = 0x811c_9dc5;
    const PRIME: u32 = 0x0100_0193;
    text.bytes().fold(OFFSET_BASIS, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(PRIME))
}
