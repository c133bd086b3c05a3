//! Tests of `core_board`, apart from its module `forms`.

use core_board::VariantGame;
use core_board::bitboard::Layout;
use core_board::{Board, Cell, Column, FenError, Game, MoveOrderError, Outcome, ParseMovesError};
use core_board::{PlayError, Player, Position, Row, SetupError, Variant, VariantError};

use crate::support::{assert_serde_form, board, cell, column, game, variant};

/// Collects an iterator, and checks that other threads could use it.
fn collect<T>(items: impl Iterator<Item = T> + Send + Sync) -> Vec<T> {
    items.collect()
}

/// Collects an iterator from its end, and checks that it can be cloned and knows its length.
fn collect_reversed<T>(
    items: impl DoubleEndedIterator<Item = T> + ExactSizeIterator + Clone + Send + Sync,
) -> Vec<T> {
    items.rev().collect()
}

#[test]
fn a_variant_has_a_size_and_a_line_length() {
    let wide = Variant::new(9, 6, 5).unwrap();
    assert_eq!([wide.width(), wide.height(), wide.connect(), wide.cell_count()], [9, 6, 5, 54]);
    assert_eq!(wide.size(), (9, 6));
    assert_eq!(wide.to_string(), "9x6 connect 5");
    assert_eq!(variant("9x6 connect 5"), wide);
    assert_eq!(Variant::parse_size("8x7"), Ok((8, 7)));

    assert_eq!(Variant::default(), Variant::STANDARD);
    assert_eq!(Variant::STANDARD.to_string(), "7x6");
    assert_eq!(Variant::STANDARD.top_score(), 18);
}

#[test]
fn every_released_variant_exists() {
    assert!(Variant::SIDES.contains(&4) && Variant::SIDES.contains(&10));
    assert!(Variant::LINES.contains(&3) && Variant::LINES.contains(&6));

    let all: Vec<Variant> = collect(Variant::all());
    for width in 4..=10 {
        for height in 4..=10 {
            for connect in 3..=width.max(height).min(6) {
                assert!(all.contains(&Variant::new(width, height, connect).unwrap()));
            }
        }
    }
}

#[test]
fn bad_variants_are_refused() {
    assert_eq!("@".parse::<Variant>(), Err(VariantError::Text));
    assert_eq!(Variant::new(0, 6, 4), Err(VariantError::Columns(0)));
    assert_eq!(Variant::new(7, 0, 4), Err(VariantError::Rows(0)));
    assert_eq!(Variant::new(7, 6, 0), Err(VariantError::Connect(0)));

    let no_room = VariantError::NoRoom { width: 4_u32, height: 4_u32, connect: 5_u32 };
    assert_eq!(Variant::new(4, 4, 5), Err(no_room));
}

#[test]
fn a_variant_lists_its_columns_rows_and_cells() {
    let small = variant("5x4");
    let columns: Vec<Column> = collect_reversed(small.columns());
    assert_eq!(columns, [5, 4, 3, 2, 1].map(column));

    let rows: Vec<Row> = collect_reversed(small.rows());
    assert_eq!(collect(rows.iter().map(|row| row.number())), [4, 3, 2, 1]);
    assert_eq!(rows[0].to_string(), "4");

    let cells: Vec<Cell> = collect(small.cells());
    assert_eq!(cells.len(), 20);
    assert_eq!([cells[0], cells[1], cells[19]], [cell(1, 4), cell(2, 4), cell(5, 1)]);
}

#[test]
fn columns_have_numbers_and_names() {
    assert_eq!(Column::from_index(3), Some(Column::ALL[3]));
    assert_eq!(Column::from_index(7), None);
    assert_eq!(Column::from_number(4), Some(Column::ALL[3]));
    assert_eq!(Column::from_number(0), None);

    assert_eq!(Variant::STANDARD.column(7), None);
    assert_eq!(Variant::STANDARD.column_named("D"), Some(column(4)));
    assert_eq!(Variant::STANDARD.column_named("8"), None);
    assert_eq!(Variant::STANDARD.symbol(column(4)), '4');
    assert_eq!(variant("10x6").column_named("10"), Some(column(10)));
    assert_eq!(variant("10x6").symbol(column(10)), 'j');
}

