//! Writes the queries of links. Each public function returns one, with its leading `?`.

use core_board::{Variant, VariantGame};
use core_scoring::Rules;
use play::Record;
use play::app::MenuItem;
use play::course::Lesson;
use play::friend::FriendLink;
use play::mastermind::{MastermindRecord, Origin};
use play::puzzle::{PuzzleSession, Source};
use play::stored::Settings;
use serde_json::Value;

use super::{plain, rule_fields};

/// The link that opens `item` for a player with these `settings`, if any link can.
pub fn menu_item(item: MenuItem, settings: &Settings) -> Option<String> {
    match item {
        MenuItem::Explore => Some(position(&VariantGame::new(settings.board))),
        _ => plain::query_of(item),
    }
}

/// The link that starts a new game of the same kind as `game`.
pub fn new_game_like(game: &Record) -> Option<String> {
    plain::query_of(match game {
        Record::Link4(game) if game.friend().is_some() => return Some(new_game_by_link()),
        Record::Link4(game) if game.computer().is_none() => MenuItem::Link4ForTwo,
        Record::Link4(_) => MenuItem::Link4,
        Record::Mastermind(game) => match game.origin() {
            Origin::Daily(_) => MenuItem::DailyCode,
            Origin::Player(_) => MenuItem::MastermindForTwo,
            _ => MenuItem::Mastermind,
        },
        Record::Crack(_) => MenuItem::Crack,
    })
}

/// The link that starts a game of Link 4 with a friend.
pub fn new_game_by_link() -> String {
    QueryBuilder::new().with("play", plain::GAME_BY_LINK).finish()
}

/// The link to the screen that sets a code for a friend.
pub fn new_challenge() -> String {
    QueryBuilder::new().with("play", plain::CHALLENGE).finish()
}

/// The latest link of `game`, if it is played with a friend. It is the one to send if there is one,
/// so that the browser's own Share button does the right thing too.
pub fn with_friend(game: &Record, settings: &Settings) -> Option<String> {
    let to_send = match game {
        Record::Link4(game) => FriendLink::to_send(game, settings.name.clone()),
        _ => None,
    };
    Some(to_send.or_else(|| FriendLink::received(game))?.query())
}

/// The link that opens `game` on the analysis board.
pub fn position(game: &VariantGame) -> String {
    let query = QueryBuilder::new().with("pos", format_args!("{game:#}"));
    query.with_variant(game.variant()).finish()
}

/// The link that opens the review of `game`, or its position if it has no moves.
pub fn review(game: &VariantGame) -> String {
    if game.moves().is_empty() {
        return position(game);
    }
    let query = QueryBuilder::new().with("game", format_args!("{game:#}"));
    query.with_variant(game.variant()).finish()
}

/// The link that opens the current puzzle, unless that is from the player's own games.
pub fn puzzle(session: &PuzzleSession) -> Option<String> {
    let query = match session.source() {
        Source::Seed(seed) => QueryBuilder::new().with("puzzle", seed),
        Source::Daily(day) => QueryBuilder::new().with("puzzle", "daily").with("date", day),
        _ => return None,
    };
    Some(query.with("difficulty", session.difficulty()).finish())
}

/// The link that opens `lesson`, or else the list of lessons.
pub fn lesson(lesson: Option<Lesson>) -> String {
    match lesson {
        Some(lesson) => QueryBuilder::new().with("learn", lesson.name()).finish(),
        None => plain::query_of(MenuItem::Course).unwrap_or_default(),
    }
}

/// The link that starts a game against the secret code of `game`, if a seed or a day drew it,
/// or a friend sent it.
pub fn same_code(game: &MastermindRecord) -> Option<String> {
    let query = match game.origin() {
        Origin::Seed(seed) => QueryBuilder::new().with("play", "mastermind").with("seed", seed),
        Origin::Daily(day) => QueryBuilder::new().with("play", "daily").with("date", day),
        _ => return Some(FriendLink::received(&Record::Mastermind(game.clone()))?.query()),
    };
    Some(query.with_rules(game.history().rules()).finish())
}

/// A query that is being written, parameter by parameter.
struct QueryBuilder(form_urlencoded::Serializer<'static, String>);

impl QueryBuilder {
    fn new() -> Self {
        Self(form_urlencoded::Serializer::new(String::new()))
    }

    fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.append_pair(name, &value.to_string());
        self
    }

    /// Adds the ways in which `variant` differs from the standard board.
    fn with_variant(mut self, variant: Variant) -> Self {
        if variant.size() != Variant::STANDARD.size() {
            self = self.with("size", format!("{}x{}", variant.width(), variant.height()));
        }
        if variant.connect() != Variant::STANDARD.connect() {
            self = self.with("connect", variant.connect());
        }
        self
    }

    /// Adds the ways in which `rules` differ from the standard ones.
    fn with_rules(mut self, rules: Rules) -> Self {
        let standard_fields = rule_fields::from_rules(Rules::default());
        for (name, value) in rule_fields::from_rules(rules) {
            if standard_fields.get(&name) == Some(&value) {
                continue;
            }
            self = match value {
                // A link has the text without the quotes of JSON.
                Value::String(text) => self.with(&name, text),
                other => self.with(&name, other),
            };
        }
        self
    }

    fn finish(mut self) -> String {
        format!("?{}", self.0.finish())
    }
}
