//! A series of puzzles.

use ai::link4::{Difficulty, Goal, JudgedMove, Puzzle, Reason, Verdict};
use core_board::{Cell, Column, VariantGame};

use super::source::Source;
use crate::explore::ExploreSession;
use crate::jobs::job::{Answer, Finished, Job, OwnGame, Task};
use crate::link4::record::Link4Record;
use crate::link4::walk::followed;
use crate::record::Record;
use crate::refusal::{Breakdown, Refusal};
use crate::session::Session;
use crate::statistics::own_games;

/// The latest games that are searched for blunders.
const GAMES_SEARCHED: usize = 10;

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Tries this column.
    Try(Column),
    /// Names a right move.
    Hint,
    /// Gives up, and plays the solution.
    Solve,
    /// Goes on to the next puzzle.
    Next,
    /// Goes on to a made puzzle of this difficulty.
    NextOf(Difficulty),
}

/// Where a puzzle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// A job is finding it.
    Finding,
    /// There is none: the player's games have no such blunder.
    Missing,
    /// It waits for the first move.
    Posed,
    /// A job is checking this move.
    Checking(Column),
    /// The last move was right, and this is the reply.
    Answered(Column),
    /// This move was wrong, and has not been played.
    Wrong(JudgedMove),
    /// The player has been told this move.
    Hinted(Column),
    /// The player has solved it.
    Solved,
    /// The player has given up.
    GivenUp,
}

/// A series of puzzles. Its events are its new states.
#[derive(Clone, Debug)]
pub struct PuzzleSession {
    source: Source,
    difficulty: Difficulty,
    own_games: Vec<OwnGame>,
    /// The current one first.
    puzzles: Vec<Puzzle>,
    game: VariantGame,
    /// The best play from the end of `game`.
    ahead: Vec<Column>,
    state: State,
    slips: usize,
}

impl PuzzleSession {
    /// The difficulty of a seed's puzzle, unless another is asked for.
    pub const USUAL: Difficulty = Difficulty::ALL[1];
    /// The difficulty of the daily puzzle, unless another is asked for.
    pub const DAILY: Difficulty = Difficulty::ALL[2];

    /// Puzzles from `source`. Made ones have this `difficulty`. Blunders are looked for in the
    /// latest of the `records`, which come oldest first.
    pub fn new<'a>(
        source: Source,
        difficulty: Difficulty,
        records: impl DoubleEndedIterator<Item = &'a Record>,
    ) -> Self {
        Self {
            source,
            difficulty,
            own_games: if source == Source::Blunders {
                own_games(records, GAMES_SEARCHED)
            } else {
                Vec::new()
            },
            puzzles: Vec::new(),
            game: VariantGame::default(),
            ahead: Vec::new(),
            state: State::Finding,
            slips: 0,
        }
    }

    /// Where the current puzzle is from.
    pub fn source(&self) -> Source {
        self.source
    }

    /// The difficulty of the puzzles that are made.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The current puzzle, once it is found.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzles.first()
    }

    /// The puzzle's game, and the right moves since.
    pub fn game(&self) -> &VariantGame {
        &self.game
    }

    /// Where the puzzle stands.
    pub fn state(&self) -> State {
        self.state
    }

    /// Whether a move is wanted now.
    pub fn wants_move(&self) -> bool {
        matches!(self.state, State::Posed | State::Answered(_) | State::Wrong(_) | State::Hinted(_))
    }

    /// The wrong moves and the hints in this puzzle.
    pub fn slips(&self) -> usize {
        self.slips
    }

    /// The cells to look at: a winning line, a hint, or what a wrong move would have led to.
    pub fn marked(&self) -> Vec<Cell> {
        match self.state {
            State::Hinted(column) => self.game.position().landing(column).into_iter().collect(),
            // Where it misses a win, the cells would give the solution away.
            State::Wrong(judged) if judged.value.leaning() == Verdict::Loss => judged
                .lesson()
                .filter(|lesson| lesson.reason != Reason::MissedWin)
                .map(|lesson| lesson.cells)
                .unwrap_or_default(),
            _ => self.game.position().winning_cells().collect(),
        }
    }

    /// The analysis board at the puzzle's position, with the moves since as its main line.
    pub fn analysis(&self) -> ExploreSession {
        let moves = self.puzzle().map_or(0, |puzzle| puzzle.game.moves().len());
        ExploreSession::new(&self.game, moves, self.seed().unwrap_or(0), Link4Record::MOVE_TIME)
    }

    fn seed(&self) -> Option<u64> {
        match self.source {
            Source::Seed(seed) => Some(seed),
            Source::Daily(day) => Some(day.seed()),
            Source::Blunders => None,
        }
    }

    fn goal(&self) -> Option<Goal> {
        self.puzzle().map(|puzzle| puzzle.goal)
    }

    fn pose(&mut self) -> State {
        let Some(puzzle) = self.puzzles.first() else { return State::Missing };
        (self.game, self.ahead, self.slips) = (puzzle.game.clone(), puzzle.solution.clone(), 0);
        State::Posed
    }

    fn make_next(&mut self, seed: u64, difficulty: Difficulty) -> State {
        (self.source, self.difficulty) = (Source::Seed(seed.wrapping_add(1)), difficulty);
        self.puzzles.clear();
        State::Finding
    }

    /// Plays so many moves of the best line.
    fn play_ahead(&mut self, moves: usize) {
        let moves: Vec<_> = self.ahead.drain(..moves).collect();
        self.game = followed(std::mem::take(&mut self.game), &moves);
    }

    fn judge(&mut self, attempt: JudgedMove, line: Vec<Column>) -> State {
        if !self.puzzle().is_some_and(|puzzle| puzzle.accepts(&attempt)) {
            self.slips += 1;
            return State::Wrong(attempt);
        }
        let reply = line.first().copied().filter(|_| self.goal() == Some(Goal::Win));
        self.ahead = [vec![attempt.column], line].concat();
        self.play_ahead(1 + usize::from(reply.is_some()));
        reply.map_or(State::Solved, State::Answered)
    }
}

