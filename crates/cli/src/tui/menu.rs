//! The menu: a game, and how to play it.

use ai::link4::Opponent;
use ai::mastermind::Codebreaker;
use core_board::{Game, Player};
use core_scoring::{Preset, Rules};
use ratatui::crossterm::event::KeyCode;

use super::paint::Canvas;
use super::screen::{Action, Input, Screen};
use crate::args::link4::{DEFAULT_MOVE_TIME, Starter};
use crate::args::random_seed;
use crate::opponent::OpponentSpec;
use crate::session::Session;
use crate::session::crack::CrackSession;
use crate::session::link4::{Computer, Link4Session, Seats};
use crate::session::mastermind::MastermindSession;
use crate::styled::{Styled, Tone, count};
use crate::view::mastermind as view;

const LEFT: u16 = 6;
const FIRST_ROW: u16 = 6;
const ROWS_EACH: u16 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Link4,
    Mastermind,
    Crack,
}

const ENTRIES: [Entry; 3] = [Entry::Link4, Entry::Mastermind, Entry::Crack];

pub struct Menu {
    selected: usize,
    /// An index into the ladder. One past its end is a second human.
    opponent: usize,
    starter: Starter,
    preset: usize,
    pub has_paused_game: bool,
}

impl Default for Menu {
    fn default() -> Self {
        let opponent =
            Opponent::LADDER.iter().position(|&opponent| opponent == Opponent::default());
        Self {
            selected: 0,
            opponent: opponent.unwrap_or(0),
            starter: Starter::Human,
            preset: 0,
            has_paused_game: false,
        }
    }
}

/// `index` moved by `step` round a list of `len`.
pub fn cycle(index: usize, step: isize, len: usize) -> usize {
    (index as isize + step).rem_euclid(len as isize) as usize
}

impl Menu {
    fn rules(&self) -> Rules {
        Preset::ALL[self.preset].rules()
    }

    fn opponent(&self) -> Option<Opponent> {
        Opponent::LADDER.get(self.opponent).copied()
    }

    fn change(&mut self, step: isize) {
        match ENTRIES[self.selected] {
            Entry::Link4 => self.opponent = cycle(self.opponent, step, Opponent::LADDER.len() + 1),
            Entry::Mastermind | Entry::Crack => {
                self.preset = cycle(self.preset, step, Preset::ALL.len())
            }
        }
    }

    fn start(&mut self, index: usize) -> Action {
        self.selected = index;
        let (rules, seed) = (self.rules(), random_seed());
        let computer = |opponent| Computer {
            spec: OpponentSpec::BuiltIn(opponent),
            move_time: DEFAULT_MOVE_TIME,
            starter: self.starter,
        };
        Action::Play(Box::new(match ENTRIES[index] {
            Entry::Link4 => Session::Link4(Link4Session::new(
                self.opponent().map(computer),
                Game::default(),
                seed,
            )),
            Entry::Mastermind => Session::Mastermind(MastermindSession::from_seed(rules, seed)),
            Entry::Crack => {
                Session::Crack(CrackSession::new(rules, Codebreaker::best_for(rules), seed))
            }
        }))
    }

    /// The entry's name, what it is, and its settings.
    fn describe(
        &self,
        entry: Entry,
        is_selected: bool,
    ) -> (&'static str, &'static str, Vec<Styled>) {
        let choice = |label: &str, value: &str, detail: String| {
            let value = if is_selected { format!("< {value} >") } else { format!("  {value}  ") };
            Styled::from(format_args!("{label:<9}"))
                .with(Tone::Strong, value)
                .with(Tone::Faint, format_args!(" {detail}"))
        };
        let rules = self.rules();
        let size = format!(
            "{}, {}, {}",
            count(rules.pegs(), "peg"),
            count(rules.colors().len(), rules.alphabet().noun()),
            count(rules.guesses(), "guess")
        );
        let rules = vec![choice("Rules", Preset::ALL[self.preset].name(), size)];
        match (entry, self.opponent()) {
            (Entry::Link4, opponent) => {
                let (name, summary) = opponent.map_or(
                    ("a friend".into(), "two players at one keyboard".into()),
                    |opponent| (opponent.to_string(), opponent.summary()),
                );
                let starter = if self.starter == Starter::Human { "you" } else { "computer" };
                let starts =
                    opponent.map(|_| Styled::from("Starts     ").with(Tone::Strong, starter));
                (
                    "Link 4",
                    "Get four in a row.",
                    [choice("Opponent", &name, summary)].into_iter().chain(starts).collect(),
                )
            }
            (Entry::Mastermind, _) => ("Mastermind", "Break the computer's code.", rules),
            (Entry::Crack, _) => {
                ("Crack my code", "Think of a code, and the computer breaks it.", rules)
            }
        }
    }
}

fn entry_at(y: u16) -> Option<usize> {
    Some(usize::from(y.checked_sub(FIRST_ROW)? / ROWS_EACH)).filter(|&index| index < ENTRIES.len())
}

impl Screen for Menu {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let rules = Rules::default();
        let discs = Player::ALL.map(|player| Seats::Neutral.disc(player).plain(" "));
        let logo =
            view::pegs(rules, rules.colors(), true).with(Tone::Strong, "   p e g d r o p   ");
        canvas.put(LEFT, 2, discs.iter().cycle().take(5).cloned().fold(logo, Styled::then));
        for (index, entry) in ENTRIES.into_iter().enumerate() {
            let (is_selected, y) = (index == self.selected, FIRST_ROW + ROWS_EACH * index as u16);
            let (name, purpose, settings) = self.describe(entry, is_selected);
            let (pointer, tone) =
                if is_selected { ('▶', Tone::Good) } else { (' ', Tone::Strong) };
            canvas.put(
                LEFT - 2,
                y,
                Styled::new(tone, format_args!("{pointer} {}  {name:<15}", index + 1))
                    .plain(purpose),
            );
            canvas.put_all(LEFT + 3, y + 1, settings);
        }
        if self.has_paused_game {
            canvas.status(Styled::new(Tone::Strong, "Esc").plain(" goes back to your game."));
        }
        canvas.keys([
            &[
                ("Enter", "play"),
                ("↑ ↓", "game"),
                ("← →", "opponent or rules"),
                ("s", "who starts"),
            ],
            &[("1 2 3", "play that game"), ("q", "quit")],
        ]);
    }

    fn handle(&mut self, input: Input) -> Action {
        use KeyCode::{Char, Down, Enter, Left, Right, Tab, Up};
        match input {
            Input::Key(Enter | Char(' ')) => return self.start(self.selected),
            Input::Key(Char(digit @ '1'..='3')) => {
                return self.start(usize::from(digit as u8 - b'1'));
            }
            Input::Click(_, y) => {
                return entry_at(y).map_or(Action::Stay, |index| self.start(index));
            }
            Input::Point(_, y) => self.selected = entry_at(y).unwrap_or(self.selected),
            Input::Key(Up | Char('k')) => self.selected = cycle(self.selected, -1, ENTRIES.len()),
            Input::Key(Down | Tab | Char('j')) => {
                self.selected = cycle(self.selected, 1, ENTRIES.len())
            }
            Input::Key(Left | Char('h')) => self.change(-1),
            Input::Key(Right | Char('l')) => self.change(1),
            Input::Key(Char('s')) => {
                self.starter =
                    if self.starter == Starter::Human { Starter::Computer } else { Starter::Human }
            }
            _ => return Action::of(input),
        }
        Action::Stay
    }
}
