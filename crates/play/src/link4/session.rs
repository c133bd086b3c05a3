//! The state machine of a series of Link 4 games: turns, undo, hints, the review and the next game.

use ai::link4::{Level, Threat, Value, VariantReview};
use core_board::{Column, Outcome, VariantGame};

use super::by_link;
use super::command::{Command, Event};
use super::players::{Opponent, Seats, Tally};
use super::record::{Link4Record, Seating};
use super::review_cursor::{ReviewCursor, ReviewPlace, ShownMove};
use super::teaching_words::{opening_move, turning_point};
use crate::explore::session::ExploreSession;
use crate::jobs::error::JobError;
use crate::jobs::job::{Answer, Finished, Job, Task};
use crate::jobs::request::Request;
use crate::record::Record;
use crate::refusal::Refusal;
use crate::session::Session;

/// Who must act next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A human is to move.
    Human,
    /// The computer is to move, which takes a job.
    Computer,
    /// The game has ended with this outcome.
    Over(Outcome),
}

/// A series of Link 4 games between the same players.
///
/// Here two people play three in a row on a small board. The [crate's documentation](crate) has a
/// game against the computer on the standard board.
///
/// ```
/// use core_board::{Outcome, Player, Variant, VariantGame};
/// use play::Session;
/// use play::link4::{Command, Link4Record, Link4Session, Turn};
///
/// let game = VariantGame::parse(Variant::new(5, 4, 3)?, "1122")?;
/// let mut session = Link4Session::new(Link4Record::new(None, game, 0));
///
/// session.handle(Command::Drop("3".parse()?))?;
/// assert_eq!(session.turn(), Turn::Over(Outcome::Win(Player::First)));
///
/// session.handle(Command::Rematch)?;
/// assert_eq!(session.tally().wins, [1, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Link4Session {
    /// The current game.
    record: Link4Record,
    /// The moves that were taken back. The last one is the next to redo.
    pub(super) redo_stack: Vec<Column>,
    /// The results of the games before the current one.
    pub(super) earlier_results: Tally,
    /// Whether the current game adds nothing to those, because it goes back into an earlier one.
    pub(super) is_out_of_tally: bool,
    pub(super) keeps_hints: bool,
    pub(super) shows_threats: bool,
    pub(super) hint: Request<Vec<Option<Value>>>,
    pub(super) review: Request<VariantReview>,
    /// The player's place in the review. It has a meaning only while `review` is ready.
    pub(super) review_cursor: ReviewCursor,
    /// The place at which the awaited review is to open, if it was open before a restart.
    pub(super) place_to_show: Option<ReviewPlace>,
}

impl Link4Session {
    /// Opens a series that starts with the game in `record`.
    pub fn new(record: Link4Record) -> Self {
        Self {
            record,
            redo_stack: Vec::new(),
            earlier_results: Tally::default(),
            is_out_of_tally: false,
            keeps_hints: false,
            shows_threats: false,
            hint: Request::Off,
            review: Request::Off,
            review_cursor: ReviewCursor::default(),
            place_to_show: None,
        }
    }

    /// Returns the record of the current game.
    pub fn current(&self) -> &Link4Record {
        &self.record
    }

    /// Returns the moves of the current game.
    pub fn game(&self) -> &VariantGame {
        &self.record.game
    }

    /// Returns which sides are played by humans in the current game.
    pub fn seats(&self) -> Seats {
        self.record.seats()
    }

    /// Returns who must act next.
    pub fn turn(&self) -> Turn {
        let position = self.game().position();
        match position.outcome() {
            Some(outcome) => Turn::Over(outcome),
            None if self.seats().is_human(position.mover()) => Turn::Human,
            None => Turn::Computer,
        }
    }

    /// Returns whether somebody at this screen is to move.
    pub fn wants_move(&self) -> bool {
        self.turn() == Turn::Human && !self.record.awaits_friend()
    }

