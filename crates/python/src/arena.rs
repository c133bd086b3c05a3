//! Matches.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ai::link4::arena::{
    self as matches, HeadToHead, MatchOptions, Opening, Openings, Scoreboard, Sprt,
};
use core_board::Variant;
use pyo3::prelude::*;

use crate::errors::{duration, invalid};
use crate::game::{Game, Shape};
use crate::oracle::{new_solver, or_all_cores};
use crate::players::Player;
use crate::watch::{Progress, watch};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Terms {
    shape: Shape,
    games: Option<NonZeroUsize>,
    openings: Source,
    gauntlet: bool,
    sprt: Option<(f64, f64)>,
    tc: Option<String>,
    seed: u64,
    move_time: f64,
    threads: Option<NonZeroUsize>,
}

#[derive(FromPyObject)]
enum Source {
    Named(String),
    Given(Vec<Game>),
}

impl Source {
    fn openings(self, variant: Variant) -> PyResult<Openings> {
        let opening = |(index, Game(game))| {
            Opening::new(game, variant)
                .map_err(|error| invalid(format_args!("openings[{index}]: {error}")))
        };
        match self {
            Self::Named(name) if name == "random" => Ok(Openings::Random),
            Self::Named(name) if name == "balanced" => new_solver().map(Openings::Balanced),
            Self::Named(name) if name == "start" => Ok(Openings::Start),
            Self::Given(games) if !games.is_empty() => games
                .into_iter()
                .enumerate()
                .map(opening)
                .collect::<PyResult<_>>()
                .map(Openings::Given),
            _ => Err(invalid(
                r#"openings is "random", "balanced", "start", or a list of at least one position"#,
            )),
        }
    }
}

#[derive(IntoPyObject)]
pub struct Match {
    games: usize,
    repeated_games: usize,
    entrants: Vec<Standing>,
    pairs: Vec<Pair>,
    sprt: Option<Test>,
}

#[derive(IntoPyObject)]
struct Standing {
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

#[derive(IntoPyObject)]
struct Pair {
    first: String,
    second: String,
    wins: usize,
    draws: usize,
    losses: usize,
    elo: f64,
    elo_margin: f64,
    stronger: Option<String>,
}

#[derive(IntoPyObject)]
struct Test {
    llr: f64,
    lower: f64,
    upper: f64,
    result: Option<String>,
    conclusion: String,
}

#[pyfunction]
pub fn arena(
    py: Python<'_>,
    names: Vec<String>,
    players: Vec<Bound<'_, PyAny>>,
    terms: Terms,
    progress: Progress,
) -> PyResult<Match> {
    let (variant, move_time) = (terms.shape.variant()?, duration("move_time", terms.move_time)?);
    let players: Vec<_> = players.iter().map(Player::new).collect::<PyResult<_>>()?;
    let sprt = terms.sprt.map(|(low, high)| Sprt::new(low, high)).transpose();
    let sprt = sprt.map_err(|error| invalid(format_args!("sprt: {error}")))?;
    let mut options = MatchOptions::default();
    let clock = terms.tc.map(|text| text.parse()).transpose();
    options.clock = clock.map_err(|error| invalid(format_args!("tc: {error}")))?;
    (options.source, options.gauntlet) = (terms.openings.openings(variant)?, terms.gauntlet);
    options.openings =
        terms.games.map_or(options.source.usual_count(sprt), |games| games.get().div_ceil(2));
    (options.seed, options.threads) = (terms.seed, or_all_cores(terms.threads));

    let (solver, played) = (new_solver()?, AtomicU64::new(0));
    let mut scoreboard = Scoreboard::new(players.len(), &options);
    let mut first_forfeits = vec![None; players.len()];
    watch(
        py,
        &progress,
        || played.load(Relaxed),
        |caller| {
            options.stop = caller.stop.clone();
            if options.clock.is_some() {
                solver.reset();
            }
            let entrants: Vec<_> =
                players.iter().map(|player| player.entrant(&solver, move_time, caller)).collect();
            let fixtures = matches::schedule(variant, entrants.len(), &options);
            matches::stream(
                fixtures,
                &entrants,
                &options,
                |_, _| {},
                |index, record| {
                    played.fetch_add(1, Relaxed);
                    scoreboard.add(index, &record);
                    for side in core_board::Player::ALL {
                        let first = &mut first_forfeits[record.entrants[side.index()]];
                        *first = first.take().or(record.forfeit_of(side).map(String::from));
                    }
                    let is_over =
                        sprt.is_some_and(|sprt| scoreboard.pairs().all(|pair| sprt.is_over(pair)));
                    if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
                },
            );
        },
    )?;
    match played.into_inner() as usize {
        0 => Err(invalid(format_args!("no drawn opening turned up on {variant}"))),
        games => Ok(Match {
            games,
            repeated_games: scoreboard.repeats(),
            entrants: (scoreboard.standings().into_iter().zip(&names).zip(first_forfeits))
                .map(|((standing, name), first_forfeit)| {
                    Standing::of(&standing, name, first_forfeit)
                })
                .collect(),
            pairs: scoreboard.pairs().map(|pair| Pair::of(pair, &names)).collect(),
            sprt: sprt
                .zip(scoreboard.pairs().next())
                .map(|(sprt, pair)| Test::of(sprt, pair, &names)),
        }),
    }
}

impl Standing {
    fn of(standing: &matches::Standing, name: &str, first_forfeit: Option<String>) -> Self {
        let matches::Standing { wins, draws, losses, elo, elo_margin, forfeits, .. } = *standing;
        let ms_per_move = standing.move_time().map(|time| 1000.0 * time.as_secs_f64());
        Self {
            name: name.into(),
            wins,
            draws,
            losses,
            elo,
            elo_margin,
            ms_per_move,
            forfeits,
            first_forfeit,
        }
    }
}

impl Pair {
    fn of(pair: &HeadToHead, names: &[String]) -> Self {
        let ([first, second], &HeadToHead { wins, draws, losses, .. }) =
            (pair.entrants.map(|entrant| names[entrant].clone()), pair);
        let stronger =
            pair.verdict().map(|order| if order.is_gt() { &first } else { &second }.clone());
        Self {
            first,
            second,
            wins,
            draws,
            losses,
            elo: pair.elo(),
            elo_margin: pair.elo_margin(),
            stronger,
        }
    }
}

impl Test {
    fn of(sprt: Sprt, pair: &HeadToHead, names: &[String]) -> Self {
        let ([lower, upper], result) =
            (sprt.bounds(), sprt.result(pair).map(|result| result.to_string()));
        let conclusion =
            sprt.conclusion(pair, pair.entrants.map(|entrant| names[entrant].as_str()));
        Self { llr: sprt.llr(pair), lower, upper, result, conclusion }
    }
}
