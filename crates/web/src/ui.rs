//! What a screen draws with: controls that stand for actions, and text.

use std::cell::RefCell;

use core_board::Player;
use core_scoring::{Code, Color};
use maud::{Markup, html};
use play::stored::{Memory, Settings};
use play::text::{Styled, Tone};
use play::{Activity, crack, explore, link4, mastermind, puzzle};

/// What a control does. The app carries out the first three, and the screen the rest.
#[derive(Clone)]
pub enum Action {
    Open(Box<Activity>),
    Choose(Settings),
    DismissTroubles,
    /// What was typed into the screen's one form.
    Text(String),
    Link4(link4::Command),
    Explore(explore::Command),
    /// Picks the editor's disc, or none to take discs away.
    Brush(Option<Player>),
    Puzzle(puzzle::Command),
    Mastermind(mastermind::Command),
    Peg(Color),
    Hole(usize),
    Fill(Code),
    Erase,
    Hold,
    /// Sends the pegs or the feedback that have been put together.
    Submit,
    GiveUp,
    Crack(crack::Command),
    Exact(usize),
    NonExact(usize),
    ShowMore,
}

impl Action {
    pub fn open(activity: Activity) -> Self {
        Self::Open(Box::new(activity))
    }
}

pub struct Ui<'a> {
    pub memory: &'a Memory,
    /// The page's address without its query.
    pub base: &'a str,
    /// What to say about the latest action.
    pub notice: Option<&'a Styled>,
    /// The page names a control by its index here.
    pub actions: RefCell<Vec<Action>>,
}

pub struct Button<'a> {
    id: usize,
    label: &'a str,
    key: Option<&'a str>,
    is_primary: bool,
    is_enabled: bool,
    is_pressed: Option<bool>,
}

impl Ui<'_> {
    /// The value of `data-do` for a control that does `action`.
    pub fn on(&self, action: Action) -> usize {
        let mut actions = self.actions.borrow_mut();
        actions.push(action);
        actions.len() - 1
    }

    pub fn button<'a>(&self, label: &'a str, action: Action) -> Button<'a> {
        Button {
            id: self.on(action),
            label,
            key: None,
            is_primary: false,
            is_enabled: true,
            is_pressed: None,
        }
    }

    /// A list to choose from. Each choice has its text, whether it is the current one, and its action.
    pub fn select(
        &self,
        label: &str,
        choices: impl IntoIterator<Item = (String, bool, Action)>,
    ) -> Markup {
        html! {
            label.field {
                span { (label) }
                select {
                    @for (text, is_current, action) in choices {
                        option data-do=(self.on(action)) selected[is_current] { (text) }
                    }
                }
            }
        }
    }

    /// The line that a screen reader speaks when it changes. A notice takes the place of `news`.
    pub fn status(&self, news: Markup) -> Markup {
        html! {
            p.status role="status" {
                span { @if let Some(notice) = self.notice { (styled(notice)) } @else { (news) } }
            }
        }
    }

    /// A link with this `query` to copy, after any `lines` of text.
    pub fn share(&self, what: &str, lines: &[String], query: &str) -> Markup {
        let text = [lines, &[format!("{}{query}", self.base)]].concat().join("\n");
        html! {
            details.share open[!lines.is_empty()] {
                summary { "Share " (what) }
                pre { (text) }
                button type="button" data-copy=(text) { "Copy" }
                span.faint role="status" data-copied {}
            }
        }
    }
}

impl<'a> Button<'a> {
    /// Its shortcut, as the browser names the key.
    pub fn key(self, key: &'a str) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    /// One that is not keeps the focus, and says why if it is pressed.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }
}

impl maud::Render for Button<'_> {
    fn render(&self) -> Markup {
        html! {
            button.primary[self.is_primary] type="button" data-do=(self.id) data-key=[self.key]
                title=[self.key.map(|key| format!("Key: {key}"))]
                aria-disabled=[(!self.is_enabled).then_some(true)] aria-pressed=[self.is_pressed] {
                (self.label)
            }
        }
    }
}

/// The class that gives something the colour of `tone`.
pub fn class(tone: Tone) -> String {
    match tone {
        Tone::Disc(player) | Tone::Lead(player) => ["first", "second"][player.index()].into(),
        Tone::Peg(hue) => format!("{hue:?}").to_lowercase(),
        tone => format!("{tone:?}").to_lowercase(),
    }
}

pub fn styled(line: &Styled) -> Markup {
    let is_peg = |(tone, _): &(Tone, String)| matches!(tone, Tone::Peg(_));
    // A code is never broken over two lines.
    let runs = line.spans().chunk_by(|a, b| (is_peg(a) && b.1 == " ") || (a.1 == " " && is_peg(b)));
    html! { @for run in runs { @if run.len() > 1 { span.code { (spans(run)) } } @else { (spans(run)) } } }
}

fn spans(spans: &[(Tone, String)]) -> Markup {
    html! {
        @for (tone, text) in spans {
            @match tone {
                Tone::Plain => (text),
                Tone::Disc(_) | Tone::Peg(_) => span class={ "chip " (class(*tone)) } { (text.trim()) },
                _ => span class=(class(*tone)) { (text) },
            }
        }
    }
}

pub fn paragraphs(lines: &[Styled]) -> Markup {
    html! { @for line in lines { p { (styled(line)) } } }
}

/// Says that a search is under way.
pub fn waiting(work: &str) -> Markup {
    html! { span.waiting { (work) } }
}
