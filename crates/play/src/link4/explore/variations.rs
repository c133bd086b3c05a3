//! A main line, the variations that leave it, and a place in one of them.

use core_board::{Board, Column, Variant, VariantGame};

use crate::link4::walk::followed;
use crate::refusal::Refusal;

/// A step to another place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Go {
    /// So many moves on along the current line, or back.
    By(isize),
    /// To the position after so many moves of the line with this index, or to its end.
    To(usize, usize),
    /// To the main line, where the current one has left it.
    MainLine,
    /// To the first move of the next line that is its own.
    NextLine,
}

/// Lines of play from one start. The first is the main line, which no other move changes.
#[derive(Clone, Debug)]
pub struct Variations {
    start: Board,
    lines: Vec<Vec<Column>>,
    current: usize,
    played: usize,
}

impl Variations {
    /// `game` as the main line, after its first `moves`, or at its end if it has no more.
    pub(super) fn new(game: &VariantGame, moves: usize) -> Self {
        let played = moves.min(game.moves().len());
        Self { start: game.start(), lines: vec![game.moves().to_vec()], current: 0, played }
    }

    /// The rules of all lines.
    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// The moves of each line from the start, the main line first.
    pub fn lines(&self) -> &[Vec<Column>] {
        &self.lines
    }

    /// The index of the current line, and how many of its moves have been played. It is the main
    /// line while the current one has not left that.
    pub fn shown_place(&self) -> (usize, usize) {
        (if self.played > self.fork(self.current) { self.current } else { 0 }, self.played)
    }

    /// The moves that lead to the current place.
    pub fn game(&self) -> VariantGame {
        followed(VariantGame::starting_at(self.start), &self.lines[self.current][..self.played])
    }

    /// How many moves the line with `index` shares with the main line, if it is a variation.
    pub fn fork(&self, index: usize) -> usize {
        let line = self.lines.get(index).filter(|_| index > 0).into_iter().flatten();
        line.zip(&self.lines[0]).take_while(|(own, main)| own == main).count()
    }

    /// Follows a line that has this move, or else starts or lengthens one.
    pub(super) fn play(&mut self, column: Column) -> Result<(), Refusal> {
        let mut game = self.game();
        game.play(column)?;
        let has_move = |&index: &usize| self.lines[index].starts_with(game.moves());
        match [self.current].into_iter().chain(0..self.lines.len()).find(has_move) {
            Some(index) => self.current = index,
            None if self.played == self.lines[self.current].len() => {
                self.lines[self.current].push(column)
            }
            None => {
                self.current = self.lines.len();
                self.lines.push(game.moves().to_vec());
            }
        }
        self.played += 1;
        Ok(())
    }

    pub(super) fn go(&mut self, step: Go) -> Result<(), Refusal> {
        let next = (self.current + 1) % self.lines.len();
        let (line, played) = match step {
            Go::By(moves) => (self.current, self.played.saturating_add_signed(moves)),
            Go::To(line, played) => (line, played),
            Go::MainLine | Go::NextLine if self.lines.len() == 1 => {
                return Err(Refusal::NoVariation);
            }
            Go::MainLine if self.current == 0 => return Err(Refusal::NoVariation),
            Go::NextLine if next > 0 => (next, self.fork(next) + 1),
            Go::MainLine | Go::NextLine => (0, self.fork(self.current).min(self.played)),
        };
        let place = (line, played.min(self.lines.get(line).ok_or(Refusal::NoVariation)?.len()));
        if place == (self.current, self.played) && matches!(step, Go::By(_)) {
            return Err(Refusal::EndOfLine);
        }
        (self.current, self.played) = place;
        Ok(())
    }

    /// Removes the current variation.
    pub(super) fn delete(&mut self) -> Result<(), Refusal> {
        let doomed = self.current;
        self.go(Go::MainLine)?;
        self.lines.remove(doomed);
        Ok(())
    }
}
