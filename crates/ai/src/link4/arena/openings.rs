//! Openings: the positions from which the games of a match begin.

use std::collections::HashSet;

use core_board::{MoveOrderError, Outcome, Variant, VariantGame};

use super::sprt::Sprt;
use crate::link4::{Sample, Solver, VariantLink4, Verdict};
use crate::{Game as _, Limits, Rng};

/// The number of openings of a match that does not say how long it is.
const USUAL_COUNT: usize = 50;
/// The same for a match with a sequential test. This many are ample to tell 0 Elo from 10.
const USUAL_COUNT_WITH_TEST: usize = 20_000;

/// The fewest moves of a random opening.
const MIN_RANDOM_MOVES: usize = 2;
/// The most moves of a random opening. No game on any board can end within so few.
const MAX_RANDOM_MOVES: usize = 4;
/// After this many random openings in a row that are not new, the next one is taken as it comes.
const MAX_RANDOM_TRIES: usize = 10;

/// A balanced opening has at least this many discs.
const MIN_BALANCED_DISCS: u32 = 4;
/// On a board without an opening book, a balanced opening leaves at most this many cells empty, so
/// that its proof is quick.
const MAX_EMPTY_CELLS: u32 = 28;
/// Balanced openings are drawn from a range of this many disc counts, and when those run out, from
/// the next such range.
const DISC_COUNTS_PER_RANGE: u32 = 4;
/// After this many positions in a row that are won or lost, a range is taken to have no more draws.
const MAX_DECIDED_IN_A_ROW: usize = 5000;

/// A source of openings. One that runs out starts again.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Openings {
    /// Two to four random moves, all different for as long as that is easy.
    Random,
    /// Positions that this solver proves drawn, no two of them equal or mirror images. On the
    /// standard board they have 4 to 7 discs, and 8 to 11 when those run out; on others, enough
    /// to leave at most 28 cells empty. Some boards have none.
    Balanced(Solver),
    /// The empty board.
    Start,
    /// These openings, in order. Those of another variant than the match's are left out.
    Given(Vec<Opening>),
}

/// An unfinished game from the empty board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening(VariantGame);

/// Why a game is no [`Opening`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpeningError {
    /// The game has ended in this way.
    #[error("the game is over: {0}")]
    GameOver(Outcome),
    /// The game is of the first variant, and the match of the second.
    #[error("the board is {0}, but the match is on {1}")]
    OtherBoard(Variant, Variant),
    /// The game starts at a board for which no moves were found.
    #[error(transparent)]
    NoMoves(#[from] MoveOrderError),
}

impl Opening {
    /// `game` as an opening for a match on `variant`. If it starts at a board with discs, moves are
    /// found that lead to its position.
    ///
    /// # Errors
    /// If the game is over or of another variant, or no such moves are found.
    pub fn new(game: VariantGame, variant: Variant) -> Result<Self, OpeningError> {
        if game.variant() != variant {
            return Err(OpeningError::OtherBoard(game.variant(), variant));
        }
        if let Some(outcome) = game.position().outcome() {
            return Err(OpeningError::GameOver(outcome));
        }

        if game.start().disc_count() == 0 {
            Ok(Self(game))
        } else {
            Ok(Self(game.position().move_order()?))
        }
    }
}

impl Openings {
    /// How many openings to play if the user does not say: 50, or each one that is given. A match
    /// with a `test` gets 20,000, which is ample to tell 0 Elo from 10.
    pub fn usual_count(&self, test: Option<Sprt>) -> usize {
        match self {
            _ if test.is_some() => USUAL_COUNT_WITH_TEST,
            Self::Given(openings) => openings.len(),
            _ => USUAL_COUNT,
        }
    }

