//! Tests that write random games on every board in each form, and read them back.

use core_board::forms::{self, Claim, Options};
use core_board::{Board, MoveOrderError, Variant, VariantGame};
use proptest::prelude::*;

use crate::any_game;
use crate::writers::*;

#[track_caller]
fn read(text: &str, options: Options) -> forms::Reading {
    forms::read(text, options).unwrap_or_else(|error| panic!("{error}:\n{text}"))
}

proptest! {
    #[test]
    fn moves_are_read_back(game in any_game()) {
        let texts = [
            game.to_string(),
            letters(&game).concat().to_uppercase(),
            letters(&game).join(", "),
            numbers(&game, 1).join(","),
            squares(&game).join(" "),
            squares(&game).concat(),
            numbered_moves(&squares(&game), " ") + " *",
            numbered_moves(&numbers(&game, 1), "\n"),
            format!("https://example.org/#/?a=1&pos={game}&b=2"),
            format!("Name;Moves\n\"A; \"\"B\"\"\nC\";{game}\n"),
        ];
        for text in texts {
            let reading = read(&text, Options::expecting(game.variant()));
            prop_assert_eq!(&reading.game, &game, "{}", text);
        }
    }

    #[test]
    fn moves_from_zero_are_read_back_and_counted_otherwise(game in any_game()) {
        let text = numbers(&game, 0).concat();
        let mut options = Options::expecting(game.variant());
        // Counted from 1, `10` is a single move.
        if let Ok(misread) = forms::read(&text, options) && text != "10" {
            let (_, board) = misread.counted_otherwise().unwrap();
            prop_assert_eq!(board, game.position());
        }
        options.zero_based = true;
        prop_assert_eq!(read(&text, options).game, game);
    }

    #[test]
    fn any_position_can_start_a_table_row(
        game in any_game().prop_filter("one move is two readings", |game| game.moves().len() > 2),
        score in -5..=5_i32,
        separator in "[ ,;\t]",
        has_more_fields: bool,
    ) {
        let board = game.position();
        prop_assume!(score.unsigned_abs() <= game.variant().top_score());
        let positions = [
            game.to_string(),
            letters(&game).concat(),
            squares(&game).join(" "),
            numbered_moves(&squares(&game), " "),
            format!("\"{}\"", numbers(&game, 1).join(",")),
            format!("https://example.org/?pos={game}"),
            board.to_fen(),
            format!("[{}]", flat_cells(board, ", ")),
        ];
        for position in positions {
            let mut text = format!("{position}{separator}{score}");
            if has_more_fields {
                text.push_str(&format!("{separator}1537{separator}2"));
            }
            let reading = read(&text, Options::expecting(game.variant()));
            prop_assert_eq!(reading.game.position(), board, "{}", text);
            prop_assert_eq!(reading.claim, Some(Claim::Score(score)), "{}", text);
        }
    }

    #[test]
    fn cells_are_read_back_at_the_expected_size(game in any_game()) {
        let board = game.position();
        let list = format!("[{}]", flat_cells(board, ","));
        let mut texts = vec![list, uci(board), uci(board) + ",draw"];
        // A list without brackets is recognised only if it has an empty cell.
        if board.legal_moves().count() > 0 {
            texts.extend([flat_cells(board, ""), flat_cells(board, " ")]);
        }
        for text in texts {
            let reading = read(&text, Options::expecting(game.variant()));
            prop_assert_eq!(reading.game.position(), board, "{}", text);
            prop_assert!(reading.notes.is_empty(), "{}", text);
        }
    }

    #[test]
    fn a_shape_gives_its_size(game in any_game()) {
        let board = game.position();
        let standard_size = Variant::new(7, 6, game.variant().connect()).unwrap();
        let note_count = usize::from(standard_size != game.variant());
        for text in grids(board).into_iter().chain([board.to_fen()]) {
            let reading = read(&text, Options::expecting(standard_size));
            prop_assert_eq!(reading.game.position(), board, "{}", text);
            prop_assert_eq!(reading.notes.len(), note_count, "{}", text);
        }
    }

    #[test]
    fn a_board_is_read_upside_down_only_with_a_note(game in any_game()) {
        // If every playable column is empty, the board may be valid both ways up.
        let board = game.position();
        let is_empty = |column| board.landing(column).unwrap().row.index() == 0;
        prop_assume!(!board.legal_moves().all(is_empty));

        let mut lines = rows(board, [".", "x", "o"], "");
        lines.reverse();
        let reading = read(&lines.join("\n"), Options::expecting(game.variant()));
        prop_assert_eq!(reading.game.position(), board);
        prop_assert_eq!(reading.notes.len(), 1);
    }

    #[test]
    fn json_states_its_rules(game in any_game()) {
        for text in [game.position().to_connectx(), python_observation(&game)] {
            prop_assert_eq!(read(&text, Options::default()).game.position(), game.position());
        }
        let (columns, rows) = game.variant().size();
        let connect = game.variant().connect();
        let line = format!(r#"{{"moves":"{game}","size":"{columns}x{rows}","connect":{connect}}}"#);
        for text in [episode(&game), line] {
            prop_assert_eq!(&read(&text, Options::default()).game, &game);
        }
    }

    #[test]
    fn a_game_from_a_board_is_read_back(game in any_game(), split: prop::sample::Index) {
        let split = split.index(game.moves().len());
        let mut rest = VariantGame::starting_at(game.truncated(split).position());
        for &column in &game.moves()[split..] {
            rest.play(column).unwrap();
        }
        let mut options = Options::expecting(game.variant());
        options.joins_numbers = true;
        prop_assert_eq!(read(&format!("{rest:#}"), options).game, rest);
    }

    #[test]
    fn a_board_of_any_game_has_an_order_of_moves(game in any_game()) {
        let board = game.position();
        prop_assert_eq!(board.move_order().map(|order| order.position()), Ok(board));
    }
}

#[test]
fn a_board_that_no_game_reaches_has_no_order_of_moves() {
    let board = Board::from_fen(Variant::STANDARD, "7/7/7/7/3r3/3y3 r").unwrap();
    assert_eq!(board.move_order(), Err(MoveOrderError::Unreachable));
}
