//! The state machine of a series of puzzles.
//!
//! A puzzle is either generated from a seed, or taken from a *blunder* in the player's own games,
//! which is a move that gave away a win or a draw.

use ai::link4::{Difficulty, Goal, JudgedMove, Puzzle, Reason, Verdict};
use core_board::{Board, Cell, Column, VariantGame};

use super::source::Source;
use super::tries::{Ending, Progress, PuzzleTry};
use crate::explore::session::ExploreSession;
use crate::jobs::error::JobError;
use crate::jobs::job::{Answer, Finished, Job, Task};
use crate::link4::moves::after_legal_moves;
use crate::link4::past_games::PastGame;
use crate::link4::record::Link4Record;
use crate::record::Record;
use crate::refusal::Refusal;
use crate::session::Session;

/// How many of the player's latest games are searched for blunders.
const GAMES_SEARCHED: usize = 10;

/// An action that a player can ask of a [`PuzzleSession`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Tries a move in this column.
    Try(Column),
    /// Asks to be told a right move.
    Hint,
    /// Gives up, and plays the solution on the board.
    Solve,
    /// Goes on to the next puzzle.
    Next,
    /// Goes on to the next generated puzzle, with this difficulty. A series of blunders refuses it.
    NextOf(Difficulty),
}

/// The state of the current puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// A job is finding the puzzle.
    Finding,
    /// There is no puzzle, because the player's games have no suitable blunder.
    Missing,
    /// The puzzle waits for the first move.
    Posed,
    /// A job is checking the move in this column.
    Checking(Column),
    /// The last move was right, and the opponent has replied in this column.
    Answered(Column),
    /// This move was wrong, and has not been played.
    Wrong(JudgedMove),
    /// The player has been told that this column is right.
    Hinted(Column),
    /// The player has solved the puzzle.
    Solved,
    /// The player has given up.
    GivenUp,
}

/// A series of puzzles. Its event is the [`State`] that it has just entered.
///
/// ```
/// use ai::link4::{Solver, SolverOptions};
/// use play::puzzle::{Command, PuzzleSession, Source, State};
/// use play::{JobHandle, Session, Worker};
///
/// let mut worker = Worker::new(Solver::new(&SolverOptions::default())?);
/// let mut session = PuzzleSession::new(Source::Seed(1), PuzzleSession::USUAL, [].iter());
///
/// let job = session.job().expect("a job generates the puzzle");
/// let finished = worker.run(job, &JobHandle::default()).expect("nobody stopped it");
/// assert_eq!(session.accept(finished)?, [State::Posed]);
///
/// session.handle(Command::Hint)?;
/// assert!(matches!(session.state(), State::Hinted(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleSession {
    source: Source,
    difficulty: Difficulty,
    /// The games to search for blunders. There are none unless that is the source.
    past_games: Vec<PastGame>,
    /// The current puzzle comes first. In a series of blunders, the remaining puzzles follow it.
    puzzles: Vec<Puzzle>,
    /// The game on the board.
    game: VariantGame,
    /// The best play from the end of `game`. Hints and the solution are taken from it.
    best_line: Vec<Column>,
    state: State,
    /// The number of wrong moves and hints in the current puzzle.
    slips: usize,
    /// The position of a puzzle from a blunder that comes from a stored try. The blunders that
    /// follow it have yet to be found.
    resumed_at: Option<Board>,
}

impl PuzzleSession {
    /// The default difficulty of a puzzle that is generated from a seed.
    pub const USUAL: Difficulty = Difficulty::ALL[1];
    /// The default difficulty of the daily puzzle.
    pub const DAILY: Difficulty = Difficulty::ALL[2];

