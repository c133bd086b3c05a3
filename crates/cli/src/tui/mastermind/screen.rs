//! The screen on which a person breaks a code, or sets one for another.

use play::mastermind::{
    Ask, Command, Draft, Event, MastermindRecord, MastermindSession, Origin, Step, words,
};
use play::text::Styled;
use play::{Breakdown, Finished, Job, Record, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;

use super::board::{Board, Current};
use super::coach::ReviewView;
use super::keys::{self, Shortcut, number_key};
use super::panel;
use crate::system::machine::random_seed;
use crate::tui::list::Scroll;
use crate::tui::paint::{Canvas, Key};
use crate::tui::screen::{Action, Input, Screen};
use crate::tui::spot::Spot;

pub struct MastermindScreen {
    session: MastermindSession,
    review: ReviewView,
    draft: Draft,
    /// Up from the current row.
    scroll: Scroll,
    /// Whether the player who sets a code has chosen to see it.
    shows_secret: bool,
    notice: Option<Notice>,
}

/// What the status line says until the next key.
enum Notice {
    Warning(Styled),
    AboutToGiveUp,
}

impl MastermindScreen {
    pub fn new(record: MastermindRecord) -> Self {
        Self {
            draft: Draft::new(record.history().rules()),
            session: MastermindSession::new(record),
            review: ReviewView::default(),
            scroll: Scroll::default(),
            shows_secret: false,
            notice: None,
        }
    }

    /// What `attempt` gives, or else a warning on the status line.
    fn or_warn<T>(&mut self, attempt: Result<T, impl std::fmt::Display>) -> Option<T> {
        attempt.map_err(|cause| self.notice = Some(Notice::Warning(Styled::warning(cause)))).ok()
    }

    fn order(&mut self, command: Command) -> Action {
        let attempt = self.session.handle(command);
        self.scroll = Scroll::default();
        for event in self.or_warn(attempt).unwrap_or_default() {
            match event {
                Event::Scored(_) => self.draft.clear(),
                Event::TakenBack(clue) => self.draft.fill(&clue.guess),
                Event::Repeats(index) => {
                    self.notice = Some(Notice::Warning(words::repeat_warning(index)))
                }
                Event::SecretSet => *self = Self::new(self.session.game().clone()),
                Event::SetAside(record) => {
                    self.draft = Draft::new(self.session.rules());
                    return Action::Keep(record);
                }
                _ => {}
            }
        }
        Action::Stay
    }

    fn type_peg(&mut self, symbol: char) -> Option<()> {
        let rules = self.session.rules();
        let numbered =
            rules.colors().iter().find(|&&color| number_key(rules, color) == Some(symbol));
        let key = numbered.map_or(symbol, |&color| rules.symbol(color)).to_ascii_uppercase();
        let code =
            self.or_warn(rules.change().pegs(1).build().ok()?.parse_code(&key.to_string()))?;
        self.draft.put(code.pegs()[0]);
        Some(())
    }

    /// The next step of the hint, and what it is called.
    fn hint_key(&self) -> (Ask, &'static str) {
        let coach = self.session.coach();
        match (coach.hint().ready(), coach.step()) {
            (None, _) => (Ask::HintStep, "hint"),
            (Some(_), Step::Guess) => (Ask::CloseHint, "no hint"),
            (Some(_), _) => (Ask::HintStep, "more"),
        }
    }

    /// Input while the game goes on: it edits the row, or gives a command.
    fn edit(&mut self, input: Input<'_>) -> Option<Command> {
        use KeyCode::{Backspace, Char, Delete, Down, Enter, Left, Right, Tab, Up};
        let (rules, cursor, is_secret) =
            (self.session.rules(), self.draft.cursor(), self.session.game().awaits_secret());
        match input {
            Input::Key(Enter) if is_secret => {
                return self.or_warn(self.draft.code()).map(Command::SetSecret);
            }
            Input::Key(Enter) => return self.or_warn(self.draft.code()).map(Command::Propose),
            Input::Key(Char(key @ ('?' | 'h'))) if rules.color(key).is_none() => {
                return Some(Command::Coach(self.hint_key().0));
            }
            Input::Key(Tab) => self.shows_secret = is_secret && !self.shows_secret,
            Input::Key(Char(' ')) if !is_secret => self.draft.toggle_hold(),
            Input::Key(Char(symbol)) if symbol.is_alphanumeric() => self.type_peg(symbol)?,
            Input::Key(Left) => self.draft.point_at(cursor.saturating_sub(1)),
            Input::Key(Right) => self.draft.point_at(cursor + 1),
            Input::Key(Up) => self.draft.turn(-1),
            Input::Key(Down) => self.draft.turn(1),
            Input::Key(Backspace | Delete) => self.draft.erase(),
            // A pasted code fills the row. Only Enter spends a guess on it.
            Input::Paste(text) => {
                let code = self.or_warn(rules.parse_code(text))?;
                self.draft.fill(&code);
            }
            Input::Scroll(step) => self.draft.turn(step),
            Input::Click(Spot::Item(place)) if place == cursor => self.draft.turn(1),
            Input::Click(Spot::Item(place)) => self.draft.point_at(place),
            Input::Click(Spot::Color(color)) => self.draft.put(color),
            Input::Click(Spot::Peg(clue, place)) => {
                self.draft.point_at(place);
                self.draft.put(self.session.history().clues().get(clue)?.guess.pegs()[place]);
            }
            _ => {}
        }
        None
    }

    fn status(&self) -> Styled {
        let (game, rules) = (self.session.game(), self.session.rules());
        match (&self.notice, game.origin()) {
            (Some(Notice::Warning(warning)), _) => warning.clone(),
            (Some(Notice::AboutToGiveUp), _) => Styled::warning(format_args!(
                "press {} again to give up and see the code",
                Shortcut::GiveUp.key(rules).0
            )),
            (None, Origin::Player(score)) if game.awaits_secret() => {
                format!("Player {}: set a code, then press Enter.", score.setter()).into()
            }
            (None, _) => words::ending(game).unwrap_or_else(|| {
                format!(
                    "Type a guess like {}, or click the pegs. Then press Enter.",
                    words::example(rules)
                )
                .into()
            }),
        }
    }

    fn keys(&self, scrolls: bool) -> Vec<Option<Key<'static>>> {
        let (game, rules) = (self.session.game(), self.session.rules());
        let offer = |key, command| self.session.allows(command).then_some(key);
        let is_held = |place: usize| self.draft.holes()[place].is_held();
        let hold = self
            .draft
            .place_to_hold()
            .map(|place| ("Space", if is_held(place) { "free" } else { "hold" }));
        let own = match (game.is_over(), game.awaits_secret()) {
            (true, _) => vec![Some((
                "n",
                if game.score().is_some() { "swap and go on" } else { "play again" },
            ))],
            (_, true) => vec![
                Some(("Enter", "set the code")),
                Some(("Tab", if self.shows_secret { "hide it" } else { "show it" })),
            ],
            _ => vec![Some(("Enter", "guess")), hold],
        };
        let editing = [("← → ↑ ↓", "edit"), ("Backspace", "erase")]
            .map(|key| (!game.is_over()).then_some(key));
        let commands = [
            offer(("?", self.hint_key().1), Command::Coach(Ask::Hint)),
            offer(Shortcut::Undo.key(rules), Command::Undo),
            offer(Shortcut::Redo.key(rules), Command::Redo),
            offer(Shortcut::Review.key(rules), Command::Coach(Ask::Review)),
            offer(Shortcut::GiveUp.key(rules), Command::GiveUp),
            scrolls.then_some(("PgUp PgDn", "scroll")),
            Some(("Esc", "menu")),
            Some(Shortcut::Quit.key(rules)),
        ];
        editing.into_iter().chain(own).chain(commands).collect()
    }
}

