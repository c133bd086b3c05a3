//! The player's results in both games.

use maud::{Markup, html};
use play::app::{DynSession, MenuItem, OpenSession, View};
use play::statistics::{Codebreaking, StatisticsSession, progress_words, words};
use play::text::{Styled, count};

use super::screen_view::ScreenView;
use crate::link;
use crate::ui::{Ui, styled, waiting};
use crate::widgets::bars;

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
                    (trend(self.session.skills(), words::skill))
                }
            }
        }
    }
}

impl StatisticsView {
    fn link4_results(&self) -> Markup {
        let totals = self.session.totals();
        let ratings = &self.session.progress().ratings;
        let rating_trend =
            progress_words::rating_trend(ratings).zip(progress_words::rating_scale(ratings));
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
            @if let Some(((shares, caption), scale)) = rating_trend {
                p.faint { (caption) }
                (bars::trend(&shares, scale))
            }
            (trend(self.session.accuracies(), words::progress))
            @if let Some((sentence, lesson)) = commonest_mistake {
                p { (sentence) }
                a.button href=(link::write::lesson(Some(lesson))) { "Lesson: " (lesson.title()) }
            }
        }
    }
}

/// The `sentence` on some games' `shares`, and a bar for each. It is a spinner until they are
/// known.
fn trend(shares: Option<&[f64]>, sentence: fn(&[f64]) -> Option<Styled>) -> Markup {
    let Some(shares) = shares else { return html! { p { (waiting("Reviewing your games")) } } };
    html! {
        @if let Some(sentence) = sentence(shares) {
            p { (styled(&sentence)) }
            (bars::trend(shares, ["0%", "100%"]))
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
            @if wins > 0 { (bars::tally(count(guesses, "guess"), wins, most_wins)) }
        }
    }
}
