//! A whole match: checking its settings, playing until it is over, and reporting on it.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use core_board::Variant;

use super::entrant::Entrant;
use super::match_error::MatchError;
use super::names::check_entrants;
use super::options::MatchOptions;
use super::play_games::stream;
use super::record::VariantRecord;
use super::report::{MatchReport, ReportBuilder};
use super::schedule::{Fixture, GAMES_PER_OPENING, schedule};
use super::sprt::Sprt;

const DEFAULT_MAX_GAMES: usize = 1_000_000;

/// How long a [`Match`] goes on. Change the fields of the default.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchLength {
    /// The games that each pair plays. An odd number is rounded up, so that both entrants get each
    /// colour. The default is `None`, which plays each of
    /// [`Openings::usual_count`](super::Openings::usual_count) openings twice.
    pub games_per_pair: Option<NonZeroUsize>,
    /// A sequential test, which ends the match as soon as it needs no more games. It needs exactly
    /// two entrants. The default is none.
    pub sprt: Option<Sprt>,
    /// A match is refused if all its pairs together have more games than this. The default is a
    /// million.
    pub max_games: usize,
}

impl Default for MatchLength {
    fn default() -> Self {
        Self { games_per_pair: None, sprt: None, max_games: DEFAULT_MAX_GAMES }
    }
}

/// A match on a board of any size, whose settings have been checked.
///
/// ```
/// use std::time::Duration;
///
/// use ai::link4::arena::{Entrant, Match, MatchLength, MatchOptions};
/// use ai::link4::{Opponent, Solver, SolverOptions};
///
/// let solver = Solver::new(&SolverOptions::default())?;
/// let entrants = [Opponent::Random, Opponent::Careful].map(|opponent| {
///     let solver = solver.clone();
///     let move_time = Duration::from_secs(1);
///     Entrant::for_any_variant(opponent, move || opponent.variant_strategy(&solver, move_time))
/// });
/// let mut length = MatchLength::default();
/// length.sprt = Some("0,50".parse()?);
/// let runner = Match::new("8x7".parse()?, entrants.into(), MatchOptions::default(), length)?;
///
/// let mut records = Vec::new();
/// let report = runner.run(|record| records.push(record))?;
/// assert_eq!(report.games, records.len());
/// assert_eq!(report.ranking()[0].name, "careful");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Match {
    variant: Variant,
    entrants: Vec<Entrant>,
    options: MatchOptions,
    sprt: Option<Sprt>,
    scheduled_games: usize,
}

impl Match {
    /// A match between `entrants` on the board of `variant`. The number of openings follows from
    /// `length`, and replaces the one in `options`. No player is made yet.
    ///
    /// # Errors
    /// Unless there are 2 to 32 entrants with different names (see
    /// [`entrant_names`](super::entrant_names)), or if `length` has a test for more than two
    /// entrants, or too many games.
    pub fn new(
        variant: Variant,
        entrants: Vec<Entrant>,
        mut options: MatchOptions,
        length: MatchLength,
    ) -> Result<Self, MatchError> {
        check_entrants(&names_of(&entrants))?;
        if length.sprt.is_some() && entrants.len() != 2 {
            return Err(MatchError::SprtNeedsTwoEntrants(entrants.len()));
        }

        options.openings = match length.games_per_pair {
            Some(games) => games.get().div_ceil(GAMES_PER_OPENING),
            None => options.source.usual_count(length.sprt),
        };
        let pair_count = options.pairs(entrants.len()).len();
        let games = options.openings.saturating_mul(GAMES_PER_OPENING * pair_count);
        if games > length.max_games {
            return Err(MatchError::TooManyGames { games, limit: length.max_games });
        }

        Ok(Self { variant, entrants, options, sprt: length.sprt, scheduled_games: games })
    }

    /// The board that the match is played on.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The entrants, in the order in which they were given. Records and reports refer to them by
    /// their indices here.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The options, with the number of openings that the match plays.
    pub fn options(&self) -> &MatchOptions {
        &self.options
    }

    /// The number of games in the whole schedule. A test or the stop flag can end the match sooner.
    pub fn scheduled_games(&self) -> usize {
        self.scheduled_games
    }

    /// The games of the match in their fixed order; see [`schedule`].
    pub fn schedule(&self) -> impl Iterator<Item = Fixture> + Send {
        schedule(self.variant, self.entrants.len(), &self.options)
    }

    /// Plays the match until its schedule ends, its test is over, or its stop flag is raised, and
    /// reports on the games played. `in_order` gets each of them, in the order of the schedule.
    /// The match itself keeps none, so its memory does not grow with the games.
    ///
    /// # Errors
    /// If there is no opening to play.
    pub fn run(
        &self,
        mut in_order: impl FnMut(VariantRecord) + Send,
    ) -> Result<MatchReport, MatchError> {
        self.run_fixtures(self.schedule(), |_, _| {}, |_, record| in_order(record))
    }

    /// Like [`Match::run`], for a caller that stores the games and resumes from them.
    ///
    /// `fixtures` is this match's [schedule](Match::schedule), in which the games of an earlier run
    /// may be [settled](Fixture::settle). Both functions get a game's index and its record.
    /// `on_game` gets them as soon as the game ends, so it can see games past the end of a test,
    /// which the report leaves out.
    ///
    /// # Errors
    /// If there is no opening to play.
    pub fn run_fixtures(
        &self,
        fixtures: impl Iterator<Item = Fixture> + Send,
        on_game: impl Fn(usize, &VariantRecord) + Sync,
        mut in_order: impl FnMut(usize, VariantRecord) + Send,
    ) -> Result<MatchReport, MatchError> {
        let mut builder = ReportBuilder::new(names_of(&self.entrants), &self.options, self.sprt);
        stream(fixtures, &self.entrants, &self.options, on_game, |index, record| {
            builder.add(index, &record);
            in_order(index, record);
            if builder.is_test_over() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });

        let report = builder.finish(self.scheduled_games);
        if report.games == 0 && !self.options.stop.is_raised() {
            return Err(MatchError::NoOpenings(self.variant));
        }
        Ok(report)
    }
}

fn names_of(entrants: &[Entrant]) -> Vec<String> {
    entrants.iter().map(|entrant| entrant.name().to_owned()).collect()
}
