//! The levels: ten opponents that see and overlook things as people do.
//!
//! A level runs the same search as `minimax`, weakened in two ways. For each move it draws how deep
//! it looks, so it sometimes overlooks what it usually sees. And it adds random noise to the value
//! of each column, though never to a forced win or loss. The top levels also ask the solver for
//! long forced wins.
//!
//! Seeded games depend on every number here, and on the order of the random draws.

use core_board::{Board, Column, Variant, VariantGame};

use super::alpha_beta::{RootMove, ValuesNeeded, search_best_move};
use super::explanation::Explanation;
use super::tactics::Tactics;
use crate::link4::column_order::distance_from_centre;
use crate::link4::{SolveError, Solver, VariantLink4};
use crate::{Choice, Context, Limits, Rng, Strategy, StrategyError};

/// The strength of [`Opponent::Level`](crate::link4::Opponent::Level), from 1 to 10. Each level
/// wins about seven games in ten against the one below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u32);

/// The numbers that set the strength of one level.
struct LevelSettings {
    /// The most moves that the level looks ahead.
    max_depth: u32,
    /// The chance, in thousandths, that the level stops looking before each further move.
    stop_chance: usize,
    /// The most that noise adds to or takes from the value of a column.
    noise: usize,
    /// When the level looks to its full depth on the standard board, it also sees every forced win
    /// that takes the winner at most this many discs. With 0, it never asks the solver.
    solver_discs: u32,
    /// How the level plays, in one short line.
    summary: &'static str,
}

const fn settings(
    max_depth: u32,
    stop_chance: usize,
    noise: usize,
    solver_discs: u32,
    summary: &'static str,
) -> LevelSettings {
    LevelSettings { max_depth, stop_chance, noise, solver_discs, summary }
}

/// The settings of the levels 1 to 10.
const LEVELS: [LevelSettings; 10] = [
    settings(1, 1000, 160, 0, "takes a win, and often misses yours"),
    settings(2, 600, 56, 0, "blocks most lines, and fewer diagonals"),
    settings(3, 310, 34, 0, "sets simple traps, and falls for them"),
    settings(3, 45, 32, 0, "sees most double threats"),
    settings(4, 36, 10, 0, "rarely misses a short tactic"),
    settings(6, 10, 6, 0, "plans a few moves ahead"),
    settings(8, 8, 5, 8, "sees long forcing lines"),
    settings(8, 4, 4, 13, "sees short endgames to the end"),
    settings(8, 3, 4, 15, "sees most endgames to the end"),
    settings(8, 2, 4, 18, "errs only in the opening, or rarely"),
];

/// The ratings of the levels 1 to 10. `docs/playing.md` says how they were measured. Players'
/// ratings rest on them, so they must not change.
const RATINGS: [u32; 10] = [400, 530, 700, 866, 986, 1096, 1195, 1304, 1434, 1648];

/// The [`LevelSettings::stop_chance`] that stands for certainty.
const CERTAIN: usize = 1000;
/// A threat along a diagonal is overlooked this many times as often as another.
const DIAGONAL_OVERSIGHT_FACTOR: usize = 2;
/// A column this many half columns from the centre loses as much value as the noise can add.
const CENTRE_BIAS_DISTANCE: usize = 8;

/// With fewer discs on the board than this, even a strong level has [`OPENING_NOISE`]. That varies
/// its play, so that repeating the moves of a won game does not beat it again.
const OPENING_DISCS: u32 = 12;
const OPENING_NOISE: usize = 26;

impl Level {
    /// The weakest level.
    pub const FIRST: Self = Self(1);
    /// The levels that have a name.
    pub const NAMES: [(&str, Self); 3] =
        [("easy", Self(2)), ("medium", Self(5)), ("hard", Self(8))];

    /// The level with this `number`, or `None` unless that is 1 to 10.
    pub fn new(number: u32) -> Option<Self> {
        Self::all().find(|level| level.0 == number)
    }

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=LEVELS.len() as u32).map(Self)
    }

    /// This level's number.
    pub const fn get(self) -> u32 {
        self.0
    }

    /// The next stronger level, or `None` after the last.
    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// This level's fixed Elo rating on the standard board.
    pub const fn rating(self) -> u32 {
        RATINGS[self.0 as usize - 1]
    }

    /// The level whose [rating](Level::rating) is nearest to `rating`. Of two, it is the weaker.
    pub fn nearest_to(rating: f64) -> Self {
        let distance = |level: &Self| (f64::from(level.rating()) - rating).abs() as u32;
        Self::all().min_by_key(distance).unwrap_or(Self::FIRST)
    }

    pub(crate) fn summary(self) -> &'static str {
        self.settings().summary
    }

    fn settings(self) -> &'static LevelSettings {
        &LEVELS[self.0 as usize - 1]
    }
}

