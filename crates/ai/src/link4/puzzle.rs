//! Puzzles, found in made-up games and proved by the solver.
//!
//! A seed names a puzzle, so the way in which they are found must not change.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use core_board::{Board, Column, VariantGame};

use super::level::{Level, Person};
use super::minimax::Detail;
use super::{JudgedMove, Quality, Query, SolveError, Solver, Value, Verdict};
use crate::{Context, Limits, Rng};

/// With fewer discs, a proof can take longer than a player wants to wait.
const LEAST_DISCS: u32 = 16;
/// With more, trying every move is no feat.
const MOST_DISCS: u32 = 32;
const LEAST_CHOICES: usize = 4;
/// Its games look like those of people, and it does not ask the solver.
const PLAYERS: u32 = 4;

/// What a puzzle asks for. It is shown as `win` or `hold`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Goal {
    /// To win, as fast as is possible.
    Win,
    /// To make a move that does not lose.
    Hold,
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Hold => "hold",
        })
    }
}

/// How far ahead a puzzle must be seen, from 1 to 5. It is shown and parsed as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "u32", try_from = "u32")
)]
pub struct Difficulty(u32);

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The difficulty with this `number`, or `None` unless that is 1 to 5.
    pub fn new(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.0 == number)
    }

    /// This difficulty's number.
    pub const fn get(self) -> u32 {
        self.0
    }

    /// How many moves the win takes. In a puzzle to hold, it is the opponent's win after the wrong
    /// move that lasts longest.
    pub const fn moves(self) -> RangeInclusive<u32> {
        match self.0 {
            1 => 2..=2,
            2 => 3..=3,
            3 => 4..=5,
            4 => 6..=7,
            _ => 8..=10,
        }
    }
}

impl From<Difficulty> for u32 {
    fn from(difficulty: Difficulty) -> Self {
        difficulty.0
    }
}

impl TryFrom<u32> for Difficulty {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a difficulty is a number from 1 to 5")
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::try_from(text.parse::<u32>().unwrap_or(0))
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A position, what to achieve in it, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    /// The game that leads to the position.
    pub game: VariantGame,
    /// What the mover must achieve.
    pub goal: Goal,
    /// How hard that is.
    pub difficulty: Difficulty,
    /// Both sides' moves in a perfect game from there to its end.
    pub solution: Vec<Column>,
}

impl Puzzle {
    /// Whether `attempt`, at any turn of the puzzle, does as well as the solution.
    pub fn accepts(&self, attempt: &JudgedMove) -> bool {
        match self.goal {
            Goal::Win => attempt.quality() == Quality::Best,
            Goal::Hold => attempt.value.leaning() != Verdict::Loss,
        }
    }
}

impl Solver {
    /// The standard puzzle of this `difficulty` that `seed` names, on any machine. Only one first
    /// move wins, or else only one does not lose.
    ///
    /// # Errors
    /// If `limits` end the search.
    pub fn puzzle(
        &self,
        difficulty: Difficulty,
        seed: u64,
        limits: &Limits,
    ) -> Result<Puzzle, SolveError> {
        let mut context = Context::new(Rng::new(seed, difficulty.0.into()));
        let goal = if context.rng.below(3) == 0 { Goal::Hold } else { Goal::Win };
        let player =
            Person { level: Level::new(PLAYERS).unwrap_or(Level::FIRST), solver: self.clone() };
        let (mut query, mut game) = (self.query(limits), VariantGame::default());
        loop {
            let board = game.position();
            if limits.reached(query.nodes()) {
                return Err(SolveError::Stopped);
            } else if board.outcome().is_some() || board.disc_count() > MOST_DISCS {
                game = VariantGame::default();
            } else if is_puzzle(&mut query, board, goal, difficulty)? {
                return Ok(Puzzle { solution: query.best_line(board)?, game, goal, difficulty });
            } else if let Ok(decision) = player.decide(board, &mut context, Detail::Best) {
                game.play(decision.play).or(Err(SolveError::Stopped))?;
            }
        }
    }

    /// The puzzle of doing better than the move with `index` in `game`, which was `judged`. It is
    /// `None` unless that is a proved blunder which shows within the hardest difficulty. Several
    /// moves may solve it.
    ///
    /// # Errors
    /// If `limits` end the search.
    pub fn puzzle_from_blunder(
        &self,
        game: &VariantGame,
        index: usize,
        judged: &JudgedMove,
        limits: &Limits,
    ) -> Result<Option<Puzzle>, SolveError> {
        let (goal, decisive) = match judged.best_value.verdict() {
            Some(Verdict::Win) => (Goal::Win, judged.best_value),
            _ => (Goal::Hold, judged.value),
        };
        let moves = Value::score(decisive).and_then(|score| score.moves_to_win_on(judged.position));
        let fits =
            |difficulty: &Difficulty| moves.is_some_and(|moves| moves <= *difficulty.moves().end());
        let difficulty = Difficulty::ALL.into_iter().find(fits);
        let Some(difficulty) =
            difficulty.filter(|_| judged.proved_quality() == Some(Quality::Blunder))
        else {
            return Ok(None);
        };
        let solution = self.query(limits).best_line(judged.position)?;
        Ok(Some(Puzzle { game: game.truncated(index), goal, difficulty, solution }))
    }
}

/// The quick questions come first, since few positions pass them.
fn is_puzzle(
    query: &mut Query<'_>,
    board: Board,
    goal: Goal,
    difficulty: Difficulty,
) -> Result<bool, SolveError> {
    let (mover, (least, most)) = (board.mover(), difficulty.moves().into_inner());
    if board.disc_count() < LEAST_DISCS || board.legal_moves().count() < LEAST_CHOICES {
        return Ok(false);
    }
    let mut count = |winner, discs| {
        let wins = board
            .successors()
            .map(|(_, next)| query.wins_within(next, winner, discs).map(usize::from));
        wins.sum::<Result<usize, _>>()
    };
    let wrong_moves = board.legal_moves().count() - 1;
    // A block that is forced needs no thought.
    if count(mover.opponent(), 1)? >= wrong_moves {
        return Ok(false);
    }
    Ok(match goal {
        Goal::Win => {
            count(mover, least - 2)? == 0
                && count(mover, most - 1)? == 1
                && count(mover, MOST_DISCS)? == 1
        }
        Goal::Hold => {
            count(mover.opponent(), least - 1)? < wrong_moves
                && count(mover.opponent(), most)? == wrong_moves
                && query.verdict(board)? == Verdict::Draw
        }
    })
}
