//! Rates one strategy on the fixed scale of the levels.
//!
//! The strategy plays rounds from the empty board, as the levels did when they got their ratings.
//! Each round is against the level nearest to the estimate so far, since an even game tells the
//! most.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use core_board::{Player, Variant, VariantGame};

use super::entrant::Entrant;
use super::options::MatchOptions;
use super::play_games::stream;
use super::rating::{ELO_PER_LOGIT, Z_95, expected_score};
use super::record::{SideResult, VariantRecord};
use super::schedule::{Fixture, GAMES_PER_OPENING};
use crate::StopFlag;
use crate::link4::{Level, Opponent, Solver};

const DEFAULT_GAMES: NonZeroUsize = NonZeroUsize::new(200).unwrap();
/// The number of games in the first round. Each later round has as many as all before it. That
/// keeps the rounds few, since each starts an outside program anew.
const FIRST_ROUND_GAMES: usize = 4;
/// The estimate before any game, which is the middle of the scale.
const FIRST_ESTIMATE: f64 = 1000.0;
/// The levels' own ratings are uncertain by about this much, which no number of games takes away.
const SCALE_MARGIN: f64 = 15.0;
/// The index of the rated entrant. Each level has the index of its number.
const RATED: usize = 0;

/// How a strategy is rated. Change the fields of the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RateOptions {
    /// The number of games. An odd one is rounded up, so that the strategy starts half of them. The
    /// default is 200.
    pub games: NonZeroUsize,
    /// The seed of every strategy's random numbers. The default is 0.
    pub seed: u64,
    /// How many games run at once. The default is one.
    pub threads: NonZeroUsize,
    /// Raising this flag ends the work early, with the rating so far.
    pub stop: StopFlag,
}

impl Default for RateOptions {
    fn default() -> Self {
        Self {
            games: DEFAULT_GAMES,
            seed: 0,
            threads: NonZeroUsize::MIN,
            stop: StopFlag::default(),
        }
    }
}

/// A strategy's place on the scale of the levels.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LevelRating {
    /// The most likely Elo rating.
    pub rating: f64,
    /// Half the width of its 95% confidence interval.
    pub margin: f64,
    /// The number of games that it rests on.
    pub games: usize,
    /// The level whose rating is nearest.
    pub level: Level,
    /// The results against each level that was met, weakest first.
    pub results: Vec<LevelResults>,
    /// How many of the losses were forfeits.
    pub forfeits: usize,
    /// The cause of the first of those.
    pub first_forfeit: Option<String>,
}

/// A strategy's results against one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelResults {
    /// The opponent.
    pub level: Level,
    /// The games that the strategy won.
    pub wins: usize,
    /// The games that were drawn.
    pub draws: usize,
    /// The games that it lost.
    pub losses: usize,
}

/// Why there is no rating.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RateError {
    /// The strategy forfeited all of its first games. The text says why it forfeited the first.
    #[error("the strategy cannot play: {0}")]
    Broken(String),
    /// The stop flag was raised before any game had ended.
    #[error("the rating was stopped")]
    Stopped,
}

/// Plays `entrant` against the levels on the standard board, and rates it on their scale. The top
/// levels ask `solver`. `on_game` is called after each game. If the strategy draws only on its
/// context's randomness, the seed fixes the rating at any number of threads.
///
/// # Errors
/// If the strategy forfeits its first four games, or no game is played.
pub fn rate(
    entrant: Entrant,
    solver: &Solver,
    options: &RateOptions,
    on_game: impl Fn() + Sync,
) -> Result<LevelRating, RateError> {
    let mut entrants = vec![entrant];
    entrants.extend(Level::all().map(|level| level_entrant(level, solver)));
    let RateOptions { games, seed, threads, stop } = options.clone();
    let match_options = MatchOptions { seed, threads, stop, ..MatchOptions::default() };
    let planned_games = games.get().next_multiple_of(GAMES_PER_OPENING);

    let mut rating = LevelRating::before_any_game();
    while rating.games < planned_games && !options.stop.is_raised() {
        let level = rating.level;
        let round_end = (2 * rating.games).max(FIRST_ROUND_GAMES).min(planned_games);
        let fixtures = (rating.games..round_end).map(|index| fixture(index, level));
        stream(
            fixtures,
            &entrants,
            &match_options,
            |_, _| on_game(),
            |_, record| {
                rating.add(level, &record);
                ControlFlow::Continue(())
            },
        );

        if rating.forfeits == rating.games
            && let Some(cause) = &rating.first_forfeit
        {
            return Err(RateError::Broken(cause.clone()));
        }
        rating.estimate(level);
    }
    if rating.games == 0 { Err(RateError::Stopped) } else { Ok(rating) }
}

