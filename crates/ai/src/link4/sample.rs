//! Draws random positions without repeats, for tests, training sets and the openings of matches.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use core_board::{Board, Player, Variant, VariantGame};

use super::strategies::tactics::Tactics;
use crate::Rng;

/// One move in this many ignores threats. Without such moves, some positions would never come. With
/// only such moves, nearly every late position would have a win at once.
const CARELESS_ONE_IN: usize = 4;
/// The number of random games that a sample may try before it has found anything.
const INITIAL_ATTEMPTS: usize = 100_000;
/// The further games that it may try for each position that it has found.
const ATTEMPTS_PER_FIND: usize = 20;
/// The random stream of a sample. No game and no move uses this stream of a seed.
const RNG_STREAM: u64 = 0;

/// An iterator over games from the empty board that end in unfinished positions, no two of which
/// are equal or mirror images. The moves are random, and most of them heed a threat. The iterator
/// ends when new positions have become rare.
///
/// ```
/// use ai::link4::Sample;
/// use core_board::Variant;
///
/// // Of the seven first moves, three mirror others.
/// assert_eq!(Sample::new(Variant::STANDARD, 1..=1, 7)?.count(), 4);
/// # Ok::<(), ai::link4::SampleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sample {
    variant: Variant,
    discs: RangeInclusive<u32>,
    rng: Rng,
    /// The [`mirror_free_key`] of each position that has been given out.
    seen: HashSet<[u128; 2]>,
    /// The number of random games tried so far.
    attempts: usize,
}

/// Why a [`Sample`] cannot give what was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SampleError {
    /// The range from the first number to the second is empty.
    #[error("the discs go from {0} to {1}; put the smaller number first")]
    Backwards(u32, u32),
    /// A game of this variant is over with this many discs.
    #[error("an unfinished position on {0} has at most {most} discs, not {1}", most = .0.cell_count() - 1)]
    TooManyDiscs(Variant, u32),
    /// This many positions were asked for, which is over [`Sample::MAX`].
    #[error("a sample has at most {most} positions, not {0}", most = Sample::MAX)]
    TooLarge(usize),
    /// The sample ended after this many positions.
    #[error(
        "only {0} different positions turned up with these numbers of discs; ask for fewer, or allow more discs"
    )]
    RanOut(usize),
}

impl Sample {
    /// The most positions that [`Sample::exactly`] gives.
    pub const MAX: usize = 1_000_000;

    /// The sample that `seed` picks on the board of `variant`. Each random game aims at any number
    /// of discs in `discs` with equal chance.
    ///
    /// # Errors
    /// If `discs` is empty, or reaches a full board.
    pub fn new(
        variant: Variant,
        discs: RangeInclusive<u32>,
        seed: u64,
    ) -> Result<Self, SampleError> {
        let (least, most) = discs.clone().into_inner();
        if least > most {
            return Err(SampleError::Backwards(least, most));
        }
        if most >= variant.cell_count() {
            return Err(SampleError::TooManyDiscs(variant, most));
        }
        let rng = Rng::new(seed, RNG_STREAM);
        Ok(Self { variant, discs, rng, seen: HashSet::new(), attempts: 0 })
    }

    /// The default numbers of discs for `variant`: all but the first few and the last few. On the
    /// standard board they are 4 to 36.
    pub fn usual_discs(variant: Variant) -> RangeInclusive<u32> {
        4..=variant.cell_count() - 6
    }

    /// The next `count` games. If too few turn up, an error follows the last of them.
    ///
    /// # Errors
    /// If `count` is over [`Sample::MAX`].
    pub fn exactly(
        mut self,
        count: usize,
    ) -> Result<impl Iterator<Item = Result<VariantGame, SampleError>>, SampleError> {
        if count > Self::MAX {
            return Err(SampleError::TooLarge(count));
        }

        let mut found = 0;
        let mut has_run_out = false;
        Ok(std::iter::from_fn(move || {
            if found == count || has_run_out {
                return None;
            }
            let Some(game) = self.next() else {
                has_run_out = true;
                return Some(Err(SampleError::RanOut(found)));
            };
            found += 1;
            Some(Ok(game))
        }))
    }

    /// Plays a random game of a random length. It is `None` if every move would win before then.
    fn random_game(&mut self) -> Option<VariantGame> {
        let (least, most) = self.discs.clone().into_inner();
        let length = least as usize + self.rng.below((most - least + 1) as usize);
        let mut game = VariantGame::new(self.variant);
        for _ in 0..length {
            let is_careful = self.rng.below(CARELESS_ONE_IN) > 0;
            let tactics = Tactics::of(game.position());
            let column = tactics.random_non_winning_move(is_careful, &mut self.rng)?;
            game.play(column).ok()?;
        }
        Some(game)
    }
}

impl Iterator for Sample {
    type Item = VariantGame;

    fn next(&mut self) -> Option<VariantGame> {
        while self.attempts < INITIAL_ATTEMPTS + ATTEMPTS_PER_FIND * self.seen.len() {
            self.attempts += 1;
            let Some(game) = self.random_game() else { continue };
            let is_new = self.seen.insert(mirror_free_key(game.position()));
            if is_new {
                return Some(game);
            }
        }
        None
    }
}

/// A key that only `board` and its mirror image have.
fn mirror_free_key(board: Board) -> [u128; 2] {
    let discs = |board: Board| Player::ALL.map(|player| board.bitboard(player));
    discs(board).min(discs(board.mirrored()))
}
