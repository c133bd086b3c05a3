//! From what is shown to a query.

use core_board::{Variant, VariantGame};
use core_scoring::Rules;
use play::Record;
use play::mastermind::{MastermindRecord, Origin};
use play::puzzle::{PuzzleSession, Source};
use serde_json::{Map, Value};

type Pairs = Vec<(String, String)>;

fn pair(name: &str, value: impl ToString) -> (String, String) {
    (name.into(), value.to_string())
}

fn query(pairs: impl IntoIterator<Item = (String, String)>) -> String {
    format!("?{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish())
}

fn board(variant: Variant) -> Pairs {
    let ((columns, rows), standard) = (variant.size(), Variant::STANDARD);
    let size =
        (variant.size() != standard.size()).then(|| pair("size", format!("{columns}x{rows}")));
    let connect =
        (variant.connect() != standard.connect()).then(|| pair("connect", variant.connect()));
    size.into_iter().chain(connect).collect()
}

/// The fields of `rules`, as a stored game has them.
pub(super) fn fields(rules: Rules) -> Map<String, Value> {
    match serde_json::to_value(rules) {
        Ok(Value::Object(fields)) => fields,
        _ => Map::new(),
    }
}

/// Those that are not the standard ones.
fn rules(rules: Rules) -> Pairs {
    let standard = fields(Rules::default());
    let changed =
        fields(rules).into_iter().filter(|(name, value)| standard.get(name) != Some(value));
    changed
        .map(|(name, value)| (name, value.as_str().map_or(value.to_string(), String::from)))
        .collect()
}

/// Opens `game` on the analysis board.
pub fn position(game: &VariantGame) -> String {
    query([pair("pos", format_args!("{game:#}"))].into_iter().chain(board(game.variant())))
}

/// Opens the review of `game`, or its position if it has no moves.
pub fn game(game: &VariantGame) -> String {
    if game.moves().is_empty() {
        return position(game);
    }
    query([pair("game", format_args!("{game:#}"))].into_iter().chain(board(game.variant())))
}

/// Opens the current puzzle, unless it is from the player's own games.
pub fn puzzle(session: &PuzzleSession) -> Option<String> {
    let source = match session.source() {
        Source::Seed(seed) => vec![pair("puzzle", seed)],
        Source::Daily(day) => vec![pair("puzzle", "daily"), pair("date", day)],
        _ => return None,
    };
    Some(query(source.into_iter().chain([pair("difficulty", session.difficulty())])))
}

/// Starts a game against the same code, if a seed or a day has drawn that.
pub fn code(record: &MastermindRecord) -> Option<String> {
    let origin = match record.origin() {
        Origin::Seed(seed) => [pair("play", "mastermind"), pair("seed", seed)],
        Origin::Daily(day) => [pair("play", "daily"), pair("date", day)],
        _ => return None,
    };
    Some(query(origin.into_iter().chain(rules(record.history().rules()))))
}

/// Starts a new game of this kind. The game itself is in the state of the history's entry.
pub fn kind(record: &Record) -> &'static str {
    match record {
        Record::Link4(_) => "?play=link4",
        Record::Mastermind(game) => match game.origin() {
            Origin::Daily(_) => "?play=daily",
            Origin::Player(_) => "?play=mastermind-for-two",
            _ => "?play=mastermind",
        },
        Record::Crack(_) => "?play=crack",
    }
}
