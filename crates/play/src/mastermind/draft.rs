//! The row in which a player puts a code together, peg by peg.

use core_scoring::{Code, CodeError, Color, Rules};

use super::session::Event;
use crate::refusal::Refusal;

/// One place of a [`Draft`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hole {
    /// The hole has no peg yet.
    Empty,
    /// The hole has a peg for the current guess.
    Filled(Color),
    /// The hole has a peg that the player is sure of. It stays for the next guess, and typing skips
    /// it.
    Held(Color),
}

impl Hole {
    /// Returns the colour of the peg in this hole, if there is one.
    pub fn color(self) -> Option<Color> {
        match self {
            Self::Empty => None,
            Self::Filled(color) | Self::Held(color) => Some(color),
        }
    }

    /// Returns whether this is [`Hole::Held`].
    pub fn is_held(self) -> bool {
        matches!(self, Self::Held(_))
    }
}

/// A row of holes for a code, with a cursor on one of them.
///
/// A draft belongs to the front end, and no session knows of it. The front end edits it as the
/// player types or clicks, and sends its [`Draft::code`] to the session as a guess.
///
/// ```
/// use core_scoring::Rules;
/// use play::mastermind::Draft;
///
/// let rules = Rules::default();
/// let mut draft = Draft::new(rules);
/// for &color in &rules.colors()[..4] {
///     draft.put(color);
/// }
/// assert_eq!(draft.code()?, rules.parse_code("RYBO")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Draft {
    rules: Rules,
    holes: Vec<Hole>,
    cursor: usize,
}

impl Draft {
    /// Makes an empty row for a code under `rules`.
    pub fn new(rules: Rules) -> Self {
        Self { rules, holes: vec![Hole::Empty; rules.pegs()], cursor: 0 }
    }

    /// Returns the holes from left to right.
    pub fn holes(&self) -> &[Hole] {
        &self.holes
    }

    /// Returns the place of the cursor, from 0.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Moves the cursor to `place`, or to the last hole if that is past the end.
    pub fn point_at(&mut self, place: usize) {
        self.cursor = place.min(self.holes.len() - 1);
    }

    /// Puts a peg of `color` under the cursor, and moves on to the next place that is not held.
    pub fn put(&mut self, color: Color) {
        self.holes[self.cursor] = Hole::Filled(color);
        let to_the_right = self.cursor + 1..self.holes.len();
        self.cursor = self.first_not_held(to_the_right).unwrap_or(self.cursor);
    }

    /// Fills every empty hole with the colour of the nearest peg at or before the cursor.
    ///
    /// # Errors
    /// If there is no such peg, or the rules allow no repeats.
    pub fn fill_rest(&mut self) -> Result<(), Refusal> {
        let color = self.place_to_hold().and_then(|place| self.holes[place].color());
        let color = color.ok_or(Refusal::NothingToFillWith)?;
        if !self.rules.allows_repeats() {
            return Err(CodeError::Repeated(self.rules.symbol(color)).into());
        }
        for place in 0..self.holes.len() {
            if self.holes[place] == Hole::Empty {
                self.cursor = place;
                self.put(color);
            }
        }
        Ok(())
    }

    /// Changes the peg under the cursor to the colour `step` places further on in the rules, and
    /// wraps around at either end. An empty hole gets the first colour.
    pub fn turn(&mut self, step: isize) {
        let colors = self.rules.colors();
        let index = match self.holes[self.cursor].color() {
            Some(color) => (color.index() as isize + step).rem_euclid(colors.len() as isize),
            None => 0,
        };
        self.holes[self.cursor] = Hole::Filled(colors[index as usize]);
    }

    /// Removes the peg under the cursor. If that hole is empty, the cursor first moves left to the
    /// nearest hole that is not held, as with a backspace key.
    pub fn erase(&mut self) {
        if self.holes[self.cursor] == Hole::Empty {
            let to_the_left = (0..self.cursor).rev();
            self.cursor = self.first_not_held(to_the_left).unwrap_or(self.cursor);
        }
        self.holes[self.cursor] = Hole::Empty;
    }

    /// Returns the place that [`Draft::toggle_hold`] acts on: that of the nearest peg at or before
    /// the cursor, if there is one.
    pub fn place_to_hold(&self) -> Option<usize> {
        (0..=self.cursor).rfind(|&place| self.holes[place] != Hole::Empty)
    }

    /// Holds the peg at [`Draft::place_to_hold`], or releases it if it is held.
    pub fn toggle_hold(&mut self) {
        let Some(place) = self.place_to_hold() else { return };
        self.holes[place] = match self.holes[place] {
            Hole::Filled(color) => Hole::Held(color),
            Hole::Held(color) => Hole::Filled(color),
            Hole::Empty => Hole::Empty,
        };
    }

    /// Removes all pegs but the held ones, and moves the cursor to the first empty hole.
    pub fn clear(&mut self) {
        for hole in &mut self.holes {
            if !hole.is_held() {
                *hole = Hole::Empty;
            }
        }
        self.cursor = self.first_not_held(0..self.holes.len()).unwrap_or(0);
    }

    /// Fills the row with `code`. A held peg stays held if `code` has its colour in that place.
    pub fn fill(&mut self, code: &Code) {
        self.clear();
        for (hole, &color) in self.holes.iter_mut().zip(code.pegs()) {
            if *hole != Hole::Held(color) {
                *hole = Hole::Filled(color);
            }
        }
    }

    /// Keeps this row in step with an `event` of its game. A scored guess clears the row, and a
    /// guess that is taken back returns to it. A new code to set or to break frees even the held
    /// pegs.
    pub fn follow(&mut self, event: &Event) {
        match event {
            Event::Scored(_) => self.clear(),
            Event::TakenBack(clue) => self.fill(&clue.guess),
            Event::SecretSet | Event::SetAside(_) => *self = Self::new(self.rules),
            _ => {}
        }
    }

    /// Returns the code in this row.
    ///
    /// # Errors
    /// If a hole is empty, or the pegs break the rules.
    pub fn code(&self) -> Result<Code, Refusal> {
        let pegs: Option<Vec<_>> = self.holes.iter().map(|hole| hole.color()).collect();
        let pegs = pegs.ok_or(Refusal::PegMissing)?;
        Ok(self.rules.code(&pegs)?)
    }

    fn first_not_held(&self, mut places: impl Iterator<Item = usize>) -> Option<usize> {
        places.find(|&place| !self.holes[place].is_held())
    }
}

/// Reads a typed guess under `rules`. A star at its end fills the rest of the row with the last
/// colour, so that `RY*` is `RYYY`.
///
/// # Errors
/// If the text is no code under the rules.
pub fn parse_guess(rules: Rules, text: &str) -> Result<Code, Refusal> {
    let Some(start) = text.trim_end().strip_suffix('*') else { return Ok(rules.parse_code(text)?) };
    let found = match rules.parse_code(start) {
        Err(CodeError::WrongLength { found, .. }) if found < rules.pegs() => found,
        whole_or_bad => return Ok(whole_or_bad?),
    };

    let shorter = rules.change().pegs(found).build().unwrap_or(rules);
    let mut draft = Draft::new(rules);
    for &color in shorter.parse_code(start)?.pegs() {
        draft.put(color);
    }
    draft.fill_rest()?;
    draft.code()
}
