//! The plain links, such as `?play=link4`. Each has one parameter and no options, and opens an item
//! of the menu under the visitor's own settings.

use play::app::MenuItem;

/// Each item that has a plain link, with the name and the value of that link's parameter.
const PLAIN_LINKS: [(MenuItem, &str, &str); 12] = [
    (MenuItem::Link4, "play", "link4"),
    (MenuItem::Link4ForTwo, "play", "link4-for-two"),
    (MenuItem::Mastermind, "play", "mastermind"),
    (MenuItem::MastermindForTwo, "play", "mastermind-for-two"),
    (MenuItem::DailyCode, "play", "daily"),
    (MenuItem::Crack, "play", "crack"),
    (MenuItem::Puzzles, "puzzle", ""),
    (MenuItem::DailyPuzzle, "puzzle", "daily"),
    (MenuItem::Blunders, "puzzle", "mine"),
    (MenuItem::Course, "learn", ""),
    (MenuItem::History, "page", "games"),
    (MenuItem::Statistics, "page", "statistics"),
];

/// The item that the link `?name=value` opens, if any.
pub fn item_of(name: &str, value: &str) -> Option<MenuItem> {
    for (item, link_name, link_value) in PLAIN_LINKS {
        if link_name == name && link_value == value {
            return Some(item);
        }
    }
    None
}

/// The query of the plain link that opens `item`, if it has one.
pub fn query_of(item: MenuItem) -> Option<String> {
    let (_, name, value) = PLAIN_LINKS.into_iter().find(|&(linked, ..)| linked == item)?;
    Some(if value.is_empty() { format!("?{name}") } else { format!("?{name}={value}") })
}

/// The value of `play` that starts a game of Link 4 with a friend.
pub const GAME_BY_LINK: &str = "link4-by-link";
/// The value of `play` that lets the player set a code for a friend.
pub const CHALLENGE: &str = "challenge";
