//! Link 4 on any board, on a plain grid that shares no code with the real rules or solver. The
//! tests use it as the reference for scores.

/// The longest side of a board.
const MAX_SIDE: usize = 10;
/// The side of the grid, which has an empty border around the largest board.
const SIDE: usize = MAX_SIDE + 2;
const EMPTY: u8 = 0;

/// A game in progress. Its columns are numbered from 0.
#[derive(Clone)]
pub struct Grid {
    width: usize,
    height: usize,
    /// The length of a winning line.
    connect: usize,
    /// The owner of each cell, 1 or 2, column after column. Every line ends at the empty border.
    cells: [u8; SIDE * SIDE],
    /// The number of discs in each column.
    heights: [usize; MAX_SIDE],
    /// The columns that were played, oldest first.
    pub moves: Vec<usize>,
}

impl Grid {
    pub fn new(width: u32, height: u32, connect: u32) -> Self {
        Self {
            width: width as usize,
            height: height as usize,
            connect: connect as usize,
            cells: [EMPTY; _],
            heights: [0; _],
            moves: Vec::new(),
        }
    }

    pub fn empty_cells(&self) -> usize {
        self.width * self.height - self.moves.len()
    }

    pub fn mover(&self) -> u8 {
        1 + self.moves.len() as u8 % 2
    }

    /// The index of the cell on which a disc in `column` would land.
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
        self.cells[self.landing(column)] = EMPTY;
    }

    /// Takes back `count` moves, or all of them if there are fewer.
    pub fn undo_up_to(&mut self, count: usize) {
        for _ in 0..count.min(self.moves.len()) {
            self.undo();
        }
    }

    pub fn is_open(&self, column: usize) -> bool {
        self.heights[column] < self.height
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of discs in `column`, which is also the row from 0 on which the next one lands.
    pub fn discs_in(&self, column: usize) -> usize {
        self.heights[column]
    }

    /// The cells, which tell this position from any other.
    pub fn key(&self) -> [u8; SIDE * SIDE] {
        self.cells
    }

    /// Whether the cell in `column` and `row` is empty, and would complete a line of `player`.
    pub fn is_threat(&self, column: usize, row: usize, player: u8) -> bool {
        (self.heights[column]..self.height).contains(&row)
            && self.completes_line(SIDE * (column + 1) + row + 1, player)
    }

    /// Whether the mover wins at once by playing in `column`.
    pub fn wins_in(&self, column: usize) -> bool {
        self.is_open(column) && self.completes_line(self.landing(column), self.mover())
    }

    fn completes_line(&self, cell: usize, player: u8) -> bool {
        // This walks both ways along one direction, to the first cells that are not the player's.
        let is_line = |step: usize| {
            let mut after = cell + step;
            let mut before = cell - step;
            while self.cells[after] == player {
                after += step;
            }
            while self.cells[before] == player {
                before -= step;
            }
            after - before > self.connect * step
        };
        is_line(1) || is_line(SIDE - 1) || is_line(SIDE) || is_line(SIDE + 1)
    }

    pub fn can_win(&self) -> bool {
        (0..self.width).any(|column| self.wins_in(column))
    }

    /// Whether `column` is open, and a move there leaves the opponent a move but no win at once.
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

    /// Whether the attacker can force a win within `discs` discs of both players. The attacker is
    /// the mover if `discs` is odd, and else the opponent. It is `None` if `nodes_left` runs out.
    fn is_won_within(&mut self, discs: usize, nodes_left: &mut usize) -> Option<bool> {
        *nodes_left = nodes_left.checked_sub(1)?;
        let mover_attacks = discs % 2 == 1;
        if self.can_win() {
            return Some(mover_attacks);
        }
        if discs == 1 {
            return Some(false);
        }

        // The attacker needs one move that wins, and the defender one that does not lose.
        for column in 0..self.width {
            if self.is_open(column) {
                self.play(column);
                let is_won = self.is_won_within(discs - 1, nodes_left);
                self.undo();
                if is_won? == mover_attacks {
                    return Some(mover_attacks);
                }
            }
        }
        Some(!mover_attacks)
    }

    /// The exact score for the mover, unless that takes more than `nodes` nodes.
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
