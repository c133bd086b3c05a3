//! The small pictures of both games that decorate the home page.

use core_board::{Cell, Variant, VariantGame};
use core_scoring::Rules;
use maud::{Markup, html};
use play::text::Tone;

use super::mastermind_board;
use crate::ui::tone_class;

const LINK4_MOVES: &str = "4453362551";
const LINK4_ROWS: usize = 3;
/// The last of these guesses is the secret code.
const MASTERMIND_GUESSES: [&str; 3] = ["RRYB", "GOYR", "YOBR"];

/// The bottom rows of a game of Link 4.
pub fn link4() -> Markup {
    let variant = Variant::STANDARD;
    let position = VariantGame::parse(variant, LINK4_MOVES).unwrap_or_default().position();
    html! {
        div.picture.discs aria-hidden="true" {
            @for row in variant.rows().take(LINK4_ROWS).rev() {
                @for column in variant.columns() {
                    span.slot {
                        @if let Some(player) = position.owner(Cell { column, row }) {
                            span class={ "disc " (tone_class(Tone::Disc(player))) } {}
                        }
                    }
                }
            }
        }
    }
}

/// A short game of Mastermind.
pub fn mastermind() -> Markup {
    let rules = Rules::default();
    let guesses: Vec<_> =
        MASTERMIND_GUESSES.iter().filter_map(|guess| rules.parse_code(guess).ok()).collect();
    let secret = guesses.last();
    html! {
        div.picture.rack aria-hidden="true" style="--pegs:4;--keys:2" {
            @for guess in &guesses {
                @let feedback = secret.map(|secret| secret.score(guess));
                div.row {
                    span.holes { (mastermind_board::code(rules, guess)) }
                    (mastermind_board::key_pegs(rules, feedback))
                }
            }
        }
    }
}
