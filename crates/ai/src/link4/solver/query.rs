//! Exact answers about boards of any variant. Each comes down to narrowing one or more [`Window`]s,
//! which are chosen as small as the answer allows, since a smaller window is cheaper.

use std::fmt;
use std::sync::Arc;

use core_board::{Board, Column, Outcome, Player};

use super::budget::SearchBudget;
use super::cache::{DynSolver, SolverCache};
use super::error::SolveError;
use super::search::Stopped;
use super::window::Window;
use crate::Limits;
use crate::link4::column_order::centre_first;
use crate::link4::{Score, Verdict};
use crate::parallel::IdleThreads;

/// A series of requests to a solver about boards of any variant, which share one set of limits. It
/// comes from [`Solver::query`](crate::link4::Solver::query).
///
/// ```
/// use ai::Limits;
/// use ai::link4::{Solver, SolverOptions};
/// use core_board::Board;
///
/// let solver = Solver::new(&SolverOptions::default())?;
/// let board = Board::empty("6x4".parse()?);
/// assert_eq!(solver.query(&Limits::default()).score(board)?.value(), -1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Query<'a> {
    cache: &'a SolverCache,
    /// The solver of the latest request. Holding it keeps its table alive, even if another query
    /// makes the cache change to another variant.
    solver: Option<Arc<dyn DynSolver>>,
    idle_threads: Arc<IdleThreads>,
    budget: SearchBudget<'a>,
}

impl<'a> Query<'a> {
    pub(super) fn new(
        cache: &'a SolverCache,
        idle_threads: Arc<IdleThreads>,
        limits: &'a Limits,
    ) -> Self {
        Self { cache, solver: None, idle_threads, budget: SearchBudget::new(limits) }
    }

    /// The exact score of `board` for the player to move.
    ///
    /// # Errors
    /// If the game is over, the limits end the search, or there is no memory for a table.
    pub fn score(&mut self, board: Board) -> Result<Score, SolveError> {
        self.score_within(unfinished(board)?, Window::EXACT)
    }

    /// Whether the player to move on `board` wins, draws or loses. This is cheaper to find than the
    /// score.
    ///
    /// # Errors
    /// As for [`Query::score`].
    pub fn verdict(&mut self, board: Board) -> Result<Verdict, SolveError> {
        self.score_within(unfinished(board)?, Window::WEAK).map(Score::verdict)
    }

    /// The score that the player to move on `board` gets in each column, from left to right. A
    /// full column has `None`.
    ///
    /// # Errors
    /// As for [`Query::score`].
    pub fn scores(&mut self, board: Board) -> Result<Vec<Option<Score>>, SolveError> {
        self.column_scores(unfinished(board)?, Window::EXACT)
    }

    /// Whether each column wins, draws or loses. The result is laid out as that of
    /// [`Query::scores`], and is cheaper to find.
    ///
    /// # Errors
    /// As for [`Query::score`].
    pub fn verdicts(&mut self, board: Board) -> Result<Vec<Option<Verdict>>, SolveError> {
        let scores = self.column_scores(unfinished(board)?, Window::WEAK)?;
        Ok(scores.into_iter().map(|score| score.map(Score::verdict)).collect())
    }

    /// The moves of a perfect game from `board` to its end. Of equal moves, it has the one nearest
    /// the centre, and then the left one.
    ///
    /// # Errors
    /// As for [`Query::score`].
    pub fn best_line(&mut self, mut board: Board) -> Result<Vec<Column>, SolveError> {
        let mut score = self.score(board)?;
        let mut line = Vec::new();
        while board.outcome().is_none() {
            let order = centre_first(board.variant());
            let (column, next) = self.first_best_move(board, score, order)?;
            line.push(column);
            board = next;
            score = -score;
        }
        Ok(line)
    }

