//! The menu: a game to go on with, or a new one and how to play it.

use ai::link4::Opponent;
use ai::mastermind::Codebreaker;
use core_board::{Player, Variant, VariantGame};
use core_scoring::{Preset, Rules};
use play::Record;
use play::crack::CrackRecord;
use play::link4::{self, Computer, Link4Record, Seats};
use play::mastermind::{self, MastermindRecord};
use play::text::{Styled, Tone, count};
use ratatui::crossterm::event::KeyCode;

use super::paint::Canvas;
use super::screen::{Input, cycle};
use crate::formats::board;
use crate::system::machine::random_seed;

const LEFT: u16 = 6;
const CONTINUE_ROW: u16 = 4;
const FIRST_ROW: u16 = 6;
const ROWS_EACH: u16 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Continue,
    New(Kind),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Link4,
    Mastermind,
    Crack,
}

const KINDS: [Kind; 3] = [Kind::Link4, Kind::Mastermind, Kind::Crack];

pub enum Choice {
    Start(Record),
    /// The game with this index among those on offer.
    Continue(usize),
    Quit,
}

pub struct Menu {
    selected: Entry,
    /// An index into the ladder. One past its end is a second human.
    opponent: usize,
    computer_starts: bool,
    variant: Variant,
    preset: usize,
    /// The games that can be continued, the latest last, and the index of the one shown.
    earlier: Vec<Record>,
    shown: usize,
    was_pasted_into: bool,
}

impl Default for Menu {
    fn default() -> Self {
        let opponent =
            Opponent::LADDER.iter().position(|&opponent| opponent == Opponent::default());
        Self {
            selected: Entry::New(Kind::Link4),
            opponent: opponent.unwrap_or(0),
            computer_starts: false,
            variant: Variant::STANDARD,
            preset: 0,
            earlier: Vec::new(),
            shown: 0,
            was_pasted_into: false,
        }
    }
}

impl Menu {
    /// Offers the `earlier` games. If the latest is unfinished, Enter goes on with it.
    pub fn offer(&mut self, earlier: Vec<Record>) {
        if let Some(latest) = earlier.last() {
            self.selected = match latest {
                _ if !latest.is_over() => Entry::Continue,
                Record::Link4(_) => Entry::New(Kind::Link4),
                Record::Mastermind(_) => Entry::New(Kind::Mastermind),
                Record::Crack(_) => Entry::New(Kind::Crack),
            };
        }
        (self.shown, self.earlier) = (earlier.len().saturating_sub(1), earlier);
    }

    pub fn handle(&mut self, input: Input<'_>) -> Option<Choice> {
        use KeyCode::{Char, Down, Enter, Esc, Left, Right, Tab, Up};
        self.was_pasted_into = matches!(input, Input::Paste(_));
        match input {
            Input::Key(Char('q')) => return Some(Choice::Quit),
            Input::Key(Esc) => return self.earlier.len().checked_sub(1).map(Choice::Continue),
            Input::Key(Enter | Char(' ')) => return Some(self.choose(self.selected)),
            Input::Key(Char(digit @ '1'..='3')) => {
                return Some(self.choose(Entry::New(KINDS[usize::from(digit as u8 - b'1')])));
            }
            Input::Click(_, y) => return self.entry_at(y).map(|entry| self.choose(entry)),
            Input::Point(_, y) => self.selected = self.entry_at(y).unwrap_or(self.selected),
            Input::Key(Up | Char('k')) => self.select(-1),
            Input::Key(Down | Tab | Char('j')) => self.select(1),
            Input::Key(Left | Char('h')) => self.change(-1),
            Input::Key(Right | Char('l')) => self.change(1),
            Input::Key(Char('s')) => self.computer_starts = !self.computer_starts,
            Input::Key(Char('c')) => self.change_board(|board| (board.height(), board.connect())),
            Input::Key(Char('r')) => self.change_board(|board| (board.width(), board.connect())),
            Input::Key(Char('n')) => self.change_board(|board| (board.width(), board.height())),
            _ => {}
        }
        None
    }

    fn rules(&self) -> Rules {
        Preset::ALL[self.preset].rules()
    }

    fn opponent(&self) -> Option<Opponent> {
        Opponent::LADDER.get(self.opponent).copied()
    }

    fn summary(&self, opponent: Opponent) -> String {
        if opponent == Opponent::Perfect && self.variant != Variant::STANDARD {
            return "proves what it can in a second".into();
        }
        opponent.summary()
    }

    fn entry_at(&self, y: u16) -> Option<Entry> {
        if y == CONTINUE_ROW && !self.earlier.is_empty() {
            return Some(Entry::Continue);
        }
        KINDS.get(usize::from(y.checked_sub(FIRST_ROW)? / ROWS_EACH)).copied().map(Entry::New)
    }

    fn select(&mut self, step: isize) {
        let to_continue = self.earlier.first().map(|_| Entry::Continue);
        let entries: Vec<_> = to_continue.into_iter().chain(KINDS.map(Entry::New)).collect();
        let index = entries.iter().position(|&entry| entry == self.selected).unwrap_or(0);
        self.selected = entries[cycle(index, step, entries.len())];
    }

    fn change(&mut self, step: isize) {
        let (setting, choices) = match self.selected {
            Entry::Continue => (&mut self.shown, self.earlier.len()),
            Entry::New(Kind::Link4) => (&mut self.opponent, Opponent::LADDER.len() + 1),
            Entry::New(Kind::Mastermind | Kind::Crack) => (&mut self.preset, Preset::ALL.len()),
        };
        *setting = cycle(*setting, step, choices);
    }