fn level_entrant(level: Level, solver: &Solver) -> Entrant {
    let opponent = Opponent::Level(level);
    let solver = solver.clone();
    Entrant::for_any_variant(opponent, move || opponent.variant_strategy(&solver, Duration::MAX))
}

/// The game with this `index`, against `level`. The two take turns to start.
fn fixture(index: usize, level: Level) -> Fixture {
    let opponent = level.get() as usize;
    let entrants = if index.is_multiple_of(2) { [RATED, opponent] } else { [opponent, RATED] };
    Fixture { index, entrants, opening: VariantGame::new(Variant::STANDARD), earlier: None }
}

/// The points that a player of this `rating` can expect from a game against `level`.
fn expected_points(rating: f64, level: Level) -> f64 {
    expected_score(rating - f64::from(level.rating()))
}

impl LevelRating {
    fn before_any_game() -> Self {
        Self {
            rating: FIRST_ESTIMATE,
            margin: f64::INFINITY,
            games: 0,
            level: Level::nearest_to(FIRST_ESTIMATE),
            results: Vec::new(),
            forfeits: 0,
            first_forfeit: None,
        }
    }

    /// Counts a game against `level`.
    fn add(&mut self, level: Level, record: &VariantRecord) {
        let place = self.results.partition_point(|results| results.level < level);
        if self.results.get(place).is_none_or(|results| results.level != level) {
            self.results.insert(place, LevelResults { level, wins: 0, draws: 0, losses: 0 });
        }

        let side = if record.entrants[0] == RATED { Player::First } else { Player::Second };
        match record.result_for(side) {
            SideResult::Win => self.results[place].wins += 1,
            SideResult::Draw => self.results[place].draws += 1,
            SideResult::Loss => self.results[place].losses += 1,
        }
        self.games += 1;
        if let Some(cause) = record.forfeit_of(side) {
            self.forfeits += 1;
            self.first_forfeit.get_or_insert_with(|| cause.into());
        }
    }

    /// Finds the rating at which the expected points are those that were scored. One extra draw
    /// against the `latest_level` keeps it finite after a clean sweep.
    fn estimate(&mut self, latest_level: Level) {
        let mut points = 0.5;
        let mut games_by_level = vec![(latest_level, 1.0)];
        for &LevelResults { level, wins, draws, losses } in &self.results {
            points += wins as f64 + draws as f64 / 2.0;
            games_by_level.push((level, (wins + draws + losses) as f64));
        }
        let sum_at = |rating, of_game: fn(f64) -> f64| -> f64 {
            let terms = games_by_level.iter();
            terms.map(|&(level, games)| games * of_game(expected_points(rating, level))).sum()
        };

        // The expected points grow with the rating, so bisection finds it.
        let mut range = -10_000.0..10_000.0;
        while range.end - range.start > 0.001 {
            let middle = f64::midpoint(range.start, range.end);
            if sum_at(middle, |expected| expected) < points {
                range.start = middle;
            } else {
                range.end = middle;
            }
        }
        self.rating = range.start;
        self.level = Level::nearest_to(self.rating);

        let information = sum_at(self.rating, |expected| expected * (1.0 - expected));
        self.margin = (Z_95 * ELO_PER_LOGIT / information.sqrt()).hypot(SCALE_MARGIN);
    }
}
