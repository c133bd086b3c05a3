//! The state machine of the course: the list of lessons, and the exercises of the open one.

use ai::link4::{Quality, Threat, Verdict};
use core_board::{Cell, Column, Variant, VariantGame};

use super::judging::Judgement;
use super::lessons::{Exercise, Goal, Lesson, RECALL};
use super::progress::CourseProgress;
use super::tries::LessonTry;
use crate::day::Day;
use crate::jobs::error::JobError;
use crate::jobs::job::{Answer, Finished, Job, Task};
use crate::jobs::request::Request;
use crate::link4::moves::{after_legal_moves, are_legal_moves};
use crate::refusal::Refusal;
use crate::session::Session;
use crate::stored::Memory;

/// An action that a player can ask of a [`CourseSession`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Opens this lesson, at the first exercise that is not done.
    Open(Lesson),
    /// Closes the lesson, and shows the list of them.
    ShowLessons,
    /// Tries a move in this column.
    Try(Column),
    /// Asks for a nudge, and after that for a right move. Once the opponent has replied, it gives
    /// the move at once.
    Hint,
    /// Goes on to the next exercise or lesson, once this exercise is done.
    Next,
}

/// What has last happened in an exercise.
#[derive(Clone, Debug)]
pub(super) enum State {
    Posed,
    /// A job is judging the move in this column.
    Checking(Column),
    /// The player's move was right, and the opponent has replied in this column.
    Answered {
        reply: Column,
        rules_suffice: bool,
    },
    /// This move was wrong, and has not been played.
    Wrong(Box<Judgement>),
    Nudged,
    Done,
}

/// The course, with one lesson open or none. Its only event, `()`, says that something has changed.
#[derive(Clone, Debug)]
pub struct CourseSession {
    today: Day,
    /// Fixes the opponent's choice among equally good replies.
    seed: u64,
    /// The progress before the current try.
    pub(super) progress: CourseProgress,
    lesson: Option<Lesson>,
    pub(super) lesson_try: LessonTry,
    /// The missed positions that the trainer has yet to ask about. The first is on the board.
    pub(super) due: Vec<VariantGame>,
    pub(super) exercise: Exercise,
    game: VariantGame,
    pub(super) state: State,
    /// The right move, once the player has asked for it or the trainer corrects a slip.
    pub(super) advice: Request<Column>,
}

impl CourseSession {
    /// Opens the course on `today` for the player with this `memory`, at `lesson` or else at the
    /// list. `seed` fixes the opponent's choice among equally good replies.
    pub fn new(memory: &Memory, lesson: Option<Lesson>, today: Day, seed: u64) -> Self {
        let mut session = Self {
            today,
            seed,
            progress: CourseProgress::of(memory),
            lesson: None,
            lesson_try: LessonTry::new("", today),
            due: Vec::new(),
            exercise: RECALL,
            game: VariantGame::default(),
            state: State::Posed,
            advice: Request::Off,
        };
        session.open(lesson);
        session
    }

    /// Opens the course where a stored try has left it.
    pub(crate) fn resumed(lesson_try: LessonTry, memory: &Memory, today: Day, seed: u64) -> Self {
        let mut session = Self::new(memory, lesson_try.lesson.parse().ok(), today, seed);
        let Some(lesson) = session.lesson else { return session };
        if lesson_try.is_finished {
            session.due.clear();
        }
        session.lesson_try = lesson_try;
        session.pose(lesson);
        if session.lesson_try.is_finished {
            session.state = State::Done;
        }
        session
    }

    /// Returns the open lesson, or `None` while the list is shown.
    pub fn lesson(&self) -> Option<Lesson> {
        self.lesson
    }

    /// Returns the lesson that the player should take next.
    pub fn suggested_lesson(&self) -> Lesson {
        self.progress.next_lesson()
    }

    /// Returns the game to draw for the open lesson.
    pub fn game(&self) -> &VariantGame {
        &self.game
    }

    /// Returns the threats to mark. The first lesson has not explained them yet.
    pub fn threats(&self) -> Vec<Threat> {
        if self.lesson == Some(Lesson::RULES) {
            Vec::new()
        } else {
            Threat::all(self.game.position())
        }
    }

    /// Returns the cells to highlight: that of the right move once it is told, or a winning line.
    pub fn marked(&self) -> Vec<Cell> {
        let board = self.game.position();
        match self.advice.ready() {
            Some(&column) => board.landing(column).into_iter().collect(),
            None => board.winning_cells().collect(),
        }
    }

    /// Returns whether an exercise waits for the player's move.
    pub fn wants_move(&self) -> bool {
        self.lesson.is_some() && !matches!(self.state, State::Checking(_) | State::Done)
    }

    /// Returns whether the exercise is done, so that [`Command::Next`] goes on.
    pub fn is_done(&self) -> bool {
        matches!(self.state, State::Done)
    }

    pub(super) fn today(&self) -> Day {
        self.today
    }

    pub(crate) fn current_try(&self) -> &LessonTry {
        &self.lesson_try
    }

    /// Returns whether `command` would leave the current try for another.
    pub(crate) fn starts_afresh(&self, command: Command) -> bool {
        match command {
            Command::Open(_) | Command::ShowLessons => true,
            Command::Next => self.lesson_try.is_finished,
            Command::Try(_) | Command::Hint => false,
        }
    }

