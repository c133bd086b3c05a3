//! Random positions, for tests and for training.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use core_board::{Board, Player, Variant, VariantGame};

use super::tactics::Tactics;
use crate::Rng;

/// One move in so many ignores threats. Without those, some positions would never come; with
/// nothing else, nearly every late one would have a win at once.
const CARELESS: usize = 4;
/// The draws that a sample may make: at first, and for each position that it has found.
const FIRST_DRAWS: usize = 100_000;
const DRAWS_PER_FIND: usize = 20;

/// Games from the empty board that end in unfinished positions, no two of which are equal or
/// mirror images. The moves are random, and most of them heed a threat. It ends when new positions
/// have become rare.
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
    seen: HashSet<[u128; 2]>,
    draws: usize,
}

/// Why there is no such [`Sample`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SampleError {
    /// The range from the first number to the second is empty.
    #[error("the discs go from {0} to {1}; put the smaller number first")]
    Backwards(u32, u32),
    /// A game of this variant is over with this many discs.
    #[error("an unfinished position on {0} has at most {most} discs, not {1}", most = .0.cell_count() - 1)]
    TooManyDiscs(Variant, u32),
    /// This many positions were asked for.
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

    /// The sample that `seed` picks on the board of `variant`. Each draw aims at any of `discs`
    /// with equal chance.
    ///
    /// # Errors
    /// If `discs` is empty, or reaches a full board.
    pub fn new(
        variant: Variant,
        discs: RangeInclusive<u32>,
        seed: u64,
    ) -> Result<Self, SampleError> {
        match discs.clone().into_inner() {
            (least, most) if least > most => Err(SampleError::Backwards(least, most)),
            (_, most) if most >= variant.cell_count() => {
                Err(SampleError::TooManyDiscs(variant, most))
            }
            // Stream 0 is no game's and no move's.
            _ => {
                Ok(Self { variant, discs, rng: Rng::new(seed, 0), seen: HashSet::new(), draws: 0 })
            }
        }
    }

    /// The discs to sample where nobody says: all but the first few and the last. On the standard
    /// board they are 4 to 36.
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
        let mut has_run_out = false;
        Ok((0..count).map_while(move |found| {
            let game = (!has_run_out).then(|| self.next())?;
            has_run_out = game.is_none();
            Some(game.ok_or(SampleError::RanOut(found)))
        }))
    }

    fn draw(&mut self) -> Option<VariantGame> {
        let (least, most) = self.discs.clone().into_inner();
        let mut game = VariantGame::new(self.variant);
        for _ in 0..least as usize + self.rng.below((most - least + 1) as usize) {
            let is_careful = self.rng.below(CARELESS) > 0;
            let tactics = Tactics::of(game.position());
            game.play(tactics.draw_without_winning(is_careful, &mut self.rng)?).ok()?;
        }
        Some(game)
    }
}

impl Iterator for Sample {
    type Item = VariantGame;

    fn next(&mut self) -> Option<VariantGame> {
        while self.draws < FIRST_DRAWS + DRAWS_PER_FIND * self.seen.len() {
            self.draws += 1;
            let new = self.draw().filter(|game| self.seen.insert(unmirrored(game.position())));
            if new.is_some() {
                return new;
            }
        }
        None
    }
}

/// What `board` and its mirror image have in common.
fn unmirrored(board: Board) -> [u128; 2] {
    let discs = |board: Board| Player::ALL.map(|player| board.bitboard(player));
    discs(board).min(discs(board.mirrored()))
}
