//! Many games that take their moves in step, for training by self-play.

use core_board::{Outcome, Player, Variant};

use super::bits::{Geometry, Word, with_geometry};

/// Many games on one kind of board. Each step makes a move in every game, and a game that ends
/// starts again. Its lists have the games one after another, each with its top row first.
///
/// ```
/// use ai::link4::BoardBatch;
/// use core_board::Variant;
///
/// let mut batch = BoardBatch::new(Variant::STANDARD, 2);
/// assert_eq!(batch.step(&[3, 0])?, [None, None]);
/// assert_eq!(batch.marks()[35..42], [0, 0, 0, 1, 0, 0, 0]);
/// # Ok::<(), ai::link4::BatchError>(())
/// ```
#[derive(Clone, Debug)]
pub struct BoardBatch {
    variant: Variant,
    games: Vec<BatchGame>,
    /// For each game and each of its players, a 1 in each cell that has their disc. Keeping these
    /// up to date is much quicker than unpacking the bitboards after every step.
    discs: Vec<i8>,
}

#[derive(Clone, Copy, Debug)]
struct BatchGame {
    /// The bitboards of the first and the second player.
    bitboards: [u128; 2],
    /// The number of discs in each column.
    heights: [u8; *Variant::SIDES.end() as usize],
    mover: Player,
}

impl BatchGame {
    const NEW: Self = Self { bitboards: [0; 2], heights: [0; _], mover: Player::First };
}

/// Why a [`BoardBatch`] cannot take a step. Games and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// So many columns were given (first) for so many games (second).
    #[error("there are {0} columns for {1} games")]
    Length(usize, usize),
    /// In this game (first), the board has no such column (second).
    #[error("game {0} has no column {1}")]
    NoColumn(usize, i64),
    /// In this game (first), the column (second) is full.
    #[error("in game {0}, column {1} is full")]
    ColumnFull(usize, i64),
}

impl BoardBatch {
    /// Starts `count` games on empty boards of `variant`.
    pub fn new(variant: Variant, count: usize) -> Self {
        let discs = vec![0; count * 2 * variant.cell_count() as usize];
        Self { variant, games: vec![BatchGame::NEW; count], discs }
    }

    /// Drops a disc into each game's column, which counts from 0. Returns the outcome of each game
    /// that has thereby ended, and puts an empty board in its place.
    ///
    /// # Errors
    /// Unless there is one legal column for each game. No game has then changed.
    pub fn step(&mut self, columns: &[i64]) -> Result<Vec<Option<Outcome>>, BatchError> {
        self.check(columns)?;
        Ok(with_geometry!(self.variant, |geometry| self.play_checked(&geometry, columns)))
    }

    fn check(&self, columns: &[i64]) -> Result<(), BatchError> {
        if columns.len() != self.games.len() {
            return Err(BatchError::Length(columns.len(), self.games.len()));
        }
        for (index, (game, &column)) in self.games.iter().zip(columns).enumerate() {
            if !(0..self.variant.width().into()).contains(&column) {
                return Err(BatchError::NoColumn(index, column));
            }
            if u32::from(game.heights[column as usize]) == self.variant.height() {
                return Err(BatchError::ColumnFull(index, column));
            }
        }
        Ok(())
    }

    fn play_checked<G: Geometry>(&mut self, geometry: &G, columns: &[i64]) -> Vec<Option<Outcome>> {
        let shape = geometry.shape();
        let cell_count = shape.cells as usize;
        let width = shape.variant.width() as usize;

        let mut outcomes = Vec::with_capacity(columns.len());
        let all_discs = self.discs.chunks_exact_mut(2 * cell_count);
        for ((game, discs), &column) in self.games.iter_mut().zip(all_discs).zip(columns) {
            let column = column as usize;
            let mover = game.mover.index();
            let height = usize::from(game.heights[column]);
            game.heights[column] += 1;
            game.bitboards[mover] |= 1 << (column * shape.step as usize + height);
            // The bottom row is the last of the mover's cells.
            discs[(mover + 1) * cell_count - (height + 1) * width + column] = 1;

            let has_won = shape.lines(G::Word::truncated(game.bitboards[mover])) != G::Word::ZERO;
            let is_full = G::Word::truncated(game.bitboards[0] | game.bitboards[1]) == shape.board;
            let outcome = if has_won {
                Some(Outcome::Win(game.mover))
            } else {
                is_full.then_some(Outcome::Draw)
            };
            game.mover = game.mover.opponent();
            if outcome.is_some() {
                *game = BatchGame::NEW;
                discs.fill(0);
            }
            outcomes.push(outcome);
        }
        outcomes
    }

    /// Returns two planes of 0 and 1 for each game: the mover's discs, and then the opponent's.
    pub fn planes(&self) -> Vec<i8> {
        let mut planes = Vec::with_capacity(self.discs.len());
        for (game, sides) in self.games.iter().zip(self.discs_by_player()) {
            planes.extend_from_slice(sides[game.mover.index()]);
            planes.extend_from_slice(sides[game.mover.opponent().index()]);
        }
        planes
    }

    /// Returns the cells of each game: 0 if empty, and 1 or 2 for the first or the second player.
    pub fn marks(&self) -> Vec<i8> {
        let mut marks = Vec::with_capacity(self.discs.len() / 2);
        for [first, second] in self.discs_by_player() {
            marks.extend(first.iter().zip(second).map(|(first, second)| first + 2 * second));
        }
        marks
    }

    /// Returns, for each column of each game, whether it has room for a disc.
    pub fn legal_moves(&self) -> Vec<bool> {
        let width = self.variant.width() as usize;
        let full_height = self.variant.height() as u8;
        let mut legal = Vec::with_capacity(self.games.len() * width);
        for game in &self.games {
            legal.extend(game.heights[..width].iter().map(|&height| height < full_height));
        }
        legal
    }

    fn discs_by_player(&self) -> impl Iterator<Item = [&[i8]; 2]> {
        let cell_count = self.variant.cell_count() as usize;
        self.discs.chunks_exact(2 * cell_count).map(move |discs| discs.split_at(cell_count).into())
    }
}
