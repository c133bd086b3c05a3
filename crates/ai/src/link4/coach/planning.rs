//! Finds the plan that is easiest to learn: the win after which the rules of `parity` take over
//! soonest.
//!
//! It is a beam search over the winner's winning moves, each of which the loser answers with the
//! longest defence. After every move, it asks whether the rules are enough from there.

use std::cmp::Reverse;
use std::time::Duration;

use core_board::{Board, Column, Player, Variant};

use super::parity_proof::ParityProver;
use super::plan::{Plan, after, cells_to_block};
use crate::Limits;
use crate::link4::column_order::centre_first;
use crate::link4::solver::timed::with_time_limit;
use crate::link4::threats::Threat;
use crate::link4::{Query, SolveError, Solver, Verdict};

/// A win in this many moves or fewer is a tactic, and its fastest line is also the clearest.
const LONGEST_TACTIC: u32 = 4;
/// How many lines are followed at once. A wider beam finds a shorter plan in few positions.
const BEAM_WIDTH: usize = 12;

impl Solver {
    /// Returns how the player to move wins `board`. It is `None` unless they do, and on a board
    /// other than the standard one, unless all proofs come within `time`.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use ai::Limits;
    /// use ai::link4::{Ending, Solver, SolverOptions};
    /// use core_board::{Variant, VariantGame};
    ///
    /// let solver = Solver::new(&SolverOptions::default())?;
    /// let board = VariantGame::parse(Variant::STANDARD, "4455")?.position();
    /// let plan = solver.plan(board, Duration::MAX, &Limits::default())?.expect("X wins");
    /// assert_eq!((plan.line.len(), plan.ending), (3, Ending::DoubleThreat));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `limits` end the search, or there is no memory for a table.
    pub fn plan(
        &self,
        board: Board,
        time: Duration,
        limits: &Limits,
    ) -> Result<Option<Plan>, SolveError> {
        let time = if board.variant() == Variant::STANDARD { Duration::MAX } else { time };
        let timed_limits = with_time_limit(limits, time);
        let mut planner = Planner {
            query: self.query(&timed_limits),
            limits: &timed_limits,
            prover: ParityProver::new(board.variant(), Verdict::Win),
            board,
        };
        match planner.plan() {
            Err(SolveError::GameOver(_)) => Ok(None),
            // Running out of `time` is no error, but reaching the caller's own limits is.
            Err(SolveError::Stopped) if time != Duration::MAX && !limits.reached(0) => Ok(None),
            plan => plan,
        }
    }
}

/// The search for the plan of one position.
struct Planner<'a> {
    query: Query<'a>,
    limits: &'a Limits,
    prover: ParityProver,
    board: Board,
}

impl Planner<'_> {
    fn plan(&mut self) -> Result<Option<Plan>, SolveError> {
        let score = self.query.score(self.board)?;
        if score.verdict() != Verdict::Win {
            return Ok(None);
        }
        if score.moves_to_win_on(self.board) <= Some(LONGEST_TACTIC) {
            return self.fastest_plan();
        }

        let mut line = self.line_until_rules_suffice()?;
        let mut board = after(self.board, &line);
        let rule_from = board.outcome().is_none().then_some(line.len());
        while board.outcome().is_none() {
            let defence = self.best_move(board)?;
            board = after(board, &[defence]);
            let Some((reply, _)) = self.prover.rules.choose_on(board, Some(defence)) else { break };
            board = after(board, &[reply]);
            line.extend([defence, reply]);
        }
        Ok(Plan::new(self.board, line, rule_from))
    }

    fn fastest_plan(&mut self) -> Result<Option<Plan>, SolveError> {
        let mut line = Vec::new();
        let mut board = self.board;
        while board.outcome().is_none() {
            let column = self.best_move(board)?;
            board = after(board, &[column]);
            line.push(column);
        }
        let rule_from = first_proved(&mut self.prover, self.board, &line);
        Ok(Plan::new(self.board, line, rule_from))
    }

    /// Returns the shortest line found that ends with a move of the winner, after which the rules
    /// are proved to win, or the game is won.
    fn line_until_rules_suffice(&mut self) -> Result<Vec<Column>, SolveError> {
        let mut beam = vec![Vec::new()];
        loop {
            // A proof by the rules also shows that the move wins, so this needs no solver.
            for line in &beam {
                for (column, next) in successors_from_centre(after(self.board, line)) {
                    if self.limits.reached(0) {
                        return Err(SolveError::Stopped);
                    }
                    if next.winning_cells().next().is_some() || self.prover.proves(next) {
                        return Ok([line.as_slice(), &[column]].concat());
                    }
                }
            }
            beam = self.deepen(&beam)?;
        }
    }

    /// Extends each line of `beam` by each winning move and its defence, and keeps the best lines.
    fn deepen(&mut self, beam: &[Vec<Column>]) -> Result<Vec<Vec<Column>>, SolveError> {
        let mut boards = Vec::new();
        let mut ranked_lines = Vec::new();
        for line in beam {
            for (column, next) in successors_from_centre(after(self.board, line)) {
                if self.query.verdict(next)? != Verdict::Loss {
                    continue;
                }
                let defence = self.best_move(next)?;
                let board = after(next, &[defence]);
                if boards.contains(&board) {
                    continue;
                }
                boards.push(board);

                let rank = Reverse((has_good_threat(board), self.query.score(board)?));
                // Of equal lines the earlier one comes first, since its moves are more central.
                let place = ranked_lines.partition_point(|(other, _)| *other <= rank);
                ranked_lines.insert(place, (rank, [line.as_slice(), &[column, defence]].concat()));
            }
        }
        Ok(ranked_lines.into_iter().take(BEAM_WIDTH).map(|(_, line)| line).collect())
    }

    /// Returns a move with the best score. Of equal ones it is a block, or else the most central.
    fn best_move(&mut self, board: Board) -> Result<Column, SolveError> {
        let blocks = cells_to_block(board).into_iter().map(|cell| cell.column);
        let order = blocks.chain(centre_first(board.variant()));
        let score = self.query.score(board)?;
        Ok(self.query.first_best_move(board, score, order)?.0)
    }
}

fn successors_from_centre(board: Board) -> impl Iterator<Item = (Column, Board)> {
    let columns = centre_first(board.variant()).into_iter();
    columns.filter_map(move |column| Some((column, board.play(column).ok()?)))
}

/// Returns whether the mover has a threat in a row that tends to fall to them.
fn has_good_threat(board: Board) -> bool {
    let mover = board.mover();
    let is_good =
        |threat: &Threat| threat.is_odd() == (mover == Player::First) && !threat.is_useless;
    Threat::all(board).iter().any(|threat| threat.owner == mover && is_good(threat))
}

/// Returns after how many moves of `line` the `prover` first succeeds for the mover on `board`.
pub(super) fn first_proved(
    prover: &mut ParityProver,
    board: Board,
    line: &[Column],
) -> Option<usize> {
    (1..line.len()).step_by(2).find(|&moves| prover.proves(after(board, &line[..moves])))
}