    /// Checks that hints, the review and the [analysis board](Self::analysis) may be offered.
    ///
    /// # Errors
    /// If a game by link is under way.
    pub fn check_advice(&self) -> Result<(), Refusal> {
        by_link::require_advice_allowed(&self.record)
    }

    /// Returns the results of the series so far.
    ///
    /// A result stays after an undo. What is played on from there, or from a review, adds none.
    pub fn tally(&self) -> Tally {
        let mut tally = self.earlier_results;
        if let Turn::Over(outcome) = self.turn()
            && !self.is_out_of_tally
        {
            tally.add(outcome, self.seats());
        }
        tally
    }

    /// Returns whether [`Command::KeepHints`] has turned automatic hints on.
    pub fn keeps_hints(&self) -> bool {
        self.keeps_hints
    }

    /// Returns whether [`Command::ShowThreats`] has turned the marks on the threats on.
    pub fn shows_threats(&self) -> bool {
        self.shows_threats
    }

    /// Returns the threats to mark on the game's board. A review has [its own](ShownMove::threats).
    pub fn threats(&self) -> Vec<Threat> {
        self.threats_in(self.game())
    }

    fn threats_in(&self, game: &VariantGame) -> Vec<Threat> {
        if self.shows_threats { Threat::all(game.position()) } else { Vec::new() }
    }

    /// Returns the hint for the current position: the value of each column, or `None` for a full
    /// one.
    pub fn hint(&self) -> &Request<Vec<Option<Value>>> {
        &self.hint
    }

    /// Returns the review of the current game. A review that is ready has at least one move.
    pub fn review(&self) -> &Request<VariantReview> {
        &self.review
    }