#[test]
fn a_board_holds_discs() {
    let small = variant("5x4");
    let position = VariantGame::parse(small, "33332").unwrap().position();
    assert_eq!(position.variant(), small);
    assert_eq!(position.disc_count(), 5);
    assert_eq!(position.mover(), Player::Second);
    assert_eq!(position.owner(cell(3, 2)), Some(Player::Second));
    assert_eq!(position.landing(column(2)), Some(cell(2, 2)));
    assert_eq!(position.landing(column(3)), None);
    assert_eq!(position.mirrored().owner(cell(4, 1)), Some(Player::First));
    assert_eq!(Board::default(), Board::empty(Variant::STANDARD));
}

#[test]
fn a_board_knows_its_moves() {
    let small = variant("5x4");
    let position = VariantGame::parse(small, "3333").unwrap().position();
    assert_eq!(collect(position.legal_moves()), [1, 2, 4, 5].map(column));
    assert_eq!(position.play(column(3)), Err(PlayError::ColumnFull(column(3))));
    assert_eq!(position.play(column(6)), Err(PlayError::OffBoard(column(6), small)));

    let successors: Vec<(Column, Board)> = collect(position.successors());
    assert_eq!(successors.len(), 4);
    assert_eq!(successors[2], (column(4), position.play(column(4)).unwrap()));
}

#[test]
fn a_line_of_the_variants_length_wins() {
    let won = VariantGame::parse(variant("5x4 connect 3"), "11223").unwrap().position();
    assert_eq!(won.outcome(), Some(Outcome::Win(Player::First)));
    assert_eq!(collect(won.winning_cells()), [cell(1, 1), cell(2, 1), cell(3, 1)]);
    assert_eq!(board("11223").outcome(), None);
}

#[test]
fn a_board_is_written_as_a_fen_a_grid_and_a_connectx_object() {
    let position = VariantGame::parse(variant("4x4"), "223").unwrap().position();
    assert_eq!(position.to_fen(), "4/4/1y2/1rr1 y 2");
    assert_eq!(position.to_string(), position.to_fen());
    assert_eq!(position.to_grid(), ". . . .\n. . . .\n. O . .\n. X X .\n1 2 3 4");

    let object: serde_json::Value = serde_json::from_str(&position.to_connectx()).unwrap();
    assert_eq!(object["board"].to_string(), "[0,0,0,0,0,0,0,0,0,2,0,0,0,1,1,0]");
    for (name, number) in [("mark", 2), ("columns", 4), ("rows", 4), ("inarow", 4)] {
        assert_eq!(object[name].as_u64(), Some(number), "{name}");
    }
}

#[test]
fn a_board_is_set_up_from_a_fen_cells_or_bitboards() {
    let small = variant("4x4");
    let position = VariantGame::parse(small, "223").unwrap().position();
    let cells = collect(small.cells().map(|cell| position.owner(cell)));
    let discs = Player::ALL.map(|player| position.bitboard(player));
    assert_eq!(Board::from_fen(small, "4/4/1y2/1rr1 y"), Ok(position));
    assert_eq!(Board::from_cells(small, &cells), Ok(position));
    assert_eq!(Board::from_bitboards(small, discs), Ok(position));

    let other_size = FenError::Size { width: 4_u32, height: 4_u32, expected: Variant::STANDARD };
    assert_eq!(Board::from_fen(Variant::STANDARD, "4/4/1y2/1rr1 y"), Err(other_size));
    assert_eq!(Board::from_cells(small, &cells[1..]), Err(SetupError::CellCount(15, small)));
    assert_eq!(Board::from_bitboards(small, [1 << 4, 0]), Err(SetupError::StrayBit(4)));
}

#[test]
fn moves_are_found_for_a_board() {
    assert_eq!(board("4453").move_order().unwrap().to_string(), "5344");

    let second_player_below = Board::from_fen(Variant::STANDARD, "7/7/7/7/3r3/3y3 r").unwrap();
    assert_eq!(second_player_below.move_order(), Err(MoveOrderError::Unreachable));
}

