//! The signatures of `core_board`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;

use core_board::VariantGame;
use core_board::bitboard::Layout;
use core_board::{Board, Cell, Column, FenError, Game, MoveOrderError, Outcome, ParseMovesError};
use core_board::{PlayError, Player, Position, Row, SetupError, Variant, VariantError};
use serde::Serialize;
use serde::de::DeserializeOwned;

const_functions! {
    Layout::of: fn(Variant) -> Layout;
    Layout::column_step: fn(Layout) -> u32;
    Layout::bit_count: fn(Layout) -> u32;
    Layout::bottom: fn(Layout) -> u128;
    Layout::board: fn(Layout) -> u128;
    Layout::column_cells: fn(Layout, Column) -> u128;
    Layout::bit: fn(Layout, Cell) -> u128;
    Layout::mirrored: fn(Layout, u128) -> u128;
    Layout::directions: fn(Layout) -> [u32; 4];
    Board::empty: fn(Variant) -> Board;
    Board::variant: fn(Board) -> Variant;
    Board::disc_count: fn(Board) -> u32;
    Board::mover: fn(Board) -> Player;
    Board::mirrored: fn(Board) -> Board;
    Column::from_index: fn(usize) -> Option<Column>;
    Column::from_number: fn(u8) -> Option<Column>;
    Row::number: fn(Row) -> u8;
    Position::to_board: fn(Position) -> Board;
    Position::mirrored: fn(Position) -> Position;
    Variant::width: fn(Variant) -> u32;
    Variant::height: fn(Variant) -> u32;
    Variant::size: fn(Variant) -> (u32, u32);
    Variant::connect: fn(Variant) -> u32;
    Variant::cell_count: fn(Variant) -> u32;
    Variant::top_score: fn(Variant) -> u32;
    Variant::column: fn(Variant, usize) -> Option<Column>;
}

functions! {
    Layout::first_cell: fn(Layout, u128) -> Option<Cell>;
    Board::bitboard: fn(Board, Player) -> u128;
    Board::owner: fn(Board, Cell) -> Option<Player>;
    Board::landing: fn(Board, Column) -> Option<Cell>;
    Board::outcome: fn(Board) -> Option<Outcome>;
    Board::play: fn(Board, Column) -> Result<Board, PlayError>;
    Board::from_fen: fn(Variant, &str) -> Result<Board, FenError>;
    Board::to_fen: fn(Board) -> String;
    Board::move_order: fn(Board) -> Result<VariantGame, MoveOrderError>;
    Board::from_cells: fn(Variant, &[Option<Player>]) -> Result<Board, SetupError>;
    Board::from_bitboards: fn(Variant, [u128; 2]) -> Result<Board, SetupError>;
    Board::to_grid: fn(Board) -> String;
    Board::to_connectx: fn(Board) -> String;
    PlayError::OffBoard: fn(Column, Variant) -> PlayError;
    VariantGame::new: fn(Variant) -> VariantGame;
    VariantGame::starting_at: fn(Board) -> VariantGame;
    VariantGame::variant: fn(&VariantGame) -> Variant;
    VariantGame::start: fn(&VariantGame) -> Board;
    VariantGame::position: fn(&VariantGame) -> Board;
    VariantGame::moves: fn(&VariantGame) -> &[Column];
    VariantGame::play: fn(&mut VariantGame, Column) -> Result<(), PlayError>;
    VariantGame::undo: fn(&mut VariantGame) -> Option<Column>;
    VariantGame::truncated: fn(&VariantGame, usize) -> VariantGame;
    VariantGame::parse: fn(Variant, &str) -> Result<VariantGame, ParseMovesError>;
    ParseMovesError::NotAColumnOn: fn(usize, String, Variant) -> ParseMovesError;
    ParseMovesError::Start: fn(FenError) -> ParseMovesError;
    SetupError::StrayBit: fn(u32) -> SetupError;
    SetupError::CellCount: fn(usize, Variant) -> SetupError;
    Game::from_variant_game: fn(VariantGame) -> Option<Game>;
    Game::as_variant_game: fn(&Game) -> &VariantGame;
    Game::truncated: fn(&Game, usize) -> Game;
    Position::from_bitboards: fn([u64; 2]) -> Result<Position, SetupError>;
    Position::from_board: fn(Board) -> Option<Position>;
    Variant::column_named: fn(Variant, &str) -> Option<Column>;
    Variant::symbol: fn(Variant, Column) -> char;
    Variant::new: fn(u32, u32, u32) -> Result<Variant, VariantError>;
    Variant::parse_size: fn(&str) -> Result<(u32, u32), VariantError>;
    VariantError::Columns: fn(u32) -> VariantError;
    VariantError::Rows: fn(u32) -> VariantError;
    VariantError::Connect: fn(u32) -> VariantError;
}

values! {
    Layout::STANDARD: Layout;
    Variant::STANDARD: Variant;
    Variant::SIDES: RangeInclusive<u32>;
    Variant::LINES: RangeInclusive<u32>;
}

unit_variants! {
    MoveOrderError { Unreachable, NotFound }
    VariantError { Text }
}

traits! {
    Layout: [Send + Sync + Copy + Debug + Eq];
    Board: [Send + Sync + Copy + Debug + Default + Eq + Hash + Display + Serialize +
        DeserializeOwned];
    Cell: [Serialize + DeserializeOwned];
    Column: [Serialize + DeserializeOwned];
    Row: [Display + Serialize + DeserializeOwned];
    VariantGame: [Send + Sync + Clone + Debug + Default + Eq + Hash + Display + Serialize +
        DeserializeOwned];
    MoveOrderError: [Send + Sync + Copy + Eq + Error];
    Outcome: [Serialize + DeserializeOwned];
    Player: [Serialize + DeserializeOwned];
    Game: [Serialize + DeserializeOwned];
    Position: [Display + Serialize + DeserializeOwned + FromStr<Err = FenError>];
    Variant: [Send + Sync + Copy + Debug + Eq + Hash + Default + Display + Serialize +
        DeserializeOwned + FromStr<Err = VariantError>];
    VariantError: [Send + Sync + Copy + Eq + Error];
}
