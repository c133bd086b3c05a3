//! Link 4 matches: translating Python's arguments into a `Match`, and its report into dictionaries.

use std::cmp::Ordering;
use std::num::NonZeroUsize;

use ai::link4::arena::{
    EntrantName, EntrantReport, Forfeit, HeadToHead, Match, MatchLength, MatchOptions, MatchReport,
    Opening, Openings, Sprt, SprtReport, VariantRecord,
};
use core_board::{Outcome, Variant};
use pyo3::prelude::*;

use crate::background::{CallingThread, ProgressCallback, WorkCounter, run_in_background};
use crate::errors::{argument_error, value_error};
use crate::game::{NativeGame, Shape};
use crate::players::{MoveTime, PlayerSpec};
use crate::solvers::{new_solver, threads_or_all_cores};

/// The names that entrants have in a match. If the user has not chosen them, the `requested` names
/// are those of their strategies, and one that occurs again gets a number.
#[pyfunction]
pub fn entrant_names(requested: Vec<String>, are_chosen: bool) -> PyResult<Vec<String>> {
    let kind = if are_chosen { EntrantName::Chosen } else { EntrantName::OfStrategy };
    let requested: Vec<_> = requested.into_iter().map(kind).collect();
    ai::link4::arena::entrant_names(&requested).map_err(value_error)
}

/// Plays a match between `players`, who have these `names`. Progress counts the games.
#[pyfunction]
pub fn arena(
    py: Python<'_>,
    names: Vec<String>,
    players: Vec<Bound<'_, PyAny>>,
    arguments: MatchArguments,
    progress: ProgressCallback,
) -> PyResult<MatchDict> {
    let variant = arguments.shape.variant()?;
    let move_time = MoveTime::new(arguments.move_time)?;
    let players: Vec<_> = players.iter().map(PlayerSpec::new).collect::<PyResult<_>>()?;
    let length = arguments.length()?;
    let mut options = arguments.into_options(variant)?;
    let solver = new_solver()?;

    let played = WorkCounter::default();
    let mut records = Vec::new();
    let work = |calling_thread: &CallingThread| {
        options.stop = calling_thread.stop.clone();
        let mut entrants = Vec::new();
        for (name, player) in names.iter().zip(players) {
            entrants.push(player.into_entrant(name, &solver, move_time, calling_thread));
        }

        let runner = Match::new(variant, entrants, options, length)?;
        runner.run(|record| {
            records.push(RecordDict::new(record, &names));
            played.add_one();
        })
    };

    let report = run_in_background(py, &progress, || played.get(), work)?.map_err(value_error)?;
    Ok(MatchDict::new(&report, records))
}

/// The keyword arguments of Python's `arena`, read from a dictionary.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct MatchArguments {
    shape: Shape,
    games: Option<NonZeroUsize>,
    openings: OpeningsArgument,
    gauntlet: bool,
    sprt: Option<(f64, f64)>,
    /// The time control, such as `10+0.1`.
    tc: Option<String>,
    seed: u64,
    move_time: Option<f64>,
    threads: Option<NonZeroUsize>,
}

impl MatchArguments {
    fn length(&self) -> PyResult<MatchLength> {
        let mut length = MatchLength::default();
        length.games_per_pair = self.games;
        if let Some((elo0, elo1)) = self.sprt {
            let test = Sprt::new(elo0, elo1).map_err(|error| argument_error("sprt", error))?;
            length.sprt = Some(test);
        }
        // There is no limit, because a program may ask for far more games than it means to play,
        // and end the match by the SPRT or an exception.
        length.max_games = usize::MAX;
        Ok(length)
    }

    fn into_options(self, variant: Variant) -> PyResult<MatchOptions> {
        let mut options = MatchOptions::default();
        if let Some(text) = self.tc {
            options.clock = Some(text.parse().map_err(|error| argument_error("tc", error))?);
        }
        options.source = self.openings.into_source(variant)?;
        options.gauntlet = self.gauntlet;
        options.seed = self.seed;
        options.threads = threads_or_all_cores(self.threads);
        Ok(options)
    }
}

/// The argument `openings`: the name of a source, or a list of positions.
#[derive(FromPyObject)]
enum OpeningsArgument {
    Named(String),
    Given(Vec<NativeGame>),
}

