//! Exact answers about boards of any variant.

use std::fmt;
use std::sync::Arc;

use core_board::{Board, Column, Outcome, Player};

use super::engine::Budget;
use super::prover::{Prover, Provers};
use super::search::Stopped;
use super::window::Window;
use super::{SolveError, Solver};
use crate::Limits;
use crate::link4::order::centre_first;
use crate::link4::{Score, Verdict};
use crate::parallel::Crew;

/// Questions to a [`Solver`] about boards of any variant. They share one budget.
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
    provers: &'a Provers,
    /// That of the latest question.
    prover: Option<Arc<dyn Prover>>,
    crew: Arc<Crew>,
    budget: Budget<'a>,
}

impl Solver {
    /// Questions that `limits` end, however many there are.
    ///
    /// The solver remembers its proofs for one variant. A question about another makes it forget.
    pub fn query<'a>(&'a self, limits: &'a Limits) -> Query<'a> {
        let crew = self.batch_crew.clone().unwrap_or_else(|| Arc::new(Crew::new(self.threads)));
        Query { provers: &self.provers, prover: None, crew, budget: Budget::new(limits) }
    }
}

impl Query<'_> {
    /// The exact score of `board` for the player to move.
    ///
    /// # Errors
    /// If the game is over, the limits end the search, or there is no memory for a table.
    pub fn score(&mut self, board: Board) -> Result<Score, SolveError> {
        self.score_within(unfinished(board)?, Window::EXACT)
    }

    /// Whether the player to move on `board` wins, draws or loses. Cheaper than the score.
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
        self.columns(unfinished(board)?, Window::EXACT)
    }

    /// Whether each column wins, draws or loses, as in [`Query::scores`] and cheaper.
    ///
    /// # Errors
    /// As for [`Query::score`].
    pub fn verdicts(&mut self, board: Board) -> Result<Vec<Option<Verdict>>, SolveError> {
        let scores = self.columns(unfinished(board)?, Window::WEAK)?;
        Ok(scores.into_iter().map(|score| score.map(Score::verdict)).collect())
    }

    /// The moves of a perfect game from `board` to its end. Of equal moves, it has the one nearest
    /// the centre, and then the left one.
    ///
    /// # Errors
    /// As for [`Query::score`].
    pub fn best_line(&mut self, mut board: Board) -> Result<Vec<Column>, SolveError> {
        let (mut line, mut score) = (Vec::new(), self.score(board)?);
        while board.outcome().is_none() {
            let (column, next) =
                self.first_reaching(board, score, centre_first(board.variant()))?;
            line.push(column);
            (board, score) = (next, -score);
        }
        Ok(line)
    }

    /// Whether `winner` can force a win on `board`, which may be finished, with at most so many more
    /// `discs` of their own. The sooner, the cheaper.
    pub(in crate::link4) fn wins_within(
        &mut self,
        board: Board,
        winner: Player,
        discs: u32,
    ) -> Result<bool, SolveError> {
        let is_mover = board.mover() == winner;
        let last = board.disc_count() as i32 + 2 * discs as i32 - i32::from(is_mover);
        let least = 1.max(1 + (board.variant().cell_count() as i32 - last) / 2);
        let window = Window { lower: least - 1, upper: least };
        Ok(self.score_within(board, if is_mover { window } else { -window })?.value().abs()
            == least)
    }

    /// The positions that all its threads have visited.
    pub(in crate::link4) fn nodes(&self) -> u64 {
        self.budget.spent + self.budget.helped
    }

    /// The score of any board, a finished one too, clamped to `window`.
    pub(in crate::link4) fn score_within(
        &mut self,
        board: Board,
        mut window: Window,
    ) -> Result<Score, SolveError> {
        self.narrow(board, &mut window, u64::MAX)?;
        Ok(Score::found(window.lower))
    }

    /// Narrows `window` as [`Query::score_within`] does, for at most about `nodes` nodes.
    pub(in crate::link4) fn narrow(
        &mut self,
        board: Board,
        window: &mut Window,
        nodes: u64,
    ) -> Result<(), SolveError> {
        self.prover.take_if(|prover| prover.variant() != board.variant());
        let prover = match &mut self.prover {
            Some(prover) => prover,
            none => {
                none.insert(self.provers.get(board.variant()).map_err(|_| SolveError::NoMemory)?)
            }
        };
        self.budget.pause_at = self.budget.spent.saturating_add(nodes);
        prover
            .narrow(board, window, &self.crew, &mut self.budget)
            .map_err(|Stopped| SolveError::Stopped)
    }

    fn columns(&mut self, board: Board, window: Window) -> Result<Vec<Option<Score>>, SolveError> {
        let mut scores = vec![None; board.variant().columns().len()];
        for (column, next) in board.successors() {
            scores[column.index()] = Some(-self.score_within(next, window)?);
        }
        Ok(scores)
    }

    /// The first move in `order` that gets the mover `score`, the score of `board`.
    pub(in crate::link4) fn first_reaching(
        &mut self,
        board: Board,
        score: Score,
        order: impl IntoIterator<Item = Column>,
    ) -> Result<(Column, Board), SolveError> {
        let wanted = -score.value();
        let window = Window { lower: wanted, upper: wanted + 1 };
        let mut moves = order
            .into_iter()
            .filter_map(|column| Some((column, board.play(column).ok()?)))
            .peekable();
        while let Some((column, next)) = moves.next() {
            // Some move reaches the score, so the last one needs no proof.
            if moves.peek().is_none() || self.score_within(next, window)?.value() == wanted {
                return Ok((column, next));
            }
        }
        Err(SolveError::GameOver(board.outcome().unwrap_or(Outcome::Draw)))
    }
}

pub(in crate::link4) fn unfinished(board: Board) -> Result<Board, SolveError> {
    board.outcome().map_or(Ok(board), |outcome| Err(SolveError::GameOver(outcome)))
}

impl fmt::Debug for Query<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Query").field("nodes", &self.nodes()).finish_non_exhaustive()
    }
}
