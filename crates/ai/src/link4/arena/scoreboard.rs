//! Adding up the games of a match.

use std::collections::BTreeMap;

use core_board::Player;

use super::head_to_head::HeadToHead;
use super::options::MatchOptions;
use super::play::VariantRecord;
use super::rating::{Table, extra_draws, ratings};
use super::repeats::Repeats;
use super::standings::Standing;

/// The results of games that come one by one, in bounded memory. So it keeps no blunders;
/// [`VariantRecord::blunders`] gives those.
#[derive(Clone, Debug)]
pub struct Scoreboard {
    standings: Vec<Standing>,
    points: Table,
    /// The points without those of repeated games.
    new_points: Table,
    pairs: BTreeMap<[usize; 2], HeadToHead>,
    repeats: Repeats,
    /// The latest game, if it is the first of its two.
    waiting: Option<FirstGame>,
}

#[derive(Clone, Copy, Debug)]
struct FirstGame {
    index: usize,
    half_points: usize,
    is_repeat: bool,
}

impl Scoreboard {
    /// A scoreboard with no games yet, for a match of `entrant_count` entrants with `options`.
    pub fn new(entrant_count: usize, options: &MatchOptions) -> Self {
        let pairs = options.pairs(entrant_count);
        let points = extra_draws(entrant_count, &pairs);
        let unplayed = |entrants| (entrants, HeadToHead { entrants, ..HeadToHead::default() });
        Self {
            standings: vec![Standing::default(); entrant_count],
            new_points: points.clone(),
            points,
            pairs: pairs.into_iter().map(unplayed).collect(),
            repeats: Repeats::default(),
            waiting: None,
        }
    }

    pub(super) fn covers(&self, record: &VariantRecord) -> bool {
        record.entrants.iter().all(|&entrant| entrant < self.standings.len())
    }

    /// Counts `record`, which has this `index` in the schedule, unless it is a game of other
    /// entrants. Two games make a trial only if they come in order.
    pub fn add(&mut self, index: usize, record: &VariantRecord) {
        if !self.covers(record) {
            return;
        }
        let is_repeat = self.repeats.add(record);
        for player in Player::ALL {
            let [entrant, opponent] =
                [player, player.opponent()].map(|side| record.entrants[side.index()]);
            let points = record.half_points(player) as f64 / 2.0;
            self.standings[entrant].add(record, player);
            self.points[entrant][opponent] += points;
            self.new_points[entrant][opponent] += if is_repeat { 0.0 } else { points };
        }
        self.add_to_pair(index, record, is_repeat);
    }

    fn add_to_pair(&mut self, index: usize, record: &VariantRecord, is_repeat: bool) {
        let [a, b] = record.entrants;
        let Some(pair) = self.pairs.get_mut(&[a.min(b), a.max(b)]) else { return };
        let half_points = record.half_points(if a < b { Player::First } else { Player::Second });
        *[&mut pair.losses, &mut pair.draws, &mut pair.wins][half_points] += 1;
        let this = index.is_multiple_of(2).then_some(FirstGame { index, half_points, is_repeat });
        match std::mem::replace(&mut self.waiting, this).filter(|first| first.index + 1 == index) {
            Some(first) if first.is_repeat && is_repeat => pair.latest_repeats += 1,
            Some(first) => {
                pair.trials[first.half_points + half_points] += 1;
                pair.latest_repeats = 0;
            }
            None => {}
        }
    }

    /// The standing of each entrant after the games so far, in the entrants' order. A repeated
    /// game counts, but narrows no interval.
    pub fn standings(&self) -> Vec<Standing> {
        let ratings = ratings(&self.points).into_iter().zip(ratings(&self.new_points));
        let rated = self.standings.iter().cloned().zip(ratings);
        rated
            .map(|(standing, (of_all, of_new))| Standing {
                elo: of_all.elo,
                elo_margin: of_new.margin,
                ..standing
            })
            .collect()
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
}