    fn open(&mut self, lesson: Option<Lesson>) {
        self.progress.add(&self.lesson_try);
        self.lesson = lesson;
        self.lesson_try = LessonTry::new(lesson.map_or("", Lesson::name), self.today);
        self.due.clear();
        self.state = State::Posed;
        self.advice = Request::Off;

        let Some(lesson) = lesson else { return };
        if let Some(begun) = self.progress.begun(lesson) {
            self.lesson_try.done = begun.done.min(lesson.exercises.len() - 1);
            self.lesson_try.played = begun.played.clone();
        }
        if lesson == Lesson::TRAINER {
            self.due = self.progress.due_positions(self.today);
            self.seed = self.seed.wrapping_add(1);
        }
        self.pose(lesson);
    }

    /// Sets up the next exercise of `lesson` on the board.
    fn pose(&mut self, lesson: Lesson) {
        self.state = State::Posed;
        if let Some(game) = self.due.first() {
            self.exercise = RECALL;
            self.game = game.clone();
            return;
        }
        self.exercise = lesson.exercises[self.lesson_try.done.min(lesson.exercises.len() - 1)];
        self.game = VariantGame::parse(Variant::STANDARD, self.exercise.moves)
            .expect("a test plays every exercise");

        // The exercise goes on where it was left, unless a damaged file has other moves for it.
        let played = &self.lesson_try.played;
        if are_legal_moves(self.game.clone(), played) {
            let game = after_legal_moves(self.game.clone(), played);
            if game.position().outcome().is_none() && played.len().is_multiple_of(2) {
                self.game = game;
            }
        }
    }

    fn require_move(&self) -> Result<(), Refusal> {
        match (self.lesson, &self.state) {
            (None, _) => Err(Refusal::NoLesson),
            (_, State::Checking(_)) => Err(Refusal::Thinking),
            (_, State::Done) => Err(Refusal::ExerciseDone),
            _ => Ok(()),
        }
    }

    fn go_on(&mut self) -> Result<(), Refusal> {
        let lesson = self.lesson.ok_or(Refusal::NoLesson)?;
        if !self.is_done() {
            return Err(Refusal::ExerciseNotDone);
        }
        if self.lesson_try.is_finished {
            // Numbers count from 1, so this is the next lesson. The last one starts again.
            let next = Lesson::ALL.get(lesson.number()).copied().unwrap_or(lesson);
            self.open(Some(next));
        } else {
            self.pose(lesson);
        }
        Ok(())
    }

    /// Starts the search for the right move. The trainer also asks about this position again on a
    /// later day.
    fn tell_right_move(&mut self) {
        self.advice = Request::Waiting;
        if self.lesson == Some(Lesson::TRAINER) && !self.lesson_try.missed.contains(&self.game) {
            self.lesson_try.missed.push(self.game.clone());
        }
    }

    fn apply(&mut self, judgement: Judgement) {
        let judged = judgement.judged;
        let goal = self.exercise.goal;
        let is_right = match goal {
            Goal::WinFastest => judged.quality() == Quality::Best,
            Goal::Win | Goal::KeepWin => judged.quality() != Quality::Blunder,
            Goal::NotLose => judged.value.leaning() != Verdict::Loss,
        };
        if !is_right {
            self.state = State::Wrong(Box::new(judgement));
            if self.lesson == Some(Lesson::TRAINER) {
                self.tell_right_move();
            }
            return;
        }

        let mut moves = vec![judged.column];
        match judgement.reply {
            Some(reply) if matches!(goal, Goal::WinFastest | Goal::Win) => {
                moves.push(reply);
                self.lesson_try.played.extend(&moves);
                self.state = State::Answered { reply, rules_suffice: judgement.rules_suffice };
            }
            _ => self.finish_exercise(),
        }
        self.game = after_legal_moves(std::mem::take(&mut self.game), &moves);
    }

    fn finish_exercise(&mut self) {
        self.state = State::Done;
        if self.due.is_empty() {
            self.lesson_try.played.clear();
            self.lesson_try.done = self.lesson_try.done.saturating_add(1);
            let exercises = self.lesson.map_or(0, |lesson| lesson.exercises.len());
            self.lesson_try.is_finished = self.lesson_try.done >= exercises;
            return;
        }
        let game = self.due.remove(0);
        if !self.lesson_try.missed.contains(&game) {
            self.lesson_try.recalled.push(game);
        }
    }
}

impl Session for CourseSession {
    type Command = Command;
    type Event = ();

    fn handle(&mut self, command: Command) -> Result<Vec<()>, Refusal> {
        match command {
            Command::Open(lesson) => self.open(Some(lesson)),
            Command::ShowLessons => self.open(None),
            Command::Next => self.go_on()?,
            Command::Try(column) => {
                self.require_move()?;
                // This only checks that the move is legal. It is played once a job finds it right.
                self.game.position().play(column)?;
                self.state = State::Checking(column);
                self.advice = Request::Off;
            }
            Command::Hint => {
                self.require_move()?;
                if matches!(self.state, State::Nudged | State::Answered { .. }) {
                    self.tell_right_move();
                } else {
                    self.state = State::Nudged;
                }
            }
        }
        Ok(vec![()])
    }

    fn job(&self) -> Option<Job> {
        let board = self.game.position();
        match self.state {
            State::Checking(column) => {
                Some(Job(Task::JudgeExercise { board, column, seed: self.seed }))
            }
            _ if self.advice.is_waiting() => Some(Job(Task::FindEasiestMove(board))),
            _ => None,
        }
    }

    fn accept(&mut self, finished: Finished) -> Result<Vec<()>, JobError> {
        match finished.answer_to(self.job())? {
            Some(Answer::Exercise(judgement)) => self.apply(*judgement),
            Some(Answer::Reply(column)) => self.advice = Request::Ready(column),
            _ => return Ok(Vec::new()),
        }
        Ok(vec![()])
    }
}
