//! The games of a match, in their fixed order.

use std::time::Duration;

use core_board::{Outcome, Variant, VariantGame};

use super::forfeit::{Forfeit, ForfeitCause};
use super::options::MatchOptions;
use crate::Limits;

/// A pair plays each opening once with each colour.
pub(super) const GAMES_PER_OPENING: usize = 2;

/// One game of a schedule: who plays it, and from which opening.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fixture {
    /// Its place in the schedule, from 0. A pair's two games of an opening follow each other.
    pub index: usize,
    /// Who has the first and the second player's discs, as indices into the entrants.
    pub entrants: [usize; 2],
    /// The moves that the game starts with.
    pub opening: VariantGame,
    /// How the game went, if an earlier run played it.
    pub(super) earlier: Option<FinishedGame>,
}

impl Fixture {
    /// Marks this game as played in an earlier run, where it went as `game`. If its mover then
    /// forfeited, `forfeit` is the message of the cause. A match counts such a game, and does not
    /// play it again.
    ///
    /// Returns the outcome. It changes nothing and returns `None` if `game` has another opening, or
    /// unless it ended in exactly one way: on the board or by forfeit.
    pub fn settle(&mut self, game: VariantGame, forfeit: Option<String>) -> Option<Outcome> {
        let has_this_opening = game.truncated(self.opening.moves().len()) == self.opening;
        let ended_on_the_board = game.position().outcome().is_some();
        if !has_this_opening || ended_on_the_board == forfeit.is_some() {
            return None;
        }

        let cause =
            forfeit.map(|message| ForfeitCause::from_stored_message(message, game.variant()));
        let finished =
            FinishedGame { game, forfeit: cause.map(Forfeit::from), thinking: [Duration::ZERO; 2] };
        let outcome = finished.outcome();
        self.earlier = Some(finished);
        Some(outcome)
    }
}

/// A game that has ended, on the board or by its mover's forfeit.
#[derive(Clone, Debug)]
pub(super) struct FinishedGame {
    pub game: VariantGame,
    pub forfeit: Option<Forfeit>,
    /// The time that the first and the second player took over their moves.
    pub thinking: [Duration; 2],
}

impl FinishedGame {
    pub fn outcome(&self) -> Outcome {
        let position = self.game.position();
        let win_by_forfeit = Outcome::Win(position.mover().opponent());
        position.outcome().unwrap_or(win_by_forfeit)
    }
}

/// The games of a match between `entrant_count` entrants on the board of `variant`. Each pair plays
/// each opening with both colours. The schedule goes opening by opening, so a match that is cut
/// short is still fair, and a longer one begins with the same games.
///
/// It is empty if the source has no opening, and ends when the stop flag is raised. A balanced
/// opening is proved when it is reached.
pub fn schedule(
    variant: Variant,
    entrant_count: usize,
    options: &MatchOptions,
) -> impl Iterator<Item = Fixture> + Send {
    let mut pairings = Vec::new();
    for [first, second] in options.pairs(entrant_count) {
        pairings.push([first, second]);
        pairings.push([second, first]);
    }
    let games_of_opening = move |opening: VariantGame| {
        pairings.clone().into_iter().map(move |entrants| (opening.clone(), entrants))
    };

    let openings = options.source.games(variant, options.seed, Limits::until(&options.stop));
    openings
        .take(options.openings)
        .flat_map(games_of_opening)
        .take_while(|_| !options.stop.is_raised())
        .enumerate()
        .map(|(index, (opening, entrants))| Fixture { index, entrants, opening, earlier: None })
}
