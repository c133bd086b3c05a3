//! The solving of one puzzle: the player's moves, the hints and the solution.

use ai::link4::{Goal, Puzzle, Reason, Verdict};
use core_board::{Cell, Column, VariantGame};

use super::command::State;
use super::judging::{Attempt, Idea};
use super::tries::{Ending, Progress};
use crate::jobs::job::Task;
use crate::jobs::request::Request;
use crate::link4::moves::after_legal_moves;
use crate::refusal::Refusal;

/// One puzzle on the board, and how far the player has come in it.
#[derive(Clone, Debug)]
pub(super) struct Solving {
    /// This is `None` in the states `Finding` and `Missing`.
    pub puzzle: Option<Puzzle>,
    /// The game on the board.
    pub game: VariantGame,
    /// The best play from the end of `game`. Hints and the solution are taken from it.
    best_line: Vec<Column>,
    pub state: State,
    /// The number of wrong moves and hints.
    pub slips: usize,
    /// The latest move that was wrong.
    pub wrong_attempt: Option<Box<Attempt>>,
    /// The idea behind the solution, which is asked for when the puzzle is done.
    pub idea: Request<Option<Idea>>,
}

impl Solving {
    /// Returns an empty board that waits for its puzzle.
    pub fn waiting() -> Self {
        Self {
            puzzle: None,
            game: VariantGame::default(),
            best_line: Vec::new(),
            state: State::Finding,
            slips: 0,
            wrong_attempt: None,
            idea: Request::Off,
        }
    }

    /// Sets up `puzzle` on the board.
    pub fn pose(&mut self, puzzle: Puzzle) {
        self.game = puzzle.game.clone();
        self.best_line = puzzle.solution.clone();
        self.puzzle = Some(puzzle);
        self.slips = 0;
        self.idea = Request::Off;
        self.state = State::Posed;
    }

    /// Drops the puzzle. Its game stays on the board until the next one is posed.
    pub fn wait_for_next(&mut self) {
        self.puzzle = None;
        self.idea = Request::Off;
        self.state = State::Finding;
    }

    /// Goes on from the `progress` of a stored try.
    pub fn restore(&mut self, progress: Progress) {
        match (progress.ending, progress.played.last()) {
            (Some(Ending::Solved), _) => self.end(State::Solved),
            (Some(Ending::GivenUp), _) => self.end(State::GivenUp),
            (None, Some(&reply)) => self.state = State::Answered(reply),
            (None, None) => self.state = State::Posed,
        }
        self.game = after_legal_moves(progress.puzzle.game.clone(), &progress.played);
        self.puzzle = Some(progress.puzzle);
        self.best_line = progress.best_line;
        self.slips = progress.slips as usize;
    }

    /// Returns what is stored of the puzzle, or `None` while there is none.
    pub fn progress(&self) -> Option<Progress> {
        let ending = match self.state {
            State::Solved => Some(Ending::Solved),
            State::GivenUp => Some(Ending::GivenUp),
            _ => None,
        };
        Some(Progress {
            puzzle: self.puzzle.clone()?,
            played: self.played().to_vec(),
            best_line: self.best_line.clone(),
            slips: self.slips as u32,
            ending,
        })
    }

    pub fn wants_move(&self) -> bool {
        matches!(
            self.state,
            State::Posed | State::Answered(_) | State::Wrong(_) | State::Nudged | State::Hinted(_)
        )
    }

    /// Returns the cells to highlight.
    pub fn marked(&self) -> Vec<Cell> {
        let position = self.game.position();
        match self.state {
            State::Hinted(column) => position.landing(column).into_iter().collect(),
            State::Wrong(judged) if judged.value.leaning() == Verdict::Loss => {
                match judged.lesson() {
                    // The cells of a missed win would give the solution away.
                    Some(lesson) if lesson.reason != Reason::MissedWin => lesson.cells,
                    _ => Vec::new(),
                }
            }
            _ => position.winning_cells().collect(),
        }
    }

    /// Returns how many moves of the game lead to the puzzle's position.
    pub fn moves_before_puzzle(&self) -> usize {
        self.puzzle.as_ref().map_or(0, |puzzle| puzzle.game.moves().len())
    }

