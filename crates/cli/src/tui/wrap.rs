//! Breaking styled text into lines.

use play::text::{Styled, Tone};

pub fn length(text: &Styled) -> usize {
    text.spans().iter().map(|(_, span)| span.chars().count()).sum()
}

/// `text` in lines of at most `width`, broken at spaces where it can be. There is at least one.
pub fn wrapped(text: &Styled, width: usize) -> Vec<Styled> {
    let symbols: Vec<(Tone, char)> = text
        .spans()
        .iter()
        .flat_map(|(tone, span)| span.chars().map(|symbol| (*tone, symbol)))
        .collect();
    // The spaces within a disc or a peg are part of it, and those between pegs part of a code.
    let is_gap = |text: &[(Tone, char)], index: usize| {
        let is_peg = |index: usize| matches!(text.get(index), Some((Tone::Peg(_), _)));
        let is_in_a_code = is_peg(index - 1) && is_peg(index + 1);
        matches!(text[index], (tone, ' ') if !matches!(tone, Tone::Disc(_) | Tone::Peg(_)))
            && !is_in_a_code
    };
    let (mut lines, mut rest, width) = (Vec::new(), &symbols[..], width.max(1));
    while rest.len() > width {
        let gap = (1..=width).rfind(|&index| is_gap(rest, index));
        lines.push(joined(&rest[..gap.unwrap_or(width)]));
        rest = &rest[gap.map_or(width, |gap| gap + 1)..];
    }
    lines.extend((lines.is_empty() || !rest.is_empty()).then(|| joined(rest)));
    lines
}

fn joined(symbols: &[(Tone, char)]) -> Styled {
    let add = |line: Styled, run: &[(Tone, char)]| {
        line.with(run[0].0, run.iter().map(|&(_, symbol)| symbol).collect::<String>())
    };
    symbols.chunk_by(|left, right| left.0 == right.0).fold(Styled::default(), add)
}