impl OpeningsArgument {
    fn into_source(self, variant: Variant) -> PyResult<Openings> {
        match self {
            Self::Named(name) if name == "random" => Ok(Openings::Random),
            Self::Named(name) if name == "balanced" => Ok(Openings::Balanced(new_solver()?)),
            Self::Named(name) if name == "start" => Ok(Openings::Start),
            Self::Given(games) if !games.is_empty() => {
                let mut openings = Vec::new();
                for (index, NativeGame(game)) in games.into_iter().enumerate() {
                    let refuse = |error| argument_error(format_args!("openings[{index}]"), error);
                    openings.push(Opening::new(game, variant).map_err(refuse)?);
                }
                Ok(Openings::Given(openings))
            }
            _ => Err(value_error(
                r#"openings is "random", "balanced", "start", or a list of at least one position"#,
            )),
        }
    }
}

/// The fields of Python's `Match` except its seed, and any warning to give with it.
#[derive(IntoPyObject)]
pub struct MatchDict {
    games: usize,
    repeated_games: usize,
    /// The entrants, with the strongest first.
    entrants: Vec<StandingDict>,
    pairs: Vec<PairDict>,
    sprt: Option<SprtDict>,
    records: Vec<RecordDict>,
    warning: Option<String>,
}

impl MatchDict {
    fn new(report: &MatchReport, records: Vec<RecordDict>) -> Self {
        Self {
            games: report.games,
            repeated_games: report.repeated_games,
            entrants: report.ranking().into_iter().map(StandingDict::from).collect(),
            pairs: report.pairs.iter().map(|pair| PairDict::new(report, pair)).collect(),
            sprt: report.sprt.as_ref().map(SprtDict::from),
            records,
            warning: report.repeat_warning(),
        }
    }
}

/// The fields of Python's `Record`, with a native game in place of its board.
#[derive(IntoPyObject)]
struct RecordDict {
    first: String,
    second: String,
    game: NativeGame,
    opening_moves: usize,
    winner: Option<String>,
    forfeit: Option<String>,
}

impl RecordDict {
    fn new(record: VariantRecord, names: &[String]) -> Self {
        let sides = record.entrants.map(|index| names[index].clone());
        let winner = match record.outcome {
            Outcome::Win(player) => Some(sides[player.index()].clone()),
            Outcome::Draw => None,
        };
        let [first, second] = sides;
        let VariantRecord { game, opening_moves, forfeit, .. } = record;
        Self { first, second, game: NativeGame(game), opening_moves, winner, forfeit }
    }
}

/// The fields of Python's `Standing`.
#[derive(IntoPyObject)]
struct StandingDict {
    name: String,
    wins: usize,
    draws: usize,
    losses: usize,
    elo: f64,
    elo_margin: f64,
    ms_per_move: Option<f64>,
    forfeits: usize,
    first_forfeit: Option<String>,
}

impl From<&EntrantReport> for StandingDict {
    fn from(entrant: &EntrantReport) -> Self {
        let standing = &entrant.standing;
        Self {
            name: entrant.name.clone(),
            wins: standing.wins,
            draws: standing.draws,
            losses: standing.losses,
            elo: standing.elo,
            elo_margin: standing.elo_margin,
            ms_per_move: standing.move_time().map(|time| 1000.0 * time.as_secs_f64()),
            forfeits: standing.forfeits,
            first_forfeit: entrant.first_forfeit.as_ref().map(Forfeit::to_string),
        }
    }
}

/// The fields of Python's `Pair`.
#[derive(IntoPyObject)]
struct PairDict {
    first: String,
    second: String,
    wins: usize,
    draws: usize,
    losses: usize,
    elo: f64,
    elo_margin: f64,
    stronger: Option<String>,
}

impl PairDict {
    fn new(report: &MatchReport, pair: &HeadToHead) -> Self {
        let [first, second] = report.names(pair);
        let stronger = match pair.verdict() {
            Some(Ordering::Greater) => Some(first),
            Some(_) => Some(second),
            None => None,
        };
        Self {
            first: first.into(),
            second: second.into(),
            wins: pair.wins,
            draws: pair.draws,
            losses: pair.losses,
            elo: pair.elo(),
            elo_margin: pair.elo_margin(),
            stronger: stronger.map(String::from),
        }
    }
}

/// The fields of Python's `Sprt`.
#[derive(IntoPyObject)]
struct SprtDict {
    llr: f64,
    lower: f64,
    upper: f64,
    result: Option<String>,
    conclusion: String,
}

impl From<&SprtReport> for SprtDict {
    fn from(sprt: &SprtReport) -> Self {
        let [lower, upper] = sprt.test.bounds();
        let result = sprt.result.map(|hypothesis| hypothesis.to_string());
        Self { llr: sprt.llr, lower, upper, result, conclusion: sprt.conclusion.clone() }
    }
}