impl Screen for MastermindScreen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (game, rules) = (self.session.game(), self.session.rules());
        if self.session.coach().review().is_on() {
            return self.review.draw(canvas, self.session.coach(), rules);
        }
        canvas.title(&words::title(game), rules);
        let current = match (game.is_over(), game.awaits_secret() && !self.shows_secret) {
            (true, _) => Current::Nothing,
            (_, true) => Current::Secret(&self.draft),
            _ => Current::Draft(&self.draft),
        };
        let board = Board::fitting(game.history(), canvas.size());
        board.draw(canvas, current, &[], self.scroll.up_to(board.rows_above()));
        panel::draw(canvas, board, &self.session);
        canvas.status(self.status());
        canvas.just_keys(self.keys(board.rows_above() > 0));
    }

    fn handle(&mut self, input: Input<'_>) -> Action {
        let (notice, rules) =
            (self.notice.take_if(|_| input.is_deliberate()), self.session.rules());
        if self.session.coach().review().is_on() {
            let ask = self.review.handle(input, rules);
            return ask.map_or(Action::of(input), |ask| self.order(Command::Coach(ask)));
        }
        let is_over = self.session.is_over();
        let command = match (Shortcut::of(input, rules), input) {
            (Some(Shortcut::Quit), _) => None,
            (Some(Shortcut::Undo), _) => Some(Command::Undo),
            (Some(Shortcut::Redo), _) => Some(Command::Redo),
            (Some(Shortcut::Review), _) => Some(Command::Coach(Ask::Review)),
            (Some(Shortcut::GiveUp), _)
                if self.session.allows(Command::GiveUp)
                    && !matches!(notice, Some(Notice::AboutToGiveUp)) =>
            {
                self.notice = Some(Notice::AboutToGiveUp);
                None
            }
            (Some(Shortcut::GiveUp), _) => Some(Command::GiveUp),
            (_, Input::Key(key @ (KeyCode::PageUp | KeyCode::PageDown))) => {
                self.scroll.by(if key == KeyCode::PageUp { 1 } else { -1 });
                None
            }
            (_, Input::Key(KeyCode::Char('n'))) if is_over => {
                Some(Command::NextGame(random_seed()))
            }
            _ if is_over => None,
            _ => self.edit(input),
        };
        command.map_or(keys::leaving(input, rules), |command| self.order(command))
    }

    fn size(&self, window: Size) -> Size {
        match self.session.coach().review().is_on() {
            true => ReviewView::size(window, self.session.coach(), self.session.rules()),
            false => Board::canvas_size(self.session.history(), window),
        }
    }

    fn job(&self) -> Option<Job> {
        self.session.job()
    }

    fn accept(&mut self, finished: Finished) -> Result<(), Breakdown> {
        self.session.accept(finished).map(drop)
    }

    fn record(&self) -> Option<Record> {
        self.session.record()
    }
}
