//! Breaks styled text into lines. Widths are in the terminal's columns, of which a wide character
//! takes two and a combining accent none.

use play::text::{Styled, Tone};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// One character with its tone.
type Glyph = (Tone, char);

const SPACE: Glyph = (Tone::Plain, ' ');

/// The columns that `text` takes.
pub fn display_width(text: &Styled) -> usize {
    text.spans().iter().map(|(_, piece)| piece.width()).sum()
}

/// Breaks `text` into lines of at most `width` columns, at spaces where it can. Even an empty text
/// gives one line. If the text is indented, its further lines are indented a little more.
pub fn wrap(text: &Styled, width: usize) -> Vec<Styled> {
    let mut glyphs: Vec<Glyph> = Vec::new();
    for (tone, piece) in text.spans() {
        glyphs.extend(piece.chars().map(|character| (*tone, character)));
    }
    let hanging_indent = match glyphs.iter().take_while(|&&glyph| glyph == SPACE).count() {
        0 => 0,
        indent => (indent + 2).min(width / 2),
    };

    let mut lines = Vec::new();
    let mut indent = 0;
    let mut rest = &glyphs[..];
    loop {
        // A line takes at least one character, or this loop would never end.
        let fitting = count_fitting(rest, width - indent).max(1);
        if fitting >= rest.len() {
            break;
        }
        let space = (1..=fitting).rfind(|&index| is_breaking_space(rest, index));
        let (line, after) = match space {
            Some(space) => (&rest[..space], &rest[space + 1..]),
            None => rest.split_at(fitting),
        };
        lines.push(to_styled(indent, line));
        indent = hanging_indent;
        rest = after;
    }
    if lines.is_empty() || !rest.is_empty() {
        lines.push(to_styled(indent, rest));
    }
    lines
}

/// How many of the first `glyphs` fit in `width` columns.
fn count_fitting(glyphs: &[Glyph], width: usize) -> usize {
    let mut used = 0;
    for (index, (_, character)) in glyphs.iter().enumerate() {
        used += character.width().unwrap_or(0);
        if used > width {
            return index;
        }
    }
    glyphs.len()
}

/// Whether a line may break at `index`, which is at least 1. The spaces within a disc or a peg are
/// part of it, and a space between two pegs is part of a code.
fn is_breaking_space(glyphs: &[Glyph], index: usize) -> bool {
    let is_peg = |index: usize| matches!(glyphs.get(index), Some((Tone::Peg(_), _)));
    match glyphs[index] {
        (Tone::Disc(_) | Tone::Peg(_), _) => false,
        (_, ' ') => !(is_peg(index - 1) && is_peg(index + 1)),
        _ => false,
    }
}

fn to_styled(indent: usize, glyphs: &[Glyph]) -> Styled {
    let glyphs = [&vec![SPACE; indent], glyphs].concat();
    let mut line = Styled::default();
    for run in glyphs.chunk_by(|(left_tone, _), (right_tone, _)| left_tone == right_tone) {
        let (tone, _) = run[0];
        let piece: String = run.iter().map(|&(_, character)| character).collect();
        line = line.with(tone, piece);
    }
    line
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::empty("", 5, &[""])]
    #[case::at_spaces("one two three", 7, &["one two", "three"])]
    #[case::a_long_word("abcdefg", 3, &["abc", "def", "g"])]
    #[case::wide_characters("赤 青 黄 緑", 5, &["赤 青", "黄 緑"])]
    #[case::no_half_characters("赤青黄", 5, &["赤青", "黄"])]
    #[case::wider_than_the_line("赤青", 1, &["赤", "青"])]
    #[case::accents_take_no_room("e\u{301}e\u{301} a", 4, &["e\u{301}e\u{301} a"])]
    fn lines_are_measured_in_columns(
        #[case] text: &str,
        #[case] width: usize,
        #[case] expected: &[&str],
    ) {
        let plain = |line: &Styled| line.spans().iter().map(|(_, piece)| &**piece).collect();
        let lines: Vec<String> = wrap(&text.into(), width).iter().map(plain).collect();
        assert_eq!(lines, expected);
    }

    #[test]
    fn a_wide_character_takes_two_columns() {
        assert_eq!(display_width(&Styled::from("a").with(Tone::Strong, "赤")), 3);
    }
}
