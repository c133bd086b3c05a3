//! The first screen.

use core_board::{Cell, Player, Variant, VariantGame};
use core_scoring::Rules;
use maud::{Markup, html};
use play::link4::words;
use play::stored::{Memory, Settings};
use play::text::Tone;
use play::{Activity, Record};

use super::{Reaction, Screen, options};
use crate::link;
use crate::parts::pegs;
use crate::ui::{Action, Ui, class};

pub struct Home;

impl Screen for Home {
    fn title(&self) -> String {
        "Link 4 and Mastermind".into()
    }

    fn view(&self, ui: &Ui<'_>) -> Markup {
        let settings = ui.memory.settings();
        let has_link4_games = ui.memory.records().any(|record| matches!(record, Record::Link4(_)));
        let opponent = settings.opponent.or(Settings::default().opponent).unwrap_or_default();
        html! {
            section.home {
                h1 { "Two classic games." " " span.faint { "Opponents from gentle to unbeatable." } }
                div.resume {
                    @if let Some(record) = ui.memory.latest_unfinished() {
                        span { (record.title()) }
                        (ui.button("Continue", Action::open(Activity::Game(record.clone()))).key("c"))
                    }
                }
                article.card {
                    (link4_picture())
                    h2 { "Link 4" }
                    p { (words::rules(settings.board)) }
                    a.button.primary.large href="?play=link4" { "Play Link 4 " small { (options::label(opponent)) } }
                    div.controls {
                        a.button href="?play=link4-for-two" { "Two players" }
                        a.button href="?puzzle=daily" { "Daily puzzle" }
                        a.button href="?puzzle" { "Puzzles" }
                        a.button href=(link::write::position(&VariantGame::new(settings.board))) { "Analysis board" }
                        @if has_link4_games { a.button href="?puzzle=mine" { "Your blunders" } }
                    }
                    details { summary { "Opponent and board" } (options::link4(ui, opponent)) }
                }
                article.card {
                    (mastermind_picture())
                    h2 { "Mastermind" }
                    p { "Break a hidden code. Each guess tells you how many pegs are exact, and how many are out of place." }
                    a.button.primary.large href="?play=mastermind" { "Play Mastermind " small { (options::summary(settings.rules)) } }
                    div.controls {
                        a.button href="?play=mastermind-for-two" { "Two players" }
                        a.button href="?play=daily" { "Daily code" }
                        a.button href="?play=crack" { "Crack my code" }
                    }
                    details { summary { "Rules" } (options::mastermind(ui)) }
                }
            }
        }
    }

    fn act(&mut self, action: Action, memory: &mut Memory) -> Reaction {
        let Action::Text(list) = action else { return Reaction::Done };
        options::choose_symbols(&list, memory).map_or_else(Reaction::warn, |()| Reaction::Done)
    }
}

fn link4_picture() -> Markup {
    let board = VariantGame::parse(Variant::STANDARD, "4453362551").unwrap_or_default().position();
    let color = |player: Player| class(Tone::Disc(player));
    html! {
        div.picture.discs aria-hidden="true" {
            @for row in Variant::STANDARD.rows().take(3).rev() {
                @for column in Variant::STANDARD.columns() {
                    span.slot { @if let Some(player) = board.owner(Cell { column, row }) { span class={ "disc " (color(player)) } {} } }
                }
            }
        }
    }
}

fn mastermind_picture() -> Markup {
    let rules = Rules::default();
    let codes: Vec<_> =
        ["RRYB", "GOYR", "YOBR"].iter().filter_map(|code| rules.parse_code(code).ok()).collect();
    html! {
        div.picture.rack aria-hidden="true" style="--pegs:4;--keys:2" {
            @for code in &codes {
                div.row {
                    span.holes { (pegs::code(rules, code)) }
                    (pegs::keys(rules, codes.last().map(|secret| secret.score(code))))
                }
            }
        }
    }
}
