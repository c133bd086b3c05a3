//! The menu. Its items are on the left, and the selected one's description and settings on the
//! right.

use core_board::{Player, forms};
use core_scoring::Rules;
use play::app::{Action, Menu, MenuItem, Setting, View};
use play::explore::ExploreSession;
use play::link4::{self, Seats};
use play::mastermind;
use play::stored::{Memory, Settings};
use play::text::{Styled, Tone};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::footer::Footer;
use super::input::Input;
use super::list::{cycle, selection_mark};
use super::target::Target;
use super::view::{Response, ScreenView};
use crate::system::machine::random_seed;

const LOGO_LEFT: u16 = 11;
const ITEMS_LEFT: u16 = 3;
const TOP: u16 = 4;
/// The right side, which is about the selected item.
const PANE: Rect = Rect::new(29, TOP, 49, 17);
/// The width to which an item's name is padded.
const NAME_WIDTH: usize = 19;
/// The width to which a setting's label is padded.
const LABEL_WIDTH: usize = 12;
/// The width in which a setting's value is centred.
const VALUE_WIDTH: usize = 14;

pub struct MenuView {
    items: Vec<MenuItem>,
    selected: MenuItem,
    /// The setting that the player went to last. The arrows change it if the selected item has it.
    focus: Option<Setting>,
    can_go_back: bool,
    /// A warning for the status row. Any input but a move of the mouse dismisses it.
    notice: Option<Styled>,
}

impl MenuView {
    pub fn new(menu: Menu) -> Self {
        Self {
            items: menu.items,
            selected: menu.suggested,
            focus: None,
            can_go_back: menu.can_go_back,
            notice: None,
        }
    }

    /// The setting that the arrows change, unless the selected item has none.
    fn focused_setting(&self) -> Option<Setting> {
        let settings = self.selected.settings();
        match self.focus {
            Some(focus) if settings.contains(&focus) => Some(focus),
            _ => settings.first().copied(),
        }
    }

    fn move_selection(&mut self, steps: isize) {
        self.selected = cycle(self.items.iter().copied(), self.selected, steps);
    }

    fn move_focus(&mut self, steps: isize) {
        if let Some(focus) = self.focused_setting() {
            self.focus = Some(cycle(self.selected.settings().iter().copied(), focus, steps));
        }
    }

    /// Asks the application to move `setting` on by `steps` of its choices, and gives it the focus.
    fn change(&mut self, setting: Option<Setting>, steps: isize, memory: &Memory) -> Response {
        let Some(setting) = setting else { return Response::Stay };
        self.focus = Some(setting);
        Response::Perform(Action::ChangeSettings(setting.stepped(memory.settings(), steps)))
    }

    /// Opens a pasted position on the analysis board.
    fn paste(&mut self, text: &str, memory: &Memory) -> Response {
        let board = link4::board_for_paste(text, memory.settings().board);
        match forms::read(text, forms::Options::expecting(board)) {
            // A reading with notes, which say how an ambiguous text was taken, is refused, because
            // the notes would be lost on the way to the analysis board.
            Ok(reading) if reading.notes.is_empty() => {
                let analysis = ExploreSession::at_end(&reading.game, random_seed());
                Response::Perform(Action::open(analysis))
            }
            _ => {
                let advice = "start a game or the analysis board first, and paste there";
                self.notice = Some(Styled::warning(advice));
                Response::Stay
            }
        }
    }

    fn draw_items(&self, canvas: &mut Canvas<'_>, memory: &Memory) {
        let mut y = TOP;
        let mut follows_a_number = false;
        for (index, &item) in self.items.iter().enumerate() {
            // A blank row sets the numbered items apart from those with a letter below them.
            let has_number = item.key().is_ascii_digit();
            if follows_a_number && !has_number {
                y += 1;
            }
            follows_a_number = has_number;

            let (mark, tone) = selection_mark(item == self.selected);
            let name =
                format!("{}{}", item.name(), if item.is_done(memory) { " (done)" } else { "" });
            let text = format!("{mark} {}  {name:<NAME_WIDTH$}", item.key());
            canvas.button(ITEMS_LEFT, y, Styled::new(tone, text), Target::Item(index));
            y += 1;
        }
    }