    /// Returns the moves of both sides since the puzzle's position.
    pub fn played(&self) -> &[Column] {
        &self.game.moves()[self.moves_before_puzzle()..]
    }

    /// Returns whether the player could win with the next move.
    pub fn can_win_at_once(&self) -> bool {
        self.must_win() && self.best_line.len() == 1
    }

    /// Returns whether the puzzle is played out to a win. Any other puzzle ends after one move.
    fn must_win(&self) -> bool {
        self.puzzle.as_ref().is_some_and(|puzzle| puzzle.goal == Goal::Win)
    }

    /// Refuses a command that needs a puzzle while there is none, or while a job is running.
    pub fn require_puzzle(&self) -> Result<(), Refusal> {
        match self.state {
            State::Finding | State::Checking(_) => Err(Refusal::Thinking),
            State::Missing => Err(Refusal::NoPuzzle),
            _ => Ok(()),
        }
    }

    fn require_unsolved_puzzle(&self) -> Result<(), Refusal> {
        self.require_puzzle()?;
        if self.wants_move() { Ok(()) } else { Err(Refusal::PuzzleDone) }
    }

    /// Checks that the move in `column` is legal. It is played once a job finds it right.
    pub fn try_move(&mut self, column: Column) -> Result<(), Refusal> {
        self.require_unsolved_puzzle()?;
        self.game.position().play(column)?;
        self.state = State::Checking(column);
        Ok(())
    }

    /// Counts a slip, and shows a nudge, or the right move if a hint is shown already.
    pub fn give_hint(&mut self) -> Result<(), Refusal> {
        self.require_unsolved_puzzle()?;
        self.slips += 1;
        self.show_hint(matches!(self.state, State::Nudged | State::Hinted(_)));
        Ok(())
    }

    /// Shows a nudge, or the right move if it `tells_move`. Every hint has counted as a slip, so a
    /// puzzle without any slip shows none, whatever a stored screen says.
    pub fn show_hint(&mut self, tells_move: bool) {
        if self.wants_move() && self.slips > 0 {
            self.state = if tells_move { State::Hinted(self.best_line[0]) } else { State::Nudged };
        }
    }

    /// Plays the rest of the solution on the board.
    pub fn give_up(&mut self) -> Result<(), Refusal> {
        self.require_unsolved_puzzle()?;
        let solution_length = if self.must_win() { self.best_line.len() } else { 1 };
        self.play_best_moves(solution_length);
        self.end(State::GivenUp);
        Ok(())
    }

    /// Returns the search that the puzzle on the board waits for, if any.
    pub fn task(&self) -> Option<Task> {
        match self.state {
            State::Checking(column) => {
                Some(Task::JudgeAttempt { board: self.game.position(), column })
            }
            State::Solved | State::GivenUp if self.idea.is_waiting() => {
                // The player may have won in another way than the puzzle's own solution.
                let mut puzzle = self.puzzle.clone()?;
                puzzle.solution = self.played().to_vec();
                Some(Task::FindIdea(puzzle))
            }
            _ => None,
        }
    }

    /// Plays the player's `attempt` and the opponent's reply if it is right, and counts a slip if
    /// it is wrong.
    pub fn apply_attempt(&mut self, attempt: Box<Attempt>) {
        let is_right = self.puzzle.as_ref().is_some_and(|puzzle| puzzle.accepts(&attempt.judged));
        if !is_right {
            self.slips += 1;
            self.state = State::Wrong(attempt.judged);
            self.wrong_attempt = Some(attempt);
            return;
        }

        // Several moves can be right, so the best line must follow the one that was chosen.
        self.best_line = vec![attempt.judged.column];
        self.best_line.extend(attempt.best_line);
        self.play_best_moves(1);

        if self.must_win()
            && let Some(&reply) = self.best_line.first()
        {
            self.play_best_moves(1);
            self.state = State::Answered(reply);
        } else {
            self.end(State::Solved);
        }
    }

    /// Plays the first `count` moves of the best line on the board.
    fn play_best_moves(&mut self, count: usize) {
        let moves: Vec<_> = self.best_line.drain(..count).collect();
        self.game = after_legal_moves(std::mem::take(&mut self.game), &moves);
    }

    fn end(&mut self, state: State) {
        self.state = state;
        self.idea = Request::Waiting;
    }
}
