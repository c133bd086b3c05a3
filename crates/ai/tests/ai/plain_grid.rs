//! Link 4 on any board, on a plain grid that shares no code with the real rules or solver.

const SIDE: usize = 12;

/// The players are 1 and 2, and 0 is an empty cell.
#[derive(Clone)]
pub struct Grid {
    width: usize,
    height: usize,
    connect: usize,
    /// Column after column, with an empty border at which every line ends.
    cells: [u8; SIDE * SIDE],
    heights: [usize; 10],
    pub moves: Vec<usize>,
}

impl Grid {
    pub fn new(width: u32, height: u32, connect: u32) -> Self {
        let [width, height, connect] = [width, height, connect].map(|number| number as usize);
        Self { width, height, connect, cells: [0; _], heights: [0; 10], moves: Vec::new() }
    }

    pub fn empty_cells(&self) -> usize {
        self.width * self.height - self.moves.len()
    }

    fn mover(&self) -> u8 {
        1 + self.moves.len() as u8 % 2
    }

    fn landing(&self, column: usize) -> usize {
        SIDE * (column + 1) + self.heights[column] + 1
    }

    pub fn play(&mut self, column: usize) {
        self.cells[self.landing(column)] = self.mover();
        self.heights[column] += 1;
        self.moves.push(column);
    }

    pub fn undo(&mut self) {
        let column = self.moves.pop().unwrap();
        self.heights[column] -= 1;
        self.cells[self.landing(column)] = 0;
    }

    fn is_open(&self, column: usize) -> bool {
        self.heights[column] < self.height
    }

    fn wins_in(&self, column: usize) -> bool {
        let (cell, mover) = (self.landing(column), self.mover());
        let is_line = |step: usize| {
            let (mut after, mut before) = (cell + step, cell - step);
            while self.cells[after] == mover {
                after += step;
            }
            while self.cells[before] == mover {
                before -= step;
            }
            after - before > self.connect * step
        };
        self.is_open(column)
            && (is_line(1) || is_line(SIDE - 1) || is_line(SIDE) || is_line(SIDE + 1))
    }

    fn can_win(&self) -> bool {
        (0..self.width).any(|column| self.wins_in(column))
    }

    fn is_safe(&mut self, column: usize) -> bool {
        if !self.is_open(column) {
            return false;
        }
        self.play(column);
        let is_safe = !self.can_win() && self.empty_cells() > 0;
        self.undo();
        is_safe
    }

    /// Plays moves that leave the opponent no win at once, for as long as there are any. `below`
    /// gives a random number under its argument.
    pub fn play_safely(&mut self, mut below: impl FnMut(usize) -> usize) {
        loop {
            let safe: Vec<usize> = (0..self.width).filter(|&column| self.is_safe(column)).collect();
            if safe.is_empty() {
                return;
            }
            self.play(safe[below(safe.len())]);
        }
    }

    /// Whether the mover (with an odd `discs`) or the opponent (with an even one) can force a win
    /// within so many discs. `None` if that takes more than the `nodes` left.
    fn is_won_within(&mut self, discs: usize, nodes: &mut usize) -> Option<bool> {
        *nodes = nodes.checked_sub(1)?;
        let attacks = discs % 2 == 1;
        if self.can_win() {
            return Some(attacks);
        } else if discs == 1 {
            return Some(false);
        }
        for column in 0..self.width {
            if self.is_open(column) {
                self.play(column);
                let is_won = self.is_won_within(discs - 1, nodes);
                self.undo();
                if is_won? == attacks {
                    return Some(attacks);
                }
            }
        }
        Some(!attacks)
    }

    /// The exact score, unless that takes more than `nodes` nodes.
    pub fn score(&mut self, mut nodes: usize) -> Option<i32> {
        for discs in 1..=self.empty_cells() {
            if self.is_won_within(discs, &mut nodes)? {
                let win = 1 + (self.empty_cells() - discs) as i32 / 2;
                return Some(if discs % 2 == 1 { win } else { -win });
            }
        }
        Some(0)
    }
}
