//! The status line of each screen: what has just happened, and what comes next.

use core_board::VariantGame;

use crate::course::{self, CourseSession};
use crate::crack::{self, CrackSession, Phase};
use crate::explore::{self, ExploreSession};
use crate::friend;
use crate::link4::{self, Link4Session, Seats, Turn};
use crate::mastermind::{self, MastermindSession};
use crate::puzzle::{self, PuzzleSession};
use crate::text::{Styled, Tone, count};

/// What the status line says. It names no key and no button, so a front end may add a tip on those.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// The latest move or guess, if there is one to tell: "Computer plays 4."
    pub event: Option<Styled>,
    /// What the player is asked for, what the computer is doing, or the result: "Your move."
    pub state: Styled,
    /// Whether the player must wait for a search. The state then has no full stop, so that a front
    /// end can animate its own dots.
    pub is_waiting: bool,
}

impl Status {
    /// What a screen says when it has [followed](super::DynSession::has_followed) another window.
    pub const FOLLOWED: &str = "This has gone on in another window.";

    /// The whole status as one line, which ends in three dots if the player must wait.
    pub fn line(&self) -> Styled {
        let start = match &self.event {
            Some(event) => event.clone().plain(" "),
            None => Styled::default(),
        };
        let line = start.then(self.state.clone());
        if self.is_waiting { line.plain("...") } else { line }
    }

    /// This status with the remark that the game is practice. It would not fit before the dots of a
    /// wait.
    pub(super) fn in_practice(self) -> Self {
        if self.is_waiting {
            return self;
        }
        Self { state: self.state.with(Tone::Faint, " (Practice)"), ..self }
    }

    /// This status with [`Status::FOLLOWED`] in front.
    pub(super) fn after_following(self) -> Self {
        let mut event = Styled::new(Tone::Fair, Self::FOLLOWED);
        if let Some(latest_move) = self.event {
            event = event.plain(" ").then(latest_move);
        }
        Self { event: Some(event), ..self }
    }

    fn telling(state: Styled) -> Self {
        Self { state, ..Self::default() }
    }

    fn asking(request: impl std::fmt::Display) -> Self {
        Self::telling(Styled::new(Tone::Strong, request))
    }

    fn waiting(work: &str) -> Self {
        Self { is_waiting: true, ..Self::telling(work.into()) }
    }
}

const THINKING: &str = "The computer is thinking";

pub(super) fn link4(session: &Link4Session) -> Status {
    let game = session.game();
    let seats = session.seats();
    let is_reviewing = session.review().is_on() && session.review().ready().is_none();
    let record = session.current();
    if let Some(friend) = record.friend()
        && !is_reviewing
    {
        let last_move = |&column| friend::words::last_move(record, friend, column);
        let event = game.moves().last().map(last_move);
        return Status { event, ..Status::telling(friend::words::state(record, friend)) };
    }
    let status = match session.turn() {
        _ if is_reviewing => Status::waiting("Reviewing the game"),
        Turn::Over(outcome) => Status::telling(link4::words::result(outcome, seats)),
        Turn::Computer => Status::waiting(THINKING),
        Turn::Human if seats == Seats::Neutral => {
            Status::telling(explore::words::status(game.position()))
        }
        Turn::Human => Status::asking("Your move."),
    };
    Status { event: last_move(game, seats), ..status }
}

/// The sentence that tells the last move of `game`, if it has one.
fn last_move(game: &VariantGame, seats: Seats) -> Option<Styled> {
    let (position_before, column) = game.turns().next_back()?;
    let player = position_before.mover();
    let sentence = match seats {
        Seats::Neutral => format!("{} plays {column}.", link4::words::name(player, seats)),
        Seats::HumanIs(human) if human == player => format!("You play {column}."),
        Seats::HumanIs(_) => format!("{}.", link4::words::reply(column)),
    };
    Some(sentence.into())
}

pub(super) fn mastermind(session: &MastermindSession) -> Status {
    let game = session.game();
    if let Some(ending) = mastermind::words::ending(game) {
        return Status::telling(ending);
    }

    let clues = session.history().clues();
    let guesses_left = count(session.rules().guesses() - clues.len(), "guess");
    if let Some(clue) = clues.last() {
        let event = Styled::from(format_args!("Guess {}: ", clues.len()))
            .with(Tone::Strong, format_args!("{}.", clue.feedback));
        return Status {
            event: Some(event),
            ..Status::telling(format!("{guesses_left} left.").into())
        };
    }

    let allowance = format!("You have {guesses_left}.");
    let (request, remark) = match game.score() {
        Some(score) if game.awaits_secret() => (
            format!("Player {}, set a code.", score.setter()),
            format!("Player {}, look away.", score.breaker()),
        ),
        Some(score) => (format!("Player {}, break the code.", score.breaker()), allowance),
        None => ("Choose your pegs.".to_owned(), allowance),
    };
    Status::telling(Styled::new(Tone::Strong, request).plain(" ").plain(remark))
}

pub(super) fn crack(session: &CrackSession) -> Status {
    if let Some(ending) = crack::words::ending(session) {
        return Status::telling(ending);
    }

    let history = session.history();
    match session.phase() {
        Phase::Asking(guess) => {
            let number = history.clues().len() + 1;
            let opening = if number == 1 { "Think of a code. " } else { "" };
            let event = Styled::from(format_args!("{opening}Guess {number} is "))
                .then(mastermind::words::code(history.rules(), guess))
                .plain(".");
            Status { event: Some(event), ..Status::asking("How close is it?") }
        }
        Phase::Conflict(indices) => {
            let event = Styled::warning(crack::words::conflict(indices));
            Status { event: Some(event), ..Status::asking("Which is wrong?") }
        }
        Phase::Correcting(index) => {
            Status::asking(format_args!("What is the right answer to guess {}?", index + 1))
        }
        _ => Status::waiting(THINKING),
    }
}

pub(super) fn explore(session: &ExploreSession) -> Status {
    Status::telling(match session.editor() {
        Some(editor) => explore::words::editor_status(editor),
        None => explore::words::status(session.variations().game().position()),
    })
}

/// A puzzle states its task until there is news about an attempt.
pub(super) fn puzzle(session: &PuzzleSession) -> Status {
    let task = session.puzzle().map(puzzle::words::task);
    Status::telling(puzzle::words::news(session).or(task).unwrap_or_default())
}

/// An exercise asks for a move until there is news about one.
pub(super) fn course(session: &CourseSession) -> Status {
    if session.lesson().is_none() {
        return Status::asking("Choose a lesson.");
    }
    let mover = link4::words::disc(session.game().position().mover(), Seats::Neutral);
    Status::telling(course::words::news(session).unwrap_or(mover.with(Tone::Strong, " Your move.")))
}
