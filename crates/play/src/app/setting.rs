//! The settings that the menu can change, and the choices that it offers for each.

use std::fmt::Display;

use ai::link4::{Difficulty, Opponent, Theme};
use core_board::Variant;
use core_scoring::{Color, Preset, Rules, RulesBuilder};

use super::symbol_set::SymbolSet;
use crate::link4;
use crate::stored::Settings;

/// The rules allow more guesses, but a longer list would be no help. More can be typed.
const MOST_GUESSES_LISTED: usize = 20;
/// The value that is shown for rules or symbols that have no name.
const UNNAMED: &str = "your own";

/// One thing in the player's [`Settings`] that the menu can change.
///
/// ```
/// use play::app::Setting;
/// use play::stored::Settings;
///
/// let settings = Setting::Columns.stepped(&Settings::default(), 1);
/// assert_eq!(settings.board.to_string(), "8x6");
/// let settings = Setting::Opponent.parse(&settings, "4")?;
/// assert_eq!(Setting::Opponent.value(&settings), "level 4");
/// # Ok::<(), play::app::SettingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// The computer's strategy in Link 4.
    Opponent,
    /// Whether the player or the computer starts a game of Link 4.
    FirstMove,
    /// The width of the Link 4 board.
    Columns,
    /// The height of the Link 4 board.
    Rows,
    /// How many discs in a row win.
    LineLength,
    /// How hard the puzzles are.
    Difficulty,
    /// What the puzzles are about.
    Theme,
    /// All the rules of Mastermind at once, by their name.
    Preset,
    /// The length of a code.
    Pegs,
    /// How many colours a code is made from.
    Colors,
    /// How the colours are written.
    Symbols,
    /// Whether a code may have a colour twice.
    Repeats,
    /// How many guesses the codebreaker has.
    Guesses,
    /// Whether every guess must fit the clues.
    HardMode,
}

/// One value that a [`Setting`] can take.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The value, as the player reads it.
    pub label: String,
    /// All the settings, once this value is chosen.
    pub settings: Settings,
    /// Whether the setting has this value already.
    pub is_current: bool,
}

/// Why a typed text is no value of a setting. It is shown as a phrase for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SettingError(String);

impl SettingError {
    fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }
}

impl Setting {
    /// Every setting: those of Link 4, and then those of Mastermind.
    pub const ALL: &[Self] = &[
        Self::Opponent,
        Self::FirstMove,
        Self::Columns,
        Self::Rows,
        Self::LineLength,
        Self::Difficulty,
        Self::Theme,
        Self::Preset,
        Self::Pegs,
        Self::Colors,
        Self::Symbols,
        Self::Repeats,
        Self::Guesses,
        Self::HardMode,
    ];

