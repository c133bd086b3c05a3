//! The games and screens that the tests open. A game is an `Option`, since `None` opens the menu.

use std::time::Duration;

use ai::link4::{Difficulty, Opponent};
use ai::mastermind::Codebreaker;
use core_scoring::{Preset, Rules};
use play::Record;
use play::app::Screen;
use play::crack::CrackRecord;
use play::explore::ExploreSession;
use play::link4::{self, Computer, Link4Record};
use play::mastermind::MastermindRecord;
use play::puzzle::{PuzzleSession, Source};

pub fn link4(opponent: Option<Opponent>) -> Option<Record> {
    let two_players = Record::Link4(Link4Record::new(None, game(""), 1));
    Some(opponent.map_or(two_players, |opponent| against(opponent, "")))
}

/// Two players with no time for a proof, so that hints and reviews are the same on any machine.
pub fn on_board(variant: &str, moves: &str) -> Option<Record> {
    let game = core_board::VariantGame::parse(variant.parse().unwrap(), moves).unwrap();
    Some(Record::Link4(Link4Record::new(None, game, 1).with_move_time(Duration::ZERO)))
}

pub fn game(moves: &str) -> core_board::VariantGame {
    core_board::VariantGame::parse(Default::default(), moves).unwrap()
}

pub fn against(opponent: Opponent, moves: &str) -> Record {
    let mut computer = Computer::default();
    computer.opponent = link4::Opponent::BuiltIn(opponent);
    Record::Link4(Link4Record::new(Some(computer), game(moves), 1))
}

pub fn analysis(moves: &str) -> Screen {
    Screen::from(ExploreSession::new(&game(moves), usize::MAX, 1, Duration::ZERO))
}

pub fn puzzles(source: Source) -> Screen {
    Screen::from(PuzzleSession::new(source, Difficulty::ALL[1], std::iter::empty()))
}

pub fn mastermind(pegs: usize, colors: usize, guesses: usize) -> Option<Record> {
    let rules =
        Rules::default().change().pegs(pegs).colors(colors).guesses(guesses).build().unwrap();
    Some(Record::Mastermind(MastermindRecord::from_seed(rules, 1)))
}

pub fn played(guesses: &str) -> Option<Record> {
    Some(Record::Mastermind(
        MastermindRecord::from_seed(Rules::default(), 1).with_guesses(guesses).unwrap(),
    ))
}

pub fn in_symbols(symbols: &str) -> Option<Record> {
    let rules = Rules::default().change().symbols(symbols.parse().unwrap()).build().unwrap();
    Some(Record::Mastermind(MastermindRecord::from_seed(rules, 1)))
}

pub fn for_two() -> Option<Record> {
    Some(Record::Mastermind(MastermindRecord::for_two(Rules::default(), Default::default())))
}

pub fn daily() -> Option<Record> {
    let day = play::Day { year: 2026, month: 12, day: 25 };
    Some(Record::Mastermind(MastermindRecord::daily(Rules::default(), day)))
}

pub fn crack(preset: Preset) -> Option<Record> {
    Some(Record::Crack(CrackRecord::new(preset.rules(), Codebreaker::Optimal, 1)))
}