    fn draw_pane(&self, canvas: &mut Canvas<'_>, memory: &Memory) {
        let item = self.selected;
        let settings = item.settings();
        let mut paragraphs = vec![
            Styled::new(Tone::Strong, item.name()),
            item.description(memory.settings()).into(),
            Styled::default(),
        ];
        // Where there are settings, they say all that the summary would.
        let summary = if settings.is_empty() { item.summary(memory) } else { None };
        if let Some(remark) = item.news(memory).or(summary.map(Styled::from)) {
            paragraphs.extend([remark, Styled::default()]);
        }
        let mut y = canvas.paragraphs_in(PANE, paragraphs);

        for index in 0..settings.len() {
            y = self.draw_setting(canvas, y, index, memory.settings());
        }
        let (label, y) = if settings.is_empty() { ("[ Open ]", y) } else { ("[ Start ]", y + 1) };
        canvas.button(PANE.x, y, Styled::new(Tone::Good, label), Target::Key(KeyCode::Enter));
    }

    /// Draws the selected item's setting with this `index` in row `y`, and returns the row after
    /// it.
    fn draw_setting(
        &self,
        canvas: &mut Canvas<'_>,
        y: u16,
        index: usize,
        settings: &Settings,
    ) -> u16 {
        let setting = self.selected.settings()[index];
        let (mark, tone) = selection_mark(self.focused_setting() == Some(setting));
        let label = Styled::new(tone, format_args!("{mark} {:<LABEL_WIDTH$}", setting.label()));
        let value = format!("{:^VALUE_WIDTH$} > ", setting.value(settings));
        let arrow = |steps| Target::Arrow { setting: index, steps };

        let x = canvas.text(PANE.x, y, label);
        let x = canvas.button(x, y, Styled::new(Tone::Strong, " < "), arrow(-1));
        canvas.button(x, y, Styled::new(Tone::Strong, value), arrow(1));
        match setting.detail(settings) {
            Some(detail) => {
                canvas.paragraphs(PANE.x + 4, y + 1, [Styled::new(Tone::Faint, detail)])
            }
            None => y + 1,
        }
    }

    fn footer(&self) -> Footer {
        let setting_count = self.selected.settings().len();
        let mut footer = Footer::default();
        footer.add("↑ ↓", "choose");
        footer.add("Enter", "start");
        footer.add_if(setting_count > 0, "← →", "change the setting");
        footer.add_if(setting_count > 1, "Tab", "next setting");
        footer.add_if(self.can_go_back, "Esc", "back");
        footer.add("q", "quit");
        footer
    }
}

impl View for MenuView {}

impl ScreenView for MenuView {
    fn draw(&self, canvas: &mut Canvas<'_>, memory: &Memory) {
        canvas.text(LOGO_LEFT, 1, logo());
        self.draw_items(canvas, memory);
        self.draw_pane(canvas, memory);
        canvas.status(self.notice.clone().unwrap_or_default());
        self.footer().draw(canvas);
    }

    fn handle(&mut self, input: Input<'_>, memory: &Memory) -> Response {
        use KeyCode::{BackTab, Char, Down, Enter, Left, Right, Tab, Up};
        if input.is_deliberate() {
            self.notice = None;
        }
        let choose = |item: MenuItem| Response::Perform(Action::Choose(item));
        if let Some(&item) = self.items.iter().find(|item| input == Input::Key(Char(item.key()))) {
            return choose(item);
        }

        match input {
            Input::Key(Enter | Char(' ')) => return choose(self.selected),
            Input::Click(Target::Item(index)) => return choose(self.items[index]),
            Input::Hover(Target::Item(index)) => self.selected = self.items[index],
            Input::Key(Up | Char('k')) => self.move_selection(-1),
            Input::Key(Down | Char('j')) => self.move_selection(1),
            Input::Key(Tab) => self.move_focus(1),
            Input::Key(BackTab) => self.move_focus(-1),
            Input::Key(Left | Char('h')) => return self.change(self.focused_setting(), -1, memory),
            Input::Key(Right | Char('l')) => return self.change(self.focused_setting(), 1, memory),
            Input::Click(Target::Arrow { setting, steps }) => {
                let setting = self.selected.settings().get(setting).copied();
                return self.change(setting, steps, memory);
            }
            Input::Paste(text) => return self.paste(text, memory),
            _ => return Response::default_for(input),
        }
        Response::Stay
    }
}

/// The program's name, between five pegs and five discs.
fn logo() -> Styled {
    let rules = Rules::default();
    let pegs = mastermind::words::pegs(rules, rules.colors(), true);
    let mut logo = pegs.with(Tone::Strong, "   p e g d r o p   ");
    for player in Player::ALL.into_iter().cycle().take(rules.colors().len()) {
        logo = logo.then(link4::words::disc(player, Seats::Neutral)).plain(" ");
    }
    logo
}