    /// Returns the move of the review that is shown, or `None` unless the review is ready.
    ///
    /// A review opens on its [`opening_move`].
    pub fn shown(&self) -> Option<ShownMove<'_>> {
        let review = self.review.ready()?;
        let shown = self.review_cursor.shown(self.game(), review);
        Some(ShownMove { threats: self.threats_in(&shown.game), ..shown })
    }

    /// Returns an analysis board with this game as its main line.
    ///
    /// It opens just before the shown move of a review, and otherwise at the end of the game.
    pub fn analysis(&self) -> ExploreSession {
        let moves_played = match self.shown() {
            Some(shown) => shown.index,
            None => self.game().moves().len(),
        };
        ExploreSession::new(self.game(), moves_played, self.record.seed, self.record.move_time)
    }

    fn require_review(&self) -> Result<&VariantReview, Refusal> {
        self.review.ready().ok_or(Refusal::NoReview)
    }

    fn require_human_turn(&self) -> Result<(), Refusal> {
        match self.turn() {
            Turn::Human => Ok(()),
            Turn::Computer => Err(Refusal::Thinking),
            Turn::Over(_) => Err(Refusal::GameOver),
        }
    }

    /// Discards the hint and the review, and asks for a new hint if hints are automatic.
    fn reset_advice(&mut self) {
        self.review = Request::Off;
        let wants_hint = self.keeps_hints && self.turn() == Turn::Human;
        self.hint = if wants_hint { Request::Waiting } else { Request::Off };
    }

    /// Plays `column` for whoever is to move.
    fn play(&mut self, column: Column) -> Result<(), Refusal> {
        self.record.game.play(column)?;

        // The rest of the moves that were taken back can be redone only if play follows them.
        let next_to_redo = self.redo_stack.pop();
        if next_to_redo != Some(column) {
            self.redo_stack.clear();
        }
        self.reset_advice();
        Ok(())
    }

    /// Takes back the last human move, and any reply to it.
    fn undo(&mut self) -> Result<(), Refusal> {
        let seats = self.seats();
        let movers: Vec<_> = self.game().turns().map(|(position, _)| position.mover()).collect();
        let last_human_move = movers.iter().rposition(|&mover| seats.is_human(mover));
        let moves_to_keep = last_human_move.ok_or(Refusal::NothingToUndo("move"))?;

        if self.record.outcome().is_some() {
            self.earlier_results = self.tally();
            self.is_out_of_tally = true;
        }
        while self.game().moves().len() > moves_to_keep
            && let Some(column) = self.record.game.undo()
        {
            self.redo_stack.push(column);
        }
        self.reset_advice();
        Ok(())
    }

    /// Plays the human move that was taken back last, and any reply that was taken back with it.
    fn redo(&mut self) -> Result<(), Refusal> {
        let &column = self.redo_stack.last().ok_or(Refusal::NothingToRedo("move"))?;
        self.play(column)?;

        if self.turn() == Turn::Computer
            && let Some(&reply) = self.redo_stack.last()
        {
            self.play(reply)?;
        }
        Ok(())
    }

    /// Makes `next` the current game, and hands the previous one to the front end unless it is
    /// blank.
    fn replace_game(&mut self, next: Link4Record) -> Vec<Event> {
        self.earlier_results = self.tally();
        self.is_out_of_tally = false;
        let previous = Record::Link4(std::mem::replace(&mut self.record, next));
        self.redo_stack.clear();
        if self.check_advice().is_err() {
            self.keeps_hints = false;
            self.shows_threats = false;
        }
        self.reset_advice();

        if previous.is_blank() {
            vec![Event::Rearranged]
        } else {
            vec![Event::SetAside(previous), Event::Rearranged]
        }
    }

    /// Returns the current record with another `game`. A friend knows nothing of that, so both
    /// sides of a game by link are then played here.
    fn record_with(&self, game: VariantGame) -> Link4Record {
        let mut record = Link4Record { game, ..self.record.clone() };
        if record.friend().is_some() {
            record.seating = Seating::SharedScreen;
        }
        record
    }

    /// Starts a new game with the first `moves` of the current one, and with the same seed.
    fn play_on_from(&mut self, moves: usize) -> Vec<Event> {
        let game = self.game().truncated(moves);
        let events = self.replace_game(self.record_with(game));
        self.is_out_of_tally = true;
        events
    }

    /// Starts a new game at the end of `game`, and gives the human the side that is to move.
    fn open(&mut self, game: VariantGame) -> Vec<Event> {
        let mut next = Link4Record { seed: self.next_seed(), ..self.record_with(game) };
        if let Seating::Computer(seated) = &mut next.seating {
            seated.side = next.game.position().mover().opponent();
        }
        self.replace_game(next)
    }

    /// Starts a new game on the empty board, against `new_level` or else the same opponent.
    fn rematch(&mut self, new_level: Option<Level>) -> Vec<Event> {
        if let Some(next) = by_link::rematch(&self.record) {
            return self.replace_game(next);
        }
        let mut computer = self.record.computer().cloned();
        if let Some(computer) = &mut computer
            && let Some(level) = new_level
        {
            computer.opponent = Opponent::BuiltIn(ai::link4::Opponent::Level(level));
        }

        let game = VariantGame::new(self.game().variant());
        let next = Link4Record::new(computer, game, self.next_seed());
        self.replace_game(next.with_move_time(self.record.move_time))
    }

    fn next_seed(&self) -> u64 {
        self.record.seed.wrapping_add(1)
    }
}

impl Session for Link4Session {
    type Command = Command;
    type Event = Event;