    /// Whether `winner` can force a win on `board`, which may be finished, by playing at most
    /// `discs` more discs. The fewer they are, the cheaper is the search.
    pub(crate) fn wins_within(
        &mut self,
        board: Board,
        winner: Player,
        discs: u32,
    ) -> Result<bool, SolveError> {
        let is_mover = board.mover() == winner;
        let discs_at_end = board.disc_count() as i32 + 2 * discs as i32 - i32::from(is_mover);
        let empty_at_end = board.variant().cell_count() as i32 - discs_at_end;
        // This is the score of the slowest win that is still within `discs`.
        let least_score = 1.max(1 + empty_at_end / 2);

        let winners_window = Window { lower: least_score - 1, upper: least_score };
        let movers_window = if is_mover { winners_window } else { -winners_window };
        let score = self.score_within(board, movers_window)?;
        Ok(score.value().abs() == least_score)
    }

    /// The number of positions that this query has visited, on all threads.
    pub(crate) fn nodes(&self) -> u64 {
        self.budget.own_nodes + self.budget.helper_nodes
    }

    /// The score of any board, a finished one too, clamped to `window`.
    pub(crate) fn score_within(
        &mut self,
        board: Board,
        mut window: Window,
    ) -> Result<Score, SolveError> {
        self.narrow(board, &mut window, u64::MAX)?;
        Ok(Score::from_search(window.lower))
    }

    /// Narrows `window` to the score of `board`, clamped to the window. It stops after about
    /// `nodes` nodes, and the window then keeps what was proved.
    pub(crate) fn narrow(
        &mut self,
        board: Board,
        window: &mut Window,
        nodes: u64,
    ) -> Result<(), SolveError> {
        let solver = match self.solver.take() {
            Some(solver) if solver.variant() == board.variant() => solver,
            _ => self.cache.get(board.variant()).map_err(|_| SolveError::NoMemory)?,
        };
        self.budget.pause_at = self.budget.own_nodes.saturating_add(nodes);
        let result = solver.narrow(board, window, &self.idle_threads, &mut self.budget);
        self.solver = Some(solver);
        result.map_err(|Stopped| SolveError::Stopped)
    }

    /// The mover's score in each column, clamped to `window`, which is symmetric about zero.
    fn column_scores(
        &mut self,
        board: Board,
        window: Window,
    ) -> Result<Vec<Option<Score>>, SolveError> {
        let mut scores = vec![None; board.variant().columns().len()];
        for (column, next) in board.successors() {
            scores[column.index()] = Some(-self.score_within(next, window)?);
        }
        Ok(scores)
    }

    /// The first move in `order` that keeps `score`, which must be the exact score of `board`. It
    /// comes with the board after it.
    pub(crate) fn first_best_move(
        &mut self,
        board: Board,
        score: Score,
        order: impl IntoIterator<Item = Column>,
    ) -> Result<(Column, Board), SolveError> {
        // No move leaves the opponent less than this, so a null window is enough to test each.
        let opponents_score = -score.value();
        let window = Window { lower: opponents_score, upper: opponents_score + 1 };

        let mut legal_moves = order
            .into_iter()
            .filter_map(|column| Some((column, board.play(column).ok()?)))
            .peekable();
        while let Some((column, next)) = legal_moves.next() {
            // Some move keeps the score, so the last one needs no proof.
            let is_last = legal_moves.peek().is_none();
            if is_last || self.score_within(next, window)?.value() == opponents_score {
                return Ok((column, next));
            }
        }
        Err(SolveError::GameOver(board.outcome().unwrap_or(Outcome::Draw)))
    }
}

/// Returns `board`, or the error for a game that is over.
pub(super) fn unfinished(board: Board) -> Result<Board, SolveError> {
    match board.outcome() {
        Some(outcome) => Err(SolveError::GameOver(outcome)),
        None => Ok(board),
    }
}

impl fmt::Debug for Query<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Query").field("nodes", &self.nodes()).finish_non_exhaustive()
    }
}
