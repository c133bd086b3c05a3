//! The player's rating in Link 4, on the fixed scale of the levels.

use ai::link4::{Level, Opponent as Strategy, Verdict};
use core_board::Variant;

use crate::elo::{POINTS_PER_TENFOLD_ODDS, expected_score};
use crate::link4::players::Opponent;
use crate::record::Record;
use crate::stored::HistoryItem;

/// A rating rests on this many of the latest games, so that it follows a player who improves.
const GAMES_RATED: usize = 50;
/// How many ratings the trend has.
const TREND_LENGTH: usize = 20;
/// The standard deviation of what is assumed before any game. The assumption keeps a player who has
/// only won from an endless rating.
const PRIOR_DEVIATION: f64 = 400.0;
/// The half-width of a 95% interval, in standard deviations.
const Z_95: f64 = 1.96;
/// Each step halves the range in which the rating lies, so this many leave far less than a point.
const BISECTIONS: usize = 20;

/// An estimate of the player's strength, on the scale of [`Level::rating`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// The most likely rating.
    pub value: i32,
    /// The half-width of its 95% interval.
    pub margin: u32,
    /// The number of games that it rests on.
    pub games: usize,
}

/// The rating of an opponent, and the player's score against it: 1, a half or 0.
type RatedGame = (f64, f64);

impl Rating {
    /// Returns the rating after each of the latest rated games among `items`, oldest first.
    pub(super) fn trend(items: &[HistoryItem<'_>]) -> Vec<Self> {
        let games: Vec<RatedGame> = items.iter().filter_map(rated_game).collect();
        let first_end = games.len().saturating_sub(TREND_LENGTH) + 1;
        let after = |end: usize| Self::estimate(&games[end.saturating_sub(GAMES_RATED)..end]);
        (first_end..=games.len()).map(after).collect()
    }

    /// Returns the level whose rating is nearest.
    pub fn nearest_level(self) -> Level {
        Level::nearest_to(self.value.into())
    }

    /// Finds the rating under which `games` are most likely. Before any game, the player is assumed
    /// to be about as strong as the opponents that they choose.
    fn estimate(games: &[RatedGame]) -> Self {
        let per_point = std::f64::consts::LN_10 / POINTS_PER_TENFOLD_ODDS;
        let prior_mean =
            games.iter().map(|(opponent, _)| opponent).sum::<f64>() / games.len() as f64;
        let prior_weight = PRIOR_DEVIATION.powi(-2);

        // The slope of the log-likelihood falls as the rating rises, and is 0 at the best estimate.
        let slope = |rating: f64| {
            let surplus: f64 = games
                .iter()
                .map(|&(opponent, score)| score - expected_score(rating, opponent))
                .sum();
            per_point * surplus - prior_weight * (rating - prior_mean)
        };
        let mut rating = prior_mean;
        let mut step = 4.0 * PRIOR_DEVIATION;
        for _ in 0..BISECTIONS {
            rating += step.copysign(slope(rating));
            step /= 2.0;
        }

        let mut information = prior_weight;
        for &(opponent, _) in games {
            let expected = expected_score(rating, opponent);
            information += per_point * per_point * expected * (1.0 - expected);
        }
        let margin = (Z_95 / information.sqrt()).round() as u32;
        Self { value: rating.round() as i32, margin, games: games.len() }
    }
}

/// A game is rated if it counts, had no help, and was against a level on the standard board.
fn rated_game(item: &HistoryItem<'_>) -> Option<RatedGame> {
    let Record::Link4(game) = item.contents.record()? else { return None };
    let Opponent::BuiltIn(Strategy::Level(level)) = game.opponent()? else { return None };
    if !item.assistance.is_none() || game.game().variant() != Variant::STANDARD {
        return None;
    }
    let score = match item.result()? {
        Verdict::Win => 1.0,
        Verdict::Draw => 0.5,
        Verdict::Loss => 0.0,
    };
    Some((level.rating().into(), score))
}
