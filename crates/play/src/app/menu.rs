//! What the menu offers, and what it says about each item.

use ai::link4::Opponent;
use core_board::{Variant, VariantGame};

use super::setting::Setting;
use crate::Record;
use crate::course::{self, CourseProgress};
use crate::link4::{self, Link4Record};
use crate::mastermind;
use crate::puzzle;
use crate::statistics::daily::DailyResults;
use crate::stored::{Memory, Settings};
use crate::text::{Styled, Tone};

/// The menu as it opens.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Menu {
    /// The items that are offered, in order.
    pub items: Vec<MenuItem>,
    /// The item to select at first.
    pub suggested: MenuItem,
    /// Whether [`Action::Back`](super::Action::Back) returns to a screen that was left for the
    /// menu.
    pub can_go_back: bool,
}

impl Menu {
    /// The menu for a player with this `memory`, who has left no other screen for it.
    pub fn new(memory: &Memory) -> Self {
        let items = MenuItem::offered(memory);
        Self { suggested: items[0], items, can_go_back: false }
    }
}

/// One thing that the menu offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MenuItem {
    /// The latest unfinished game, or the next round of a match for two.
    Continue,
    /// A new game of Link 4 against the computer.
    Link4,
    /// A new game of Mastermind against a random code.
    Mastermind,
    /// A new game in which the computer breaks the player's code.
    Crack,
    /// Link 4 puzzles of the chosen difficulty and theme.
    Puzzles,
    /// The analysis board.
    Explore,
    /// The list of the stored games.
    History,
    /// The player's results.
    Statistics,
    /// The lessons on Link 4.
    Course,
    /// Today's puzzle.
    DailyPuzzle,
    /// Today's code: the player's game against it, or else a new one.
    DailyCode,
    /// Puzzles from the player's own blunders.
    Blunders,
    /// A new game of Link 4 between two people.
    Link4ForTwo,
    /// A new match of Mastermind between two people.
    MastermindForTwo,
}

/// The part of the menu that an item belongs to, for a front end that groups the items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Section {
    /// The ways to play and study Link 4.
    Link4,
    /// The ways to play Mastermind.
    Mastermind,
    /// The items about the player's stored games.
    Stored,
}

impl MenuItem {
    /// Every item, in the order of the menu.
    pub const ALL: &[Self] = &[
        Self::Continue,
        Self::Link4,
        Self::Mastermind,
        Self::Crack,
        Self::Puzzles,
        Self::Explore,
        Self::History,
        Self::Statistics,
        Self::Course,
        Self::DailyPuzzle,
        Self::DailyCode,
        Self::Blunders,
        Self::Link4ForTwo,
        Self::MastermindForTwo,
    ];

    /// The items to offer a player with this `memory`, in the order of the menu.
    pub fn offered(memory: &Memory) -> Vec<Self> {
        let is_offered = |item: &Self| match item {
            Self::Continue => memory.has_game(Record::can_be_continued),
            Self::Blunders => memory.has_game(|game| matches!(game, Record::Link4(_))),
            _ => true,
        };
        Self::ALL.iter().copied().filter(is_offered).collect()
    }

