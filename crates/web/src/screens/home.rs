//! The home page, which draws the application's menu.
//!
//! The section of each game is a card. Of the section on stored games, only Continue is drawn here:
//! its other items are links in the header of `index.html`, so that every screen has them.

use maud::{Markup, html};
use play::app::{Action, MenuItem, Section, Setting, View};
use play::stored::Memory;

use super::challenge::ChallengeView;
use super::screen_view::{Reaction, ScreenView};
use crate::link;
use crate::ui::{Ui, UiAction, styled};
use crate::widgets::{pictures, settings};

/// Shows the menu. It asks for the items whenever it draws, since another tab may add a game.
pub struct HomeView;

impl View for HomeView {}

impl ScreenView for HomeView {
    fn title(&self) -> String {
        "Link 4 and Mastermind".into()
    }

    fn draw(&self, ui: &Ui<'_>) -> Markup {
        let offered = MenuItem::offered(ui.memory);
        let items_of = |section| -> Vec<MenuItem> {
            offered.iter().copied().filter(|item| item.section() == section).collect()
        };
        let link4_friend = friend_link("Play a friend", link::write::new_game_by_link());
        let mastermind_friend = friend_link(ChallengeView::TITLE, link::write::new_challenge());
        let link4 = card(
            ui,
            &items_of(Section::Link4),
            pictures::link4(),
            link4_friend,
            "Opponent and board",
        );
        let mastermind = card(
            ui,
            &items_of(Section::Mastermind),
            pictures::mastermind(),
            mastermind_friend,
            "Rules",
        );
        html! {
            section.home {
                h1 { "Two classic games. " span.faint { "Opponents from gentle to unbeatable." } }
                div.resume {
                    @if offered.contains(&MenuItem::Continue) { (continue_offer(ui)) }
                }
                (link4)
                (mastermind)
            }
        }
    }

    fn handle(&mut self, action: UiAction, memory: &Memory) -> Reaction {
        // The page's only form is the one for the player's own colours.
        let UiAction::SubmitText(symbols) = action else { return Reaction::Done };
        let settings = Setting::Symbols.parse(memory.settings(), &symbols);
        Reaction::from_action(settings.map(Action::ChangeSettings))
    }
}

/// The title of the latest unfinished game, and the button that goes on with it.
fn continue_offer(ui: &Ui<'_>) -> Markup {
    let item = MenuItem::Continue;
    let key = item.key().to_string();
    html! {
        span { (item.summary(ui.memory).unwrap_or_default()) }
        (ui.button(item.name(), UiAction::App(Action::Choose(item))).key(&key))
    }
}

/// The way to a game with a friend. It is no item of the menu, since only the site has an address
/// to put into a new link.
fn friend_link(label: &str, query: String) -> Markup {
    html! { a.button.item href=(query) { (label) " " small { "by link" } } }
}

/// The card for the `items` of one game. The first item gives the card its heading and its large
/// button. The settings are folded away under `settings_heading`.
fn card(
    ui: &Ui<'_>,
    items: &[MenuItem],
    picture: Markup,
    friend_link: Markup,
    settings_heading: &str,
) -> Markup {
    let Some((&main_item, other_items)) = items.split_first() else { return html! {} };
    html! {
        article.card {
            (picture)
            h2 { (main_item.name()) }
            p.description { (main_item.description(ui.memory.settings())) }
            div {
                @for news in items.iter().filter_map(|item| item.news(ui.memory)) {
                    p { (styled(&news)) }
                }
            }
            (item_control(ui, main_item, true))
            div.controls {
                @for &item in other_items { (item_control(ui, item, false)) }
                (friend_link)
            }
            details {
                summary { (settings_heading) }
                (settings::for_items(ui, items))
            }
        }
    }
}

/// The control that opens `item`. It is a link if the item has one, so that it can be bookmarked or
/// opened in a new tab.
fn item_control(ui: &Ui<'_>, item: MenuItem, is_main: bool) -> Markup {
    let settings = ui.memory.settings();
    let class = if is_main { "button item primary large" } else { "button item" };
    let tooltip = item.description(settings);
    let label = html! {
        span { @if is_main { "Play " } span.name { (item.name()) } }
        @if let Some(summary) = item.summary(ui.memory) { " " small { (summary) } }
    };
    html! {
        @if let Some(query) = link::write::menu_item(item, settings) {
            a class=(class) title=(tooltip) href=(query) { (label) }
        } @else {
            @let action_index = ui.register(UiAction::App(Action::Choose(item)));
            button class=(class) title=(tooltip) type="button" data-do=(action_index) { (label) }
        }
    }
}
