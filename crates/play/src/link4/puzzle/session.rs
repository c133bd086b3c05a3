//! The state machine of a series of puzzles. It chooses each puzzle and counts its result, and
//! leaves the moves in between to `solving.rs`.
//!
//! A puzzle is either generated from a seed, or taken from a *blunder* in the player's own games,
//! which is a move that gave away a win or a draw.

use ai::link4::{Difficulty, Puzzle};
use core_board::{Board, Cell, VariantGame};

use super::command::{Command, State};
use super::history::PuzzleHistory;
use super::series::Series;
use super::solving::Solving;
use super::source::{DAILY_DIFFICULTY, Source, USUAL_DIFFICULTY};
use super::tries::{Progress, PuzzleTry};
use crate::explore::session::ExploreSession;
use crate::jobs::error::JobError;
use crate::jobs::job::{Answer, Finished, Job, Task};
use crate::jobs::request::Request;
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
    pub(super) solving: Box<Solving>,
    /// The puzzles from blunders that follow the current one.
    later_blunders: Vec<Puzzle>,
    /// The position of a puzzle from a blunder that comes from a stored try. The blunders that
    /// follow it have yet to be found.
    resumed_at: Option<Board>,
}

impl PuzzleSession {
    /// The default difficulty of a puzzle that is generated from a seed.
    pub const USUAL: Difficulty = USUAL_DIFFICULTY;
    /// The default difficulty of the daily puzzle.
    pub const DAILY: Difficulty = DAILY_DIFFICULTY;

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
            solving: Box::new(Solving::waiting()),
            later_blunders: Vec::new(),
            resumed_at: None,
        }
    }

    /// Goes on from the `progress` of a stored try.
    pub(super) fn take_over(&mut self, progress: Progress) {
        if self.source == Source::Blunders {
            self.resumed_at = Some(progress.puzzle.game.position());
        }
        self.solving.restore(progress);
    }

    /// Returns the try at the current puzzle, from which [`PuzzleSession::resumed`] goes on.
    pub(crate) fn current_try(&self) -> PuzzleTry {
        PuzzleTry {
            source: self.source,
            difficulty: self.difficulty,
            series: self.series,
            progress: self.solving.progress(),
        }
    }

    /// Shows again the nudge that a stored screen had, or the right move if it `tells_move`.
    pub(crate) fn restore_hint(&mut self, tells_move: bool) {
        self.solving.show_hint(tells_move);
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
        self.solving.puzzle.as_ref()
    }

    /// Returns the game to draw: the moves that lead to the puzzle, and those played in it since.
    pub fn game(&self) -> &VariantGame {
        &self.solving.game
    }

    /// Returns the state of the current puzzle.
    pub fn state(&self) -> State {
        self.solving.state
    }

    /// Returns whether the puzzle waits for the player's move.
    pub fn wants_move(&self) -> bool {
        self.solving.wants_move()
    }

    /// Returns the number of wrong moves and hints in the current puzzle.
    pub fn slips(&self) -> usize {
        self.solving.slips
    }

    /// Returns the cells to highlight: a hint, the threat that a losing move allows, or a winning
    /// line.
    pub fn marked(&self) -> Vec<Cell> {
        self.solving.marked()
    }

    /// Returns an analysis board at the puzzle's position, with the moves since as its main line.
    pub fn analysis(&self) -> ExploreSession {
        let seed = self.source.seed().unwrap_or(0);
        let moves_played = self.solving.moves_before_puzzle();
        ExploreSession::new(self.game(), moves_played, seed, Link4Record::MOVE_TIME)
    }

    fn pose(&mut self, puzzle: Puzzle) {
        self.solving.pose(puzzle);
        self.is_counted = false;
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
        if puzzles.is_empty() {
            self.solving.state = State::Missing;
        } else {
            self.pose(puzzles.remove(0));
        }
        self.later_blunders = puzzles;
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
        self.solving.require_puzzle()?;
        if self.source != Source::Blunders {
            self.request_next_puzzle();
        } else if self.resumed_at.is_some() {
            self.solving.wait_for_next();
        } else if !self.later_blunders.is_empty() {
            let puzzle = self.later_blunders.remove(0);
            self.pose(puzzle);
        } else {
            return Err(Refusal::NoPuzzle);
        }
        Ok(())
    }

    /// Goes on to a generated puzzle of this `difficulty`, or else of the player's own.
    fn change_difficulty(&mut self, difficulty: Option<Difficulty>) -> Result<(), Refusal> {
        // Blunders have no difficulty to choose. Any other can be changed even while a job runs.
        if self.source == Source::Blunders {
            self.solving.require_puzzle()?;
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
            self.solving.wait_for_next();
        }
    }
}

impl Session for PuzzleSession {
    type Command = Command;
    type Event = State;

    fn handle(&mut self, command: Command) -> Result<Vec<State>, Refusal> {
        match command {
            Command::Try(column) => self.solving.try_move(column)?,
            Command::Hint => self.solving.give_hint()?,
            Command::Solve => self.solving.give_up()?,
            Command::Next => self.go_to_next_puzzle()?,
            Command::NextOf(difficulty) => self.change_difficulty(Some(difficulty))?,
            Command::NextByRating => self.change_difficulty(None)?,
        }
        self.count_result();
        Ok(vec![self.state()])
    }

    fn job(&self) -> Option<Job> {
        if self.state() != State::Finding {
            return self.solving.task().map(Job);
        }
        let task = match self.source.seed() {
            Some(seed) => {
                Task::MakePuzzle { difficulty: self.difficulty, seed, theme: self.series.theme }
            }
            None => Task::FindBlunders(self.past_games.clone()),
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
                self.pose(puzzle);
            }
            Some(Answer::Puzzles(puzzles)) => self.pose_blunders(puzzles),
            Some(Answer::Attempt(attempt)) => self.solving.apply_attempt(attempt),
            Some(Answer::Idea(idea)) => {
                self.solving.idea = Request::Ready(idea);
                return Ok(Vec::new());
            }
            _ => return Ok(Vec::new()),
        }
        self.count_result();
        Ok(vec![self.state()])
    }
}
