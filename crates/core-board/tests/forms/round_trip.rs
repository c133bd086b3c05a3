//! Random games on every board, written in each form and read back.

use core_board::forms::{self, Claim, Options};
use core_board::{Board, MoveOrderError, Variant, VariantGame};
use proptest::prelude::*;

use crate::writers::*;

/// A game of at least one move. Half are on the standard board.
pub fn games() -> impl Strategy<Value = VariantGame> {
    let variants = prop::sample::select(Variant::all().collect::<Vec<_>>());
    let picks = prop::collection::vec(any::<prop::sample::Index>(), 1..100);
    (prop_oneof![Just(Variant::STANDARD), variants], picks).prop_map(|(variant, picks)| {
        let mut game = VariantGame::new(variant);
        for pick in picks {
            let legal: Vec<_> = game.position().legal_moves().collect();
            if !legal.is_empty() {
                game.play(*pick.get(&legal)).unwrap();
            }
        }
        game
    })
}

#[track_caller]
fn read(text: &str, options: Options) -> forms::Reading {
    forms::read(text, options).unwrap_or_else(|error| panic!("{error}:\n{text}"))
}

proptest! {
    #[test]
    fn moves_are_read_back(game in games()) {
        let texts = [
            game.to_string(),
            letters(&game).concat().to_uppercase(),
            letters(&game).join(", "),
            numbers(&game, 1).join(","),
            squares(&game).join(" "),
            squares(&game).concat(),
            numbered(&squares(&game), " ") + " *",
            numbered(&numbers(&game, 1), "\n"),
            format!("https://example.org/#/?a=1&pos={game}&b=2"),
            format!("Name;Moves\n\"A; \"\"B\"\"\nC\";{game}\n"),
        ];
        for text in texts {
            prop_assert_eq!(&read(&text, Options::expecting(game.variant())).game, &game, "{}", text);
        }
    }

    #[test]
    fn moves_from_zero_are_read_back_and_counted_otherwise(game in games()) {
        let (text, mut options) = (numbers(&game, 0).concat(), Options::expecting(game.variant()));
        if let Ok(misread) = forms::read(&text, options) && text != "10" {
            prop_assert_eq!(misread.counted_otherwise().unwrap().1, game.position());
        }
        options.zero_based = true;
        prop_assert_eq!(read(&text, options).game, game);
    }

    #[test]
    fn any_position_can_start_a_table_row(
        game in games().prop_filter("one move is two readings", |game| game.moves().len() > 2),
        score in -5..=5_i32,
        separator in "[ ,;\t]",
        has_more: bool,
    ) {
        let board = game.position();
        prop_assume!(score.unsigned_abs() <= game.variant().top_score());
        let positions = [
            game.to_string(),
            letters(&game).concat(),
            squares(&game).join(" "),
            numbered(&squares(&game), " "),
            format!("\"{}\"", numbers(&game, 1).join(",")),
            format!("https://example.org/?pos={game}"),
            board.to_fen(),
            format!("[{}]", flat(board, ", ")),
        ];
        for position in positions {
            let more = if has_more { format!("{separator}1537{separator}2") } else { String::new() };
            let text = format!("{position}{separator}{score}{more}");
            let reading = read(&text, Options::expecting(game.variant()));
            prop_assert_eq!((reading.game.position(), reading.claim), (board, Some(Claim::Score(score))), "{}", text);
        }
    }

    #[test]
    fn cells_are_read_back_at_the_expected_size(game in games()) {
        let board = game.position();
        let mut texts = vec![format!("[{}]", flat(board, ",")), uci(board), uci(board) + ",draw"];
        if board.legal_moves().count() > 0 {
            texts.extend([flat(board, ""), flat(board, " ")]);
        }
        for text in texts {
            let reading = read(&text, Options::expecting(game.variant()));
            prop_assert_eq!((reading.game.position(), reading.notes), (board, vec![]), "{}", text);
        }
    }

    #[test]
    fn a_shape_gives_its_size(game in games()) {
        let (board, usual) = (game.position(), Variant::new(7, 6, game.variant().connect()).unwrap());
        for text in grids(board).into_iter().chain([board.to_fen()]) {
            let reading = read(&text, Options::expecting(usual));
            let expected = (board, usize::from(usual != game.variant()));
            prop_assert_eq!((reading.game.position(), reading.notes.len()), expected, "{}", text);
        }
    }

    #[test]
    fn a_board_is_read_upside_down_only_with_a_note(game in games()) {
        let text = rows(game.position(), [".", "x", "o"], "").into_iter().rev().collect::<Vec<_>>().join("\n");
        let is_either_way_up = game.position().legal_moves().all(|column| game.position().landing(column).unwrap().row.index() == 0);
        prop_assume!(!is_either_way_up);
        let reading = read(&text, Options::expecting(game.variant()));
        prop_assert_eq!((reading.game.position(), reading.notes.len()), (game.position(), 1));
    }

    #[test]
    fn json_states_its_rules(game in games()) {
        for text in [game.position().to_connectx(), python_observation(&game)] {
            prop_assert_eq!(read(&text, Options::default()).game.position(), game.position());
        }
        let ((columns, rows), connect) = (game.variant().size(), game.variant().connect());
        let line = format!(r#"{{"moves":"{game}","size":"{columns}x{rows}","connect":{connect}}}"#);
        for text in [episode(&game), line] {
            prop_assert_eq!(&read(&text, Options::default()).game, &game);
        }
    }

    #[test]
    fn a_game_from_a_board_is_read_back(game in games(), split: prop::sample::Index) {
        let split = split.index(game.moves().len());
        let mut rest = VariantGame::starting_at(game.truncated(split).position());
        game.moves()[split..].iter().for_each(|&column| rest.play(column).unwrap());
        let mut options = Options::expecting(game.variant());
        options.joins_numbers = true;
        prop_assert_eq!(read(&format!("{rest:#}"), options).game, rest);
    }

    #[test]
    fn a_board_of_any_game_has_an_order_of_moves(game in games()) {
        prop_assert_eq!(game.position().move_order().map(|order| order.position()), Ok(game.position()));
    }
}

#[test]
fn a_board_that_no_game_reaches_has_no_order_of_moves() {
    let board = Board::from_fen(Variant::STANDARD, "7/7/7/7/3r3/3y3 r").unwrap();
    assert_eq!(board.move_order(), Err(MoveOrderError::Unreachable));
}