    /// The name of this item.
    pub fn name(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Link4 => "Link 4",
            Self::Mastermind => "Mastermind",
            Self::Crack => "Crack my code",
            Self::Puzzles => "Puzzles",
            Self::Explore => "Analysis board",
            Self::History => "Past games",
            Self::Statistics => "Statistics",
            Self::Course => "Learn Link 4",
            Self::DailyPuzzle => "Daily puzzle",
            Self::DailyCode => "Daily code",
            Self::Blunders => "Your blunders",
            Self::Link4ForTwo => "Link 4 for two",
            Self::MastermindForTwo => "Mastermind for two",
        }
    }

    /// The key that chooses this item: a digit or a lower-case letter.
    pub fn key(self) -> char {
        match self {
            Self::Continue => 'c',
            Self::Link4 => '1',
            Self::Mastermind => '2',
            Self::Crack => '3',
            Self::Puzzles => '4',
            Self::Explore => '5',
            Self::History => '6',
            Self::Statistics => '7',
            Self::Course => '8',
            Self::DailyPuzzle => 'p',
            Self::DailyCode => 'd',
            Self::Blunders => 'b',
            Self::Link4ForTwo => 'f',
            Self::MastermindForTwo => 't',
        }
    }

    /// The part of the menu that this item belongs to.
    pub fn section(self) -> Section {
        match self {
            Self::Link4
            | Self::Puzzles
            | Self::Explore
            | Self::Course
            | Self::DailyPuzzle
            | Self::Blunders
            | Self::Link4ForTwo => Section::Link4,
            Self::Mastermind | Self::Crack | Self::DailyCode | Self::MastermindForTwo => {
                Section::Mastermind
            }
            Self::Continue | Self::History | Self::Statistics => Section::Stored,
        }
    }

    /// A sentence or two that say what this item is, and how it is played under these `settings`.
    pub fn description(self, settings: &Settings) -> String {
        const FEEDBACK: &str =
            "how many pegs are in the right place, and how many more belong elsewhere";
        match self {
            Self::Continue => "Go on where you left off.".into(),
            Self::Link4 => link4::words::rules(settings.board),
            Self::Mastermind => {
                format!("Find the hidden code. After each guess, you hear {FEEDBACK}.")
            }
            Self::Crack => {
                format!(
                    "Think of a code. After each of the computer's guesses, tell it {FEEDBACK}."
                )
            }
            Self::Puzzles => puzzle::words::RULES.into(),
            Self::Explore => {
                "Try Link 4 moves, and see what each column leads to. Set up or paste \
                              a position, or ask a strategy how it decides."
                    .into()
            }
            Self::History => "Open any of your games, to review it or to play on.".into(),
            Self::Statistics => "Your results, your ratings, and your commonest blunder.".into(),
            Self::Course => course::words::INTRODUCTION.into(),
            Self::DailyPuzzle => "Today's Link 4 puzzle is the same for everybody.".into(),
            Self::DailyCode => {
                "Today's Mastermind code is the same for everybody, with a result to share.".into()
            }
            Self::Blunders => {
                "Find the moves that you missed in your latest games of Link 4.".into()
            }
            Self::Link4ForTwo => {
                format!("Two people share this screen. {}", link4::words::rules(settings.board))
            }
            Self::MastermindForTwo => {
                format!("Two people take turns to set a code. {}", mastermind::words::SCORING)
            }
        }
    }

    /// A few words on the game that this item would open for a player with this `memory`, such as
    /// `against level 1`. It is `None` if the name says it all.
    pub fn summary(self, memory: &Memory) -> Option<String> {
        let settings = memory.settings();
        match self {
            Self::Continue => Some(memory.to_continue()?.contents.record()?.title()),
            Self::Link4 => {
                // The seed does not matter, because this game is only described.
                let empty_board = VariantGame::new(settings.board);
                Some(settings.link4_from(empty_board, 0).pairing())
            }
            Self::Link4ForTwo | Self::Explore if settings.board != Variant::STANDARD => {
                Some(format!("on {}", settings.board))
            }
            Self::Mastermind => Some(mastermind::words::rules_summary(settings.rules)),
            Self::Puzzles => Some(format!("difficulty {}", Setting::Difficulty.value(settings))),
            Self::Course => Some(format!(
                "lesson {} is next",
                CourseProgress::of(memory).next_lesson().number()
            )),
            _ if self.is_done(memory) => Some("done today".into()),
            _ => None,
        }
    }

    /// Whether this is a daily puzzle or code that the player has done today. Only the memory of
    /// an [`App`](super::App) knows the date.
    pub fn is_done(self, memory: &Memory) -> bool {
        let results = match self {
            Self::DailyPuzzle => DailyResults::of_puzzles(memory),
            Self::DailyCode => DailyResults::of_codes(memory),
            _ => return false,
        };
        memory.today.is_some_and(|today| results.is_done(today()))
    }

    /// Anything to tell a player with this `memory` about this item: that a win has earned them the
    /// next level.
    pub fn news(self, memory: &Memory) -> Option<Styled> {
        if self != Self::Link4 {
            return None;
        }
        let level = latest_link4_game(memory)?.next_level()?;
        if memory.settings().computer_opponent() != Opponent::Level(level) {
            return None;
        }
        let news = format!("You have won, so level {} is next.", level.get());
        Some(Styled::new(Tone::Good, news))
    }

    /// The settings that change what this item opens.
    pub fn settings(self) -> &'static [Setting] {
        use Setting::*;
        match self {
            Self::Link4 => &[Opponent, FirstMove, Columns, Rows, LineLength],
            Self::Link4ForTwo | Self::Explore => &[Columns, Rows, LineLength],
            Self::Mastermind | Self::Crack | Self::DailyCode | Self::MastermindForTwo => {
                &[Preset, Pegs, Colors, Symbols, Repeats, Guesses, HardMode]
            }
            Self::Puzzles => &[Difficulty, Theme],
            Self::Continue
            | Self::History
            | Self::Statistics
            | Self::Course
            | Self::DailyPuzzle
            | Self::Blunders => &[],
        }
    }

    /// The item that a player is likely to want after leaving this `game`: to continue it if it is
    /// under way, and else another of its kind.
    pub(super) fn after(game: &Record) -> Self {
        if game.can_be_continued() {
            return Self::Continue;
        }
        match game {
            Record::Link4(game) if game.computer().is_none() => Self::Link4ForTwo,
            Record::Link4(_) => Self::Link4,
            Record::Mastermind(game) if game.score().is_some() => Self::MastermindForTwo,
            Record::Mastermind(_) => Self::Mastermind,
            Record::Crack(_) => Self::Crack,
        }
    }
}

fn latest_link4_game(memory: &Memory) -> Option<&Link4Record> {
    memory.counted_records().rev().find_map(|record| match record {
        Record::Link4(game) => Some(game),
        _ => None,
    })
}