    /// Opens a series of puzzles from `source`. Generated puzzles have this `difficulty`.
    ///
    /// For [`Source::Blunders`], `records` are the player's games, oldest first, of which the
    /// latest are searched. Other sources ignore them.
    pub fn new<'a>(
        source: Source,
        difficulty: Difficulty,
        records: impl DoubleEndedIterator<Item = &'a Record>,
    ) -> Self {
        let past_games = match source {
            Source::Blunders => PastGame::latest(records, GAMES_SEARCHED),
            Source::Seed(_) | Source::Daily(_) => Vec::new(),
        };
        Self {
            source,
            difficulty,
            past_games,
            puzzles: Vec::new(),
            game: VariantGame::default(),
            best_line: Vec::new(),
            state: State::Finding,
            slips: 0,
            resumed_at: None,
        }
    }

    /// Opens a series that goes on with a stored try. `records` are as for [`PuzzleSession::new`].
    pub(crate) fn resumed<'a>(
        puzzle_try: PuzzleTry,
        records: impl DoubleEndedIterator<Item = &'a Record>,
    ) -> Self {
        let mut session = Self::new(puzzle_try.source, puzzle_try.difficulty, records);
        let Some(progress) = puzzle_try.progress else { return session };

        session.state = match (progress.ending, progress.played.last()) {
            (Some(Ending::Solved), _) => State::Solved,
            (Some(Ending::GivenUp), _) => State::GivenUp,
            (None, Some(&reply)) => State::Answered(reply),
            (None, None) => State::Posed,
        };
        session.game = after_legal_moves(progress.puzzle.game.clone(), &progress.played);
        if session.source == Source::Blunders {
            session.resumed_at = Some(progress.puzzle.game.position());
        }
        session.puzzles = vec![progress.puzzle];
        session.best_line = progress.best_line;
        session.slips = progress.slips as usize;
        session
    }

    /// Returns the try at the current puzzle, from which [`PuzzleSession::resumed`] goes on.
    pub(crate) fn current_try(&self) -> PuzzleTry {
        let ending = match self.state {
            State::Solved => Some(Ending::Solved),
            State::GivenUp => Some(Ending::GivenUp),
            _ => None,
        };
        let progress = self.puzzle().map(|puzzle| Progress {
            puzzle: puzzle.clone(),
            played: self.game.moves()[self.moves_before_puzzle()..].to_vec(),
            best_line: self.best_line.clone(),
            slips: self.slips as u32,
            ending,
        });
        PuzzleTry { source: self.source, difficulty: self.difficulty, progress }
    }

    /// Shows the hint again that was shown before a restart. It is no further slip.
    pub(crate) fn show_hint_again(&mut self) {
        if self.wants_move() && self.slips > 0 {
            self.state = State::Hinted(self.best_line[0]);
        }
    }

    /// Returns where the current puzzle is from.
    pub fn source(&self) -> Source {
        self.source
    }

    /// Returns the difficulty with which puzzles are generated.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Returns the current puzzle, once it has been found.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzles.first()
    }

    /// Returns the game to draw: the moves that lead to the puzzle, and those played in it since.
    pub fn game(&self) -> &VariantGame {
        &self.game
    }

    /// Returns the state of the current puzzle.
    pub fn state(&self) -> State {
        self.state
    }

    /// Returns whether the puzzle waits for the player's move.
    pub fn wants_move(&self) -> bool {
        matches!(self.state, State::Posed | State::Answered(_) | State::Wrong(_) | State::Hinted(_))
    }

    /// Returns the number of wrong moves and hints in the current puzzle.
    pub fn slips(&self) -> usize {
        self.slips
    }

    /// Returns the cells to highlight: a hint, the threat that a losing move allows, or a winning
    /// line.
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

    /// Returns an analysis board at the puzzle's position, with the moves since as its main line.
    pub fn analysis(&self) -> ExploreSession {
        let seed = self.seed().unwrap_or(0);
        ExploreSession::new(&self.game, self.moves_before_puzzle(), seed, Link4Record::MOVE_TIME)
    }

    /// Returns how many moves of the game lead to the puzzle's position.
    pub(super) fn moves_before_puzzle(&self) -> usize {
        self.puzzle().map_or(0, |puzzle| puzzle.game.moves().len())
    }

    /// Returns the seed of the current puzzle, or `None` if it comes from a blunder.
    fn seed(&self) -> Option<u64> {
        match self.source {
            Source::Seed(seed) => Some(seed),
            Source::Daily(day) => Some(day.seed()),
            Source::Blunders => None,
        }
    }

    /// Returns whether the puzzle is played out to a win. Any other puzzle ends after one move.
    fn must_win(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.goal == Goal::Win)
    }

    /// Refuses a command that needs a puzzle while there is none, or while a job is running.
    fn require_puzzle(&self) -> Result<(), Refusal> {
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

    /// Sets up the first of the puzzles on the board.
    fn pose_first_puzzle(&mut self) {
        let Some(puzzle) = self.puzzles.first() else {
            self.state = State::Missing;
            return;
        };
        self.game = puzzle.game.clone();
        self.best_line = puzzle.solution.clone();
        self.slips = 0;
        self.state = State::Posed;
    }

    /// Goes on to the puzzle of the next seed, or to the player's next blunder.
    fn go_to_next_puzzle(&mut self) -> Result<(), Refusal> {
        self.require_puzzle()?;
        if let Some(seed) = self.seed() {
            self.request_puzzle_after(seed, self.difficulty);
        } else if self.resumed_at.is_some() {
            self.puzzles.clear();
            self.state = State::Finding;
        } else if self.puzzles.len() > 1 {
            self.puzzles.remove(0);
            self.pose_first_puzzle();
        } else {
            return Err(Refusal::NoPuzzle);
        }
        Ok(())
    }

    /// Starts to wait for the generated puzzle of the seed that follows `seed`.
    fn request_puzzle_after(&mut self, seed: u64, difficulty: Difficulty) {
        self.source = Source::Seed(seed.wrapping_add(1));
        self.difficulty = difficulty;
        self.puzzles.clear();
        self.state = State::Finding;
    }

    /// Plays the first `count` moves of the best line on the board.
    fn play_best_moves(&mut self, count: usize) {
        let moves: Vec<_> = self.best_line.drain(..count).collect();
        self.game = after_legal_moves(std::mem::take(&mut self.game), &moves);
    }

    /// Plays the player's `attempt` and the opponent's reply if it is right, and counts a slip if
    /// it is wrong. `continuation` is the best play after the attempt.
    fn apply_attempt(&mut self, attempt: JudgedMove, continuation: Vec<Column>) {
        let is_right = self.puzzle().is_some_and(|puzzle| puzzle.accepts(&attempt));
        if !is_right {
            self.slips += 1;
            self.state = State::Wrong(attempt);
            return;
        }

        // Several moves can be right, so the best line must follow the one that was chosen.
        self.best_line = vec![attempt.column];
        self.best_line.extend(continuation);
        self.play_best_moves(1);

        if self.must_win()
            && let Some(&reply) = self.best_line.first()
        {
            self.play_best_moves(1);
            self.state = State::Answered(reply);
        } else {
            self.state = State::Solved;
        }
    }
}

