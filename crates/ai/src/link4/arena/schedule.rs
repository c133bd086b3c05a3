//! The games of a match, in their fixed order.

use core_board::{Outcome, Variant, VariantGame};

use super::options::MatchOptions;
use crate::Limits;

/// A game that is due.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fixture {
    /// Its place in the schedule, from 0. The two games of an opening and a pair follow each other.
    pub index: usize,
    /// Who has the first and the second player's discs, as indices into the entrants.
    pub entrants: [usize; 2],
    /// The moves that it starts with.
    pub opening: VariantGame,
    pub(super) earlier: Option<Ending>,
}

/// How a game went.
#[derive(Clone, Debug)]
pub(super) struct Ending {
    pub game: VariantGame,
    pub outcome: Outcome,
    pub forfeit: Option<String>,
}

impl Ending {
    /// Unless `game` is over, its mover loses for the reason `forfeit`.
    pub fn new(game: VariantGame, forfeit: Option<String>) -> Self {
        let position = game.position();
        let outcome = position.outcome().unwrap_or(Outcome::Win(position.mover().opponent()));
        Self { game, outcome, forfeit }
    }
}

impl Fixture {
    /// Marks this game as played in an earlier run, where it went as `game` and perhaps ended by
    /// the mover's `forfeit`. A match then counts it, and does not play it again.
    ///
    /// Returns the outcome. If `game` has another opening, or has no end or two, it changes nothing
    /// and returns `None`.
    pub fn settle(&mut self, game: VariantGame, forfeit: Option<String>) -> Option<Outcome> {
        let fits = game.truncated(self.opening.moves().len()) == self.opening
            && game.position().outcome().is_some() != forfeit.is_some();
        fits.then(|| self.earlier.insert(Ending::new(game, forfeit)).outcome)
    }
}

/// The games of a match between `entrant_count` entrants on the board of `variant`. Each pair plays
/// each opening with both colours. It goes opening by opening, so a match that is cut short is still
/// fair, and a longer one begins with the same games.
///
/// It is empty if the source has no opening, and ends when the stop flag is raised. A balanced
/// opening is proved when it is reached.
pub fn schedule(
    variant: Variant,
    entrant_count: usize,
    options: &MatchOptions,
) -> impl Iterator<Item = Fixture> + Send {
    let pairs = options.pairs(entrant_count).into_iter();
    let seatings = pairs.flat_map(|[first, second]| [[first, second], [second, first]]);
    let round =
        move |opening: VariantGame| seatings.clone().map(move |sides| (opening.clone(), sides));
    let openings = options.source.on(variant, options.seed, Limits::until(&options.stop));
    let games = openings.take(options.openings).flat_map(round).enumerate();
    games.take_while(|_| !options.stop.is_raised()).map(|(index, (opening, entrants))| Fixture {
        index,
        entrants,
        opening,
        earlier: None,
    })
}
