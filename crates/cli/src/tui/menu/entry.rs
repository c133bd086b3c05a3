//! What the menu offers.

use play::link4::words;
use play::stored::Settings;

use super::rules::Rule;
use super::setting::Setting;

const MASTERMIND: [Setting; 7] = [
    Setting::Code,
    Setting::Rule(Rule::Preset),
    Setting::Rule(Rule::Pegs),
    Setting::Rule(Rule::Colors),
    Setting::Rule(Rule::Symbols),
    Setting::Rule(Rule::Repeats),
    Setting::Rule(Rule::Guesses),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Continue,
    Link4,
    Mastermind,
    Crack,
    Puzzles,
    Explore,
    History,
    Statistics,
}

impl Entry {
    /// The place of each is its number. The first has none.
    pub const ALL: [Self; 8] = [
        Self::Continue,
        Self::Link4,
        Self::Mastermind,
        Self::Crack,
        Self::Puzzles,
        Self::Explore,
        Self::History,
        Self::Statistics,
    ];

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
        }
    }

    /// What it is, and how it is played.
    pub fn rules(self, settings: &Settings) -> String {
        match self {
            Self::Continue => "Go on where you left off.".into(),
            Self::Link4 => words::rules(settings.board),
            Self::Mastermind => {
                "Find the hidden code. After each guess, you hear how many pegs are in the right place, and how many more belong elsewhere.".into()
            }
            Self::Crack => {
                "Think of a code. After each of the computer's guesses, tell it how many pegs are in the right place, and how many more belong elsewhere.".into()
            }
            Self::Puzzles => play::puzzle::words::RULES.into(),
            Self::Explore => {
                "Try Link 4 moves, and see what each column leads to. Set up or paste a position, or ask a strategy how it decides.".into()
            }
            Self::History => "Open any of your games, to review it or to play on.".into(),
            Self::Statistics => "Your results by level, your streaks and your accuracy.".into(),
        }
    }

    pub fn settings(self) -> &'static [Setting] {
        match self {
            Self::Link4 => &[
                Setting::Opponent,
                Setting::Starts,
                Setting::Columns,
                Setting::Rows,
                Setting::Line,
            ],
            Self::Mastermind => &MASTERMIND,
            Self::Crack => &MASTERMIND[1..],
            Self::Puzzles => &[Setting::Difficulty, Setting::Puzzles],
            Self::Explore => &[Setting::Columns, Setting::Rows, Setting::Line],
            Self::Continue | Self::History | Self::Statistics => &[],
        }
    }
}
