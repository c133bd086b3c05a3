//! The entries on the left, and the selected one's rules and settings on the right.

use ai::link4::Opponent;
use core_board::{Player, VariantGame, forms};
use core_scoring::Rules;
use play::explore::ExploreSession;
use play::link4::{self, Seats};
use play::puzzle::{PuzzleSession, Source};
use play::statistics::StatisticsSession;
use play::stored::Memory;
use play::text::{Styled, Tone};
use play::{Activity, Record, mastermind};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::entry::Entry;
use super::setting::{Choices, Code, Puzzles, Setting, Shown};
use crate::system::machine::{random_seed, today};
use crate::tui::paint::{Canvas, pointer};
use crate::tui::screen::{Action, Input, cycled};
use crate::tui::spot::Spot;

const LEFT: u16 = 3;
const TOP: u16 = 4;
const PANE: Rect = Rect::new(29, TOP, 49, 17);
const LABEL_WIDTH: usize = 12;

#[cfg_attr(windows, expect(clippy::large_enum_variant, reason = "a path is larger there"))]
pub enum Choice {
    Act(Action),
    History,
}

pub struct Menu {
    selected: Entry,
    /// The setting that the arrows change, if the entry has it, and else its first one.
    focus: Option<Setting>,
    puzzles: Puzzles,
    code: Code,
    notice: Option<Styled>,
}

impl Menu {
    pub fn new(memory: &Memory) -> Self {
        Self {
            selected: entries(memory)[0],
            focus: None,
            puzzles: Puzzles::New,
            code: Code::Random,
            notice: None,
        }
    }

    /// Selects what the player is likely to want after leaving a screen with this `record`.
    pub fn return_from(&mut self, record: Option<&Record>) {
        self.selected = match record {
            None => self.selected,
            Some(record) if !record.is_over() && !record.is_blank() => Entry::Continue,
            Some(Record::Link4(_)) => Entry::Link4,
            Some(Record::Mastermind(_)) => Entry::Mastermind,
            Some(Record::Crack(_)) => Entry::Crack,
        };
    }

    fn choices(&self, memory: &Memory) -> Choices {
        Choices { settings: memory.settings().clone(), puzzles: self.puzzles, code: self.code }
    }

    /// The selected entry's settings that have an effect, and the one that the arrows change.
    fn settings(&self, choices: &Choices) -> (Vec<Setting>, Option<Setting>) {
        let settings: Vec<_> = self
            .selected
            .settings()
            .iter()
            .copied()
            .filter(|setting| setting.matters(choices))
            .collect();
        let focus =
            self.focus.filter(|focus| settings.contains(focus)).or(settings.first().copied());
        (settings, focus)
    }

    pub fn handle(&mut self, input: Input<'_>, memory: &mut Memory) -> Choice {
        use KeyCode::{BackTab, Char, Down, Enter, Left, Right, Tab, Up};
        self.notice.take_if(|_| input.is_deliberate());
        let (entries, (settings, focus)) = (entries(memory), self.settings(&self.choices(memory)));
        let offered =
            |index| Entry::ALL.get(index).copied().filter(|entry| entries.contains(entry));
        let nearby = |step| focus.map(|focus| cycled(settings.iter().copied(), focus, step));
        match input {
            Input::Key(Enter | Char(' ')) => return self.choose(Some(self.selected), memory),
            Input::Key(Char(digit @ '1'..='9')) => {
                return self.choose(offered(usize::from(digit as u8 - b'0')), memory);
            }
            Input::Click(Spot::Item(index)) => return self.choose(offered(index), memory),
            Input::Paste(text) => return Choice::Act(self.paste(text, memory)),
            Input::Point(Spot::Item(index)) => {
                self.selected = offered(index).unwrap_or(self.selected)
            }
            Input::Key(Up | Char('k')) => self.selected = cycled(entries, self.selected, -1),
            Input::Key(Down | Char('j')) => self.selected = cycled(entries, self.selected, 1),
            Input::Key(Tab) => self.focus = nearby(1),
            Input::Key(BackTab) => self.focus = nearby(-1),
            Input::Key(Left | Char('h')) => self.change(focus, -1, memory),
            Input::Key(Right | Char('l')) => self.change(focus, 1, memory),
            Input::Click(Spot::Arrow(index, step)) => {
                self.change(settings.get(index).copied(), step, memory)
            }
            _ => return Choice::Act(Action::of(input)),
        }
        Choice::Act(Action::Stay)
    }

    fn change(&mut self, setting: Option<Setting>, step: isize, memory: &mut Memory) {
        let mut choices = self.choices(memory);
        setting.inspect(|setting| setting.change(&mut choices, step));
        (self.focus, self.puzzles, self.code) = (setting, choices.puzzles, choices.code);
        memory.set_settings(choices.settings);
    }

    fn paste(&mut self, text: &str, memory: &Memory) -> Action {
        match forms::read(text, forms::Options::expecting(memory.settings().board)) {
            // A note would be lost on the way, and the analysis board shows its own.
            Ok(reading) if reading.notes.is_empty() => return Action::open(explore(&reading.game)),
            _ => {
                self.notice = Some(Styled::warning(
                    "start a game or the analysis board first, and paste there",
                ))
            }
        }
        Action::Stay
    }

