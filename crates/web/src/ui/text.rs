//! Turns the styled text of `play` into HTML.

use maud::{Markup, Render, html};
use play::text::{Styled, Tone};

/// A piece of a line that has one tone.
type Span = (Tone, String);

/// The CSS class that gives an element the colour of `tone`. The style sheets have a class for each
/// tone and each hue of a peg, under its name in lower case.
pub fn tone_class(tone: Tone) -> String {
    match tone {
        Tone::Disc(player) | Tone::Lead(player) => ["first", "second"][player.index()].into(),
        Tone::Peg(hue) => format!("{hue:?}").to_lowercase(),
        tone => format!("{tone:?}").to_lowercase(),
    }
}

/// One `line` of text in its colours. The pegs of a code are grouped, so that a code is never
/// broken over two lines.
pub fn styled(line: &Styled) -> Markup {
    html! {
        @for group in line.spans().chunk_by(are_in_one_code) {
            @if group.len() > 1 { span.code { (spans(group)) } } @else { (spans(group)) }
        }
    }
}

/// Each of the `lines` as a paragraph.
pub fn paragraphs(lines: &[Styled]) -> Markup {
    html! { @for line in lines { p { (styled(line)) } } }
}

/// A `description` of a search that is under way, with a spinner after it.
pub fn waiting(description: impl Render) -> Markup {
    html! { span.waiting { (description) } }
}

/// Whether two neighbouring spans are a peg and a space, in either order.
fn are_in_one_code(left: &Span, right: &Span) -> bool {
    let is_peg = |(tone, _): &Span| matches!(tone, Tone::Peg(_));
    let is_space = |(_, text): &Span| text == " ";
    (is_peg(left) && is_space(right)) || (is_space(left) && is_peg(right))
}

/// Each span in its colour. A disc or a peg becomes a chip, which is a small round picture of it.
fn spans(spans: &[Span]) -> Markup {
    html! {
        @for (tone, text) in spans {
            @match tone {
                Tone::Plain => (text),
                Tone::Disc(_) | Tone::Peg(_) => {
                    span class={ "chip " (tone_class(*tone)) } { (text.trim()) }
                }
                _ => span class=(tone_class(*tone)) { (text) },
            }
        }
    }
}
