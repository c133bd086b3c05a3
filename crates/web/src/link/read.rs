//! From a query to what it shows.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use ai::link4::Difficulty;
use core_board::{Variant, VariantGame};
use core_scoring::Rules;
use play::explore::ExploreSession;
use play::link4::{Computer, Link4Record, Opponent};
use play::puzzle::{PuzzleSession, Source};
use play::statistics::StatisticsSession;
use play::stored::{Memory, Settings};
use play::text::Styled;
use play::{Activity, Day, Record};
use serde_json::Value;

use super::write::fields;
use crate::host;
use crate::parts::position;

const MAX_LENGTH: usize = 4000;
const GAME_OPTIONS: [&str; 12] = [
    "seed", "date", "strategy", "first", "size", "connect", "pegs", "colors", "guesses", "repeats",
    "alphabet", "symbols",
];

pub enum Place {
    Home,
    Games,
    /// With any note on how the link was read.
    Activity(Activity, Option<Styled>),
    Review(Link4Record),
}

/// Names that mean nothing here are passed over: other sites add their own to a link.
pub fn read(query: &str, memory: &Memory) -> Result<Place, String> {
    if query.len() > MAX_LENGTH {
        return Err(format!("it is longer than {MAX_LENGTH} characters"));
    }
    let query = Query(
        form_urlencoded::parse(query.trim_start_matches('?').as_bytes()).into_owned().collect(),
    );
    let activity = |activity| Ok(Place::Activity(activity, None));
    if let Some(text) = query.text("pos") {
        let (game, note) = position::read(text, query.variant()?)?;
        let board = ExploreSession::at_end(&game, host::random_seed());
        Ok(Place::Activity(Activity::Explore(board), note))
    } else if let Some(text) = query.text("game") {
        Ok(Place::Review(Link4Record::new(None, position::read(text, query.variant()?)?.0, 0)))
    } else if let Some(source) = query.text("puzzle") {
        activity(Activity::Puzzles(query.puzzles(source, memory)?))
    } else if let Some(kind) = query.text("play") {
        activity(Activity::Game(query.game(kind, memory)?))
    } else {
        match query.text("page") {
            None => Ok(Place::Home),
            Some("games") => Ok(Place::Games),
            Some("statistics") => {
                activity(Activity::Statistics(StatisticsSession::new(memory.records())))
            }
            Some(other) => Err(format!("there is no page {}", excerpt(other))),
        }
    }
}

struct Query(BTreeMap<String, String>);

impl Query {
    fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    fn with<T, E: Display>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, String> {
        let parsed =
            |text| parse(text).map_err(|error| format!("{name} is {}: {error}", excerpt(text)));
        self.text(name).map(parsed).transpose()
    }

    fn value<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, String> {
        self.with(name, str::parse)
    }

    fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, String> {
        self.with(name, |text| text.parse().map_err(|_| "give a whole number"))
    }

    fn day(&self) -> Result<Option<Day>, String> {
        self.with("date", |text| host::parse_day(text).ok_or("give a date like 2026-12-25"))
    }

    fn variant(&self) -> Result<Variant, String> {
        let (columns, rows) =
            self.with("size", Variant::parse_size)?.unwrap_or(Variant::STANDARD.size());
        let connect = self.number("connect")?.unwrap_or(Variant::STANDARD.connect());
        Variant::new(columns, rows, connect).map_err(|error| error.to_string())
    }

    fn rules(&self) -> Result<Rules, String> {
        let mut rules = fields(Rules::default());
        for name in ["pegs", "colors", "guesses"] {
            rules.extend(self.number::<usize>(name)?.map(|number| (name.into(), number.into())));
        }
        rules.extend(
            self.value::<bool>("repeats")?.map(|repeats| ("repeats".into(), repeats.into())),
        );
        for name in ["alphabet", "symbols"] {
            rules.extend(self.text(name).map(|text| (name.into(), text.into())));
        }
        serde_json::from_value(Value::Object(rules)).map_err(|error| error.to_string())
    }

    fn puzzles(&self, source: &str, memory: &Memory) -> Result<PuzzleSession, String> {
        let (source, usual): (_, Difficulty) = match source {
            "" => (Source::Seed(host::random_seed()), memory.settings().difficulty),
            "mine" => (Source::Blunders, memory.settings().difficulty),
            "daily" => {
                (Source::Daily(self.day()?.unwrap_or_else(host::today)), PuzzleSession::DAILY)
            }
            _ => (Source::Seed(self.number("puzzle")?.unwrap_or_default()), PuzzleSession::USUAL),
        };
        Ok(PuzzleSession::new(source, self.value("difficulty")?.unwrap_or(usual), memory.records()))
    }

    /// With any option, a link has the same terms for everybody, so no setting may count.
    fn game(&self, kind: &str, memory: &Memory) -> Result<Record, String> {
        let (seed, day) = (self.number("seed")?, self.day()?);
        let is_fixed = GAME_OPTIONS.iter().any(|name| self.text(name).is_some());
        let mut settings = memory.settings().clone();
        if is_fixed {
            (settings.rules, settings.board) = (self.rules()?, self.variant()?);
        }
        let seed = seed.unwrap_or_else(host::random_seed);
        Ok(match kind {
            "link4" if is_fixed => Record::Link4(self.link4(seed)?),
            "link4" => against_the_computer(settings).link4(seed),
            "link4-for-two" => {
                Record::Link4(Link4Record::new(None, VariantGame::new(settings.board), seed))
            }
            "mastermind" => settings.mastermind(seed),
            "mastermind-for-two" => settings.for_two(),
            "daily" => settings.daily(day.unwrap_or_else(host::today), memory.records()),
            "crack" => settings.crack(seed),
            _ => return Err(format!("there is no game {}", excerpt(kind))),
        })
    }

    fn link4(&self, seed: u64) -> Result<Link4Record, String> {
        let mut computer = Computer::default();
        computer.opponent = Opponent::BuiltIn(self.value("strategy")?.unwrap_or_default());
        let starts = |who: &str| match who {
            "human" | "computer" => Ok(who == "computer"),
            _ => Err("give human or computer"),
        };
        computer.starts = self.with("first", starts)?.unwrap_or(false);
        Ok(Link4Record::new(Some(computer), VariantGame::new(self.variant()?), seed))
    }
}

/// Settings from the terminal may name no opponent, which here has a link of its own.
fn against_the_computer(mut settings: Settings) -> Settings {
    settings.opponent = settings.opponent.or(Settings::default().opponent);
    settings
}

fn excerpt(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