impl Session for PuzzleSession {
    type Command = Command;
    type Event = State;

    fn handle(&mut self, command: Command) -> Result<Vec<State>, Refusal> {
        match command {
            Command::Try(column) => {
                self.require_unsolved_puzzle()?;
                // This only checks that the move is legal. It is played once a job finds it right.
                self.game.position().play(column)?;
                self.state = State::Checking(column);
            }
            Command::Hint => {
                self.require_unsolved_puzzle()?;
                self.slips += 1;
                self.state = State::Hinted(self.best_line[0]);
            }
            Command::Solve => {
                self.require_unsolved_puzzle()?;
                let solution_length = if self.must_win() { self.best_line.len() } else { 1 };
                self.play_best_moves(solution_length);
                self.state = State::GivenUp;
            }
            Command::Next => self.go_to_next_puzzle()?,
            Command::NextOf(difficulty) => match self.seed() {
                // The difficulty can be changed even while a job is running.
                Some(seed) => self.request_puzzle_after(seed, difficulty),
                // Blunders have no difficulty to choose, so this only picks the fitting refusal.
                None => {
                    self.require_puzzle()?;
                    return Err(Refusal::NoPuzzle);
                }
            },
        }
        Ok(vec![self.state])
    }

    fn job(&self) -> Option<Job> {
        let task = match self.state {
            State::Finding => match self.seed() {
                Some(seed) => Task::MakePuzzle { difficulty: self.difficulty, seed },
                None => Task::FindBlunders(self.past_games.clone()),
            },
            State::Checking(column) => Task::JudgeAttempt { board: self.game.position(), column },
            _ => return None,
        };
        Some(Job(task))
    }

    fn accept(&mut self, finished: Finished) -> Result<Vec<State>, JobError> {
        match finished.answer_to(self.job())? {
            Some(Answer::Puzzles(mut puzzles)) => {
                let resumed_at = self.resumed_at.take();
                let is_done = |puzzle: &Puzzle| Some(puzzle.game.position()) == resumed_at;
                if let Some(index) = puzzles.iter().position(is_done) {
                    puzzles.drain(..=index);
                }
                self.puzzles = puzzles;
                self.pose_first_puzzle();
            }
            Some(Answer::Attempt { judged, best_line }) => self.apply_attempt(judged, best_line),
            _ => return Ok(Vec::new()),
        }
        Ok(vec![self.state])
    }
}

impl Source {
    /// Returns the difficulty of this source's puzzles, unless another is asked for. Puzzles from
    /// blunders are not chosen by difficulty, so for that source the result is not used.
    pub fn default_difficulty(self) -> Difficulty {
        match self {
            Self::Daily(_) => PuzzleSession::DAILY,
            Self::Seed(_) | Self::Blunders => PuzzleSession::USUAL,
        }
    }
}