    /// Goes round to the next variant that has the same `kept` numbers.
    fn change_board(&mut self, kept: fn(Variant) -> (u32, u32)) {
        let choices: Vec<_> =
            Variant::all().filter(|&other| kept(other) == kept(self.variant)).collect();
        let index = choices.iter().position(|&choice| choice == self.variant).unwrap_or(0);
        self.variant = choices[cycle(index, 1, choices.len())];
    }

    fn choose(&self, entry: Entry) -> Choice {
        let (rules, seed) = (self.rules(), random_seed());
        let computer = self.opponent().map(|opponent| {
            let mut computer = Computer::default();
            (computer.opponent, computer.starts) =
                (link4::Opponent::BuiltIn(opponent), self.computer_starts);
            computer
        });
        Choice::Start(match entry {
            Entry::Continue => return Choice::Continue(self.shown),
            Entry::New(Kind::Link4) => {
                Record::Link4(Link4Record::new(computer, VariantGame::new(self.variant), seed))
            }
            Entry::New(Kind::Mastermind) => {
                Record::Mastermind(MastermindRecord::from_seed(rules, seed))
            }
            Entry::New(Kind::Crack) => {
                Record::Crack(CrackRecord::new(rules, Codebreaker::best_for(rules), seed))
            }
        })
    }

    /// The start of an entry's first line.
    fn heading(&self, entry: Entry, key: char, name: &str) -> Styled {
        let (pointer, tone) =
            if entry == self.selected { ('▶', Tone::Good) } else { (' ', Tone::Strong) };
        Styled::new(tone, format_args!("{pointer} {key}  {name}"))
    }

    /// A value that the arrows change while `entry` is selected, and a `detail` about it.
    fn setting(&self, entry: Entry, value: &str, detail: &str) -> Styled {
        let value =
            if entry == self.selected { format!("< {value} >") } else { format!("  {value}  ") };
        Styled::new(Tone::Strong, value).with(Tone::Faint, format_args!(" {detail}"))
    }

    fn settings(&self, kind: Kind) -> Vec<Styled> {
        let setting = |label: &str, value: &str, detail: &str| {
            Styled::from(format_args!("{label:<9}")).then(self.setting(
                Entry::New(kind),
                value,
                detail,
            ))
        };
        let rules = self.rules();
        let board = Styled::from("Board      ").with(
            Tone::Strong,
            format_args!("{}, {} in a row", board::size(self.variant), self.variant.connect()),
        );
        match (kind, self.opponent()) {
            (Kind::Link4, None) => {
                vec![setting("Opponent", "a friend", "two players at one keyboard"), board]
            }
            (Kind::Link4, Some(opponent)) => vec![
                setting("Opponent", &opponent.to_string(), &self.summary(opponent)),
                Styled::from("Starts     ")
                    .with(Tone::Strong, if self.computer_starts { "computer" } else { "you" }),
                board,
            ],
            (Kind::Mastermind | Kind::Crack, _) => {
                let size = [
                    count(rules.pegs(), "peg"),
                    count(rules.colors().len(), rules.alphabet().noun()),
                    count(rules.guesses(), "guess"),
                ];
                vec![setting("Rules", Preset::ALL[self.preset].name(), &size.join(", "))]
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let rules = Rules::default();
        let discs = Player::ALL.map(|player| link4::words::disc(player, Seats::Neutral).plain(" "));
        let logo = mastermind::words::pegs(rules, rules.colors(), true)
            .with(Tone::Strong, "   p e g d r o p   ");
        canvas.put(LEFT, 2, discs.iter().cycle().take(5).cloned().fold(logo, Styled::then));
        if let Some(record) = self.earlier.get(self.shown) {
            let game = match self.earlier.len() {
                1 => Styled::from(record.title()),
                games => self.setting(
                    Entry::Continue,
                    &record.title(),
                    &format!("{} of {games}", self.shown + 1),
                ),
            };
            canvas.put(
                LEFT - 2,
                CONTINUE_ROW,
                self.heading(Entry::Continue, ' ', "Continue ").then(game),
            );
        }
        let aim = format!("Get {} in a row.", link4::words::line_length(self.variant));
        for ((kind, key), y) in
            KINDS.into_iter().zip('1'..).zip((FIRST_ROW..).step_by(ROWS_EACH.into()))
        {
            let (name, purpose) = match kind {
                Kind::Link4 => ("Link 4", aim.as_str()),
                Kind::Mastermind => ("Mastermind", "Break the computer's code."),
                Kind::Crack => ("Crack my code", "Think of a code, and the computer breaks it."),
            };
            canvas.put(
                LEFT - 2,
                y,
                self.heading(Entry::New(kind), key, &format!("{name:<15}")).plain(purpose),
            );
            canvas.put_all(LEFT + 3, y + 1, self.settings(kind));
        }
        if self.was_pasted_into {
            canvas.status(Styled::warning("start a game first, and paste there"));
        } else if !self.earlier.is_empty() {
            canvas.status(Styled::new(Tone::Strong, "Esc").plain(" goes back to your game."));
        }
        let arrows =
            if self.selected == Entry::Continue { "earlier games" } else { "opponent or rules" };
        canvas.keys([
            &[("Enter", "play"), ("↑ ↓", "game"), ("← →", arrows), ("s", "who starts")],
            &[
                ("1 2 3", "play that game"),
                ("c", "columns"),
                ("r", "rows"),
                ("n", "in a row"),
                ("q", "quit"),
            ],
        ]);
    }
}