    fn handle(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        by_link::check_command(&self.record, &command)?;
        let events = match command {
            Command::Drop(column) => {
                self.require_human_turn()?;
                self.play(column)?;
                vec![Event::Dropped(column)]
            }
            Command::Undo => {
                self.undo()?;
                vec![Event::Rearranged]
            }
            Command::Redo => {
                self.redo()?;
                vec![Event::Rearranged]
            }
            Command::Hint => {
                self.require_human_turn()?;
                self.hint = Request::Waiting;
                Vec::new()
            }
            Command::KeepHints(keeps_hints) => {
                self.keeps_hints = keeps_hints;
                self.reset_advice();
                Vec::new()
            }
            Command::Review => {
                if self.game().moves().is_empty() {
                    return Err(Refusal::NothingToReview("move"));
                }
                self.review = Request::Waiting;
                self.place_to_show = None;
                Vec::new()
            }
            Command::CloseReview => {
                self.review = Request::Off;
                Vec::new()
            }
            Command::ShowMove(index) => {
                self.review_cursor =
                    ReviewCursor::new(self.require_review()?, ReviewPlace::at_move(index))?;
                vec![Event::Shown]
            }
            Command::StepLine(distance) => {
                self.require_review()?;
                self.review_cursor.step(distance)?;
                vec![Event::Shown]
            }
            Command::ShowBetter(is_better_line) => {
                let shown = self.shown().ok_or(Refusal::NoReview)?;
                shown.coaching.ok_or(Refusal::Thinking)?;
                if is_better_line && shown.better_line().is_empty() {
                    return Err(Refusal::NoBetterMove);
                }
                self.review_cursor.choose_line(is_better_line);
                vec![Event::Shown]
            }
            Command::ShowThreats(shows_threats) => {
                self.shows_threats = shows_threats;
                vec![Event::ThreatsSwitched]
            }
            Command::PlayOnFrom(moves) => self.play_on_from(moves),
            Command::Retry => {
                let review = self.review.ready().ok_or(Refusal::NoTurningPoint)?;
                let index = turning_point(review, self.seats()).ok_or(Refusal::NoTurningPoint)?;
                self.play_on_from(index)
            }
            Command::Open(game) => self.open(game),
            Command::Rematch => {
                if self.record.outcome().is_none() {
                    return Err(Refusal::GameNotOver);
                }
                self.rematch(None)
            }
            Command::NextLevel => {
                let level = self.record.next_level().ok_or(Refusal::NoNextLevel)?;
                self.rematch(Some(level))
            }
        };
        Ok(events)
    }

    fn job(&self) -> Option<Job> {
        let Link4Record { ref game, seed, move_time, .. } = self.record;
        let task = match self.review {
            Request::Waiting => Task::ReviewMoves { game: game.clone(), move_time },
            Request::Ready(_) if self.review_cursor.awaits_coaching() => {
                Task::CoachMove { judged: *self.shown()?.judged(), move_time }
            }
            // The computer does not move while a review is open.
            Request::Off if self.turn() == Turn::Computer => {
                let computer = self.record.computer()?.clone();
                Task::Reply { computer, game: game.clone(), seed, move_time }
            }
            _ if self.hint.is_waiting() => Task::ScoreColumns { board: game.position(), move_time },
            _ => return None,
        };
        Some(Job(task))
    }

    fn accept(&mut self, finished: Finished) -> Result<Vec<Event>, JobError> {
        let events = match finished.answer_to(self.job())? {
            Some(Answer::Reply(column)) => {
                self.play(column).map_err(JobError::opponent_failed)?;
                vec![Event::Replied(column)]
            }
            Some(Answer::ColumnScores(scores)) => {
                self.hint = Request::Ready(scores);
                vec![Event::Hinted]
            }
            Some(Answer::MoveReview(review)) => {
                let place =
                    self.place_to_show.take().filter(|place| place.index < review.moves.len());
                let place = place
                    .unwrap_or_else(|| ReviewPlace::at_move(opening_move(&review, self.seats())));
                self.review_cursor = ReviewCursor::new(&review, place).map_err(JobError::new)?;
                self.review = Request::Ready(review);
                vec![Event::Reviewed]
            }
            Some(Answer::Coaching(coaching)) => {
                self.review_cursor.set_coaching(*coaching);
                Vec::new()
            }
            _ => Vec::new(),
        };
        Ok(events)
    }

    fn record(&self) -> Option<Record> {
        Some(Record::Link4(self.record.clone()))
    }

    fn is_set_aside(event: &Event) -> bool {
        matches!(event, Event::SetAside(_))
    }
}
