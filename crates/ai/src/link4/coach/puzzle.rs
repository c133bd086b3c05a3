//! Puzzles: positions in which the player must find the move that wins, or that does not lose.
//!
//! A computer player plays against itself until the solver finds a position that qualifies. A seed
//! names a puzzle, so the way in which they are found must not change.

use std::fmt;

use core_board::{Board, Column, Player, VariantGame};

use super::difficulty::Difficulty;
use super::review::{JudgedMove, Quality};
use crate::link4::strategies::alpha_beta::ValuesNeeded;
use crate::link4::strategies::level::{Level, LevelPlayer};
use crate::link4::{Query, SolveError, Solver, Verdict};
use crate::{Context, Limits, Rng};

/// The fewest discs of a puzzle. With fewer, a proof can take longer than a player wants to wait.
const FEWEST_DISCS: u32 = 16;
/// The most discs of a puzzle. With more, it is too easy to try every move.
const MOST_DISCS: u32 = 32;
/// The fewest legal moves of a puzzle.
const FEWEST_CHOICES: usize = 4;
/// The level that plays against itself. It plays much as a person does, and needs no solver.
const SELF_PLAY_LEVEL: u32 = 4;
/// One puzzle in this many has `Goal::Hold`.
const HOLD_ONE_IN: usize = 3;
/// More discs than a player has left in any puzzle, so a win within these is any win.
const ANY_NUMBER_OF_DISCS: u32 = MOST_DISCS;

/// What a puzzle asks for. It is shown as `win` or `hold`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Goal {
    /// The player must win, as fast as is possible.
    Win,
    /// The player must make a move that does not lose.
    Hold,
}

impl Goal {
    /// Returns the goal of the puzzle that `seed` names.
    pub(super) fn of_seed(difficulty: Difficulty, seed: u64) -> Self {
        Self::draw(&mut puzzle_rng(difficulty, seed))
    }

    fn draw(rng: &mut Rng) -> Self {
        if rng.below(HOLD_ONE_IN) == 0 { Self::Hold } else { Self::Win }
    }
}

fn puzzle_rng(difficulty: Difficulty, seed: u64) -> Rng {
    Rng::new(seed, difficulty.get().into())
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Hold => "hold",
        })
    }
}

/// A position, what to achieve in it, and how.
///
/// ```
/// use ai::Limits;
/// use ai::link4::{Difficulty, Solver, SolverOptions};
///
/// let solver = Solver::new(&SolverOptions::default())?;
/// let puzzle = solver.puzzle(Difficulty::ALL[0], 20261225, &Limits::default())?;
/// assert_eq!(puzzle.game.to_string(), "434344633744636655673");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    /// The game that leads to the position.
    pub game: VariantGame,
    /// What the mover must achieve.
    pub goal: Goal,
    /// How hard the goal is to reach.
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
        let mut context = Context::new(puzzle_rng(difficulty, seed));
        let goal = Goal::draw(&mut context.rng);
        let level = Level::new(SELF_PLAY_LEVEL).unwrap_or(Level::FIRST);
        let player = LevelPlayer { level, solver: self.clone() };

        let mut query = self.query(limits);
        let mut game = VariantGame::default();
        while !limits.reached(query.nodes()) {
            let board = game.position();
            if board.outcome().is_some() || board.disc_count() > MOST_DISCS {
                game = VariantGame::default();
                continue;
            }
            if is_puzzle(&mut query, board, goal, difficulty)? {
                let solution = query.best_line(board)?;
                return Ok(Puzzle { game, goal, difficulty, solution });
            }
            // The game is not over, so the player has a move, and it is legal.
            if let Ok(decision) = player.decide(board, &mut context, ValuesNeeded::BestMove) {
                game.play(decision.play).map_err(|_| SolveError::Stopped)?;
            }
        }
        Err(SolveError::Stopped)
    }

    /// The puzzle of doing better than the move with `index` in `game`, whose review is `judged`.
    /// Several moves may solve it. It is `None` unless the move is a proved blunder, and the win
    /// that it missed or allowed is no longer than those of the hardest difficulty.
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
        if judged.proved_quality() != Some(Quality::Blunder) {
            return Ok(None);
        }

        // The difficulty comes from the win that the blunder missed, or else from the one it
        // allowed.
        let (goal, decisive_value) = match judged.best_value.verdict() {
            Some(Verdict::Win) => (Goal::Win, judged.best_value),
            _ => (Goal::Hold, judged.value),
        };
        let Some(score) = decisive_value.score() else { return Ok(None) };
        let Some(moves) = score.moves_to_win_on(judged.position) else { return Ok(None) };
        let is_long_enough = |difficulty: &Difficulty| moves <= *difficulty.moves().end();
        let Some(difficulty) = Difficulty::ALL.into_iter().find(is_long_enough) else {
            return Ok(None);
        };

        let solution = self.query(limits).best_line(judged.position)?;
        Ok(Some(Puzzle { game: game.truncated(index), goal, difficulty, solution }))
    }
}

/// Whether exactly one move on `board` reaches `goal`, and the win at stake is as long as
/// `difficulty` asks. The searches for quick wins come first, since they are cheap and few
/// positions pass them.
fn is_puzzle(
    query: &mut Query<'_>,
    board: Board,
    goal: Goal,
    difficulty: Difficulty,
) -> Result<bool, SolveError> {
    let choices = board.legal_moves().count();
    if board.disc_count() < FEWEST_DISCS || choices < FEWEST_CHOICES {
        return Ok(false);
    }

    let mover = board.mover();
    let opponent = mover.opponent();
    let wrong_moves = choices - 1;
    // A block that is forced needs no thought.
    if count_moves_won_by(query, board, opponent, 1)? >= wrong_moves {
        return Ok(false);
    }

    let (shortest, longest) = difficulty.moves().into_inner();
    Ok(match goal {
        // No win is too short, one is short enough, and no other move wins at all. The first move
        // counts towards the length of the mover's win.
        Goal::Win => {
            count_moves_won_by(query, board, mover, shortest - 2)? == 0
                && count_moves_won_by(query, board, mover, longest - 1)? == 1
                && count_moves_won_by(query, board, mover, ANY_NUMBER_OF_DISCS)? == 1
        }
        // Some wrong move lasts long enough, none lasts too long, and the right move draws.
        Goal::Hold => {
            count_moves_won_by(query, board, opponent, shortest - 1)? < wrong_moves
                && count_moves_won_by(query, board, opponent, longest)? == wrong_moves
                && query.verdict(board)? == Verdict::Draw
        }
    })
}

/// The number of moves on `board` after which `winner` can force a win with at most `discs` more
/// discs.
fn count_moves_won_by(
    query: &mut Query<'_>,
    board: Board,
    winner: Player,
    discs: u32,
) -> Result<usize, SolveError> {
    let mut count = 0;
    for (_, next) in board.successors() {
        if query.wins_within(next, winner, discs)? {
            count += 1;
        }
    }
    Ok(count)
}