    fn choose(&mut self, entry: Option<Entry>, memory: &Memory) -> Choice {
        let (settings, seed) = (memory.settings(), random_seed());
        self.selected = entry.unwrap_or(self.selected);
        let activity = match entry {
            None => None,
            Some(Entry::History) => return Choice::History,
            Some(Entry::Continue) => memory.latest_unfinished().cloned().map(Activity::Game),
            Some(Entry::Link4) => Some(Activity::Game(settings.link4(seed))),
            Some(Entry::Mastermind) => Some(Activity::Game(match self.code {
                Code::Random => settings.mastermind(seed),
                Code::Daily => settings.daily(today(), memory.records()),
                Code::Friend => settings.for_two(),
            })),
            Some(Entry::Crack) => Some(Activity::Game(settings.crack(seed))),
            Some(Entry::Explore) => Some(explore(&VariantGame::new(settings.board))),
            Some(Entry::Statistics) => {
                Some(Activity::Statistics(StatisticsSession::new(memory.records())))
            }
            Some(Entry::Puzzles) => {
                let (source, difficulty) = match self.puzzles {
                    Puzzles::New => (Source::Seed(seed), settings.difficulty),
                    Puzzles::Daily => (Source::Daily(today()), PuzzleSession::DAILY),
                    Puzzles::Blunders => (Source::Blunders, settings.difficulty),
                };
                Some(Activity::Puzzles(PuzzleSession::new(source, difficulty, memory.records())))
            }
        };
        Choice::Act(activity.map_or(Action::Stay, Action::open))
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, memory: &Memory, can_go_back: bool) {
        let rules = Rules::default();
        let discs = Player::ALL.map(|player| link4::words::disc(player, Seats::Neutral).plain(" "));
        let logo = mastermind::words::pegs(rules, rules.colors(), true)
            .with(Tone::Strong, "   p e g d r o p   ");
        canvas.put(11, 1, discs.iter().cycle().take(5).cloned().fold(logo, Styled::then));
        for (entry, y) in entries(memory).into_iter().zip((TOP..).step_by(2)) {
            let (pointer, tone) = pointer(entry == self.selected);
            let number =
                if entry == Entry::Continue { " ".into() } else { (entry as usize).to_string() };
            let text = Styled::new(tone, format_args!("{pointer} {number}  {:<16}", entry.name()));
            canvas.button(LEFT, y, text, Spot::Item(entry as usize));
        }
        let choices = self.choices(memory);
        let (settings, focus) = self.settings(&choices);
        let about = [
            Styled::new(Tone::Strong, self.selected.name()),
            self.selected.rules(&choices.settings).into(),
            "".into(),
        ];
        let mut y = canvas.put_within(
            PANE,
            about
                .into_iter()
                .chain(self.news(memory).into_iter().flat_map(|news| [news, "".into()])),
        );
        for (index, &setting) in settings.iter().enumerate() {
            y = draw_setting(canvas, y, index, setting.show(&choices), Some(setting) == focus);
        }
        let start =
            Styled::new(Tone::Good, if settings.is_empty() { "[ Open ]" } else { "[ Start ]" });
        canvas.button(
            PANE.x,
            y + u16::from(!settings.is_empty()),
            start,
            Spot::Key(KeyCode::Enter),
        );
        canvas.status(self.notice.clone().unwrap_or_default());
        let keys = [
            Some(("↑ ↓", "choose")),
            Some(("Enter", "start")),
            focus.map(|_| ("← →", "change the setting")),
            (settings.len() > 1).then_some(("Tab", "next setting")),
        ];
        canvas.keys(keys, can_go_back.then_some("back"));
    }

    /// The game to continue, or the offer of a level that a win has earned.
    fn news(&self, memory: &Memory) -> Option<Styled> {
        match self.selected {
            Entry::Continue => Some(memory.latest_unfinished()?.title().into()),
            Entry::Link4 => {
                let latest = memory.records().rev().find_map(|record| {
                    if let Record::Link4(game) = record { Some(game) } else { None }
                });
                let level = latest?
                    .next_level()
                    .filter(|&next| memory.settings().opponent == Some(Opponent::Level(next)))?;
                Some(Styled::new(
                    Tone::Good,
                    format_args!("You have won, so level {} is next.", level.get()),
                ))
            }
            _ => None,
        }
    }
}

fn entries(memory: &Memory) -> Vec<Entry> {
    Entry::ALL[usize::from(memory.latest_unfinished().is_none())..].to_vec()
}

fn explore(game: &VariantGame) -> Activity {
    Activity::Explore(ExploreSession::at_end(game, random_seed()))
}

/// Gives the row after it.
fn draw_setting(
    canvas: &mut Canvas<'_>,
    y: u16,
    index: usize,
    shown: Shown,
    has_focus: bool,
) -> u16 {
    let (pointer, tone) = pointer(has_focus);
    let x = canvas.put(
        PANE.x,
        y,
        Styled::new(tone, format_args!("{pointer} {:<LABEL_WIDTH$}", shown.label)),
    );
    let x = canvas.button(x, y, Styled::new(Tone::Strong, " < "), Spot::Arrow(index, -1));
    canvas.button(
        x,
        y,
        Styled::new(Tone::Strong, format_args!("{:^14} > ", shown.value)),
        Spot::Arrow(index, 1),
    );
    let detail = shown.detail.map(|detail| Styled::new(Tone::Faint, detail));
    canvas.put_all(PANE.x + 4, y + 1, detail)
}