impl LevelSettings {
    /// Draws how many moves the level looks ahead this time.
    fn draw_depth(&self, board: Board, tactics: &Tactics, rng: &mut Rng) -> u32 {
        // The step to depth 1 is the one that sees the opponent's win. A line in a row or a column
        // is easier to see than a diagonal.
        let first_stop_chance = if tactics.faces_only_diagonal_threats(board) {
            self.stop_chance
        } else {
            self.stop_chance / DIAGONAL_OVERSIGHT_FACTOR
        };
        for depth in 0..self.max_depth {
            let stop_chance = if depth == 0 { first_stop_chance } else { self.stop_chance };
            if rng.below(CERTAIN) < stop_chance {
                return depth;
            }
        }
        self.max_depth
    }

    /// Draws an order of the columns and a bias for each: noise, less a penalty for its distance
    /// from the centre.
    fn draw_root_moves(&self, board: Board, tactics: &Tactics, rng: &mut Rng) -> Vec<RootMove> {
        let is_opening = board.disc_count() < OPENING_DISCS;
        let max_noise = if is_opening { self.noise.max(OPENING_NOISE) } else { self.noise };

        let mut moves = Vec::new();
        for column in tactics.shuffled_columns(rng) {
            // The sum of two draws makes small noise likelier than large.
            let two_draws = rng.below(max_noise + 1) + rng.below(max_noise + 1);
            let noise = two_draws as i32 - max_noise as i32;
            let distance = distance_from_centre(board.variant(), column.index() as u32) as usize;
            let penalty = max_noise * distance / CENTRE_BIAS_DISTANCE;
            moves.push(RootMove { column, bias: noise - penalty as i32 });
        }
        moves
    }
}

/// The player of one level.
pub(crate) struct LevelPlayer {
    pub level: Level,
    pub solver: Solver,
}

impl LevelPlayer {
    /// Chooses a move on `board`, with random draws from `context`.
    pub fn decide(
        &self,
        board: Board,
        context: &mut Context,
        needed: ValuesNeeded,
    ) -> Result<Explanation, StrategyError> {
        let settings = self.level.settings();
        let tactics = Tactics::of(board);
        let depth = settings.draw_depth(board, &tactics, &mut context.rng);
        let mut moves = settings.draw_root_moves(board, &tactics, &mut context.rng);

        let asks_solver = settings.solver_discs > 0
            && depth == settings.max_depth
            && board.variant() == Variant::STANDARD;
        let avoided = if asks_solver {
            // If the solver is stopped, the level goes by its own search alone.
            self.proved_mistakes(board, settings.solver_discs, &context.limits).unwrap_or_default()
        } else {
            Vec::new()
        };
        moves.retain(|root_move| !avoided.contains(&root_move.column));

        // The first search is too short for a limit to end it, so there is always a move.
        let depths = [depth.min(1), depth];
        Ok(Explanation { avoided, ..search_best_move(board, &moves, depths, context, needed)? })
    }

    /// The moves that give up the mover's forced win within `discs` discs or, if the mover has
    /// none, those that allow the opponent one. If every move does so, none is returned.
    fn proved_mistakes(
        &self,
        board: Board,
        discs: u32,
        limits: &Limits,
    ) -> Result<Vec<Column>, SolveError> {
        let mut query = self.solver.query(limits);
        let mover = board.mover();
        let can_win = query.wins_within(board, mover, discs)?;

        let mut mistakes = Vec::new();
        for (column, next) in board.successors() {
            let is_mistake = if can_win {
                !query.wins_within(next, mover, discs - 1)?
            } else {
                query.wins_within(next, mover.opponent(), discs)?
            };
            if is_mistake {
                mistakes.push(column);
            }
        }
        if mistakes.len() == board.legal_moves().count() {
            mistakes.clear();
        }
        Ok(mistakes)
    }
}

impl Strategy<VariantLink4> for LevelPlayer {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        Ok(self.decide(game.position(), context, ValuesNeeded::BestMove)?.choice())
    }
}
