//! Finds the screen that a link opens. Each error here is a phrase for the player.

use core_board::VariantGame;
use core_scoring::Rules;
use play::app::{Menu, MenuItem, Screen};
use play::course::CourseSession;
use play::explore::ExploreSession;
use play::friend::{FriendLink, LinkError};
use play::link4::{Command, Computer, Link4Record, Link4Session, Opponent};
use play::puzzle::{PuzzleSession, Source};
use play::stored::{Memory, Settings};
use play::text::Styled;
use play::{Record, Session};

use super::plain;
use super::query::{Query, excerpt};
use crate::{host, position};

/// The parameters that can follow `play`.
const GAME_OPTIONS: &[&str] = &[
    "seed", "date", "strategy", "first", "size", "connect", "pegs", "colors", "guesses", "repeats",
    "alphabet", "symbols", "hard",
];
/// The parameters that can follow `puzzle`.
const PUZZLE_OPTIONS: &[&str] = &["date", "difficulty"];

/// What a link leads to.
pub enum LinkTarget {
    /// A screen, with any note for the player on how the link was read.
    Screen(Box<Screen>, Option<Styled>),
    /// The screen that sets a code for a friend, under these rules.
    NewChallenge(Rules),
    /// A move or a challenge from a friend, unless it is damaged.
    FromFriend(Result<FriendLink, LinkError>),
}

/// What a link with this `query` opens for a player with this `memory`. Unknown parameters are
/// ignored, since other sites add their own to a link.
///
/// # Errors
/// If the query is too long, or a known parameter has a bad value.
pub fn read(query: &str, memory: &Memory) -> Result<LinkTarget, String> {
    // A link that ends a sentence often takes the punctuation with it.
    let trimmed = query.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']']);
    read_exactly(query, memory).or_else(|cause| read_exactly(trimmed, memory).map_err(|_| cause))
}

fn read_exactly(query: &str, memory: &Memory) -> Result<LinkTarget, String> {
    let query = Query::parse(query)?;
    if let Some(token) = query.text(FriendLink::PARAMETER) {
        return Ok(LinkTarget::FromFriend(token.parse()));
    }
    if query.text("play") == Some(plain::CHALLENGE) {
        let has_options = query.has_any(GAME_OPTIONS);
        return Ok(LinkTarget::NewChallenge(if has_options {
            query.rules()?
        } else {
            memory.settings().rules
        }));
    }
    if let Some(text) = query.text("pos") {
        let (game, note) = position::read(text, query.variant()?)?;
        let session = ExploreSession::at_end(&game, host::random_seed());
        return Ok(LinkTarget::Screen(Box::new(session.into()), note));
    }

    let screen = if let Some(moves) = query.text("game") {
        review_screen(&query, moves)?
    } else if let Some(source) = query.text("puzzle") {
        puzzle_screen(&query, source, memory)?
    } else if let Some(kind) = query.text("play") {
        game_screen(&query, kind, memory)?
    } else if let Some(name) = query.text("learn") {
        let lesson = if name.is_empty() { None } else { query.value("learn")? };
        CourseSession::new(memory, lesson, host::today(), host::random_seed()).into()
    } else if let Some(page) = query.text("page") {
        let screen = plain_link_screen("page", page, memory);
        screen.ok_or_else(|| format!("there is no page {}", excerpt(page)))?
    } else {
        Screen::Menu(Menu::new(memory))
    };
    Ok(LinkTarget::Screen(Box::new(screen), None))
}

/// The screen of the menu item that `?name=value` stands for, if any.
fn plain_link_screen(name: &str, value: &str, memory: &Memory) -> Option<Screen> {
    plain::item_of(name, value)?.screen(memory, host::for_model())
}

/// The screen for `?game=moves`.
fn review_screen(query: &Query, moves: &str) -> Result<Screen, String> {
    let (game, _note) = position::read(moves, query.variant()?)?;
    let mut session = Link4Session::new(Link4Record::new(None, game, 0));
    // A game without moves refuses a review, and is just shown.
    let _ = session.handle(Command::Review);
    Ok(session.into())
}

/// The screen for `?puzzle=source_name`.
fn puzzle_screen(query: &Query, source_name: &str, memory: &Memory) -> Result<Screen, String> {
    if !query.has_any(PUZZLE_OPTIONS)
        && let Some(screen) = plain_link_screen("puzzle", source_name, memory)
    {
        return Ok(screen);
    }

    let item = plain::item_of("puzzle", source_name);
    let source = match item {
        Some(MenuItem::Puzzles) => Source::Seed(host::random_seed()),
        Some(MenuItem::Blunders) => Source::Blunders,
        Some(MenuItem::DailyPuzzle) => Source::Daily(query.day()?),
        // Any other value must be a seed, as in `?puzzle=7`.
        _ => Source::Seed(query.number("puzzle")?.unwrap_or_default()),
    };
    let difficulty = match query.value("difficulty")? {
        Some(difficulty) => difficulty,
        None if item == Some(MenuItem::Puzzles) => memory.settings().difficulty,
        None => source.default_difficulty(),
    };
    let session = PuzzleSession::for_player(memory, source, Some(difficulty), None);
    Ok(session.then_as_in(memory.settings()).into())
}

/// The screen for `?play=kind`.
fn game_screen(query: &Query, kind: &str, memory: &Memory) -> Result<Screen, String> {
    let has_options = query.has_any(GAME_OPTIONS);
    let screen = if kind == plain::GAME_BY_LINK {
        let variant = if has_options { query.variant()? } else { memory.settings().board };
        Some(Record::Link4(Link4Record::by_link(variant, host::random_seed())).into())
    } else if has_options {
        game_with_options(query, kind, memory)?.map(Screen::from)
    } else {
        plain_link_screen("play", kind, memory)
    };
    screen.ok_or_else(|| format!("there is no game {}", excerpt(kind)))
}

/// The game of a link that has options, or `None` if there is no such `kind` of game. Such a link
/// means the same for everybody, so the visitor's settings are ignored.
fn game_with_options(query: &Query, kind: &str, memory: &Memory) -> Result<Option<Record>, String> {
    let seed = query.number("seed")?.unwrap_or_else(host::random_seed);
    let day = query.day()?;
    let mut settings = Settings::default();
    settings.rules = query.rules()?;
    let empty_board = VariantGame::new(query.variant()?);

    let game = match plain::item_of("play", kind) {
        Some(MenuItem::Link4) => {
            Record::Link4(Link4Record::new(Some(computer(query)?), empty_board, seed))
        }
        Some(MenuItem::Link4ForTwo) => Record::Link4(Link4Record::new(None, empty_board, seed)),
        Some(MenuItem::Mastermind) => settings.mastermind(seed),
        Some(MenuItem::MastermindForTwo) => settings.for_two(),
        Some(MenuItem::DailyCode) => settings.daily(day, memory.records()),
        Some(MenuItem::Crack) => settings.crack(seed),
        _ => return Ok(None),
    };
    Ok(Some(game))
}

/// The Link 4 opponent that the parameters `strategy` and `first` describe.
fn computer(query: &Query) -> Result<Computer, String> {
    let is_computer = |who: &str| match who {
        "computer" => Ok(true),
        "human" => Ok(false),
        _ => Err("give human or computer"),
    };
    let mut computer = Computer::default();
    computer.opponent = Opponent::BuiltIn(query.value("strategy")?.unwrap_or_default());
    computer.starts = query.value_with("first", is_computer)?.unwrap_or(false);
    Ok(computer)
}
