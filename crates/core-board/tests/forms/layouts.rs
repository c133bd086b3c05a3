//! A file has one layout, which decides each line that could be read in two ways.

use core_board::forms::{self, Options, Pipe};
use proptest::prelude::*;
use rstest::rstest;

use crate::summary;

fn in_document(text: &str) -> Vec<String> {
    forms::read_all(text, Options::default()).map(|entry| summary(entry.reading)).collect()
}

fn in_pipe(text: &str) -> Vec<String> {
    let mut pipe = Pipe::new(Options::default());
    text.lines().filter_map(|line| pipe.read(line)).map(summary).collect()
}

#[rstest]
#[case::numbers_of_games("game,history\n1,4453\n2,444", &["4453!", "444"])]
#[case::an_unknown_name_after_a_counter("game,zuege\n1,4453\n2,4", &["4453!", "4"])]
#[case::a_bad_first_row("game,history\n1,4.453E3\n2,444", &["error", "444!"])]
#[case::an_empty_first_row("id,opening\n1,\n2,444", &["error", "444!"])]
#[case::a_name_of_an_opening("game,opening\n4453,Sicilian", &["4453!"])]
#[case::games_of_moves("game,result\n4453,1\n444,2", &["4453", "444"])]
#[case::a_rival_column("game,nodes\n44,1537", &["44!"])]
#[case::an_id("id,opening\n1,4453\n2,444", &["4453!", "444"])]
#[case::unknown_names("Zugfolge;Wert\n4453;-2\n44;11\n4;1", &["4453=-2!", "44=11", "4=1"])]
#[case::numbered_columns("move1,move2,move3\n4,4,5", &["445!"])]
#[case::a_row_with_too_many_fields("moves,score\n4453,-2\n44,53,62", &["4453=-2", "error"])]
#[case::fields("4536 3 2\n3344 25 2\n44 25 2\n4 3 2", &["4536=3!", "3344!", "44", "4=3"])]
#[case::pairs("4453,-2\n7,2\n44,55", &["4453=-2", "7=2", "error"])]
#[case::a_move_to_a_line("3\n2\n3\n4", &["3", "2", "3!", "4"])]
#[case::tags("[Event \"Club night\"]\n\n1. d 2. e 3. d", &["454"])]
fn a_document_and_a_pipe_agree(#[case] text: &str, #[case] expected: &[&str]) {
    assert_eq!(in_document(text), expected);
    assert_eq!(in_pipe(text), expected);
}

#[rstest]
#[case::the_clear_line_comes_later("3344 25 2\n4536 3 2", &["3344!", "4536=3!"])]
#[case::a_line_of_another_shape("4453 -2\n44 53 62 3\n4 4 5", &["4453=-2", "error", "445"])]
#[case::only_moves("7 2\n4 4 5 3", &["72", "4453"])]
#[case::a_tag_for_the_board("[Size \"8x7\"]\n1. d", &["error", "4"])]
fn a_document_holds_every_line_to_its_layout(#[case] text: &str, #[case] expected: &[&str]) {
    assert_eq!(in_document(text), expected);
}

#[rstest]
#[case("1", &["board"])]
#[case("2", &["error"])]
#[case("\n2", &["board", "2"])]
fn a_number_under_a_grid_is_its_mover(#[case] after: &str, #[case] expected: &[&str]) {
    let text = format!("{}0021000\n{after}", "0000000\n".repeat(5));
    assert_eq!(in_document(&text), expected);
}

#[rstest]
#[case("moves,cols,rows\n3344,5,4", (5, 4))]
#[case("moves,width,height\n3344,5,4", (5, 4))]
#[case(r#"{"moves": "3344", "width": 5, "height": 4}"#, (5, 4))]
#[case(r#"{"moves": "3344", "width": 640, "height": "auto"}"#, (7, 6))]
fn the_size_has_several_names(#[case] text: &str, #[case] size: (u32, u32)) {
    assert_eq!(forms::read(text, Options::default()).unwrap().game.variant().size(), size);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn further_fields_never_become_moves(
        rows in prop::collection::vec(("[1-7]{1,6}", "[1-7]{1,4}", -9..9), 1..20),
        separator in prop::sample::select(vec![" ", ",", "\t", ";"]),
    ) {
        let mut text = ["4536", "3", "2"].join(separator);
        for (moves, best, score) in &rows {
            text += &format!("\n{moves}{separator}{best}{separator}{score}");
        }
        for (entry, (moves, ..)) in forms::read_all(&text, Options::default()).skip(1).zip(&rows) {
            prop_assert_eq!(&entry.reading.unwrap().name(), moves);
        }
    }
}