#[test]
fn the_layout_of_a_bitboard() {
    assert_eq!(Layout::of(Variant::STANDARD), Layout::STANDARD);
    assert_eq!(Layout::STANDARD.column_step(), 8);
    assert_eq!(Layout::STANDARD.board(), 0x3f_3f3f_3f3f_3f3f);

    let layout = Layout::of(variant("4x4"));
    assert_eq!([layout.column_step(), layout.bit_count()], [5, 20]);
    assert_eq!(layout.directions(), [1, 4, 5, 6]);
    assert_eq!(layout.bottom(), 1 | 1 << 5 | 1 << 10 | 1 << 15);
    assert_eq!(layout.column_cells(column(2)), 0b1111 << 5);
    assert_eq!(layout.bit(cell(2, 3)), 1 << 7);
    assert_eq!(layout.first_cell(0b11 << 7), Some(cell(2, 3)));
    assert_eq!(layout.first_cell(0), None);
    assert_eq!(layout.mirrored(1 << 7), 1 << 12);
}

#[test]
fn a_game_records_its_moves() {
    let start = board("44");
    let mut later = VariantGame::starting_at(start);
    later.play(column(5)).unwrap();
    later.play(column(3)).unwrap();
    assert_eq!(later.variant(), Variant::STANDARD);
    assert_eq!([later.start(), later.position()], [start, board("4453")]);
    assert_eq!(later.moves(), [5, 3].map(column));
    assert_eq!(collect(later.turns().rev()), [(board("445"), column(3)), (start, column(5))]);
    assert_eq!(later.truncated(1).position(), board("445"));
    assert_eq!(later.undo(), Some(column(3)));
    assert_eq!(VariantGame::default(), VariantGame::new(Variant::STANDARD));
}

#[test]
fn a_game_is_shown_and_parsed() {
    assert_eq!(game("ddec").to_string(), "4453");
    assert_eq!(VariantGame::parse(variant("10x6"), "4,10,3").unwrap().to_string(), "djc");

    let from_fen = game("7/7/7/7/7/rry4 y 2 moves 45");
    assert_eq!(from_fen.to_string(), "45");
    assert_eq!(format!("{from_fen:#}"), "7/7/7/7/7/rry4 y 2 moves 45");

    let small = variant("5x4");
    let off_board = ParseMovesError::NotAColumnOn(2, "6".to_owned(), small);
    assert_eq!(VariantGame::parse(small, "16"), Err(off_board));
    assert!(matches!(
        VariantGame::parse(small, "5/5/5/rr3 y moves 1"),
        Err(ParseMovesError::Start(_))
    ));
}

#[test]
fn the_standard_types_convert_to_the_general_ones() {
    let standard: Game = "4453".parse().unwrap();
    assert_eq!(standard.as_variant_game(), &game("4453"));
    assert_eq!(standard.truncated(2).to_string(), "44");
    assert_eq!(Game::from_variant_game(game("4453")).as_ref(), Some(&standard));
    assert_eq!(Game::from_variant_game(VariantGame::new(variant("8x7"))), None);

    let position = standard.position();
    let discs = Player::ALL.map(|player| position.bitboard(player));
    assert_eq!(position.to_board(), board("4453"));
    assert_eq!(position.mirrored().to_board(), board("4435"));
    assert_eq!(position.to_string().parse::<Position>(), Ok(position));
    assert_eq!(Position::from_bitboards(discs), Ok(position));
    assert_eq!(Position::from_board(board("4453")), Some(position));
    assert_eq!(Position::from_board(Board::empty(variant("8x7"))), None);
}

#[test]
fn serde_forms() {
    assert_serde_form(&column(10), "10");
    assert_serde_form(&Row::ALL[0], "1");
    assert_serde_form(&cell(4, 2), r#"{"column": 4, "row": 2}"#);
    assert_serde_form(&Player::Second, r#""second""#);
    assert_serde_form(&Outcome::Win(Player::First), r#"{"win": "first"}"#);
    assert_serde_form(&Outcome::Draw, r#""draw""#);
    assert_serde_form(&variant("9x6 connect 5"), r#""9x6 connect 5""#);
    assert_serde_form(&board("4453"), r#""7x6: 7/7/7/7/3y3/2yrr2 r 3""#);
    assert_serde_form(&game("4453"), r#""7x6: 4453""#);

    let standard: Game = "4453".parse().unwrap();
    assert_serde_form(&standard, r#""4453""#);
    assert_serde_form(&standard.position(), r#""7/7/7/7/3y3/2yrr2 r 3""#);
}

#[test]
fn serde_refuses_invalid_values() {
    assert!(serde_json::from_str::<Column>("0").is_err());
    assert!(serde_json::from_str::<VariantGame>(r#""7x6: 4444444""#).is_err());
}
