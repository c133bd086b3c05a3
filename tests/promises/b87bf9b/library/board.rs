//! `core_board`.

use std::{error::Error, fmt::Display, hash::Hash, str::FromStr};

use core_board::{Cell, Column, Game, Outcome, Player, Position, Row};
use core_board::{FenError, ParseColumnError, ParseMovesError, PlayError, SetupError};

use super::{column, game};

const_functions! {
    Column::index: fn(Column) -> usize;
    Column::number: fn(Column) -> u8;
    Row::index: fn(Row) -> usize;
    Player::index: fn(Player) -> usize;
    Player::opponent: fn(Player) -> Player;
    Position::disc_count: fn(Position) -> u32;
    Position::mover: fn(Position) -> Player;
}
functions! {
    Column::from_digit: fn(char) -> Option<Column>;
    Game::moves: fn(&Game) -> &[Column];
    Game::play: fn(&mut Game, Column) -> Result<(), PlayError>;
    Game::position: fn(&Game) -> Position;
    Game::start: fn(&Game) -> Position;
    Game::starting_at: fn(Position) -> Game;
    Game::undo: fn(&mut Game) -> Option<Column>;
    Position::bitboard: fn(Position, Player) -> u64;
    Position::from_cells: fn([Option<Player>; 42]) -> Result<Position, SetupError>;
    Position::from_fen: fn(&str) -> Result<Position, FenError>;
    Position::landing: fn(Position, Column) -> Option<Cell>;
    Position::outcome: fn(Position) -> Option<Outcome>;
    Position::owner: fn(Position, Cell) -> Option<Player>;
    Position::play: fn(Position, Column) -> Result<Position, PlayError>;
    Position::to_fen: fn(Position) -> String;
    FenError::Row: fn(usize) -> FenError;
    ParseMovesError::NotAColumn: fn(usize, char) -> ParseMovesError;
    ParseMovesError::Illegal: fn(usize, PlayError) -> ParseMovesError;
    SetupError::DiscCounts: fn(u32, u32) -> SetupError;
}
traits! { shared
    Column: [Copy + Ord + Hash + Display + FromStr<Err = ParseColumnError>];
    Row, Cell: [Copy + Ord + Hash];
    Player, Outcome: [Copy + Eq + Hash + Display];
    Position: [Copy + Eq + Hash + Default];
    Game: [Clone + Eq + Hash + Default + Display + FromStr<Err = ParseMovesError>];
    PlayError, SetupError: [Copy + Eq + Error];
    ParseColumnError, ParseMovesError: [Clone + Eq + Error];
    FenError: [Clone + Eq + Error + From<SetupError>];
}
const _: ([Column; 7], [Row; 6], [Player; 2]) = (Column::ALL, Row::ALL, Player::ALL);

fn cell(number: usize, height: usize) -> Cell {
    Cell { column: column(number), row: Row::ALL[height] }
}

/// Items, from an iterator that other threads can use.
fn items<T>(iterator: impl Iterator<Item = T> + Send + Sync) -> Vec<T> {
    iterator.collect()
}

#[test]
fn coordinates_and_players() {
    assert_eq!((column(4).index(), column(4).number(), Row::ALL[5].index()), (3, 4, 5));
    assert_eq!((Column::from_digit('7'), Column::from_digit('@')), (Some(column(7)), None));
    assert_eq!((" 4 ".parse(), column(4).to_string()), (Ok(column(4)), "4".to_owned()));
    assert!(matches!("@".parse::<Column>(), Err(ParseColumnError { .. })));
    let cells: Vec<Cell> = items(Cell::all());
    assert_eq!((cells.len(), cells[1], cells[41]), (42, cell(2, 5), cell(7, 0)));
    assert!(cell(1, 4) < cell(1, 5) && cell(1, 5) < cell(2, 0));
    let sides = Player::ALL.map(|player| (player as usize, player.index(), player.opponent()));
    assert_eq!(sides, [(0, 0, Player::Second), (1, 1, Player::First)]);
}

#[test]
fn positions() {
    let position = game("4453").position();
    assert_eq!((position.disc_count(), position.mover()), (4, Player::First));
    assert_eq!(position.bitboard(Player::Second), (1 << 25) | (1 << 16));
    assert_eq!(position.owner(cell(4, 1)), Some(Player::Second));
    assert_eq!(position.landing(column(4)), Some(cell(4, 2)));
    let next: Vec<(Column, Position)> = items(position.successors());
    assert_eq!((next.len(), next[0]), (7, (column(1), game("44531").position())));
    let full = game("444444").position();
    assert_eq!(items(full.legal_moves()), [1, 2, 3, 5, 6, 7].map(column));
    assert_eq!(full.play(column(4)), Err(PlayError::ColumnFull(column(4))));
    let (won, win) = (game("1122334").position(), Outcome::Win(Player::First));
    assert_eq!(items(won.winning_cells()), [1, 2, 3, 4].map(|number| cell(number, 0)));
    assert_eq!(won.play(column(5)), Err(PlayError::GameOver(column(5), win)));
    let points = |moves| match game(moves).position().outcome()? {
        Outcome::Win(Player::First) => Some(2),
        Outcome::Draw => Some(1),
        Outcome::Win(Player::Second) => Some(0),
    };
    let games = ["1122334", "344444634525355521353376221212116676777617", "71212121", "4"];
    assert_eq!(games.map(points), [Some(2), Some(1), Some(0), None]);
}

#[test]
fn boards_and_fens() {
    let position = game("132").position();
    let cells = items(Cell::all().map(|cell| position.owner(cell)));
    assert_eq!(Position::from_cells(cells.try_into().unwrap()), Ok(position));
    assert_eq!(position.to_fen(), "7/7/7/7/7/rry4 y 2");
    for fen in ["7/7/7/7/7/rry4 y 1", "7/7/7/7/7/RRY4 Y"] {
        assert_eq!(Position::from_fen(fen), Ok(position));
    }
    for (fen, error) in [
        ("", FenError::Shape),
        ("7/7/7/7/7/r6 r 1", FenError::SideToMove(Player::Second)),
        ("7/7/7/7/r6/7 y 1", FenError::Setup(SetupError::Floating(cell(1, 1)))),
        ("7/7/7/7/7/rrr4 y 1", SetupError::DiscCounts(3, 0).into()),
        ("7/7/7/7/yyy4/rrrr2y r 5", SetupError::PlayedAfterWin(Player::First).into()),
    ] {
        assert_eq!(Position::from_fen(fen), Err(error));
    }
}

#[test]
fn games() {
    for text in ["4453", "4 4 5 3", "4,4,5,3", "4; 4; 5; 3"] {
        assert_eq!(game(text).to_string(), "4453");
    }
    assert_eq!((game("start"), game("")), (Game::default(), Game::default()));
    let full = ParseMovesError::Illegal(7, PlayError::ColumnFull(column(4)));
    assert_eq!("4444444".parse::<Game>(), Err(full));
    assert_eq!("44@".parse::<Game>(), Err(ParseMovesError::NotAColumn(3, '@')));
    let start = game("44").position();
    let mut later = Game::starting_at(start);
    later.play(column(5)).unwrap();
    assert_eq!((later.start(), later.position()), (start, game("445").position()));
    assert_eq!(later.moves(), [column(5)]);
    assert_eq!(items(later.turns()), [(start, column(5))]);
    assert_eq!([later.undo(), later.undo()], [Some(column(5)), None]);
}
