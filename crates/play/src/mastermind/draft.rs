//! A code that is being put together, peg by peg.

use core_scoring::{Code, Color, Rules};

use super::session::Event;
use crate::refusal::Refusal;

/// One place of a [`Draft`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hole {
    /// It has no peg yet.
    Empty,
    /// It has a peg for this guess.
    Filled(Color),
    /// It has a peg that stays for the next guess, and that typing skips.
    Held(Color),
}

impl Hole {
    /// The peg in it, if any.
    pub fn color(self) -> Option<Color> {
        match self {
            Self::Empty => None,
            Self::Filled(color) | Self::Held(color) => Some(color),
        }
    }

    /// Whether it is [`Hole::Held`].
    pub fn is_held(self) -> bool {
        matches!(self, Self::Held(_))
    }
}

/// A row of holes, and a cursor on one of them. Its methods change nothing else.
#[derive(Clone, Debug)]
pub struct Draft {
    rules: Rules,
    holes: Vec<Hole>,
    cursor: usize,
}

impl Draft {
    /// An empty row for a code under `rules`.
    pub fn new(rules: Rules) -> Self {
        Self { rules, holes: vec![Hole::Empty; rules.pegs()], cursor: 0 }
    }

    /// The holes from left to right.
    pub fn holes(&self) -> &[Hole] {
        &self.holes
    }

    /// The place of the cursor, from 0.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Moves the cursor to `place`, or as near as there is.
    pub fn point_at(&mut self, place: usize) {
        self.cursor = place.min(self.holes.len() - 1);
    }

    /// Puts a peg of `color` under the cursor, and moves on to the next place that is not held.
    pub fn put(&mut self, color: Color) {
        self.holes[self.cursor] = Hole::Filled(color);
        self.cursor = self.free_place(self.cursor + 1..self.holes.len()).unwrap_or(self.cursor);
    }

    /// Changes the peg under the cursor to the colour that is `step` further round.
    pub fn turn(&mut self, step: isize) {
        let colors = self.rules.colors();
        let next = |color: Color| (color.index() as isize + step).rem_euclid(colors.len() as isize);
        let index = self.holes[self.cursor].color().map_or(0, next);
        self.holes[self.cursor] = Hole::Filled(colors[index as usize]);
    }

    /// Takes out the peg under the cursor, or else the one before it that is not held.
    pub fn erase(&mut self) {
        if self.holes[self.cursor] == Hole::Empty {
            self.cursor = self.free_place((0..self.cursor).rev()).unwrap_or(self.cursor);
        }
        self.holes[self.cursor] = Hole::Empty;
    }

    /// The place that [`Draft::toggle_hold`] acts on: the cursor's, or if that has no peg, that of
    /// the peg before it.
    pub fn place_to_hold(&self) -> Option<usize> {
        (0..=self.cursor).rfind(|&place| self.holes[place] != Hole::Empty)
    }

    /// Holds a peg, or lets it go.
    pub fn toggle_hold(&mut self) {
        let Some(hole) = self.place_to_hold().map(|place| &mut self.holes[place]) else { return };
        *hole = match *hole {
            Hole::Filled(color) => Hole::Held(color),
            Hole::Held(color) => Hole::Filled(color),
            Hole::Empty => Hole::Empty,
        };
    }

    /// Starts on the next guess, with only the held pegs.
    pub fn clear(&mut self) {
        self.holes.iter_mut().filter(|hole| !hole.is_held()).for_each(|hole| *hole = Hole::Empty);
        self.cursor = self.free_place(0..self.holes.len()).unwrap_or(0);
    }

    /// Takes the pegs of `code`. A held peg stays held if it is one of them.
    pub fn fill(&mut self, code: &Code) {
        self.clear();
        for (hole, &color) in self.holes.iter_mut().zip(code.pegs()) {
            if *hole != Hole::Held(color) {
                *hole = Hole::Filled(color);
            }
        }
    }

    /// Keeps this row in step with an `event` of its game. A scored guess clears the row, a guess
    /// that is taken back returns to it, and a new code to set or break frees even the held pegs.
    pub fn follow(&mut self, event: &Event) {
        match event {
            Event::Scored(_) => self.clear(),
            Event::TakenBack(clue) => self.fill(&clue.guess),
            Event::SecretSet | Event::SetAside(_) => *self = Self::new(self.rules),
            Event::Repeats(_) | Event::GivenUp | Event::Advised(_) => {}
        }
    }

    /// The code in this row.
    ///
    /// # Errors
    /// If a hole is empty, or the pegs break the rules.
    pub fn code(&self) -> Result<Code, Refusal> {
        let pegs: Option<Vec<_>> = self.holes.iter().map(|hole| hole.color()).collect();
        Ok(self.rules.code(&pegs.ok_or(Refusal::PegMissing)?)?)
    }

    fn free_place(&self, mut places: impl Iterator<Item = usize>) -> Option<usize> {
        places.find(|&place| !self.holes[place].is_held())
    }
}
