//! The signatures of `play::text`.

use std::fmt::Debug;

use core_board::Player;
use play::mastermind::Hue;
use play::text;
use play::text::{Styled, Tone};

functions! {
    Tone::Disc: fn(Player) -> Tone;
    Tone::Lead: fn(Player) -> Tone;
    Tone::Peg: fn(Hue) -> Tone;
    Styled::then: fn(Styled, Styled) -> Styled;
    Styled::spans: fn(&Styled) -> &[(Tone, String)];
    text::is_control: fn(char) -> bool;
    text::printable: fn(&str) -> String;
    text::count: fn(usize, &str) -> String;
}

unit_variants! {
    Tone { Plain, Strong, Faint, Good, Fair, Bad }
}

traits! {
    Tone: [Send + Sync + Copy + Debug + Eq];
    Styled: [Send + Sync + Clone + Debug + Default + Eq + From<&'static str>];
}
