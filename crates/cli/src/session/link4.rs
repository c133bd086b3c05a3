//! A series of Link 4 games.

use std::time::Duration;

use ai::{Context, Rng};
use core_board::{Column, Game, Outcome, PlayError, Player};

use super::Refusal;
use super::resume::ResumeCommand;
use crate::args::link4::{DEFAULT_MOVE_TIME, Starter};
use crate::opponent::OpponentSpec;

#[derive(Clone, Debug)]
pub struct Computer {
    pub spec: OpponentSpec,
    pub move_time: Duration,
    pub starter: Starter,
}

/// Who sits where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    /// Two humans, or nobody in particular.
    Neutral,
    HumanIs(Player),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Human,
    Computer,
    Over(Outcome),
}

/// Wins by seat (the human or X, then the computer or O), and draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: [usize; 2],
    pub draws: usize,
}

pub struct Link4Session {
    computer: Option<Computer>,
    seats: Seats,
    seed: u64,
    game: Game,
    /// Moves that were taken back, the next one last.
    undone: Vec<Column>,
    earlier_games: Tally,
}

impl Link4Session {
    /// Without a `computer`, two humans play.
    pub fn new(computer: Option<Computer>, game: Game, seed: u64) -> Self {
        let mover = game.position().mover();
        let seats = match computer.as_ref().map(|computer| computer.starter) {
            None => Seats::Neutral,
            Some(Starter::Human) => Seats::HumanIs(mover),
            Some(Starter::Computer) => Seats::HumanIs(mover.opponent()),
        };
        Self { computer, seats, seed, game, undone: Vec::new(), earlier_games: Tally::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seats(&self) -> Seats {
        self.seats
    }

    pub fn computer(&self) -> Option<&Computer> {
        self.computer.as_ref()
    }

    pub fn turn(&self) -> Turn {
        match self.game.position().outcome() {
            Some(outcome) => Turn::Over(outcome),
            None if self.is_human(self.game.position().mover()) => Turn::Human,
            None => Turn::Computer,
        }
    }

    pub fn is_human(&self, player: Player) -> bool {
        self.seats != Seats::HumanIs(player.opponent())
    }

    /// Counts this game too if it is over, so that an undo takes its result back.
    pub fn tally(&self) -> Tally {
        let mut tally = self.earlier_games;
        match (self.game.position().outcome(), self.seats) {
            (None, _) => {}
            (Some(Outcome::Draw), _) => tally.draws += 1,
            (Some(Outcome::Win(winner)), Seats::Neutral) => tally.wins[winner.index()] += 1,
            (Some(Outcome::Win(winner)), Seats::HumanIs(human)) => {
                tally.wins[usize::from(winner != human)] += 1
            }
        }
        tally
    }

    /// Each move has its own random stream, so hints, undos and resuming leave replies unchanged.
    pub fn computer_context(&self) -> Context {
        Context::new(Rng::new(self.seed, self.game.moves().len() as u64))
    }

    /// Plays for whoever is to move.
    pub fn play(&mut self, column: Column) -> Result<(), Refusal> {
        self.game.play(column).map_err(|error| match error {
            PlayError::GameOver(..) => "the game is over".to_owned(),
            _ => format!("{error}; choose another"),
        })?;
        if self.undone.pop() != Some(column) {
            self.undone.clear();
        }
        Ok(())
    }

    /// Takes back the last human move, and any reply to it.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let human_moves = self
            .game
            .turns()
            .enumerate()
            .filter(|(_, (position, _))| self.is_human(position.mover()));
        let (last, _) = human_moves.last().ok_or("there is no move to take back")?;
        self.go_back_to(last);
        Ok(())
    }

    /// Plays the moves that the last undo took back.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.play(*self.undone.last().ok_or("there is no move to redo")?)?;
        match self.undone.last() {
            Some(&reply) if self.turn() == Turn::Computer => self.play(reply),
            _ => Ok(()),
        }
    }

    /// Goes on from the position after `moves` moves, as a new game in the tally.
    pub fn play_on_from(&mut self, moves: usize) {
        self.earlier_games = self.tally();
        self.go_back_to(moves);
        self.undone.clear();
    }

    fn go_back_to(&mut self, moves: usize) {
        while self.game.moves().len() > moves {
            self.undone.extend(self.game.undo());
        }
    }

    /// Starts the next game from the empty board.
    pub fn rematch(&mut self) {
        let next = Self::new(self.computer.take(), Game::default(), self.seed.wrapping_add(1));
        *self = Self { earlier_games: self.tally(), ..next };
    }

    /// The command that goes on from here, unless the game is over.
    pub fn resume_command(&self) -> Option<String> {
        let command = ResumeCommand::new("link4").switch("two-player", self.computer.is_none());
        let computer = self.computer.as_ref();
        let move_time =
            computer.map(|computer| computer.move_time).filter(|&time| time != DEFAULT_MOVE_TIME);
        let command = command
            .flag("strategy", computer.map(|computer| &computer.spec))
            .flag("move-time", move_time.map(|time| time.as_millis()))
            .flag("first", (self.turn() == Turn::Computer).then_some("computer"))
            .flag("seed", computer.map(|_| self.seed))
            .flag("moves", Some(&self.game));
        self.game.position().outcome().is_none().then(|| command.to_string())
    }
}