impl Session for PuzzleSession {
    type Command = Command;
    type Event = State;

    fn handle(&mut self, command: Command) -> Result<Vec<State>, Refusal> {
        self.state = match (command, self.state, self.seed()) {
            (Command::NextOf(difficulty), _, Some(seed)) => self.make_next(seed, difficulty),
            (_, State::Finding | State::Checking(_), _) => return Err(Refusal::Thinking),
            (Command::Next, _, Some(seed)) => self.make_next(seed, self.difficulty),
            (Command::Next, ..) if self.puzzles.len() > 1 => {
                self.puzzles.remove(0);
                self.pose()
            }
            (Command::Next | Command::NextOf(_), ..) | (_, State::Missing, _) => {
                return Err(Refusal::NoPuzzle);
            }
            _ if !self.wants_move() => return Err(Refusal::PuzzleDone),
            (Command::Try(column), ..) => {
                self.game.position().play(column).map(|_| State::Checking(column))?
            }
            (Command::Hint, ..) => {
                self.slips += 1;
                State::Hinted(self.ahead[0])
            }
            (Command::Solve, ..) => {
                self.play_ahead(if self.goal() == Some(Goal::Win) { self.ahead.len() } else { 1 });
                State::GivenUp
            }
        };
        Ok(vec![self.state])
    }

    fn job(&self) -> Option<Job> {
        Some(Job(match (self.state, self.seed()) {
            (State::Finding, Some(seed)) => Task::MakePuzzle(self.difficulty, seed),
            (State::Finding, None) => Task::FindBlunders(self.own_games.clone()),
            (State::Checking(column), _) => Task::JudgeAttempt(self.game.position(), column),
            _ => return None,
        }))
    }

    fn accept(&mut self, finished: Finished) -> Result<Vec<State>, Breakdown> {
        self.state = match finished.answer_to(self.job())? {
            Some(Answer::Puzzles(puzzles)) => {
                self.puzzles = puzzles;
                self.pose()
            }
            Some(Answer::Attempt(attempt, line)) => self.judge(attempt, line),
            _ => return Ok(Vec::new()),
        };
        Ok(vec![self.state])
    }
}
