//! From the flags to a match.

use std::path::Path;

use ai::link4::arena::{self, Entrant, Fixture, MatchOptions, Opening, Openings, Sprt};
use core_board::Variant;
use core_board::forms::Options;

use crate::args::arena::{ArenaArgs, Entry};
use crate::commands::link4::{entrant, input};
use crate::commands::solver;
use crate::system::failure::{Failure, Result, check_signals};
use crate::system::signals;

const MAX_ENTRANTS: usize = 32;
const MAX_GAMES: usize = 1_000_000;
const MAX_OPENINGS: usize = 100_000;

pub struct Match {
    pub variant: Variant,
    pub entrants: Vec<Entrant>,
    pub options: MatchOptions,
    pub sprt: Option<Sprt>,
    /// In the whole schedule.
    pub games: usize,
    /// A checksum of what shapes the games and does not show in them.
    pub terms: String,
}

impl Match {
    /// It has the `earlier_seed` unless one is given.
    pub fn new(args: &ArenaArgs, earlier_seed: Option<u64>) -> Result<Self> {
        let (notation, names) = (args.notation.options()?, names(&args.entries)?);
        if args.sprt.is_some() && names.len() != 2 {
            return Err(Failure::usage(format_args!(
                "--sprt compares two entrants, not {}",
                names.len()
            )));
        }
        let mut options = MatchOptions::default();
        (options.seed, options.source) =
            (args.seed.given_or(earlier_seed), openings(&args.openings, notation)?);
        (options.gauntlet, options.clock) = (args.gauntlet, args.tc);
        (options.threads, options.stop) = (args.threads.count(), signals::stop_flag());
        options.openings = match args.games {
            Some(games) => games.div_ceil(2) as usize,
            None => options.source.usual_count(args.sprt),
        };
        let games = options.openings.saturating_mul(2 * options.pairs(names.len()).len());
        if games > MAX_GAMES {
            return Err(Failure::usage(format_args!(
                "that makes {games} games, and a match has at most {MAX_GAMES}; lower --games"
            )));
        }
        // The judge has its own table, so that its proofs do not speed up an entrant.
        options.judge = args.accuracy.then(|| solver::for_matches(notation.variant)).transpose()?;
        options.judge_time = args.times.move_time.duration();

        let solver = solver::for_matches(notation.variant)?;
        if args.tc.is_some() {
            // The first use of the table's memory is slow, and must not run down a clock.
            solver.reset();
        }
        let entrant = |(name, entry): (&String, &Entry)| {
            entrant::new(name, &entry.opponent, &solver, &args.times)
        };
        let entrants = names.iter().zip(&args.entries).map(entrant).collect::<Result<_>>()?;
        Ok(Self {
            variant: notation.variant,
            entrants,
            options,
            sprt: args.sprt,
            games,
            terms: terms(args),
        })
    }

    pub fn schedule(&self) -> impl Iterator<Item = Fixture> + Send {
        arena::schedule(self.variant, self.entrants.len(), &self.options)
    }

    pub fn names(&self, entrants: [usize; 2]) -> [&str; 2] {
        entrants.map(|entrant| self.entrants[entrant].name())
    }
}

/// A strategy that occurs again without a name gets a number.
fn names(entries: &[Entry]) -> Result<Vec<String>> {
    if entries.len() > MAX_ENTRANTS {
        return Err(Failure::usage(format_args!(
            "that is {} entrants, and a match has at most {MAX_ENTRANTS}",
            entries.len()
        )));
    }
    let mut names = Vec::new();
    for (index, Entry { name, opponent }) in entries.iter().enumerate() {
        let is_twin = |earlier: &&Entry| earlier.name.is_none() && earlier.opponent == *opponent;
        let name = match (name, entries[..index].iter().filter(is_twin).count()) {
            (Some(name), _) => name.clone(),
            (None, 0) => opponent.to_string(),
            (None, twins) => format!("{opponent} ({})", twins + 1),
        };
        if names.contains(&name) {
            return Err(Failure::usage(format_args!("two entrants are called {name:?}")));
        }
        names.push(name);
    }
    Ok(names)
}

fn openings(word: &Path, notation: Options) -> Result<Openings> {
    Ok(match word.to_str() {
        Some("random") => Openings::Random,
        Some("balanced") => Openings::Balanced(solver::for_matches(notation.variant)?),
        Some("start") => Openings::Start,
        _ if word != Path::new("-") && matches!(word.try_exists(), Ok(false)) => {
            return Err(Failure::data(format_args!(
                "--openings takes random, balanced, start or a file, and there is no file {word:?}"
            )));
        }
        _ => Openings::Given(read_openings(word, notation)?),
    })
}

/// One bad line refuses the file: a match without it would be another match.
fn read_openings(path: &Path, notation: Options) -> Result<Vec<Opening>> {
    let refuse = |cause: String| Failure::data(format_args!("the openings in {path:?}: {cause}"));
    let mut openings = Vec::new();
    for item in input::split_episodes(input::read_file(path, notation)) {
        let item = check_signals().and(item)?;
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

/// Games files hold it, so it must stay the same in every release. The hash is FNV-1a.
fn terms(args: &ArenaArgs) -> String {
    let strategies: String =
        args.entries.iter().map(|entry| format!("{}\n", entry.opponent)).collect();
    let clock = args.tc.map(|clock| clock.to_string()).unwrap_or_default();
    let text = format!(
        "{strategies}{}\n{clock}\n{}",
        args.times.move_time.duration().as_millis(),
        args.gauntlet
    );
    let add = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.bytes().fold(0x811c_9dc5, add))
}
