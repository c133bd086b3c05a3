//! The review of a game of Link 4.

use ai::link4::Quality;
use core_board::Player;
use maud::{Markup, html};
use play::link4::{Command, Link4Session, Seats, ShownMove, graph, review_words, words};
use play::text::Tone;
use play::{Activity, Session};

use crate::link;
use crate::parts::grid::Grid;
use crate::ui::{Action, Ui, class, styled};

/// Of the tallest bar. The shortest must still be seen.
const STEPS: usize = 16;

pub fn view(ui: &Ui<'_>, session: &Link4Session, shown: &ShownMove<'_>) -> Markup {
    let (seats, index, review) = (session.seats(), shown.index, shown.review);
    let button = |label, key, command: Command| {
        ui.button(label, Action::Link4(command.clone())).key(key).enabled(session.allows(command))
    };
    let grid = Grid { marked: shown.marked(), dropping: None, ..Grid::of(&shown.game, seats) };
    html! {
        section.play.review {
            div.stage {
                h1 { "Review" }
                (ui.status(styled(&review_words::verdict(shown, seats))))
                (grid.view(ui, |_| None))
                div.controls {
                    (button("Earlier", "ArrowLeft", Command::ShowMove(index.wrapping_sub(1))))
                    (button("Later", "ArrowRight", Command::ShowMove(index + 1)))
                    (button("Try again", "p", Command::PlayOnFrom(index)))
                    (button("Close", "v", Command::CloseReview))
                }
            }
            div.panel.card {
                h2 { "Who can force a win" }
                (chart(ui, shown, seats))
                p.faint { "A longer bar is a sooner win, and ? is a blunder." }
                p { (review_words::accuracy(review, seats)) }
                div {
                    @if let Some(line) = review_words::refutation(shown) {
                        p aria-live="polite" { (styled(&line)) }
                        div.controls {
                            (button("Step back", "[", Command::StepLine(-1)))
                            (button("Step on", "]", Command::StepLine(1)))
                        }
                    }
                }
                h2 { "Moves" }
                ol.marks {
                    @for (number, judged) in review.moves.iter().enumerate() {
                        li {
                            button type="button" data-do=(ui.on(Action::Link4(Command::ShowMove(number))))
                                aria-current=[(number == index).then_some("step")] {
                                (styled(&review_words::move_mark(number, judged, seats)))
                            }
                        }
                    }
                }
                p.faint { @if review_words::has_estimate(review) { (review_words::ESTIMATES) } }
                div.controls { (ui.button("Analyse", Action::open(Activity::Explore(session.analysis()))).key("e")) }
                (ui.share("this game", &[], &link::write::game(session.game())))
            }
        }
    }
}

/// The list of moves tells the same, and takes the keyboard.
fn chart(ui: &Ui<'_>, shown: &ShownMove<'_>, seats: Seats) -> Markup {
    html! {
        div.chart aria-hidden="true" {
            div.sides { @for player in Player::ALL { (styled(&words::disc(player, seats))) } }
            @for (index, judged) in shown.review.moves.iter().enumerate() {
                div.move.shown[index == shown.index] data-do=(ui.on(Action::Link4(Command::ShowMove(index)))) {
                    @for leader in Player::ALL {
                        span class={ "bar " (class(Tone::Lead(leader))) }
                            style={ "height:" (45 * graph::bar(judged, leader, STEPS) / STEPS) "%" } {}
                    }
                    @if judged.proved_quality() == Some(Quality::Blunder) { b { "?" } }
                }
            }
        }
    }
}
