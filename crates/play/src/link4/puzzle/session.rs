//! The state machine of a series of puzzles.
//!
//! A puzzle is either generated from a seed, or taken from a *blunder* in the player's own games,
//! which is a move that gave away a win or a draw.

use ai::link4::{Difficulty, Goal, Puzzle, Reason, Verdict};
use core_board::{Board, Cell, Column, VariantGame};

use super::command::{Command, State};
use super::history::PuzzleHistory;
use super::judging::{Attempt, Idea};
use super::series::Series;
use super::source::Source;
use super::tries::{Ending, Progress, PuzzleTry};
use crate::explore::session::ExploreSession;
use crate::jobs::error::JobError;
use crate::jobs::job::{Answer, Finished, Job, Task};
use crate::jobs::request::Request;
use crate::link4::moves::after_legal_moves;
use crate::link4::past_games::PastGame;
use crate::link4::record::Link4Record;
use crate::record::Record;
use crate::refusal::Refusal;
use crate::session::Session;

/// How many of the player's latest games are searched for blunders.
const GAMES_SEARCHED: usize = 10;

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
/// assert_eq!(session.state(), State::Nudged);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleSession {
    source: Source,
    difficulty: Difficulty,
    pub(super) series: Series,
    pub(super) history: Box<PuzzleHistory>,
    /// Whether `history` has the result of the current puzzle.
    pub(super) is_counted: bool,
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
    /// The latest move that was wrong.
    pub(super) wrong_attempt: Option<Box<Attempt>>,
    /// The idea behind the solution, which is asked for when the puzzle is done.
    pub(super) idea: Request<Option<Box<Idea>>>,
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
            series: Series::default(),
            history: Box::default(),
            is_counted: false,
            past_games,
            puzzles: Vec::new(),
            game: VariantGame::default(),
            best_line: Vec::new(),
            state: State::Finding,
            slips: 0,
            wrong_attempt: None,
            idea: Request::Off,
            resumed_at: None,
        }
    }

    /// Goes on from the `progress` of a stored try.
    pub(super) fn take_over(&mut self, progress: Progress) {
        match (progress.ending, progress.played.last()) {
            (Some(Ending::Solved), _) => self.end(State::Solved),
            (Some(Ending::GivenUp), _) => self.end(State::GivenUp),
            (None, Some(&reply)) => self.state = State::Answered(reply),
            (None, None) => self.state = State::Posed,
        }
        self.game = after_legal_moves(progress.puzzle.game.clone(), &progress.played);
        if self.source == Source::Blunders {
            self.resumed_at = Some(progress.puzzle.game.position());
        }
        self.puzzles = vec![progress.puzzle];
        self.best_line = progress.best_line;
        self.slips = progress.slips as usize;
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
            played: self.played().to_vec(),
            best_line: self.best_line.clone(),
            slips: self.slips as u32,
            ending,
        });
        PuzzleTry {
            source: self.source,
            difficulty: self.difficulty,
            series: self.series,
            progress,
        }
    }

    /// Shows a nudge, or the right move if it `tells_move`. A hint counts as a slip, so none is
    /// shown before the first of those.
    pub(crate) fn show_hint(&mut self, tells_move: bool) {
        if self.wants_move() && self.slips > 0 {
            self.state = if tells_move { State::Hinted(self.best_line[0]) } else { State::Nudged };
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

    /// Returns whether the next puzzle's difficulty follows the player's rating.
    pub fn follows_rating(&self) -> bool {
        self.series.follows_rating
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
        matches!(
            self.state,
            State::Posed | State::Answered(_) | State::Wrong(_) | State::Nudged | State::Hinted(_)
        )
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
        let seed = self.source.seed().unwrap_or(0);
        ExploreSession::new(&self.game, self.moves_before_puzzle(), seed, Link4Record::MOVE_TIME)
    }

    /// Returns how many moves of the game lead to the puzzle's position.
    fn moves_before_puzzle(&self) -> usize {
        self.puzzle().map_or(0, |puzzle| puzzle.game.moves().len())
    }

    /// Returns the moves of both sides since the puzzle's position.
    pub(super) fn played(&self) -> &[Column] {
        &self.game.moves()[self.moves_before_puzzle()..]
    }

    /// Returns whether the player could win with the next move.
    pub(super) fn can_win_at_once(&self) -> bool {
        self.must_win() && self.best_line.len() == 1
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
        self.is_counted = false;
        self.idea = Request::Off;
        self.state = State::Posed;
    }

    /// Sets up the first of the `puzzles` from blunders that is within the player's reach, and that
    /// they have not come past already.
    fn pose_blunders(&mut self, mut puzzles: Vec<Puzzle>) {
        let resumed_at = self.resumed_at.take();
        let is_done = |puzzle: &Puzzle| Some(puzzle.game.position()) == resumed_at;
        if let Some(index) = puzzles.iter().position(is_done) {
            puzzles.drain(..=index);
        }
        puzzles.retain(|puzzle| self.history.is_within_reach(puzzle.difficulty));
        self.puzzles = puzzles;
        self.pose_first_puzzle();
    }

    fn end(&mut self, state: State) {
        self.state = state;
        self.idea = Request::Waiting;
    }

    /// Adds the result of the current puzzle to the history, as soon as it has one.
    fn count_result(&mut self) {
        if !self.is_counted
            && let Some(result) = self.current_try().result()
        {
            self.history.add(result);
            self.is_counted = true;
        }
    }

    /// Goes on to the next puzzle of the series, or to the player's next blunder.
    fn go_to_next_puzzle(&mut self) -> Result<(), Refusal> {
        self.require_puzzle()?;
        if self.source != Source::Blunders {
            self.request_next_puzzle();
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

    /// Goes on to a generated puzzle of this `difficulty`, or else of the player's own.
    fn change_difficulty(&mut self, difficulty: Option<Difficulty>) -> Result<(), Refusal> {
        // Blunders have no difficulty to choose. Any other can be changed even while a job runs.
        if self.source == Source::Blunders {
            self.require_puzzle()?;
            return Err(Refusal::NoPuzzle);
        }
        self.series.follows_rating = difficulty.is_none();
        self.difficulty = difficulty.unwrap_or(self.difficulty);
        self.request_next_puzzle();
        Ok(())
    }

    /// Starts to wait for the next generated puzzle of the series.
    fn request_next_puzzle(&mut self) {
        if let Some((seed, difficulty)) =
            self.series.after(self.source, self.difficulty, &self.history)
        {
            self.source = Source::Seed(seed);
            self.difficulty = difficulty;
            self.puzzles.clear();
            self.state = State::Finding;
        }
    }

    /// Plays the first `count` moves of the best line on the board.
    fn play_best_moves(&mut self, count: usize) {
        let moves: Vec<_> = self.best_line.drain(..count).collect();
        self.game = after_legal_moves(std::mem::take(&mut self.game), &moves);
    }

    /// Plays the player's `attempt` and the opponent's reply if it is right, and counts a slip if
    /// it is wrong.
    fn apply_attempt(&mut self, attempt: Box<Attempt>) {
        let is_right = self.puzzle().is_some_and(|puzzle| puzzle.accepts(&attempt.judged));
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
                self.show_hint(matches!(self.state, State::Nudged | State::Hinted(_)));
            }
            Command::Solve => {
                self.require_unsolved_puzzle()?;
                let solution_length = if self.must_win() { self.best_line.len() } else { 1 };
                self.play_best_moves(solution_length);
                self.end(State::GivenUp);
            }
            Command::Next => self.go_to_next_puzzle()?,
            Command::NextOf(difficulty) => self.change_difficulty(Some(difficulty))?,
            Command::NextByRating => self.change_difficulty(None)?,
        }
        self.count_result();
        Ok(vec![self.state])
    }

    fn job(&self) -> Option<Job> {
        let task = match self.state {
            State::Finding => match self.source.seed() {
                Some(seed) => {
                    Task::MakePuzzle { difficulty: self.difficulty, seed, theme: self.series.theme }
                }
                None => Task::FindBlunders(self.past_games.clone()),
            },
            State::Checking(column) => Task::JudgeAttempt { board: self.game.position(), column },
            State::Solved | State::GivenUp if self.idea.is_waiting() => {
                // The player may have won in another way than the puzzle's own solution.
                let mut puzzle = self.puzzle()?.clone();
                puzzle.solution = self.played().to_vec();
                Task::FindIdea(puzzle)
            }
            _ => return None,
        };
        Some(Job(task))
    }

    fn accept(&mut self, finished: Finished) -> Result<Vec<State>, JobError> {
        match finished.answer_to(self.job())? {
            Some(Answer::Puzzle { seed, puzzle }) => {
                // The search for a theme may have gone on to another seed and difficulty.
                if let Source::Seed(asked_for) = &mut self.source {
                    *asked_for = seed;
                }
                self.difficulty = puzzle.difficulty;
                self.puzzles = vec![puzzle];
                self.pose_first_puzzle();
            }
            Some(Answer::Puzzles(puzzles)) => self.pose_blunders(puzzles),
            Some(Answer::Attempt(attempt)) => self.apply_attempt(attempt),
            Some(Answer::Idea(idea)) => {
                self.idea = Request::Ready(idea.map(Box::new));
                return Ok(Vec::new());
            }
            _ => return Ok(Vec::new()),
        }
        self.count_result();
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
