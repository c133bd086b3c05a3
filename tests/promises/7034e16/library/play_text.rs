//! Tests of `play::text`.

use play::text::{self, Styled, Tone};

use crate::support::text_of;

#[test]
fn a_line_is_built_from_pieces_with_tones() {
    let line = Styled::new(Tone::Good, 'a').with(Tone::Faint, 1).plain("b");
    let line = line.then(Styled::new(Tone::Bad, format_args!("c")));
    let pieces = [(Tone::Good, "a"), (Tone::Faint, "1"), (Tone::Plain, "b"), (Tone::Bad, "c")];
    assert_eq!(line.spans(), pieces.map(|(tone, text)| (tone, text.to_owned())));

    assert_eq!(Styled::from(7), Styled::new(Tone::Plain, "7"));
    assert!(Styled::default().spans().is_empty());
}

#[test]
fn a_warning_is_a_sentence() {
    assert_eq!(Styled::warning("no such column"), Styled::new(Tone::Fair, "No such column."));
}

#[test]
fn control_characters_are_escaped() {
    assert!(text::is_control('\u{1b}') && text::is_control('\u{202e}'));
    assert!(!text::is_control('é'));
    assert_eq!(text::printable("é\n\u{1b}"), r"é\n\u{1b}");
    assert_eq!(text_of(&Styled::from("a\nb")), r"a\nb");
}

#[test]
fn a_noun_is_counted() {
    assert_eq!(text::count(1, "move"), "1 move");
    assert_eq!(text::count(2, "move"), "2 moves");
    assert_eq!(text::count(2, "guess"), "2 guesses");
}
