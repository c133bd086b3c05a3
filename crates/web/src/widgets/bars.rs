//! The bars of charts.

use maud::{Markup, Render, html};

/// How much of a line the longest bar of a histogram takes. The rest is for its labels.
const LONGEST_BAR_PERCENT: usize = 50;

/// One line of a histogram: a `label`, and a bar for `number` beside the `largest` one.
pub fn tally(label: impl Render, number: usize, largest: usize) -> Markup {
    // The largest rules have too many codes for the product to fit 32 bits.
    let percent = LONGEST_BAR_PERCENT as u64 * number as u64 / largest as u64;
    html! {
        p.tally {
            span { (label) }
            span.bar style={ "width:" (percent) "%" } {}
            (number)
        }
    }
}

/// An upright bar for each game, whose `shares` are from 0 to 1. `scale` has the labels of those
/// two heights.
pub fn trend(shares: &[f64], scale: [impl Render; 2]) -> Markup {
    let [bottom, top] = scale;
    html! {
        div.trend aria-hidden="true" {
            div.scale { span { (top) } span { (bottom) } }
            div.bars { @for share in shares { span style={ "height:" (100.0 * share) "%" } {} } }
            small { "A bar for each game, the latest on the right" }
        }
    }
}
