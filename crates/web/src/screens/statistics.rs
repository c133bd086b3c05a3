//! The player's results in both games.

use maud::{Markup, html};
use play::app::{DynSession, MenuItem, OpenSession, View};
use play::statistics::{Codebreaking, StatisticsSession, progress_words, words};
use play::text::count;

use super::screen_view::ScreenView;
use crate::link;
use crate::ui::{Ui, styled, waiting};

/// How much of the card's width the longest bar of a histogram takes. The rest is for its labels.
const LONGEST_BAR_PERCENT: usize = 60;

/// Shows the totals at once, and the accuracy when the games have been reviewed.
pub struct StatisticsView {
    pub session: OpenSession<StatisticsSession>,
}

impl View for StatisticsView {
    fn session(&self) -> Option<&dyn DynSession> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut dyn DynSession> {
        Some(&mut self.session)
    }
}

impl ScreenView for StatisticsView {
    fn title(&self) -> String {
        MenuItem::Statistics.name().into()
    }

    fn draw(&self, ui: &Ui<'_>) -> Markup {
        let totals = self.session.totals();
        let practice = progress_words::practice(self.session.progress());
        let has_results =
            !(totals.link4.is_empty() && totals.mastermind.is_empty() && practice.is_empty());
        html! {
            section.page.card {
                h1 { (self.title()) }
                (ui.status_line(html! { @if !has_results { (words::NO_RESULTS) } }))
                @if !totals.link4.is_empty() { (self.link4_results()) }
                @if !practice.is_empty() {
                    h2 { "Practice" }
                    @for line in &practice { p { (line) } }
                }
                @if !totals.mastermind.is_empty() {
                    h2 { "Mastermind" }
                    @for results in &totals.mastermind { (guess_histogram(results)) }
                    p { (words::streak(totals.mastermind_streak)) }
                }
            }
        }
    }
}

impl StatisticsView {
    fn link4_results(&self) -> Markup {
        let totals = self.session.totals();
        let ratings = &self.session.progress().ratings;
        let commonest_mistake = progress_words::commonest_mistake(self.session.blunders());
        html! {
            h2 { "Link 4" }
            table {
                thead {
                    tr {
                        @for heading in ["Opponent", "Won", "Drawn", "Lost"] {
                            th scope="col" { (heading) }
                        }
                    }
                }
                tbody {
                    @for results in &totals.link4 {
                        tr {
                            th scope="row" { (words::opponent(results)) }
                            td { (results.wins) }
                            td { (results.draws) }
                            td { (results.losses) }
                        }
                    }
                }
            }
            p { (words::streak(totals.link4_streak)) }
            p { (progress_words::rating(ratings)) }
            @if let Some((shares, caption)) = progress_words::rating_trend(ratings) {
                p.faint { (caption) }
                (bars(&shares))
            }
            @match self.session.accuracies() {
                Some(accuracies) => (accuracy_trend(accuracies)),
                None => p { (waiting("Reviewing your games")) },
            }
            @if let Some((sentence, lesson)) = commonest_mistake {
                p { (sentence) }
                a.button href=(link::write::lesson(Some(lesson))) { "Lesson: " (lesson.title()) }
            }
        }
    }
}

/// A sentence on the player's progress, and a bar for each game's accuracy, which is from 0 to 1.
fn accuracy_trend(accuracies: &[f64]) -> Markup {
    html! {
        @if let Some(progress) = words::progress(accuracies) {
            p { (styled(&progress)) }
            (bars(accuracies))
        }
    }
}

/// An upright bar for each of the `shares`, which are from 0 to 1.
fn bars(shares: &[f64]) -> Markup {
    html! {
        div.trend aria-hidden="true" {
            @for share in shares { span style={ "height:" (100.0 * share) "%" } {} }
        }
    }
}

/// How many games under one set of rules were won with each number of guesses.
fn guess_histogram(results: &Codebreaking) -> Markup {
    let most_wins = results.wins.iter().copied().max().unwrap_or(1);
    html! {
        h3 { (results.rules) }
        p { (words::codes_broken(results)) }
        @for (guesses, &wins) in (1..).zip(&results.wins) {
            @if wins > 0 {
                p.tally {
                    span { (count(guesses, "guess")) }
                    span.bar style={ "width:" (LONGEST_BAR_PERCENT * wins / most_wins) "%" } {}
                    (wins)
                }
            }
        }
    }
}
