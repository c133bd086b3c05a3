//! The lines of moves on the analysis board, and the player's place in them.
//!
//! A *line* is a list of moves from the starting position. The first one is the *main line*, and
//! every other one is a *variation*. The lines are not kept as a tree: a variation repeats the
//! moves that it shares with the main line, up to the *fork* where it leaves.

use core_board::{Board, Column, Variant, VariantGame};

use crate::link4::moves::after_legal_moves;
use crate::refusal::Refusal;

/// The index of the main line among the lines.
pub(super) const MAIN_LINE: usize = 0;

/// A step to another place in the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Go {
    /// Goes this many moves forward along the current line, or back if it is negative.
    By(isize),
    /// Goes to the line with the first index, after the second number of moves. If the line is
    /// shorter, it goes to its end.
    To(usize, usize),
    /// Goes back to the main line, at the point where the current variation leaves it.
    MainLine,
    /// Goes to the next variation, just after it leaves the main line. The main line follows the
    /// last variation.
    NextLine,
}

/// A main line, its variations, and the current place in one of them.
///
/// A move never replaces another one. It lengthens a line, or starts a variation.
#[derive(Clone, Debug)]
pub struct Variations {
    start: Board,
    /// The main line, and then the variations in the order in which they were started.
    lines: Vec<Vec<Column>>,
    /// The index of the current line. It is a variation only past that variation's fork.
    current: usize,
    /// How many moves of the current line are on the board.
    played: usize,
}

impl Variations {
    /// Takes `game` as the main line, and goes to the place after its first `moves`, or to its end
    /// if it is shorter.
    pub(super) fn new(game: &VariantGame, moves: usize) -> Self {
        Self {
            start: game.start(),
            lines: vec![game.moves().to_vec()],
            current: MAIN_LINE,
            played: moves.min(game.moves().len()),
        }
    }

    /// Takes the first of `games` as the main line and the others as variations, and goes to the
    /// end of the main line. It is `None` unless there are games, and all start from one position.
    pub(crate) fn from_games(games: &[VariantGame]) -> Option<Self> {
        let (main_line, others) = games.split_first()?;
        let mut variations = Self::new(main_line, usize::MAX);
        for game in others {
            if game.start() != variations.start {
                return None;
            }
            variations.lines.push(game.moves().to_vec());
        }
        Some(variations)
    }

    /// Returns the game at the end of the main line.
    pub fn main_line(&self) -> VariantGame {
        self.game_after(&self.lines[MAIN_LINE])
    }

    /// Returns each line as a text that [`VariantGame::parse`] reads.
    pub(crate) fn line_texts(&self) -> Vec<String> {
        self.lines.iter().map(|line| format!("{:#}", self.game_after(line))).collect()
    }

    /// Returns whether no line has a disc.
    pub(crate) fn is_blank(&self) -> bool {
        self.start.disc_count() == 0 && self.lines.iter().all(Vec::is_empty)
    }

    /// Returns the size and the rules of the board.
    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// Returns the moves of each line from the starting position, the main line first.
    pub fn lines(&self) -> &[Vec<Column>] {
        &self.lines
    }

    /// Returns the index of the line to highlight, and how many of its moves are on the board.
    pub fn shown_place(&self) -> (usize, usize) {
        (self.current, self.played)
    }

    /// Returns the game that leads to the current place.
    pub fn game(&self) -> VariantGame {
        self.game_after(&self.lines[self.current][..self.played])
    }

    fn game_after(&self, moves: &[Column]) -> VariantGame {
        after_legal_moves(VariantGame::starting_at(self.start), moves)
    }

    /// Returns how many moves the variation with `index` shares with the main line.
    ///
    /// It is 0 for the main line itself, and for an index that no line has.
    pub fn fork(&self, index: usize) -> usize {
        if index == MAIN_LINE || index >= self.lines.len() {
            return 0;
        }
        let pairs = self.lines[index].iter().zip(&self.lines[MAIN_LINE]);
        pairs.take_while(|(own, main)| own == main).count()
    }

    /// Plays `column` at the current place.
    ///
    /// It follows a line that has this move already, the current one if possible. Otherwise it
    /// lengthens the current line at its end, or starts a variation.
    pub(super) fn play(&mut self, column: Column) -> Result<(), Refusal> {
        let mut game = self.game();
        game.play(column)?;

        if let Some(index) = self.line_starting_with(game.moves()) {
            self.current = index;
        } else if self.played == self.lines[self.current].len() {
            self.lines[self.current].push(column);
        } else {
            self.current = self.lines.len();
            self.lines.push(game.moves().to_vec());
        }
        self.played += 1;
        Ok(())
    }

    /// Returns the index of a line that starts with `moves`, and prefers the current line.
    fn line_starting_with(&self, moves: &[Column]) -> Option<usize> {
        if self.lines[self.current].starts_with(moves) {
            return Some(self.current);
        }
        self.lines.iter().position(|line| line.starts_with(moves))
    }

    pub(super) fn go(&mut self, step: Go) -> Result<(), Refusal> {
        match step {
            Go::By(distance) => self.go_along_line(distance),
            Go::To(line, moves) => self.go_to(line, moves),
            Go::NextLine if self.current + 1 < self.lines.len() => {
                let next = self.current + 1;
                self.go_to(next, self.fork(next) + 1)
            }
            Go::NextLine | Go::MainLine => self.leave_variation(),
        }
    }

    /// Goes `distance` moves along the current line, or as far as it reaches. It is refused only
    /// if the place would not change.
    fn go_along_line(&mut self, distance: isize) -> Result<(), Refusal> {
        let length = self.lines[self.current].len();
        let target = self.played.saturating_add_signed(distance).min(length);
        if target == self.played {
            return Err(Refusal::EndOfLine);
        }
        self.go_to(self.current, target)
    }

    fn go_to(&mut self, line: usize, moves: usize) -> Result<(), Refusal> {
        let length = self.lines.get(line).ok_or(Refusal::NoVariation)?.len();
        self.played = moves.min(length);
        self.current = if self.played > self.fork(line) { line } else { MAIN_LINE };
        Ok(())
    }

    /// Goes to the main line, and takes back the moves that only the current variation has.
    fn leave_variation(&mut self) -> Result<(), Refusal> {
        if self.current == MAIN_LINE {
            return Err(Refusal::NoVariation);
        }
        self.go_to(MAIN_LINE, self.fork(self.current).min(self.played))
    }

    /// Removes the current variation, and goes back to the main line.
    pub(super) fn delete_current(&mut self) -> Result<(), Refusal> {
        let variation = self.current;
        self.leave_variation()?;
        self.lines.remove(variation);
        Ok(())
    }
}
