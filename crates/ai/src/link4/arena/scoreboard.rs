//! Adding up the games of a match into standings and the results of each pair.

use std::collections::BTreeMap;

use core_board::Player;

use super::head_to_head::HeadToHead;
use super::options::MatchOptions;
use super::rating::{Matrix, prior_points, ratings};
use super::record::{SideResult, VariantRecord};
use super::repeats::RepeatDetector;
use super::schedule::GAMES_PER_OPENING;
use super::standings::Standing;

/// The results of games that come one by one. Its memory is bounded, so it keeps no blunders;
/// [`VariantRecord::blunders`] gives those.
#[derive(Clone, Debug)]
pub struct Scoreboard {
    /// Each entrant's counts. The ratings are filled in only when they are asked for.
    standings: Vec<Standing>,
    /// `points[a][b]` is what entrant `a` has scored against entrant `b`.
    points: Matrix,
    /// The same without repeated games. The confidence intervals come from these.
    points_without_repeats: Matrix,
    /// The results of each pair, by its two entrants with the smaller index first.
    pairs: BTreeMap<[usize; 2], HeadToHead>,
    repeats: RepeatDetector,
    /// The latest game, if it is the first of a trial's two.
    open_trial: Option<TrialGame>,
}

/// One game of a trial. A trial is the two games that a pair plays from one opening.
#[derive(Clone, Copy, Debug)]
struct TrialGame {
    /// The game's place in the schedule.
    index: usize,
    /// The result for the pair's first entrant.
    result: SideResult,
    is_repeat: bool,
}

impl Scoreboard {
    /// A scoreboard with no games yet, for a match of `entrant_count` entrants with `options`.
    pub fn new(entrant_count: usize, options: &MatchOptions) -> Self {
        let pairs = options.pairs(entrant_count);
        let points = prior_points(entrant_count, &pairs);
        let unplayed = |entrants| (entrants, HeadToHead { entrants, ..HeadToHead::default() });
        Self {
            standings: vec![Standing::default(); entrant_count],
            points_without_repeats: points.clone(),
            points,
            pairs: pairs.into_iter().map(unplayed).collect(),
            repeats: RepeatDetector::default(),
            open_trial: None,
        }
    }

    /// Counts `record`, which has this `index` in the schedule, unless it is a game of other
    /// entrants. Two games make a trial (see [`HeadToHead`]) only if they come in order.
    pub fn add(&mut self, index: usize, record: &VariantRecord) {
        if !self.has_entrants_of(record) {
            return;
        }

        let is_repeat = self.repeats.check_and_remember(record);
        for player in Player::ALL {
            let entrant = record.entrants[player.index()];
            let opponent = record.entrants[player.opponent().index()];
            let points = record.result_for(player).half_points() as f64 / 2.0;
            self.standings[entrant].add(record, player);
            self.points[entrant][opponent] += points;
            if !is_repeat {
                self.points_without_repeats[entrant][opponent] += points;
            }
        }
        self.add_to_pair(index, record, is_repeat);
    }

    /// The standing of each entrant after the games so far, in the entrants' order. A repeated
    /// game counts towards the rating, but is left out of its confidence interval.
    pub fn standings(&self) -> Vec<Standing> {
        let of_all_games = ratings(&self.points);
        let without_repeats = ratings(&self.points_without_repeats);

        let mut standings = self.standings.clone();
        for (index, standing) in standings.iter_mut().enumerate() {
            standing.elo = of_all_games[index].elo;
            standing.elo_margin = without_repeats[index].margin;
        }
        standings
    }

    /// The results of each pair that meets, in the entrants' order.
    pub fn pairs(&self) -> impl Iterator<Item = &HeadToHead> {
        self.pairs.values()
    }

    /// How many games were the same as an earlier one: the same entrants made the same moves from
    /// the same position. Only the first 400,000 different games are remembered.
    pub fn repeats(&self) -> usize {
        self.repeats.count
    }

    pub(super) fn has_entrants_of(&self, record: &VariantRecord) -> bool {
        record.entrants.iter().all(|&entrant| entrant < self.standings.len())
    }

    fn add_to_pair(&mut self, index: usize, record: &VariantRecord, is_repeat: bool) {
        let [a, b] = record.entrants;
        let Some(pair) = self.pairs.get_mut(&[a.min(b), a.max(b)]) else { return };
        let side_of_first_entrant = if a < b { Player::First } else { Player::Second };
        let result = record.result_for(side_of_first_entrant);
        match result {
            SideResult::Win => pair.wins += 1,
            SideResult::Draw => pair.draws += 1,
            SideResult::Loss => pair.losses += 1,
        }

        if let Some(first) = self.open_trial.take()
            && first.index + 1 == index
        {
            if first.is_repeat && is_repeat {
                pair.repeated_trials_in_a_row += 1;
            } else {
                pair.trials[first.result.half_points() + result.half_points()] += 1;
                pair.repeated_trials_in_a_row = 0;
            }
        }
        if index.is_multiple_of(GAMES_PER_OPENING) {
            self.open_trial = Some(TrialGame { index, result, is_repeat });
        }
    }
}