    /// The openings for a match on `variant`. They end only if there are none, or if the search for
    /// a balanced one reaches one of `limits`.
    pub(super) fn games(
        &self,
        variant: Variant,
        seed: u64,
        limits: Limits,
    ) -> Box<dyn Iterator<Item = VariantGame> + Send + '_> {
        match self {
            Self::Random => Box::new(random_openings(variant, seed)),
            Self::Balanced(solver) => {
                Box::new(cycle(balanced_openings(solver, variant, seed, limits)))
            }
            Self::Start => Box::new(std::iter::repeat(VariantGame::new(variant))),
            Self::Given(openings) => {
                let games = openings.iter().map(|Opening(game)| game);
                Box::new(games.filter(move |game| game.variant() == variant).cloned().cycle())
            }
        }
    }
}

/// Repeats `items` without end. Unlike [`Iterator::cycle`], it looks only once if there are none.
fn cycle<I: Iterator + Clone>(items: I) -> impl Iterator<Item = I::Item> {
    let unless_empty = |round: I| {
        let mut round = round.peekable();
        round.peek().is_some().then_some(round)
    };
    std::iter::repeat(items).map_while(unless_empty).flatten()
}

/// Random openings without end, which prefer positions that have not come before.
fn random_openings(variant: Variant, seed: u64) -> impl Iterator<Item = VariantGame> {
    let mut rng = Rng::new(seed, 0);
    let mut seen = HashSet::new();
    std::iter::repeat_with(move || {
        for _ in 0..MAX_RANDOM_TRIES {
            let game = random_opening(variant, &mut rng);
            let is_new = seen.insert(game.position());
            if is_new {
                return game;
            }
        }
        random_opening(variant, &mut rng)
    })
}

fn random_opening(variant: Variant, rng: &mut Rng) -> VariantGame {
    let move_count = MIN_RANDOM_MOVES + rng.below(MAX_RANDOM_MOVES - MIN_RANDOM_MOVES + 1);
    let mut game = VariantGame::new(variant);
    for _ in 0..move_count {
        let column = VariantLink4::random_move(&game, rng).expect("the game is not over");
        game.play(column).expect("a random move is legal");
    }
    game
}

/// The drawn positions of two ranges of disc counts, with those of the lower range first.
fn balanced_openings(
    solver: &Solver,
    variant: Variant,
    seed: u64,
    limits: Limits,
) -> impl Iterator<Item = VariantGame> + Clone + Send {
    let min_discs = if variant == Variant::STANDARD {
        MIN_BALANCED_DISCS
    } else {
        MIN_BALANCED_DISCS.max(variant.cell_count().saturating_sub(MAX_EMPTY_CELLS))
    };

    let range_starts = [min_discs, min_discs + DISC_COUNTS_PER_RANGE];
    let draws_of_range = move |start| {
        let sample = Sample::new(variant, start..=start + DISC_COUNTS_PER_RANGE - 1, seed).ok()?;
        Some(DrawnPositions { sample, solver, limits: limits.clone() })
    };
    range_starts.into_iter().filter_map(draws_of_range).flatten()
}

/// The positions of a sample that a solver proves drawn.
#[derive(Clone)]
struct DrawnPositions<'a> {
    sample: Sample,
    solver: &'a Solver,
    limits: Limits,
}

impl Iterator for DrawnPositions<'_> {
    type Item = VariantGame;

    fn next(&mut self) -> Option<VariantGame> {
        for game in self.sample.by_ref().take(MAX_DECIDED_IN_A_ROW) {
            let verdict = self.solver.query(&self.limits).verdict(game.position()).ok()?;
            if self.limits.stop.is_raised() {
                return None;
            }
            if verdict == Verdict::Draw {
                return Some(game);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::cycle;

    #[test]
    fn a_cycle_repeats_its_items_and_searches_an_empty_source_once() {
        assert_eq!(cycle(1..=2).take(5).collect::<Vec<_>>(), [1, 2, 1, 2, 1]);

        let tries = Cell::new(0);
        let fruitless_search = (0..10).inspect(|_| tries.set(tries.get() + 1)).filter(|_| false);
        assert_eq!(cycle(fruitless_search).next(), None);
        assert_eq!(tries.get(), 10);
    }
}
