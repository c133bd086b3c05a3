//! The review of a game of Link 4, which takes the place of that game's screen while it is open.

use ai::link4::Quality;
use core_board::Player;
use maud::{Markup, html};
use play::Session;
use play::link4::{Command, Link4Session, Seats, ShownMove, graph, review_words, teaching_words};
use play::text::Tone;

use crate::link;
use crate::ui::{Button, Ui, UiAction, tone_class, waiting};
use crate::widgets::layout::PlayLayout;
use crate::widgets::link4_board::Link4Board;
use crate::widgets::{disc_names, sharing};

pub const TITLE: &str = "Review";

/// The height of the chart's tallest bar, in steps. With more, a bar of one step would not show.
const TALLEST_BAR_STEPS: usize = 16;
/// How much of the chart's height the tallest bar takes. Each player has one half.
const TALLEST_BAR_PERCENT: usize = 45;

/// Draws the review of the game in `session`, at the `shown` move.
pub fn draw(ui: &Ui<'_>, session: &Link4Session, shown: &ShownMove<'_>) -> Markup {
    let seats = session.seats();
    let mut board = Link4Board::new(&shown.game, seats);
    board.marked = shown.marked();
    board.threats = shown.threats.clone();
    board.next_disc = None;
    board.is_picture = true;
    let layout = PlayLayout {
        title: TITLE.into(),
        sentences: sentences(ui, shown, seats),
        is_wordy: true,
        board: board.draw(ui, |_| None),
        tray: controls(ui, session, shown),
        panel: panel(ui, session, shown),
        page: None,
    };
    layout.draw(ui)
}

/// The verdict on the shown move, its reason, and the line of play that proves it.
fn sentences(ui: &Ui<'_>, shown: &ShownMove<'_>, seats: Seats) -> Markup {
    let paragraph = |text| html! { p { (disc_names::sentence(text, seats)) } };
    // While the player steps along the line, each step must be in view.
    let step_to_follow = (shown.steps > 0).then_some(shown.steps);
    html! {
        (ui.status_line(disc_names::sentence(review_words::verdict(shown, seats), seats)))
        div aria-live="polite" {
            @if shown.coaching.is_none() { p { (waiting("Working out why")) } }
            @if let Some(text) = teaching_words::explanation(shown, seats) {
                (paragraph(text.into()))
            }
            @if let Some(line) = review_words::refutation(shown) {
                div data-follow=[step_to_follow] { (paragraph(line)) }
            }
        }
    }
}

/// One row of buttons for the line of play, and one for the moves of the game.
fn controls(ui: &Ui<'_>, session: &Link4Session, shown: &ShownMove<'_>) -> Markup {
    let button = |label, key, command: Command| -> Button<'_> {
        let is_allowed = session.allows(command.clone());
        ui.button(label, UiAction::Link4(command)).key(key).enabled(is_allowed)
    };
    let shows_threats = session.shows_threats();
    let is_better = shown.is_better_line;
    // At the first move, this wraps round to an index that the session refuses.
    let earlier_index = shown.index.wrapping_sub(1);
    html! {
        div.controls {
            (button("Step back", "[", Command::StepLine(-1)).repeatable())
            (button("Step on", "]", Command::StepLine(1)).repeatable())
            (button("Better", "b", Command::ShowBetter(!is_better)).pressed(is_better))
            (button("Threats", "t", Command::ShowThreats(!shows_threats)).pressed(shows_threats))
        }
        div.controls {
            (button("Earlier", "ArrowLeft", Command::ShowMove(earlier_index)).repeatable())
            (button("Later", "ArrowRight", Command::ShowMove(shown.index + 1)).repeatable())
            (button("Try again", "p", Command::PlayOnFrom(shown.index)))
            (button("Done", "v", Command::CloseReview))
        }
    }
}

/// The review of the whole game.
fn panel(ui: &Ui<'_>, session: &Link4Session, shown: &ShownMove<'_>) -> Markup {
    let seats = session.seats();
    html! {
        p { (disc_names::sentence(teaching_words::summary(shown.review, seats), seats)) }
        h2 { "Who can force a win" }
        (chart(ui, shown))
        p.faint { "A longer bar is a sooner win, and ? is a blunder." }
        p { (disc_names::sentence(teaching_words::kept_results(shown.review, seats), seats)) }
        h2 { "Moves" }
        (move_list(ui, shown, seats))
        p.faint { @if review_words::has_estimate(shown.review) { (review_words::ESTIMATES) } }
        div.controls { (ui.button("Analyse", UiAction::open(session.analysis())).key("e")) }
        (sharing::text_box("this game", &ui.address(&link::write::review(session.game()))))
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
                        (disc_names::sentence(review_words::move_mark(index, judged, seats), seats))
                    }
                }
            }
        }
    }
}

/// A bar for each move, on the side of the player who can then force a win. Screen readers and the
/// keyboard skip the chart, since the list of moves tells the same.
fn chart(ui: &Ui<'_>, shown: &ShownMove<'_>) -> Markup {
    html! {
        div.chart aria-hidden="true" {
            div.sides { @for player in Player::ALL { (disc_names::chip(player)) } }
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
