//! The player's results.

use maud::{Markup, html};
use play::statistics::{Codebreaking, StatisticsSession, words};
use play::text::count;
use play::{Breakdown, Finished, Job, Session};

use super::Screen;
use crate::ui::{Ui, styled, waiting};

pub struct Statistics(pub StatisticsSession);

impl Screen for Statistics {
    fn title(&self) -> String {
        "Statistics".into()
    }

    fn view(&self, ui: &Ui<'_>) -> Markup {
        let totals = self.0.totals();
        html! {
            section.page.card {
                h1 { (self.title()) }
                (ui.status(html! { @if totals.link4.is_empty() && totals.mastermind.is_empty() { (words::NO_RESULTS) } }))
                @if !totals.link4.is_empty() {
                    h2 { "Link 4" }
                    table {
                        thead { tr { @for heading in ["Opponent", "Won", "Drawn", "Lost"] { th scope="col" { (heading) } } } }
                        tbody {
                            @for results in &totals.link4 {
                                tr { th scope="row" { (words::opponent(results)) } td { (results.wins) } td { (results.draws) } td { (results.losses) } }
                            }
                        }
                    }
                    p { (words::streak(totals.link4_streak)) }
                    (self.0.accuracies().map_or(html! { p { (waiting("Reviewing your games")) } }, trend))
                }
                @if !totals.mastermind.is_empty() {
                    h2 { "Mastermind" }
                    @for results in &totals.mastermind { (guesses(results)) }
                    p { (words::streak(totals.mastermind_streak)) }
                }
            }
        }
    }

    fn job(&self) -> Option<Job> {
        self.0.job()
    }

    fn accept(&mut self, finished: Finished) -> Result<(), Breakdown> {
        self.0.accept(finished).map(drop)
    }

    fn is_worth_keeping(&self) -> bool {
        false
    }
}

fn trend(accuracies: &[f64]) -> Markup {
    html! {
        @if let Some(progress) = words::progress(accuracies) {
            p { (styled(&progress)) }
            div.trend aria-hidden="true" { @for share in accuracies { span style={ "height:" (100.0 * share) "%" } {} } }
        }
    }
}

fn guesses(results: &Codebreaking) -> Markup {
    let most = results.wins.iter().copied().max().unwrap_or(1);
    html! {
        h3 { (results.rules) }
        p { (words::codes_broken(results)) }
        @for (guesses, games) in (1..).zip(&results.wins).filter(|(_, games)| **games > 0) {
            p.tally { span { (count(guesses, "guess")) } span.bar style={ "width:" (60 * games / most) "%" } {} (games) }
        }
    }
}
