//! Tests of a pipe, which answers lines one by one.

use core_board::forms::{Pipe, Remedy};
use core_board::{Variant, VariantGame};
use rstest::rstest;

use crate::{options, summary, writers};

/// In each case, `|` separates the lines, and the answers are written as by [`summary`].
#[rstest]
#[case("moves,score|4453,-2||,,|# c|44", "4453=-2 44")]
#[case("score,moves|2,4453", "4453=2")]
#[case("a1,a2,a3,class|44", "44!")]
#[case("4453|moves|x,score", "4453 error error")]
#[case("hello|\"\"|4453", "error error 4453")]
#[case("{|4453|{\"board\":[0,|{\"moves\":\"44\"}|[|1", "error 4453 error 44 error 1")]
#[case("0011|1122|...|12345|-|112", "error 1122 error 12345 error 112")]
fn a_bad_line_keeps_its_place_and_spoils_no_other(#[case] lines: &str, #[case] expected: &str) {
    let mut pipe = Pipe::new(options(""));
    let answers: Vec<_> =
        lines.split('|').filter_map(|line| pipe.read(line)).map(summary).collect();
    assert_eq!(answers.join(" "), expected);
}

#[test]
fn a_form_of_several_lines_has_one_error_and_no_answer() {
    let game = VariantGame::parse(Variant::STANDARD, "12346573").unwrap();
    let indented = format!(
        "{{\n  \"board\": [\n    {}\n  ]\n}}",
        writers::flat_cells(game.position(), ",\n    ")
    );
    let digits = writers::rows(game.position(), ["0", "1", "2"], " ").join("\n");
    let mut texts = writers::grids(game.position());
    texts.extend([indented, digits, writers::episode(&game)]);
    texts.retain(|text| text.contains('\n'));

    for text in texts {
        let mut pipe = Pipe::new(options(""));
        let mut reported = Vec::new();
        for line in text.lines() {
            let Some(answer) = pipe.read(line) else { continue };
            let error = answer.expect_err(&text);
            if !error.is_repeat {
                reported.push(error);
            }
        }
        assert_eq!(reported.len(), 1, "{text}\n{reported:?}");
        assert!(reported[0].remark.remedies().contains(&Remedy::ReadAsDocument), "{text}");
        assert_eq!(pipe.read("4453").map(summary).unwrap(), "4453");
    }
}
