//! The review of a game of Link 4, which takes the place of that game's screen while it is open.

use ai::link4::Quality;
use core_board::Player;
use maud::{Markup, html};
use play::Session;
use play::link4::{
    Command, Link4Session, Seats, ShownMove, graph, review_words, teaching_words, words,
};
use play::text::Tone;

use crate::link;
use crate::ui::{Button, Ui, UiAction, styled, tone_class, waiting};
use crate::widgets::link4_board::Link4Board;

pub const TITLE: &str = "Review";

/// The height of the chart's tallest bar, in steps. With more, a bar of one step would not show.
const TALLEST_BAR_STEPS: usize = 16;
/// How much of the chart's height the tallest bar takes. Each player has one half.
const TALLEST_BAR_PERCENT: usize = 45;

/// Draws the review of the game in `session`, at the `shown` move.
pub fn draw(ui: &Ui<'_>, session: &Link4Session, shown: &ShownMove<'_>) -> Markup {
    let seats = session.seats();
    let button = |label, key, command: Command| -> Button<'_> {
        let is_allowed = session.allows(command.clone());
        ui.button(label, UiAction::Link4(command)).key(key).enabled(is_allowed)
    };
    let mut board = Link4Board::new(&shown.game, seats);
    board.marked = shown.marked();
    board.threats = shown.threats.clone();
    board.next_disc = None;
    let shows_threats = session.shows_threats();
    let threats_button = button("Threats", "t", Command::ShowThreats(!shows_threats));
    let is_better = shown.is_better_line;
    // At the first move, this wraps round to an index that the session refuses.
    let earlier_index = shown.index.wrapping_sub(1);

    html! {
        section.play.review {
            div.stage {
                h1 { (TITLE) }
                (ui.status_line(styled(&review_words::verdict(shown, seats))))
                (board.draw(ui, |_| None))
                div.controls {
                    (button("Earlier", "ArrowLeft", Command::ShowMove(earlier_index)))
                    (button("Later", "ArrowRight", Command::ShowMove(shown.index + 1)))
                    (button("Try again", "p", Command::PlayOnFrom(shown.index)))
                    (button("Close", "v", Command::CloseReview))
                }
            }
            div.panel.card {
                div.controls {
                    (button("Step back", "[", Command::StepLine(-1)))
                    (button("Step on", "]", Command::StepLine(1)))
                    (button("Better move", "b", Command::ShowBetter(!is_better)).pressed(is_better))
                    (threats_button.pressed(shows_threats))
                }
                div aria-live="polite" {
                    @if shown.coaching.is_none() { p { (waiting("Working out why")) } }
                    @if let Some(text) = teaching_words::explanation(shown, seats) { p { (text) } }
                    @if let Some(line) = review_words::refutation(shown) { p { (styled(&line)) } }
                }
                p { (teaching_words::summary(shown.review, seats)) }
                h2 { "Who can force a win" }
                (chart(ui, shown, seats))
                p.faint { "A longer bar is a sooner win, and ? is a blunder." }
                p { (teaching_words::kept_results(shown.review, seats)) }
                h2 { "Moves" }
                (move_list(ui, shown, seats))
                p.faint {
                    @if review_words::has_estimate(shown.review) { (review_words::ESTIMATES) }
                }
                div.controls { (ui.button("Analyse", UiAction::open(session.analysis())).key("e")) }
                (ui.share_box("this game", &[], &link::write::review(session.game())))
            }
        }
    }
}

/// A button for each move, with the mark that the review gives it.
fn move_list(ui: &Ui<'_>, shown: &ShownMove<'_>, seats: Seats) -> Markup {
    html! {
        ol.marks {
            @for (index, judged) in shown.review.moves.iter().enumerate() {
                @let action_index = ui.register(UiAction::Link4(Command::ShowMove(index)));
                li {
                    button type="button" data-do=(action_index)
                        aria-current=[(index == shown.index).then_some("step")] {
                        (styled(&review_words::move_mark(index, judged, seats)))
                    }
                }
            }
        }
    }
}

/// A bar for each move, on the side of the player who can then force a win. Screen readers and the
/// keyboard skip the chart, since the list of moves tells the same.
fn chart(ui: &Ui<'_>, shown: &ShownMove<'_>, seats: Seats) -> Markup {
    html! {
        div.chart aria-hidden="true" {
            div.sides { @for player in Player::ALL { (styled(&words::disc(player, seats))) } }
            @for (index, judged) in shown.review.moves.iter().enumerate() {
                @let action_index = ui.register(UiAction::Link4(Command::ShowMove(index)));
                div.move.shown[index == shown.index] data-do=(action_index) {
                    @for leader in Player::ALL {
                        @let steps = graph::bar(judged, leader, TALLEST_BAR_STEPS);
                        @let percent = TALLEST_BAR_PERCENT * steps / TALLEST_BAR_STEPS;
                        span class={ "bar " (tone_class(Tone::Lead(leader))) }
                            style={ "height:" (percent) "%" } {}
                    }
                    @if judged.proved_quality() == Some(Quality::Blunder) { b { "?" } }
                }
            }
        }
    }
}