    /// The name of this setting.
    pub fn label(self) -> &'static str {
        match self {
            Self::Opponent => "Opponent",
            Self::FirstMove => "First move",
            Self::Columns => "Columns",
            Self::Rows => "Rows",
            Self::LineLength => "In a row",
            Self::Difficulty => "Difficulty",
            Self::Theme => "Theme",
            Self::Preset => "Rules",
            Self::Pegs => "Pegs",
            Self::Colors => "Colours",
            Self::Symbols => "Symbols",
            Self::Repeats => "Repeats",
            Self::Guesses => "Guesses",
            Self::HardMode => "Hard mode",
        }
    }

    /// The value that this setting has in `settings`, as the player reads it.
    pub fn value(self, settings: &Settings) -> String {
        let Settings { board, rules, .. } = *settings;
        match self {
            Self::Opponent => link4::Opponent::BuiltIn(settings.computer_opponent()).name(),
            Self::FirstMove if settings.computer_starts => "computer".into(),
            Self::FirstMove => "you".into(),
            Self::Columns => board.width().to_string(),
            Self::Rows => board.height().to_string(),
            Self::LineLength => board.connect().to_string(),
            Self::Difficulty => match settings.puzzle_difficulty() {
                Some(difficulty) => format!("{difficulty} of {}", Difficulty::ALL.len()),
                None => "by rating".into(),
            },
            Self::Theme => settings.theme.map_or("any", Theme::name).into(),
            Self::Preset => {
                Preset::of(rules.with_hard_mode(false)).map_or(UNNAMED, Preset::name).into()
            }
            Self::Pegs => rules.pegs().to_string(),
            Self::Colors => rules.colors().len().to_string(),
            Self::Symbols => SymbolSet::of(rules).map_or(UNNAMED, |set| set.name).into(),
            Self::Repeats if rules.allows_repeats() => "allowed".into(),
            Self::Repeats => "not allowed".into(),
            Self::Guesses => rules.guesses().to_string(),
            Self::HardMode if rules.is_hard() => "on".into(),
            Self::HardMode => "off".into(),
        }
    }

    /// A phrase on what the value in `settings` means, or `None` if that needs no saying.
    pub fn detail(self, settings: &Settings) -> Option<String> {
        match self {
            Self::Opponent => Some(match settings.computer_opponent() {
                Opponent::Perfect if settings.board != Variant::STANDARD => {
                    "proves what it can in a second".into()
                }
                opponent => opponent.summary(),
            }),
            Self::Difficulty if settings.puzzle_difficulty().is_none() => {
                Some("follows your results; failed puzzles return".into())
            }
            Self::Difficulty => Some(match settings.difficulty.moves().into_inner() {
                (least, most) if least == most => format!("see {most} of your moves ahead"),
                (least, most) => format!("see {least} to {most} of your moves ahead"),
            }),
            Self::Symbols if settings.unused_symbols.is_some() => {
                Some("your own are not in use, but are kept here".into())
            }
            Self::HardMode if settings.rules.is_hard() => {
                Some("every guess must fit the clues".into())
            }
            _ => None,
        }
    }

    /// The values to offer, given the other `settings`. Exactly one of them is the current value,
    /// which comes last if it is not among the usual ones.
    pub fn choices(self, settings: &Settings) -> Vec<Choice> {
        let current = self.value(settings);
        let mut choices = Vec::new();
        for changed in self.usual_values(settings) {
            let label = self.value(&changed);
            choices.push(Choice { is_current: label == current, label, settings: changed });
        }
        if !choices.iter().any(|choice| choice.is_current) {
            choices.push(Choice { label: current, settings: settings.clone(), is_current: true });
        }
        choices
    }

    /// `settings` with the choice that comes `steps` after the current one. A negative number goes
    /// back, and the list wraps round at both ends.
    pub fn stepped(self, settings: &Settings, steps: isize) -> Settings {
        let mut choices = self.choices(settings);
        let current = choices.iter().position(|choice| choice.is_current).unwrap_or(0);
        let steps_forward = steps.rem_euclid(choices.len() as isize) as usize;
        let index = (current + steps_forward) % choices.len();
        choices.swap_remove(index).settings
    }

    /// `settings` with the value that a player has typed as `text`.
    ///
    /// That is the label of a choice, or a value that no list has: any built-in opponent, a level
    /// by its number alone, any number that the rules allow, or the player's own symbols.
    ///
    /// # Errors
    /// If `text` is no value of this setting, or one that the other settings rule out.
    pub fn parse(self, settings: &Settings, text: &str) -> Result<Settings, SettingError> {
        let text = text.trim();
        let choices = self.choices(settings);
        if let Some(choice) = choices.iter().find(|choice| choice.label.eq_ignore_ascii_case(text))
        {
            return Ok(choice.settings.clone());
        }

        match self {
            Self::Opponent => {
                Ok(Settings { opponent: Some(parse_opponent(text)?), ..settings.clone() })
            }
            Self::Difficulty => {
                let difficulty = text.parse().map_err(SettingError::new)?;
                Ok(settings.with_puzzle_difficulty(Some(difficulty)))
            }
            Self::Symbols => {
                let symbols = text.parse().map_err(SettingError::new)?;
                with_rules(settings, settings.rules.change().symbols(symbols))
            }
            Self::Columns
            | Self::Rows
            | Self::LineLength
            | Self::Pegs
            | Self::Colors
            | Self::Guesses => self.with_number(settings, parse_number(text)?),
            Self::FirstMove | Self::Theme | Self::Preset | Self::Repeats | Self::HardMode => {
                let labels: Vec<&str> = choices.iter().map(|choice| &*choice.label).collect();
                Err(SettingError(format!("choose from {}", labels.join(", "))))
            }
        }
    }

    /// `settings` with each of the usual values of this setting that the others allow.
    fn usual_values(self, settings: &Settings) -> Vec<Settings> {
        let rules = settings.rules;
        let valid_rules = |builders: &[RulesBuilder]| {
            builders.iter().filter_map(|&builder| with_rules(settings, builder).ok()).collect()
        };
        let valid_numbers = |least: usize, most: usize| {
            (least..=most).filter_map(|number| self.with_number(settings, number).ok()).collect()
        };

        match self {
            Self::Opponent => Settings::opponents()
                .map(|opponent| Settings { opponent: Some(opponent), ..settings.clone() })
                .collect(),
            Self::FirstMove => [false, true]
                .map(|computer_starts| Settings { computer_starts, ..settings.clone() })
                .into(),
            Self::Columns | Self::Rows | Self::LineLength => {
                valid_numbers(1, *Variant::SIDES.end() as usize)
            }
            Self::Difficulty => {
                let difficulties = [None].into_iter().chain(Difficulty::ALL.map(Some));
                difficulties.map(|difficulty| settings.with_puzzle_difficulty(difficulty)).collect()
            }
            Self::Theme => {
                let themes = [None].into_iter().chain(Theme::ALL.iter().copied().map(Some));
                themes.map(|theme| Settings { theme, ..settings.clone() }).collect()
            }
            Self::Preset => Preset::ALL
                .iter()
                .map(|preset| settings.with_rules(preset.rules().with_hard_mode(rules.is_hard())))
                .collect(),
            Self::Pegs => valid_numbers(1, Rules::MAX_PEGS),
            Self::Colors => valid_numbers(2, Color::ALL.len()),
            Self::Symbols => {
                let sets = SymbolSet::ALL.map(|set| set.applied_to(rules, rules.colors().len()));
                let own = settings.unused_symbols.map(|symbols| rules.change().symbols(symbols));
                valid_rules(&[&sets, own.as_slice()].concat())
            }
            Self::Repeats => valid_rules(&[true, false].map(|allow| rules.change().repeats(allow))),
            Self::Guesses => valid_numbers(1, MOST_GUESSES_LISTED),
            Self::HardMode => {
                [false, true].map(|hard| settings.with_rules(rules.with_hard_mode(hard))).into()
            }
        }
    }

    /// `settings` with `number` as the value of this setting, if it is one that takes a number.
    fn with_number(self, settings: &Settings, number: usize) -> Result<Settings, SettingError> {
        let Settings { board, rules, .. } = *settings;
        let with_board = |width, height, connect| {
            let board = Variant::new(width, height, connect).map_err(SettingError::new)?;
            Ok(Settings { board, ..settings.clone() })
        };
        // A number that is too large stays too large, so `Variant::new` refuses it.
        let length = u32::try_from(number).unwrap_or(u32::MAX);

        match self {
            Self::Columns => with_board(length, board.height(), board.connect()),
            Self::Rows => with_board(board.width(), length, board.connect()),
            Self::LineLength => with_board(board.width(), board.height(), length),
            Self::Pegs => with_rules(settings, rules.change().pegs(number)),
            Self::Guesses => with_rules(settings, rules.change().guesses(number)),
            Self::Colors => match SymbolSet::of(rules) {
                Some(set) => with_rules(settings, set.applied_to(rules, number)),
                // The player's own symbols fix the number of colours, so any other is refused.
                None => with_rules(settings, rules.change().colors(number)),
            },
            _ => Err(SettingError::new("this setting is not a number")),
        }
    }
}

fn with_rules(settings: &Settings, rules: RulesBuilder) -> Result<Settings, SettingError> {
    let rules = rules.build().map_err(SettingError::new)?;
    Ok(settings.with_rules(rules))
}

fn parse_number(text: &str) -> Result<usize, SettingError> {
    text.parse().map_err(|_| SettingError::new("type a number"))
}

/// Reads the name of a strategy, or a level by its number alone.
fn parse_opponent(text: &str) -> Result<Opponent, SettingError> {
    let name = text.to_ascii_lowercase();
    let name = if name.starts_with(char::is_numeric) { format!("level:{name}") } else { name };
    name.parse().map_err(SettingError::new)
}
