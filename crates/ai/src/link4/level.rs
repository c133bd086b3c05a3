//! The levels: opponents that see and overlook as people do.
//!
//! Seeded games depend on every number here, and on the order of the draws.

use core_board::{Board, Column, Variant, VariantGame};

use super::explanation::Explanation;
use super::minimax::{Detail, Liking, look_ahead};
use super::order::off_centre;
use super::tactics::Tactics;
use super::{SolveError, Solver, VariantLink4};
use crate::{Choice, Context, Limits, Rng, Strategy, StrategyError};

/// The strength of [`Opponent::Level`](super::Opponent::Level), from 1 to 10. Each wins about seven
/// games in ten against the one below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u32);

struct Temper {
    /// The most moves that it looks ahead.
    depth: u32,
    /// In a thousand, how often its look ends before each further move.
    lapse: usize,
    /// How far its liking for a column varies.
    whim: usize,
    /// On the standard board, an unbroken look goes on to a forced win with so many discs.
    foresight: u32,
    summary: &'static str,
}

const fn temper(
    depth: u32,
    lapse: usize,
    whim: usize,
    foresight: u32,
    summary: &'static str,
) -> Temper {
    Temper { depth, lapse, whim, foresight, summary }
}

const TEMPERS: [Temper; 10] = [
    temper(1, 1000, 160, 0, "takes a win, and often misses yours"),
    temper(2, 600, 56, 0, "blocks most lines, and fewer diagonals"),
    temper(3, 310, 34, 0, "sets simple traps, and falls for them"),
    temper(3, 45, 32, 0, "sees most double threats"),
    temper(4, 36, 10, 0, "rarely misses a short tactic"),
    temper(6, 10, 6, 0, "plans a few moves ahead"),
    temper(8, 8, 5, 8, "sees long forcing lines"),
    temper(8, 4, 4, 13, "sees short endgames to the end"),
    temper(8, 3, 4, 15, "sees most endgames to the end"),
    temper(8, 2, 4, 18, "errs only in the opening, or rarely"),
];

/// How much more often a threat along a diagonal is overlooked than another.
const DIAGONAL_LAPSE: usize = 2;

/// Up to so many discs, even a strong level varies its play, so that no line beats it twice.
const OPENING_DISCS: u32 = 12;
const OPENING_WHIM: usize = 26;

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
        (1..=TEMPERS.len() as u32).map(Self)
    }

    /// This level's number.
    pub const fn get(self) -> u32 {
        self.0
    }

    /// The next stronger level, or `None` after the last.
    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub(super) fn summary(self) -> &'static str {
        self.temper().summary
    }

    fn temper(self) -> &'static Temper {
        &TEMPERS[self.0 as usize - 1]
    }
}

impl Temper {
    /// How many moves it looks ahead this time.
    fn sight(&self, board: Board, tactics: &Tactics, rng: &mut Rng) -> u32 {
        let is_hidden = tactics.has_only_diagonal_danger(board);
        let first_lapse = if is_hidden { self.lapse } else { self.lapse / DIAGONAL_LAPSE };
        let lapses = [first_lapse].into_iter().chain(std::iter::repeat(self.lapse));
        lapses.take(self.depth as usize).take_while(|&lapse| rng.below(1000) >= lapse).count()
            as u32
    }

    /// The columns in a random order. The nearer the centre, the more one is liked.
    fn likings(&self, board: Board, tactics: &Tactics, rng: &mut Rng) -> Vec<Liking> {
        let order = tactics.shuffled(rng);
        let range = if board.disc_count() < OPENING_DISCS {
            self.whim.max(OPENING_WHIM)
        } else {
            self.whim
        };
        let liking = |column: Column| {
            let off_centre = off_centre(board.variant(), column.index() as u32) as usize;
            let whim = rng.below(range + 1) + rng.below(range + 1);
            (column, whim as i32 - (range + range * off_centre / 8) as i32)
        };
        order.into_iter().map(liking).collect()
    }
}

pub(super) struct Person {
    pub level: Level,
    pub solver: Solver,
}

impl Person {
    pub fn decide(
        &self,
        board: Board,
        context: &mut Context,
        detail: Detail,
    ) -> Result<Explanation, StrategyError> {
        let (temper, tactics) = (self.level.temper(), Tactics::of(board));
        let sight = temper.sight(board, &tactics, &mut context.rng);
        let mut order = temper.likings(board, &tactics, &mut context.rng);
        // A search that is cut short leaves it with what it sees anyway.
        let avoided = match temper.foresight {
            discs @ 1.. if sight == temper.depth && board.variant() == Variant::STANDARD => {
                self.foreseen_mistakes(board, discs, &context.limits).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        order.retain(|(column, _)| !avoided.contains(column));
        let depths = [sight.min(1), sight].into_iter();
        Ok(Explanation { avoided, ..look_ahead(board, &order, depths, context, detail)? })
    }

    /// The moves that miss a win with so many `discs`, or else allow one, unless all do.
    fn foreseen_mistakes(
        &self,
        board: Board,
        discs: u32,
        limits: &Limits,
    ) -> Result<Vec<Column>, SolveError> {
        let (mut query, mover) = (self.solver.query(limits), board.mover());
        let can_win = query.wins_within(board, mover, discs)?;
        let mut mistakes = Vec::new();
        for (column, next) in board.successors() {
            let is_mistake = match can_win {
                true => !query.wins_within(next, mover, discs - 1)?,
                false => query.wins_within(next, mover.opponent(), discs)?,
            };
            mistakes.extend(is_mistake.then_some(column));
        }
        Ok(if mistakes.len() < board.legal_moves().count() { mistakes } else { Vec::new() })
    }
}

impl Strategy<VariantLink4> for Person {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        self.decide(game.position(), context, Detail::Best).map(|decision| decision.choice())
    }
}
