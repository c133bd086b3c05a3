//! Calls the discs of Link 4 by their colours.
//!
//! The sentences of `play` call each side by the letter on its discs in a terminal, such as `X`.
//! The site's discs are red and yellow, so every sentence about them passes through here.

use core_board::Player;
use maud::{Markup, html};
use play::app::Status;
use play::link4::{Seats, words};
use play::text::{Styled, Tone};

use crate::ui::styled;

/// The colour of `player`'s discs, as the name of that side.
pub fn color(player: Player) -> &'static str {
    ["Red", "Yellow"][player.index()]
}

/// The mark on `player`'s discs, for those who cannot tell the colours apart.
pub fn mark(player: Player) -> &'static str {
    &color(player)[..1]
}

/// One of `player`'s discs, to put into a sentence.
pub fn chip(player: Player) -> Markup {
    styled(&Styled::new(Tone::Disc(player), mark(player)))
}

/// What `player` is called: `You`, `Computer`, or else a colour.
pub fn name(player: Player, seats: Seats) -> &'static str {
    if seats == Seats::Neutral { color(player) } else { words::name(player, seats) }
}

/// A `sentence` of `play` as HTML, with colours for its letters.
pub fn sentence(sentence: impl Into<Styled>, seats: Seats) -> Markup {
    styled(&translate(&sentence.into(), seats))
}

/// Each of the `sentences` as a paragraph.
pub fn paragraphs(sentences: Vec<Styled>, seats: Seats) -> Markup {
    html! { @for line in sentences { p { (sentence(line, seats)) } } }
}

/// The `status` of a session, with colours for its letters.
pub fn status(mut status: Status, seats: Seats) -> Status {
    status.event = status.event.map(|event| translate(&event, seats));
    status.state = translate(&status.state, seats);
    status
}

fn translate(line: &Styled, seats: Seats) -> Styled {
    let mut translated = Styled::default();
    let mut spans = line.spans().iter().peekable();
    while let Some((tone, text)) = spans.next() {
        let Tone::Disc(player) = *tone else {
            translated = translated.with(*tone, replace_letters(text, seats));
            continue;
        };
        translated = translated.with(*tone, mark(player));
        // In a terminal, a disc can be the subject of its sentence, as in "X to move".
        if let Some((next_tone, next_text)) = spans.peek()
            && next_text.trim_start().starts_with(char::is_lowercase)
        {
            translated = translated.with(*next_tone, format_args!(" {}", color(player)));
        }
    }
    translated
}

/// Replaces each word of `text` that is the letter of a side.
fn replace_letters(text: &str, seats: Seats) -> String {
    let is_word_end = |symbol: char| !symbol.is_alphanumeric();
    let mut replaced = String::new();
    for piece in text.split_inclusive(is_word_end) {
        let word = piece.trim_end_matches(is_word_end);
        let is_letter_of = |&player: &Player| word.chars().eq([words::letter(player, seats)]);
        match Player::ALL.into_iter().find(is_letter_of) {
            Some(player) => replaced += color(player),
            None => replaced += word,
        }
        replaced += &piece[word.len()..];
    }
    replaced
}
