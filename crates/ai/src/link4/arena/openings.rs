//! Where the games of a match begin.

use std::collections::HashSet;

use core_board::{MoveOrderError, Outcome, Variant, VariantGame};

use super::sprt::Sprt;
use crate::link4::{Sample, Solver, VariantLink4, Verdict};
use crate::{Game as _, Limits, Rng};

/// A balanced opening has at least this many discs.
const LEAST_DISCS: u32 = 4;
/// Without a book, it leaves at most this many cells empty, so that its proof is quick.
const MOST_EMPTY_CELLS: u32 = 28;
/// Balanced openings come in two bands of this many lengths, the short ones first.
const BAND: u32 = 4;
/// After this many positions in a row that are won or lost, a band is taken to have no more draws.
const MAX_MISSES: usize = 5000;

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
    /// These, in order. Those of another variant than the match's are left out.
    Given(Vec<Opening>),
}

/// An unfinished game from the empty board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening(VariantGame);

/// Why a game is no [`Opening`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpeningError {
    /// It has ended in this way.
    #[error("the game is over: {0}")]
    GameOver(Outcome),
    /// It is of the first variant, and the match of the second.
    #[error("the board is {0}, but the match is on {1}")]
    OtherBoard(Variant, Variant),
    /// It starts at a board for which no moves were found.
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
        match game.position().outcome() {
            _ if game.variant() != variant => {
                Err(OpeningError::OtherBoard(game.variant(), variant))
            }
            Some(outcome) => Err(OpeningError::GameOver(outcome)),
            None if game.start().disc_count() == 0 => Ok(Self(game)),
            None => Ok(Self(game.position().move_order()?)),
        }
    }
}

impl Openings {
    /// How many to play where nobody says: 50, or each that is given. A `test` gets 20,000, which is
    /// ample to tell 0 Elo from 10.
    pub fn usual_count(&self, test: Option<Sprt>) -> usize {
        match (test, self) {
            (Some(_), _) => 20_000,
            (None, Self::Given(openings)) => openings.len(),
            (None, _) => 50,
        }
    }

    /// They end only if there are none, or at one of `limits`.
    pub(super) fn on(
        &self,
        variant: Variant,
        seed: u64,
        limits: Limits,
    ) -> Box<dyn Iterator<Item = VariantGame> + Send + '_> {
        match self {
            Self::Random => Box::new(random(variant, seed)),
            Self::Balanced(solver) => Box::new(balanced(solver, variant, seed, limits).cycle()),
            Self::Start => Box::new(std::iter::repeat(VariantGame::new(variant))),
            Self::Given(openings) => {
                let games = openings.iter().map(|Opening(game)| game);
                Box::new(games.filter(move |game| game.variant() == variant).cloned().cycle())
            }
        }
    }
}

fn random(variant: Variant, seed: u64) -> impl Iterator<Item = VariantGame> {
    let mut rng = Rng::new(seed, 0);
    let mut draw = move || {
        let mut game = VariantGame::new(variant);
        for _ in 0..2 + rng.below(3) {
            // Four moves end no game.
            let _ = VariantLink4::random_move(&game, &mut rng).map(|column| game.play(column));
        }
        game
    };
    let mut seen = HashSet::new();
    std::iter::repeat_with(move || {
        (0..10).map(|_| draw()).find(|game| seen.insert(game.position())).unwrap_or_else(&mut draw)
    })
}

fn balanced(
    solver: &Solver,
    variant: Variant,
    seed: u64,
    limits: Limits,
) -> impl Iterator<Item = VariantGame> + Clone + Send {
    let least = match variant {
        Variant::STANDARD => LEAST_DISCS,
        _ => LEAST_DISCS.max(variant.cell_count().saturating_sub(MOST_EMPTY_CELLS)),
    };
    let band = move |from| {
        let (limits, mut misses) = (limits.clone(), 0);
        let judged = move |game: VariantGame| {
            let verdict = solver.query(&limits).verdict(game.position()).ok()?;
            misses = if verdict == Verdict::Draw { 0 } else { misses + 1 };
            (misses < MAX_MISSES && !limits.stop.is_raised()).then(|| (misses == 0).then_some(game))
        };
        Some(Sample::new(variant, from..=from + BAND - 1, seed).ok()?.map_while(judged).flatten())
    };
    [least, least + BAND].into_iter().filter_map(band).flatten()
}
